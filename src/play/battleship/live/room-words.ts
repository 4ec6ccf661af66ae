// What both front ends say about a room.
import { otherSeat, type Seat } from "../../../core/game.ts";
import { t } from "../../../core/messages.ts";
import type { Coordinates, Naming } from "../../../core/naming.ts";
import { sumOf } from "../../../core/numbers.ts";
import { listed } from "../../../core/text.ts";
import { SLIPS, slipName } from "../../../games/battleship/naming/slips.ts";
import { tellShot } from "../../../games/battleship/rules/narration.ts";
import { isSolo } from "../../../games/battleship/rules/state.ts";
import type { BattleshipView } from "../../../games/battleship/rules/view.ts";
import { favouriteOf, type Question } from "../../../online/race.ts";
import {
  aimPrizeOf,
  finishersOf,
  hasPuzzles,
  type RoomGame,
  type RoomMember,
  type RoomOpponent,
  type RoomReport,
  type RoomSettings,
  standingsOf,
} from "../../../online/room.ts";
import { lessonOf, tellLesson } from "./lessons.ts";

/** More names than this in a sentence are counted instead. */
const MOST_NAMES = 3;

export function titleOf({ settings }: RoomReport): string {
  const lesson = lessonOf(settings);
  return settings.title || (lesson ? tellLesson(lesson).name : t("Battleship room"));
}

/** A player's name in a sentence, where a bot must not pass for a person. */
export function memberName({ name, isBot }: RoomOpponent): string {
  if (name === "") return t("Removed player");
  return isBot ? t("{name} (bot)", { name }) : name;
}

/** Who sits in each seat of a game. In a race, the second holds only the fleet. */
export function namesIn({ players }: RoomReport, game: RoomGame): readonly [string, string] {
  const nameAt = (seat: Seat): string =>
    memberName(players[game.players[seat] ?? -1] ?? { name: "", isBot: false });
  return [
    nameAt(0),
    game.round === undefined ? nameAt(1) : t("fleet of round {number}", { number: game.round + 1 }),
  ];
}

export function tellPhase({ phase, isHost, isPaused, round }: RoomReport): string {
  if (isPaused) return t("The room is paused.");
  if (phase === "running" && round) {
    const number = round.id + 1;
    return round.isOver
      ? t("Round {number} is over.", { number })
      : t("Round {number} is under way.", { number });
  }
  return {
    gathering: isHost ? t("Press Start when everyone is in.") : t("Waiting for the host to start."),
    running: t("Games are under way."),
    finishing: t("Time is up."),
    ended: t("This room has ended."),
  }[phase];
}

export function formatName(format: RoomSettings["format"]): string {
  return format === "race" ? t("format|Race") : t("format|Duels");
}

export function tellMinutes(count: number): string {
  return t("{count, plural, one {# minute} other {# minutes}}", { count });
}

/** How the room is played. */
export function tellFormat({ format }: RoomSettings): string {
  return format === "race"
    ? t("In each round, everyone sinks the same hidden fleet at their own pace. Use as few shots as you can.")
    : t(
        "After Start, you get a new opponent whenever you are free. When time is up, hits decide the games that are still on.",
      );
}

/** How the standings are ordered. */
export function tellRanking({ format }: RoomSettings): string {
  return format === "race"
    ? t("Ranked by fleets sunk, then most hits, then fewest shots, then who got there first.")
    : t("Ranked by wins, then fewest losses, then most hits, then fewest shots, then who got there first.");
}

export function tellLastMinute({ settings }: RoomReport): string {
  return settings.format === "race"
    ? t("The last minute has begun.")
    : t("The last minute has begun. When it ends, hits decide.");
}

/** Undefined while nobody's aim is known. */
export function tellAimPrize({ players }: RoomReport): string | undefined {
  const winners = aimPrizeOf(standingsOf(players));
  const aim = winners[0]?.aim;
  return aim === undefined
    ? undefined
    : t("Best aim: {names} ({aim}/100).", { names: someNames(winners), aim });
}

function someNames(players: readonly RoomOpponent[]): string {
  const names = players.map(memberName);
  if (names.length <= MOST_NAMES) return listed(names);
  return `${names.slice(0, MOST_NAMES - 1).join(", ")} ${t("and {count} more", { count: names.length - MOST_NAMES + 1 })}`;
}

/** How many have sunk the fleet of a round, by default the latest. */
export function tellFinished(room: RoomReport, round = room.round?.id ?? 0): string {
  const all = room.games.filter(
    (game) => game.round === round && room.players[game.players[0] ?? -1]?.state !== "removed",
  ).length;
  return t("Fleet sunk by {count} of {all}.", { count: finishersOf(room, round).length, all });
}

/** How a round went for the class, and for this player. */
export function tellRound(room: RoomReport, round: number): string {
  const finishers = finishersOf(room, round);
  const shots = finishers[0]?.shots;
  const best = finishers.filter((one) => one.shots === shots).map(({ player }) => player);
  const own = finishers.find(({ player }) => player.id === room.you?.id);
  return [
    tellFinished(room, round),
    shots && t("Fewest shots: {names} ({shots}).", { names: someNames(best), shots }),
    own && t("You needed {shots}.", { shots: own.shots }),
  ]
    .filter(Boolean)
    .join(" ");
}

