// What both front ends say about a room.
import { otherSeat, type Seat } from "../../../core/game.ts";
import { t } from "../../../core/messages.ts";
import { tellShot } from "../../../games/battleship/rules/narration.ts";
import type { BattleshipView } from "../../../games/battleship/rules/view.ts";
import type { RoomGame, RoomMember, RoomOpponent, RoomReport } from "../../../online/room.ts";

export function titleOf({ settings }: RoomReport): string {
  return settings.title || t("Battleship room");
}

/** A player's name in a sentence, where a bot must not pass for a person. */
export function memberName({ name, isBot }: RoomOpponent): string {
  if (name === "") return t("Removed player");
  return isBot ? t("{name} (bot)", { name }) : name;
}

/** Who sits in each seat of a game. */
export function namesIn({ players }: RoomReport, game: RoomGame): readonly [string, string] {
  const nameAt = (seat: Seat): string =>
    memberName(players[game.players[seat]] ?? { name: "", isBot: false });
  return [nameAt(0), nameAt(1)];
}

export function tellPhase({ phase, isHost }: RoomReport): string {
  return {
    gathering: isHost ? t("Press Start when everyone is in.") : t("Waiting for the host to start."),
    running: t("Games are under way."),
    finishing: t("Time is up. The last games are being played out."),
    ended: t("This room has ended."),
  }[phase];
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
export function tellProspect({ you, phase, waiting }: RoomReport): string {
  if (you?.state === "removed") return t("The host has removed you from this room.");
  if (phase === "finishing" || phase === "ended") return t("No more games will begin.");
  if (you?.state === "sitting-out") return t("You are sitting out, so you get no new game.");
  if (phase === "gathering") return t("You are in. Your first game begins after Start.");
  return waiting > 1
    ? t("Your next game begins soon.")
    : t("Your next game begins when someone else is free.");
}

/** A game in a line: who plays in it, or how it ended. */
export function tellGame(room: RoomReport, game: RoomGame): string {
  const names = namesIn(room, game);
  const [one, other] = names;
  if (!game.ending) return t("{one} against {other}", { one, other });
  if (game.winner === undefined) return t("{one} against {other}, stopped by the host", { one, other });
  const [winner, loser] = [names[game.winner], names[otherSeat(game.winner)]];
  if (game.ending === "time") return t("{winner} beat {loser} on time", { winner, loser });
  if (game.ending === "resigned") return t("{winner} won, as {loser} resigned", { winner, loser });
  return t("{winner} beat {loser}", { winner, loser });
}

/** The true count in a public room, for a player who is among those waiting. */
export function tellOthersWaiting({ waiting, you }: RoomReport): string {
  return t(
    "{count, plural, =0 {Nobody else is waiting for these rules.} one {# other player is waiting.} other {# other players are waiting.}}",
    { count: waiting - Number(you?.state === "waiting") },
  );
}

/** What a spectator is told beside the boards. */
export function tellWatched(view: BattleshipView): string {
  if (view.status.over) return t("The game is over, so both fleets are shown.");
  const last = view.shots.at(-1);
  if (last) return tellShot(view, last);
  return t("Spectators see shots and wrecks, but no ship that is afloat.");
}

/** For a member whose connection was down when their game ended. */
export function tellMissedEnding({
  status,
  seat,
  enemyName: name = t("a stranger"),
}: BattleshipView): string {
  return status.over && status.winner === seat
    ? t("While you were away, you won your game against {name}. Its review is in your history.", { name })
    : t("While you were away, you lost your game against {name}. Its review is in your history.", { name });
}
