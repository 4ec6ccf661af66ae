import { afterAll, beforeAll, describe, expect, onTestFinished } from "vitest";
import { Grid } from "../../src/core/grid.ts";
import { namingOf } from "../../src/core/naming.ts";
import { cellsMarked } from "../../src/games/battleship/rules/position.ts";
import { makePuzzle } from "../../src/games/battleship/training/supply.ts";
import { makeRoomLink } from "../../src/online/link.ts";
import { until } from "../../src/terminal/games/battleship/online/socket.ts";
import { randomMove } from "../support/random-move.ts";
import { RoomVisitor, SMALL_ROOM } from "../support/room-visitor.ts";
import { COMMAND, startServer, type TestServer } from "../support/server.ts";
import { it } from "./with-home.ts";

const LEVEL = ["--bot", `"${process.execPath}" "${COMMAND}" bot normal`, "--timeout", "60000"];

let server: TestServer;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.stop());

function visitor(entry) {
  const made = new RoomVisitor(server.address, entry);
  onTestFinished(() => made.close());
  return made;
}

/** A room that has started, whose host waits for an opponent. */
async function openRoom(settings = {}) {
  const host = await visitor({ settings: { ...SMALL_ROOM, ...settings } }).join("Host");
  await host.act({ type: "start" });
  const { code } = host.snapshot.room;
  return { host, code, join: ["join", makeRoomLink({ page: server.address, code })] };
}