export function tellQuestion(room: RoomReport, question: Question, naming: Naming): string {
  const { stage, ownPick, picks = [] } = question;
  const favourite = favouriteOf(picks);
  if (favourite) return t("The most picked square is {square}.", { square: naming.name(favourite.cell) });
  if (stage !== "picking") return t("Nobody picked a square.");
  if (ownPick) return `${t("You picked {square}.", { square: naming.name(ownPick) })} ${tellAnswered(room)}`;
  return room.you ? t("Pick one square. Nobody sees it until all the picks are shown.") : tellAnswered(room);
}

function tellAnswered({ question, players }: RoomReport): string {
  const count = question?.answered ?? 0;
  const present = players.filter(({ state, isBot }) => !isBot && state !== "away" && state !== "removed");
  return t("Picks so far: {count} of {all}.", { count, all: Math.max(count, present.length) });
}

/** Undefined while nobody has slipped, and for anyone but the host. */
export function tellCommonestSlip({ players }: RoomReport): string | undefined {
  const present = players.filter(({ state }) => state !== "removed");
  const counts = SLIPS.map((slip) => sumOf(present.map(({ slips }) => slips?.[slip] ?? 0)));
  const [count, all] = [Math.max(...counts), sumOf(counts)];
  const kinds = listed(SLIPS.filter((_slip, index) => counts[index] === count).map(slipName));
  return all > 0 ? t("Commonest slip: {kinds} ({count}/{all}).", { kinds, count, all }) : undefined;
}

export function tellState({ state }: RoomMember): string {
  return {
    playing: t("player|playing"),
    waiting: t("player|waiting"),
    "sitting-out": t("player|sitting out"),
    away: t("player|away"),
    removed: t("player|removed"),
  }[state];
}

/** What comes next for a player who is not in a game. */
export function tellProspect(room: RoomReport): string {
  const { you, phase, waiting, isPaused, round, question } = room;
  if (you?.state === "removed") return t("The host has removed you from this room.");
  if (phase === "finishing" || phase === "ended") return t("No more games will begin.");
  if (you?.state === "sitting-out") return t("You are sitting out, so you get no new game.");
  if (phase === "gathering") return t("You are in. Your first game begins after Start.");
  if (isPaused) return t("The room is paused.");
  if (hasPuzzles(room)) return t("Others are still playing this round.");
  if (round && !round.isOver) return t("Round {number} is under way.", { number: round.id + 1 });
  if (question && question.stage !== "closed") return t("The host has a question for everyone.");
  if (round)
    return round.msLeft === undefined ? t("That was the last round.") : t("The next round begins soon.");
  return waiting > 1
    ? t("Your next game begins soon.")
    : t("Your next game begins when someone else is free.");
}

/** Said as a member's game opens. */
export function tellGameOn({ enemyName: name }: BattleshipView): string {
  return name === undefined
    ? t("The round is on. Sink the fleet.")
    : t("Your game against {name} is on.", { name });
}

/** A game in a line: who plays in it, or how it ended. */
export function tellGame(room: RoomReport, game: RoomGame): string {
  const names = namesIn(room, game);
  const [one, other] = names;
  const { ending, round, shots: [shots = 0] = [] } = game;
  if (round !== undefined) {
    const values = { name: one, number: round + 1, shots };
    if (!ending) return t("Round {number}: {name} is playing", values);
    return ending === "sunk"
      ? t("Round {number}: {name} sank the fleet in {shots, plural, one {# shot} other {# shots}}", values)
      : t("Round {number}: {name} did not finish", values);
  }
  if (!ending) return t("{one} against {other}", { one, other });
  if (ending === "stopped") return t("{one} against {other}, stopped by the host", { one, other });
  if (ending === "left") return t("{one} and {other} both left", { one, other });
  if (game.winner === undefined) return t("{one} drew with {other}", { one, other });
  const [winner, loser] = [names[game.winner], names[otherSeat(game.winner)]];
  if (ending === "time") return t("{winner} beat {loser} on time", { winner, loser });
  if (ending === "hits") return t("{winner} beat {loser} on hits", { winner, loser });
  if (ending === "resigned") return t("{winner} won, as {loser} resigned", { winner, loser });
  return t("{winner} beat {loser}", { winner, loser });
}

/** Whether a game has anything to show a spectator. One of a race would give its fleet away until the round is over. */
export function canWatch({ pastRounds }: RoomReport, { ending, round }: RoomGame): boolean {
  return ending !== "stopped" && (round === undefined || round < pastRounds.length);
}

/** The true count in a public room, for a player who is among those waiting. */
export function tellOthersWaiting({ waiting, you }: RoomReport): string {
  return t(
    "{count, plural, =0 {Nobody else is waiting for these rules.} one {# other player is waiting.} other {# other players are waiting.}}",
    { count: waiting - Number(you?.state === "waiting") },
  );
}

/** What a spectator is told beside the boards. */
export function tellWatched(view: BattleshipView, coordinates: Coordinates): string {
  if (view.status.over) return t("The game is over, so both fleets are shown.");
  const last = view.shots.at(-1);
  if (last) return tellShot(view, last, coordinates);
  return t("Spectators see shots and wrecks, but no ship that is afloat.");
}

/** For a member whose connection was down when their game ended. */
export function tellMissedEnding(view: BattleshipView): string {
  const { status, seat, enemyName: name = t("a stranger") } = view;
  if (isSolo(view)) return t("A round ended while you were away. Its review is in your history.");
  if (!status.over || status.winner === undefined)
    return t(
      "While you were away, your game against {name} ended with no winner. Its review is in your history.",
      { name },
    );
  return status.winner === seat
    ? t("While you were away, you won your game against {name}. Its review is in your history.", { name })
    : t("While you were away, you lost your game against {name}. Its review is in your history.", { name });
}
