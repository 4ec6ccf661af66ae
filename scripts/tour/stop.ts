/** One picture of the tour. A front end's stops are visited in order, and each may carry on from the last. */
export interface Stop<Driver = never> {
  /** The name of its picture. */
  readonly name: string;
  /** The heading that it comes under. */
  readonly game:
    | "The menu"
    | "Battleship"
    | "Battleship Solitaire"
    | "Find the Battleship"
    | "21 Sticks"
    | "Dice";
  readonly title: string;
  readonly description: string;
  /** Plays up to the moment of the picture. */
  reach(driver: Driver): Promise<unknown>;
}

export const FOLDER = "docs/tour";

export const pictureOf = ({ name }: Stop): string => `${FOLDER}/${name}.webp`;
