import { readFileSync } from "node:fs";
import { afterAll, beforeAll, describe, expect } from "vitest";
import { makeCoordinate } from "../../src/core/coordinates.ts";
import { Grid } from "../../src/core/grid.ts";
import { makeLink, parseLink } from "../../src/online/link.ts";
import { Player, SMALL_RULES, seatBoth } from "../server/players.ts";
import { COMMAND, startServer, type TestServer } from "../support/server.ts";
import { linesLike } from "./home.ts";
import { it } from "./with-home.ts";

const EVERY_SQUARE = new Grid(SMALL_RULES.size).cells().map(makeCoordinate);

let server: TestServer;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.stop());

const linkTo = (matchToken: string): string => makeLink({ page: server.address, matchToken });

async function invite() {
  const host = await new Player(server.address, { rules: SMALL_RULES }).seated();
  return { host, join: ["join", linkTo(host.match.matchToken)] };
}

describe("flotilla join", () => {
  it("plays a whole match by pipe, each line in its turn, and offers a rematch on return", async ({
    home,
  }) => {
    const { host, join } = await invite();
    const guest = home.start(join);
    guest.send(["hint", "restart", "random", ...EVERY_SQUARE]);
    await host.playOn();
    const { status, stdout } = await guest.ended;
    const { shots, status: ending } = host.match.view;
    expect(linesLike(/^You(r friend)? fires? at/, stdout).map((line) => line.split(":")[0])).toEqual(
      shots.map(
        ({ by, cell }) => `${by === 1 ? "You fire" : "Your friend fires"} at ${makeCoordinate(cell)}`,
      ),
    );
    expect(stdout.match(/You (win|lose)/g)).toEqual([ending.winner === 1 ? "You win" : "You lose"]);
    expect(stdout).toMatch(/coach is off.*cannot be restarted.*The race to 5 hits/s);
    expect(stdout).toContain(`${server.address}#/review/`);
    expect(status).toBe(0);

    await home.run(join, ["save match.json", "yes"]);
    await host.until(({ match }) => match.rematch.friend);
    // The guest's file has the guest in the first seat, so that it opens from the guest's side.
    expect(JSON.parse(home.read("match.json")).moves).toEqual(
      host.match.record.moves.map(({ seat, move }) => ({ seat: 1 - seat, move })),
    );
  });

  it("gives the friend a name, and shows the private link that moves its seat", async ({ home }) => {
    const { host, join } = await invite();
    const { stdout } = await home.run([...join, "--name", "Ada"], ["seat", "name Ada L", "quit"]);
    await host.until(({ match }) => match.names.friend === "Ada L");
    const link = parseLink(/\S+-private-\w+/.exec(stdout)[0]).value;
    const moved = await new Player(server.address, link).seated();
    expect(moved.match).toMatchObject({ view: { seat: 1 }, names: { you: "Ada L", changesLeft: 18 } });
  });

  it("lets a bot play the seat, with no input", async ({ home }) => {
    const { host, join } = await invite();
    const bot = `"${process.execPath}" "${COMMAND}" bot normal`;
    const ended = home.run([...join, "--bot", bot, "--timeout", "60000"]);
    await host.playOn();
    const { status, stdout } = await ended;
    const { shots, status: ending } = host.match.view;
    expect(linesLike(/^You(r friend)? fires? at/, stdout)).toHaveLength(shots.length);
    expect(stdout.match(/You (win|lose)/g)).toEqual([ending.winner === 1 ? "You win" : "You lose"]);
    expect(status).toBe(0);
  });

  it("keeps the seat at the end of input, and comes back to it", async ({ home }) => {
    const { host, join } = await invite();
    expect(await home.run(join, ["A1 h", "B1 h"])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("Your seat is kept"),
    });
    await host.playOn(1);
    const { stdout } = await home.run(join, ["resign"]);
    expect(stdout).toMatch(/Your friend fires at.*You lose. You resigned/s);
  });

  it("shows presence and turns on a full screen, outlives a crash of the server, and goes on to a rematch", async ({
    home,
  }) => {
    const { host, join } = await invite();
    const terminal = home.open(join);
    await terminal.waitFor(/Friend connected.*Place your/s);
    terminal.press("rand");
    await host.play();
    await terminal.waitFor(/Friend ready.*› rand/s);
    terminal.enter("om\rready");
    await terminal.waitFor("Your friend's turn");
    terminal.enter("A1");
    await terminal.waitFor("It is not your turn");
    await host.playOn(1);
    await terminal.waitFor(/Your friend fires at.*Your shot/s);

    await server.kill();
    await terminal.waitFor("Reconnecting");
    terminal.enter("C4");
    await terminal.waitFor("on its way");
    await server.restart();
    await terminal.waitFor("You fire at C4");

    await host.until(({ connection }) => connection === "connected");
    await host.play({ type: "resign" });
    await terminal.waitFor(/You win.*Offer a rematch/s);
    host.client.offerRematch();
    await terminal.waitFor("Your friend offers a rematch");
    terminal.enter("review");
    await terminal.waitFor("Review 1/2");
    terminal.enter("\ryes");
    await terminal.waitFor(/game 2.*You fire first.*Place your/s);
    host.client.close();
    await terminal.waitFor("Friend away");
    terminal.enter("quit");
    expect(await terminal.ended).toBe(0);
  });

  it("fails with the reason for a third visitor, an unknown match and a server that has stopped", async ({
    home,
  }) => {
    const { host } = await seatBoth(server.address, SMALL_RULES);
    const failure = (reason: string) => ({ status: 1, stderr: expect.stringContaining(reason) });
    expect(await home.run(["join", linkTo(host.match.matchToken)])).toMatchObject(failure("Both seats"));
    expect(await home.run(["join", linkTo("0".repeat(32))])).toMatchObject(failure("no such match"));
    await server.kill();
    expect(await home.run(["join", linkTo(host.match.matchToken)])).toMatchObject(
      failure("No Flotilla server answers"),
    );
    await server.restart();
  });

  it("returns to a seat that the first release stored, and lists its match", async ({ home }) => {
    const { host, guest } = await seatBoth(server.address, SMALL_RULES);
    const link = linkTo(host.match.matchToken);
    const stored = JSON.parse(readFileSync("test/fixtures/terminal-seats-v1.json", "utf8"));
    home.write(
      "friend-seats.json",
      JSON.stringify({ ...stored, seats: [{ link, seatToken: guest.seatToken }] }),
    );
    const [{ id }] = await home.history();
    expect((await home.run(["replay", id])).stderr).toContain(`flotilla join "${link}"`);
    await home.run(["join", link], ["resign"]);
    expect(await home.history()).toEqual([
      { id, game: "battleship", outcome: "lost", started: expect.any(String) },
    ]);
    expect((await home.run(["replay", id])).stdout).toContain("You resigned");
  });
});
