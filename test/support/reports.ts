import { isDeepStrictEqual } from "node:util";
import { sameCell } from "../../src/core/grid.ts";
import { Match } from "../../src/core/match.ts";
import { unwrap } from "../../src/core/result.ts";
import { battleship } from "../../src/games/battleship/rules/game.ts";
import { CLASSIC_RULES } from "../../src/games/battleship/rules/presets.ts";
import { Ship } from "../../src/games/battleship/rules/ship.ts";
import type { MatchReport } from "../../src/online/match-report.ts";
import { CarriedShots } from "../../src/online/messages.ts";

const match = unwrap(
  Match.start(battleship, { rules: CLASSIC_RULES, opponent: "friend", first: 0 }, { seed: "" }),
);

/** What a server tells the host of a new match. */
export const NEW_MATCH: MatchReport = {
  matchToken: "c".repeat(32),
  game: 1,
  startedAt: Date.UTC(2026, 0),
  played: 0,
  view: match.view(0),
  friend: "connected",
  rematch: { you: false, friend: false },
  phrases: { left: 20 },
};

/** The frames of one connection or of several in a row, each report with all its shots. */
function messagesIn(frames: readonly string[]) {
  const shots = new CarriedShots();
  return frames.map((frame) => shots.putBack(JSON.parse(frame)));
}

/**
 * Searches all the frames that one seat was sent in a finished game. The last shows where the enemy's ships lay,
 * so it is also proof that the search can find them.
 */
export function inspectFrames(frames: readonly string[]) {
  const messages = messagesIn(frames);
  const end = messages.findIndex(({ match }) => match?.view.status.over);
  const fleet = messages[end].match.view.enemy.ships.map((spec) => new Ship(spec, spec.placement));
  return {
    inspected: end,
    leaks: messages.slice(0, end).flatMap((message) => leaksIn(message, fleet)),
    revealed: leaksIn(messages[end], fleet),
  };
}

/** The only squares that a frame may name or mark are the player's own ships, the shots and the wrecks. */
function leaksIn(message, fleet: readonly Ship[]): unknown[] {
  if (!message.match) return squaresIn(message);
  const { own, enemy, shots, seat } = message.match.view;
  const isFiredAt = (cell) => shots.some((shot) => shot.by === seat && sameCell(shot.cell, cell));
  const wrecks = fleet.filter((ship) => ship.cells.every(isFiredAt)).map((ship) => ship.placement);
  const allowed = [...squaresIn(own), ...squaresIn(shots), ...wrecks];
  const named = squaresIn(message).filter((square) => {
    const index = allowed.findIndex((other) => isDeepStrictEqual(other, square));
    if (index >= 0) allowed.splice(index, 1);
    return index < 0;
  });
  const marked = fleet
    .flatMap((ship) => ship.cells)
    .filter((cell) => !isFiredAt(cell) && enemy.marks[cell.row][cell.column] !== "untouched");
  return [...named, ...marked];
}

/**
 * Searches all the frames that a visitor to a room was sent, on any socket, for a square that is not a shot, a wreck
 * or a player's own ship. Those of finished games show both fleets, which proves that the search can find them.
 */
export function unsunkShipsIn(frames: readonly string[]) {
  const messages = messagesIn(frames);
  const isOver = (message) => (message.match ?? message.game)?.view.status.over;
  const during = messages.filter((message) => !isOver(message));
  return {
    inspected: during.length,
    leaks: during.flatMap(secretsIn),
    revealed: messages.filter(isOver).flatMap(secretsIn),
  };
}

function secretsIn(message): unknown[] {
  const view = (message.match ?? message.game)?.view;
  if (!view) return squaresIn(message);
  const isShot = (seat: number) => (cell) =>
    view.shots.some((shot) => shot.by === seat && sameCell(shot.cell, cell));
  const sides = [
    { waters: view.enemy, isFiredAt: isShot(view.seat), isOwn: false },
    { waters: view.own, isFiredAt: isShot(1 - view.seat), isOwn: message.type === "report" },
  ];
  const allowed = new Set(squaresIn(view.shots));
  const marked: unknown[] = [];
  for (const { waters, isFiredAt, isOwn } of sides) {
    for (const spec of waters.ships.filter(({ placement }) => placement)) {
      if (isOwn || new Ship(spec, spec.placement).cells.every(isFiredAt)) allowed.add(spec.placement);
    }
    // Where ships may not touch, the water round a wreck is marked without a shot.
    const isKnown = (mark: string) => mark === "untouched" || (mark === "miss" && !view.rules.touching);
    const cells = waters.marks.flatMap((marks, row) => marks.map((mark, column) => ({ row, column, mark })));
    marked.push(...cells.filter((cell) => !isKnown(cell.mark) && !isFiredAt(cell)));
  }
  return [...squaresIn(message).filter((square) => !allowed.has(square)), ...marked];
}

function squaresIn(value: unknown): unknown[] {
  if (typeof value !== "object" || value === null) return [];
  return "row" in value ? [value] : Object.values(value).flatMap(squaresIn);
}
