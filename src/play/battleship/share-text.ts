// The few lines that a player sends to a friend. None of them gives a square away.

import { Match } from "../../core/match.ts";
import { t } from "../../core/messages.ts";
import { unwrap } from "../../core/result.ts";
import { makeShareCode, REVIEW_ROUTE } from "../../games/battleship/formats/share.ts";
import { tellTimelineKey, timelinesOf } from "../../games/battleship/formats/timeline.ts";
import { type Battleship, battleship } from "../../games/battleship/rules/game.ts";
import { levelName } from "../../games/battleship/rules/level-names.ts";
import { presetOf } from "../../games/battleship/rules/presets.ts";
import { tellRules } from "../../games/battleship/rules/rules-text.ts";
import { captainName, isCaptain, levelNamed, type Shot } from "../../games/battleship/rules/state.ts";
import { type BattleshipView, shipsAfloat } from "../../games/battleship/rules/view.ts";
import type { Challenge } from "../../games/battleship/solo/challenge.ts";
import type { RoundResult } from "../../games/battleship/solo/result.ts";
import { tellDate } from "../daily/calendar.ts";
import { localDate } from "../daily/dates.ts";
import type { Snapshot } from "../live-game.ts";
import { spoilsDailyBoard } from "./daily-board.ts";
import { aimFigure, luckFigure } from "./solo-words.ts";

const FACES = { own: "🙂", friend: "😎", computer: "🤖" };

export function dailyShareText(
  date: string,
  { shots, side }: RoundResult,
  expert: readonly Shot[],
  streak: number,
): string[] {
  return [
    `⚓ ${t("Flotilla, the board of {date}", { date: tellDate(date, { dateStyle: "medium" }) })}`,
    `🎯 ${t("My aim: {aim}, where guessing is 0", { aim: aimFigure(side) })}`,
    `🍀 ${t("My luck: {luck} hits", { luck: luckFigure(side) })}`,
    t("I {me} needed {own, plural, one {# shot} other {# shots}}. Expert {computer} needed {expert}.", {
      me: FACES.own,
      own: shots.length,
      computer: FACES.computer,
      expert: expert.length,
    }),
    ...race(shots, FACES.computer, expert),
    ...(streak > 1 ? [`🔥 ${t("{streak, plural, one {# day} other {# days}} in a row", { streak })}`] : []),
  ];
}

/** Goes with the link of an invitation, or of the reply to one. */
export function challengeShareText({ first, second }: Challenge): string {
  const shots = first.shots.length;
  return second
    ? `⚓ ${t("I sank your fleet in {shots, plural, one {# shot} other {# shots}}. Can you sink mine in fewer?", { shots })}`
    : `⚓ ${t("I have hidden five ships. How few shots do you need to sink them?")}`;
}

export function resultShareText(own: readonly Shot[], friend: readonly Shot[]): string[] {
  const shots = { own: own.length, friend: friend.length };
  return [
    `⚓ ${t("Our Flotilla challenge: I needed {own, plural, one {# shot} other {# shots}}, and you needed {friend}.", shots)}`,
    ...race(own, FACES.friend, friend),
  ];
}

export function gameShareText({ view, seat, record, isAssisted }: Snapshot<Battleship>): string[] {
  if (!record) throw new Error("An unfinished game cannot be shared.");
  const { shots, opponent, rules } = view;
  const [own, theirs] = [shots.filter(({ by }) => by === seat), shots.filter(({ by }) => by !== seat)];
  return [
    `⚓ ${tellOccasion(view)}`,
    ...(presetOf(rules) === "Classic" ? [] : [tellRules(rules)]),
    tellOwnOutcome(view, own),
    ...(isAssisted ? [t("I had help from the coach.")] : []),
    ...race(own, opponent === "friend" ? FACES.friend : FACES.computer, theirs),
  ];
}

/** The route that holds a finished game, unless that would give the daily board's fleet away. */
export function reviewRouteOf({ seat, record }: Snapshot<Battleship>): string | undefined {
  if (!record || spoilsDailyBoard(record, localDate(new Date()))) return undefined;
  return REVIEW_ROUTE + makeShareCode(unwrap(Match.replay(battleship, record)), seat);
}

function tellOccasion({ opponent }: BattleshipView): string {
  if (isCaptain(opponent)) return t("Flotilla, against Captain {name}", { name: captainName(opponent) });
  const level = levelNamed(opponent);
  return level ? t("Flotilla, against the computer: {level}", { level: levelName(level) }) : "Flotilla";
}

function tellOwnOutcome(view: BattleshipView, own: readonly Shot[]): string {
  const { status, seat, resigned, resignationCause, enemy } = view;
  const isWon = status.over && status.winner === seat;
  if (resignationCause === "removed" || view.stopped) return t("The game ended early.");
  if (resignationCause === "time")
    return isWon ? t("I won: the other side ran out of time.") : t("I ran out of time.");
  if (resigned !== undefined) return isWon ? t("I won: the other side gave up.") : t("I gave up.");
  if (isWon) return t("I won in {shots, plural, one {# shot} other {# shots}}!", { shots: own.length });
  const ships = shipsAfloat(enemy).length;
  return t("I lost, with {ships, plural, one {# ship} other {# ships}} left to sink.", { ships });
}

function race(own: readonly Shot[], rivalFace: string, rival: readonly Shot[]): string[] {
  const faces = [FACES.own, rivalFace];
  const lines = timelinesOf([own, rival]).flatMap((line, index) => (line ? [`${faces[index]} ${line}`] : []));
  return lines.length > 0 ? [...lines, tellTimelineKey([own, rival])] : [];
}
