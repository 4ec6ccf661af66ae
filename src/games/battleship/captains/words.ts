/** What the ladder and the review say of each captain. Their names are the same in every language. */
import { t } from "../../../core/messages.ts";
import { type CaptainId, captainName } from "../rules/state.ts";

export interface CaptainWords {
  /** Who the captain is, and of which sea. */
  readonly title: string;
  /** In the captain's own voice. It hints at the habit. */
  readonly boast: string;
  /** The habit, and what to do about it. */
  readonly habit: string;
}

export function tellCaptain(captain: CaptainId): string {
  return t("Captain {name}", { name: captainName(captain) });
}

export function tellHabitTitle(captain: CaptainId): string {
  return t("{name}'s habit", { name: captainName(captain) });
}

export function wordsFor(captain: CaptainId): CaptainWords {
  return WORDS[captain]();
}

const WORDS: Readonly<Record<CaptainId, () => CaptainWords>> = {
  pip: () => ({
    title: t("Duckling of the Mill Pond"),
    boast: t("My boats all swim the same way, just like my family!"),
    habit: t("Every ship lies across, never down. After a hit, fire to its left or right."),
  }),
  rocco: () => ({
    title: t("Crab of the Rock Pools"),
    boast: t("Deep water? No, thank you. I like a rock to hold on to."),
    habit: t("Every ship lies along the edge. Fire round the edge, and leave the middle alone."),
  }),
  otto: () => ({
    title: t("Otter of the River Mouth"),
    boast: t("Why wade in from the side when you can jump?"),
    habit: t("The search always opens on the nine middle squares. Keep your ships out of them."),
  }),
  tula: () => ({
    title: t("Turtle of the Still Lagoon"),
    boast: t("I read a sea as I read a book: one line at a time."),
    habit: t("The search goes down from the top, a row at a time. Hide your ships near the bottom."),
  }),
  bruno: () => ({
    title: t("Walrus of the Ice Floes"),
    boast: t("Move over! A walrus needs room, and so does a ship."),
    habit: t("No two ships ever touch, even at a corner. Skip every square round a wreck."),
  }),
  gus: () => ({
    title: t("Pelican of the Long Beach"),
    boast: t("The best fish are always in the shallows."),
    habit: t("The search always opens round the edge. Keep your ships away from it."),
  }),
  penny: () => ({
    title: t("Puffin of the Stormy Cliffs"),
    boast: t("I have seen what the rocks do to a ship. Never to mine!"),
    habit: t("No ship ever touches the edge. Spend no shot there."),
  }),
  nanuk: () => ({
    title: t("Polar Bear of the Far North"),
    boast: t("The south is far too warm for my crew."),
    habit: t("No ship ever enters the bottom three rows. Spend no shot there."),
  }),
  vesper: () => ({
    title: t("Fox of Smugglers' Sound"),
    boast: t("I play chess, you know. The bishop is my favourite piece."),
    habit: t(
      "The search keeps to one colour of a chessboard, that of the top left square. Put your smallest ship on the other.",
    ),
  }),
  kai: () => ({
    title: t("Orca of the Open Ocean"),
    boast: t("I keep my little one tucked well out of the way."),
    habit: t("The smallest ship is always in a corner. Four shots are sure to find it."),
  }),
  finn: () => ({
    title: t("Shark of the Whirlpool"),
    boast: t("The whole sea turns round me and my flagship."),
    habit: t("The longest ship always crosses the four middle squares. Open there."),
  }),
  octavia: () => ({
    title: t("Octopus of the Deep"),
    boast: t("Come in. I have been watching you all the way here."),
    habit: t(
      "The search goes where you hid before, and the ships go where you look last, often at the edge. Change your ways.",
    ),
  }),
};
