import { expect, test } from "vitest";
import { playedMatch } from "../../../test/support/matches.ts";
import { roundIn } from "../../../test/support/solo.ts";
import { historyOn } from "../../../test/support/storage.ts";
import { unwrap } from "../../core/result.ts";
import { parseShareCode } from "../../games/battleship/formats/share.ts";
import { timelinesOf } from "../../games/battleship/formats/timeline.ts";
import { dailyLayout } from "../../games/battleship/solo/daily-fleet.ts";
import { playRound } from "../../games/battleship/solo/round.ts";
import { LocalGame } from "../local-game.ts";
import { dailyShareText, gameShareText, reviewRouteOf } from "./share-text.ts";

const shotsOf = (date, count) => unwrap(playRound(roundIn(dailyLayout(date), count))).view(0).shots;

test("a daily board's text is the same for the same hits and misses, wherever the ships were", () => {
  const side = { aim: 0.824, luck: -1.26 };
  for (const fleet of ["2026-12-25", "2026-12-26"]) {
    expect(dailyShareText("2026-12-26", { shots: shotsOf(fleet, 28), side }, shotsOf(fleet, 37), 5)).toEqual([
      "⚓ Flotilla, the board of 26 Dec 2026",
      "🎯 My aim: 82/100, where guessing is 0",
      "🍀 My luck: -1.3 hits",
      "I 🙂 needed 28 shots. Expert 🤖 needed 37.",
      "🙂 🟦🟦🟧💥💥💥",
      "🤖 🟦🟦🟦🟦💥💥💥💥",
      "Each emoji is 5 shots: 🟦 all missed, 🟧 a hit, 💥 a ship sunk.",
      "🔥 5 days in a row",
    ]);
  }
});

test("the longest game still makes a short line, on one scale for both sides", () => {
  const lines = timelinesOf([400, 200].map((length) => Array(length).fill({ outcome: "miss" })));
  expect(lines.map((line) => [...line].length)).toEqual([20, 10]);
});

test("an ordinary game's text tells the outcome, owns up to the coach, and links to the game", () => {
  const match = playedMatch("shared").withAssistance(true);
  const { snapshot } = unwrap(LocalGame.open(match.game, { record: match.record }, historyOn()));
  const [title, outcome, coach, own, theirs] = gameShareText(snapshot);
  expect([title, coach]).toEqual(["⚓ Flotilla, against the computer: Normal", "I had help from the coach."]);
  expect(outcome).toMatch(
    match.status.winner === 0 ? /^I won in \d+ shots!$/ : /^I lost, with \d ships? left to sink\.$/,
  );
  expect(`${own}\n${theirs}`).toMatch(/^🙂 [🟦🟧💥]+\n🤖 [🟦🟧💥]+$/u);
  expect(unwrap(parseShareCode(reviewRouteOf(snapshot).split("#/review/")[1])).view(0).shots).toEqual(
    snapshot.view.shots,
  );
});
