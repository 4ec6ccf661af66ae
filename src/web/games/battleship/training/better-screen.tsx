import type { JSX } from "preact";
import { t } from "../../../../core/messages.ts";
import { Frame } from "../../../app/frame.tsx";
import { WayTo } from "../../../ui/ways.tsx";

/** Strokes on a 48×48 square. */
const PICTURES = {
  train: "M24 9a15 15 0 1 0 .01 0M24 18a6 6 0 1 0 .01 0M24 4v9m0 22v9M4 24h9m22 0h9",
  progress: "M7 8v32h35M13 32l9-10 7 6 11-15M33 13h7v7",
  odds: "M14 10a6 6 0 1 0 .01 0M34 26a6 6 0 1 0 .01 0M37 9 11 39",
  coordinates: "M16 43V6m-4 4 4-4 4 4M5 32h37m-4-4 4 4-4 4M32 13a3 3 0 1 0 .01 0M32 23v4M21 16h4",
  print: "M14 18V7h20v11M14 34H7V18h34v16h-7M14 27h20v14H14z",
};

/** `#/better`: each way to learn the game. */
export function BetterScreen(): JSX.Element {
  const ways = [
    ["train", t("Training"), t("Find the best shot in a puzzle, and see why it is best.")],
    ["progress", t("Progress"), t("See your wins, your aim and your habits.")],
    ["odds", t("Odds for a real board"), t("Mark the shots of any game, and get each square's chance.")],
    ["coordinates", t("Coordinates"), t("Name each point as (x, y) before you fire at it.")],
    ["print", t("Sheets to print"), t("Print boards and puzzles, to play on paper.")],
  ] as const;
  return (
    <Frame title={t("Get better")}>
      <div class="ways-screen">
        <ul class="ways">
          {ways.map(([path, title, text]) => (
            <WayTo key={path} path={path} picture={PICTURES[path]} title={title} text={text} />
          ))}
        </ul>
      </div>
    </Frame>
  );
}
