import { hasResult, type RoomReport, type Standing, standingsOf } from "../../../../online/room.ts";
import { memberName, tellGame, tellRanking, tellState } from "../../../../play/battleship/live/room-words.ts";
import { sideBySide, tabulated, widestOf, widthOf, wrapped } from "../../../ui/layout.ts";
import { STYLES } from "../../../ui/paint.ts";
import type { Canvas } from "../../../ui/terminal.ts";

/** A blank row, the header, and room below for a line about those left out and for messages. */
const ROWS_AROUND_TABLE = 6;
/** What a name may take where two tables stand side by side in 80 columns. */
const NARROW_NAME = 18;
const GAP = 4;

/** Every player, one to a line, and the rule that orders them. */
export function drawStandings(room: RoomReport, canvas: Canvas): string[] {
  const table = drawTable(room, standingsOf(room.players), canvas, Number.POSITIVE_INFINITY);
  return [...table, ...wrapped(tellRanking(room.settings), canvas.columns)];
}

/** As many players as fit the window, in two tables if need be. */
export function drawStandingsInWindow(room: RoomReport, canvas: Canvas): string[] {
  const standings = standingsOf(room.players);
  const rows = Math.max(1, canvas.rows - ROWS_AROUND_TABLE);
  const whole = drawTable(room, standings.slice(0, rows), canvas, canvas.columns / 2);
  if (standings.length <= rows) return ["", ...whole];
  const half = Math.min(rows, Math.ceil(standings.length / 2));
  const [left = [], right = []] = [0, half].map((start) =>
    drawTable(room, standings.slice(start, start + half), canvas, NARROW_NAME),
  );
  const both = sideBySide(left, right, GAP);
  const [lines, shown] = widestOf(both) <= canvas.columns ? [both, 2 * half] : [whole, rows];
  const rest = shown < standings.length ? [`and ${standings.length - shown} more: type standings`] : [];
  return ["", ...lines, ...rest];
}

function drawTable(
  room: RoomReport,
  standings: readonly Standing[],
  { paint }: Canvas,
  nameWidth: number,
): string[] {
  const hasResults = room.players.some(hasResult);
  const [isRace, isEnded] = [room.settings.format === "race", room.phase === "ended"];
  const cellsOf = (player: Standing): string[] => {
    const mark = memberName(player).slice(player.name.length);
    const name = cutShort(player.name, nameWidth - mark.length) + mark;
    const state = isEnded ? `${player.hits}/${player.shots}` : tellState(player).replace("sitting ", "");
    const score = isRace ? `${player.wins} in ${player.shots}` : `${player.wins}-${player.losses}`;
    return [hasResults ? String(player.rank) : "", name, score, state];
  };
  const [header = "", ...lines] = tabulated(
    [["#", "Name", isRace ? "Fleets" : "W-L", isEnded ? "Hits" : ""], ...standings.map(cellsOf)],
    [0, 2],
  );
  return [
    paint(STYLES.faint, header),
    ...lines.map((line, index) =>
      standings[index]?.id === room.you?.id ? paint(STYLES.accent, line) : line,
    ),
  ];
}

function cutShort(name: string, width: number): string {
  if (widthOf(name) <= width) return name;
  const characters = [...name];
  while (widthOf(characters.join("")) >= width) characters.pop();
  return `${characters.join("")}…`;
}

/** Numbered from 1, for `watch`. */
export function drawGames(room: RoomReport): string[] {
  if (room.games.length === 0) return ["No game has begun yet."];
  return tabulated(
    room.games
      .toReversed()
      .map((game) => [String(game.id + 1), game.ending ? "over" : "live", tellGame(room, game)]),
    [0],
  );
}
