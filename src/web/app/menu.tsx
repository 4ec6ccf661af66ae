import "./menu.css";
import type { JSX } from "preact";
import { battleship } from "../../games/battleship/rules/game.ts";
import { BattleshipLinks } from "../games/battleship/menu-links.tsx";
import { BattleshipPicture } from "../games/battleship/picture.tsx";
import dicePicture from "../games/dice/picture.svg";
import findPicture from "../games/find/picture.svg";
import sticksPicture from "../games/sticks/picture.svg";
import { Frame } from "./frame.tsx";
import { tellTally } from "./game-frame.tsx";
import { type Listing, useStanding } from "./standing.ts";

interface Entry extends Listing {
  readonly title: string;
  readonly pitch: string;
  /** Fills its box, whatever the shape. */
  readonly Picture: () => JSX.Element;
  /** Further ways into the game. */
  readonly Extras?: () => JSX.Element;
}

const ENTRIES: readonly Entry[] = [
  {
    id: "battleship",
    title: "Battleship",
    loadRules: async () => battleship,
    pitch:
      "Hide your fleet, then find and sink the enemy's. Four levels of computer, a coach that knows the exact odds, and your own house rules.",
    Picture: BattleshipPicture,
    Extras: BattleshipLinks,
  },
  {
    id: "find",
    title: "Find the Battleship",
    loadRules: async () => (await import("../../games/find/game.ts")).find,
    pitch: "Unmask five ships in as few steps as you can, and mind the traps.",
    Picture: () => <img src={findPicture} alt="" />,
  },
  {
    id: "sticks",
    title: "21 Sticks",
    loadRules: async () => (await import("../../games/sticks/game.ts")).sticks,
    pitch: "Lay down one stick or two, and leave the 21st to the computer.",
    Picture: () => <img src={sticksPicture} alt="" />,
  },
  {
    id: "dice",
    title: "Dice",
    loadRules: async () => (await import("../../games/dice/game.ts")).dice,
    pitch: "Beat 18 with five dice, and watch your exact chance move.",
    Picture: () => <img src={dicePicture} alt="" />,
  },
];

export function Menu(): JSX.Element {
  return (
    <Frame title="Flotilla" remark="Four classic games. No ads, no account.">
      <ul class="menu">
        {ENTRIES.map((entry) => (
          <GameCard key={entry.id} {...entry} />
        ))}
      </ul>
    </Frame>
  );
}

function GameCard({ id, title, loadRules, pitch, Picture, Extras }: Entry): JSX.Element {
  const standing = useStanding({ id, loadRules });
  return (
    <li class="game-card">
      <div class="game-picture" aria-hidden="true">
        <Picture />
      </div>
      <div class="game-words">
        <h2>{title}</h2>
        <p>{pitch}</p>
        <div class="row">
          <a class="button primary" href={`#/${id}`}>
            {standing?.isUnderWay ? "Continue" : "Play"}
            <span class="visually-hidden"> {title}</span>
          </a>
          <span class="muted">{standing && tellTally(standing.tally)}</span>
        </div>
        {Extras && (
          <div class="row game-extra">
            <Extras />
          </div>
        )}
      </div>
    </li>
  );
}
