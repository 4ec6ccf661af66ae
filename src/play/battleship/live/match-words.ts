// What both front ends say about a match, apart from its shots. An opponent has a name in a room, and may have one by link.
import { mayMove, otherSeat, type Seat } from "../../../core/game.ts";
import { t } from "../../../core/messages.ts";
import { enemyName } from "../../../games/battleship/rules/narration.ts";
import { tellRules } from "../../../games/battleship/rules/rules-text.ts";
import type { BattleshipView } from "../../../games/battleship/rules/view.ts";
import { type Clock, MISSES_TO_LOSE } from "../../../online/clock.ts";
import type { MatchReport } from "../../../online/match-report.ts";
import type { Phrase } from "../../../online/requests.ts";
import type { MatchSnapshot } from "./live-match.ts";

/** Who is on the line, in words and as one of three kinds. */
export function presenceOf(
  snapshot: MatchSnapshot,
  name = snapshot.view.enemyName,
): { text: string; kind: MatchReport["friend"] } {
  if (snapshot.connection === "reconnecting") return { text: t("Reconnecting…"), kind: "away" };
  const { own, enemy, status } = snapshot.view;
  const kind = snapshot.friend;
  if (kind === "awaited") return { kind, text: t("Friend not here yet") };
  if (kind === "away") return { kind, text: name ? t("{name} is away", { name }) : t("Friend away") };
  if (enemy.ready && !own.ready && !status.over)
    return { kind, text: name ? t("{name} is ready", { name }) : t("Friend ready") };
  return { kind, text: name || t("Friend connected") };
}

/** What the game is waiting for, when that is a connection and not a move. */
export function tellHoldUp({ connection, request, friend, view }: MatchSnapshot): string | undefined {
  const name = view.enemyName;
  if (connection === "reconnecting")
    return request ? t("Reconnecting to send your move…") : t("Reconnecting…");
  if (friend === "connected" || mayMove(view.status, view.seat)) return undefined;
  if (friend === "awaited") return t("Waiting for your friend to join");
  return name ? t("Waiting for {name} to return", { name }) : t("Waiting for your friend to return");
}

export function tellRematchOffer(): string {
  return t("Your friend offers a rematch.");
}

export function tellFirstShot({ first, seat, enemyName: name }: BattleshipView): string {
  if (first === seat) return t("You fire first.");
  return name ? t("{name} fires first.", { name }) : t("Your friend fires first.");
}

export function tellClock(clock: Clock | undefined): string {
  if (!clock) return t("There is no clock.");
  return t("You have {placing} seconds to place your fleet, and {turn} seconds for each turn.", {
    placing: clock.placingSeconds,
    turn: clock.turnSeconds,
  });
}

/** For the guest, once the host has changed the rules or the clock. */
export function tellNewRules(before: MatchReport, after: MatchReport): string | undefined {
  if (before.revision === after.revision || after.view.seat === 0) return undefined;
  const rules = tellRules(after.view.rules);
  return `${t("Your friend changed the rules to: {rules}.", { rules })} ${tellClock(after.clock)}`;
}

/** What the server did for a player who missed their last turn. The outcome tells of the miss that loses. */
export function tellLastMiss({ view, clock }: MatchReport): string | undefined {
  const missed = clock?.missed[view.seat] ?? 0;
  if (view.status.over || missed === 0) return undefined;
  const warning = t(
    "{count, plural, one {Miss # more turn in a row and you lose.} other {Miss # more turns in a row and you lose.}}",
    { count: MISSES_TO_LOSE - missed },
  );
  return `${tellWhatChanceDid(view)} ${warning}`;
}

function tellWhatChanceDid({ seat, shots, rules }: BattleshipView): string {
  if (!shots.some(({ by }) => by === seat))
    return t("Time ran out, so any ships still in hand were placed at random.");
  return rules.firing === "salvo"
    ? t("Time ran out, so any unmarked shots were fired at random.")
    : t("Time ran out, so your turn was played at random.");
}

/** Says so while the latest thing that the opponent did was done by their clock. */
export function tellEnemyMiss({ view, clock }: MatchReport): string | undefined {
  const [enemy, last] = [otherSeat(view.seat), view.shots.at(-1)];
  if (view.status.over || !clock?.missed[enemy] || last?.by === view.seat) return undefined;
  const name = enemyName(view);
  return last
    ? t("{name} ran out of time, so the clock fired.", { name })
    : t("{name} ran out of time to place ships.", { name });
}

/** For when either side has just missed a turn. */
export function tellNewMiss(before: MatchReport, after: MatchReport): string | undefined {
  const { seat } = after.view;
  const hasMissed = (side: Seat): boolean =>
    (after.clock?.missed[side] ?? 0) > (before.clock?.missed[side] ?? 0);
  if (hasMissed(seat)) return tellLastMiss(after);
  return hasMissed(otherSeat(seat)) ? tellEnemyMiss(after) : undefined;
}

/** The phrase that has just come from the opponent. */
export function newPhrase(before: MatchReport, after: MatchReport): Phrase | undefined {
  const heard = after.phrases.heard;
  return heard && heard.count > (before.phrases.heard?.count ?? 0) ? heard.phrase : undefined;
}

export function tellPhrase(phrase: Phrase): string {
  return {
    hello: t("Hello!"),
    "good-luck": t("Good luck!"),
    "nice-shot": t("Nice shot!"),
    oops: t("Oops!"),
    "good-game": t("Good game!"),
    thanks: t("Thanks!"),
  }[phrase];
}

export function tellHeard(phrase: Phrase, name?: string): string {
  const words = tellPhrase(phrase);
  return name ? t("{name} says: {words}", { name, words }) : t("Your friend says: {words}", { words });
}

/** Whole seconds until a deadline, as a clock shows them: it reaches 0 as time runs out. */
export function secondsUntil(deadline: number): number {
  return Math.max(0, Math.ceil((deadline - performance.now()) / 1000));
}

/** "0:07", "19:30". */
export function minutesAndSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