describe("flotilla join, in a room", () => {
  it("explains a wrong code, a name that cannot be had and a locked room", async ({ home }) => {
    const { host, join } = await openRoom();
    const failure = (status: number, reason: RegExp) => ({ status, stderr: expect.stringMatching(reason) });
    expect(await home.run(["join", `${server.address}#/room/123`])).toMatchObject(failure(2, /eight digits/));
    expect(await home.run([...join, "--name", "x".repeat(21)])).toMatchObject(failure(2, /at most 20/));
    expect(await home.run([...join, "--name", "host"])).toMatchObject(failure(1, /another name/));
    expect(await home.run([...join, "--rules", "salvo"])).toMatchObject(failure(2, /its own rules/));
    expect(await home.run([...join, "--rules", "chess"])).toMatchObject(failure(2, /salvo, sea-battle/));
    await host.act({ type: "lock", isLocked: true });
    expect(await home.run(join, ["Ada"])).toMatchObject(failure(1, /locked/));
  });

  it("meets a stranger under the rules that it asks for", async ({ home }) => {
    visitor({ preset: "Sea Battle" });
    const player = home.start(["join", `${server.address}#/stranger`, "--rules", "sea-battle"]);
    await player.waitFor("no touching, shoot again after a hit");
    player.child.stdin.end();
    await player.ended;
  });

  it("lets a bot go on from game to game, and resigns for one that crashes", async ({ home }) => {
    const { host, code, join } = await openRoom();
    const crashed = await home.run([...join, "--bot", "exit 3"]);
    expect(crashed).toMatchObject({ status: 1, stderr: expect.stringContaining("exit status 3") });
    await host.until(({ room }) => room.you.wins === 1);
    await host.act({ type: "sit-out", isSittingOut: true });

    const [one, two] = [await visitor({ code }).join("You win"), visitor({ code })];
    const bot = home.start([...join, ...LEVEL]);
    await one.game();
    await one.act({ type: "sit-out", isSittingOut: true });
    one.snapshot.match.play({ type: "resign" });
    await two.join("Two");
    const game = await two.game();
    expect(two.snapshot.room.game.opponent).toEqual({ name: "Bot 2", isBot: true });
    game.play(randomMove(game.snapshot.view));
    await until(game, () => game.snapshot.view.enemy.ready);
    await host.act({ type: "end" });
    const { status, stdout } = await bot.ended;
    expect(status).toBe(0);
    expect(stdout).toMatch(/against Two.*A draw.*This room has ended.*2 +Bot 2 \(bot\) +1-0/s);
    // The opponent's name must not pass for a second outcome.
    expect(stdout.match(/You (win|lose)/g)).toEqual(["You win"]);
  });

  it("plays a race beside a bot, in the room's coordinates, with a pause, a puzzle and a question", async ({
    home,
  }) => {
    const { host, join } = await openRoom({ format: "race", coordinates: "pairs" });
    const bot = home.start([...join, ...LEVEL]);
    const player = home.start([...join, "--name", "Ada"]);
    await player.waitFor("Your shot");
    await host.act({ type: "pause", isPaused: true });
    await player.waitFor("The host has paused the room");
    await host.act({ type: "pause", isPaused: false });
    await bot.waitFor("You win");
    const plane = namingOf("pairs", 6);
    for (const cell of new Grid(6).cells()) {
      player.send([plane.name(cell)]);
      await player.waitFor(`You fire at ${plane.name(cell)}: `);
      if (player.printed.stdout.match(/: sunk/g)?.length === 2) break;
    }
    await player.waitFor("Type puzzle");
    player.send(["watch 2", "puzzle"]);
    await player.waitFor("best chance of a hit");

    const puzzle = makePuzzle(0, "question");
    const [cell] = cellsMarked(puzzle.board.marks, "untouched");
    await host.act({ type: "ask", question: 0, puzzle });
    await host.act({ type: "remove", player: 0 });
    await player.waitFor("Pick one square");
    player.send([`pick ${plane.name(cell)}`]);
    await host.until(({ room }) => room.question.answered === 1);
    await host.act({ type: "advance", question: 0, stage: "why" });
    await player.waitFor(`${plane.name(cell)} has `);
    await host.act({ type: "end" });
    for (const { status, stdout } of await Promise.all([bot.ended, player.ended])) {
      expect(status).toBe(0);
      expect(stdout).toMatch(
        /The round is on.*You win.*This room has ended.*Ada +1 in \d+.*Ranked by fleets/s,
      );
    }
    expect(player.printed.stdout).toContain("can be seen once its round is over");
  });

  it("tells of the clock's moves, and of a loss on time", async ({ home }) => {
    const { host, join } = await openRoom({ clock: { placingSeconds: 1, turnSeconds: 1 } });
    void host.game().then((game) => {
      const move = ({ view, pending, status, seat }) =>
        status.toMove?.includes(seat) && pending.length === 0 && game.play(randomMove(view));
      game.subscribe(() => queueMicrotask(() => move(game.snapshot)));
      move(game.snapshot);
    });
    const player = home.start([...join, "--name", "Ada"]);
    await player.waitFor("sitting out");
    player.child.stdin.end();
    expect((await player.ended).stdout).toMatch(
      /Your time: 0:0\d.*were placed at random. Miss 2.*turn was played at random. Miss 1.*You lose. You ran out of time/s,
    );
  });

  it("shows the standings, watches a game and reviews it, on a full screen", async ({ home }) => {
    const { host, code, join } = await openRoom({ title: "Club \x1b[31mnight" });
    const guest = await visitor({ code }).join("Guest");
    const games = await Promise.all([host.game(), guest.game()]);
    const terminal = home.open([...join, "--name", "Ada"]);
    await terminal.waitFor(/Club .*night.*\d+:\d\d left.*Host +0-0 +playing.*Ada +0-0 +waiting/s);
    expect(terminal.output).not.toContain("\x1b[31m");
    terminal.enter("sit");
    await terminal.waitFor("You are sitting out");
    terminal.enter("watch 1");
    // Neither fleet is drawn as the watcher's own, with ships still to place.
    expect(await terminal.waitFor("no ship that is afloat")).not.toContain("□");
    for (const game of games) game.play(randomMove(game.snapshot.view));
    await until(games[0], () => games[0].snapshot.view.enemy.ready && games[0].snapshot.view.own.ready);
    games[0].play({ type: "resign" });
    await terminal.waitFor(/Guest won, as Host resigned.*Type review/s);
    terminal.enter("review");
    await terminal.waitFor("Review 1/");
    terminal.enter("quit");
    expect(await terminal.ended).toBe(0);
  });
});
