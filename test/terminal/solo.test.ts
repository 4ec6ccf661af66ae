// `flotilla daily` and challenges, through the built command.
import { resolve } from "node:path";
import { describe, expect } from "vitest";
import { challengeLinkIn, challengeSquares, dailySquares } from "../support/solo.ts";
import { linesLike } from "./home.ts";
import { it } from "./with-home.ts";

const DATE = "2024-02-29";

describe("flotilla daily", () => {
  it("goes on where it was left, with no coach or restart, and then keeps its result", async ({ home }) => {
    const squares = dailySquares(DATE, 20);
    const begun = await home.run(["daily", "--date", DATE], [...squares.slice(0, 4), "hint", "restart"]);
    expect(linesLike(/fires? at \w+:/, begun.stdout)).toHaveLength(4);
    expect(begun.stdout).toMatch(
      /has no coach.*cannot be restarted.*To continue this game: flotilla daily --date/s,
    );

    const ended = await home.run(["daily", "--date", DATE, "--brief"], squares.slice(4));
    expect(ended).toMatchObject({ status: 0, stderr: "" });
    expect(linesLike(/You win/, ended.stdout)).toEqual(["You win! You sank the enemy fleet in 20 shots."]);
    expect(ended.stdout).toMatch(
      /Aim \d+.*\nLuck.*Expert: \d+ shots.*Streak: 0 days.*29 \(20\).*I 🙂 needed 20 shots/s,
    );

    const again = await home.run(["daily", "--date", DATE], dailySquares(DATE));
    expect(again.stdout).toMatch(/played this one already.*in 20 shots/s);
    expect(await home.history()).toHaveLength(1);
  });

  it("starts a streak from the menu on a full screen", async ({ home }) => {
    const terminal = home.open([]);
    await terminal.waitFor("Today's board");
    terminal.enter("daily");
    const [, today] = /Daily board · (\S+)/.exec(await terminal.waitFor("Daily board ·"));
    terminal.enter(dailySquares(today).join("\r"));
    await terminal.waitFor(/You: 17 shots.*Streak: 1 day/s);
    terminal.enter("leave");
    await terminal.waitFor(/Today's board.*17 shots/);
  });

  it.for([
    ["2026-02-30", 2, "no such day as 2026-02-30"],
    ["yesterday", 2, '"yesterday" is not a date'],
    ["2999-01-01", 2, "The game of 1 January 2999 is not open yet"],
  ])("refuses --date %s", async ([date, status, reason], { home }) => {
    expect(await home.run(["daily", "--date", date])).toMatchObject({
      status,
      stdout: "",
      stderr: expect.stringContaining(reason),
    });
  });
});

describe("a challenge", () => {
  it("goes there and back with a bot as the friend", async ({ home }) => {
    const made = await home.run(["challenge", "--public-url", "https://games.example/sea"], ["random"]);
    const invitation = challengeLinkIn(made.stdout);
    expect(invitation).toMatch(/^https:\/\/games\.example\/sea\/#/);
    const bot = `"${process.execPath}" "${resolve("dist/cli.js")}" bot hard`;
    const answered = await home.run(["join", invitation, "--bot", bot]);
    const needed = linesLike(/You fire at/, answered.stdout).length;
    // The invitation is kept, and a bot's game is not.
    expect(await home.history()).toMatchObject([{ outcome: "unfinished" }]);

    const reply = challengeLinkIn(answered.stdout);
    const { stdout } = await home.run(["join", reply], challengeSquares(reply));
    expect(stdout).toContain(`You win! You needed 17 shots, and your friend needed ${needed}.`);
    expect(stdout).toMatch(/You scored 17 hits.*Your friend scored 17 hits.*Send this back/s);
  });

  it("is a code where no address is known, and join opens a daily board's code too", async ({ home }) => {
    const { stdout } = await home.run(["challenge"], ["random"]);
    expect(stdout).toMatch(
      /^flotilla(#\S+)\nThat is a code.*this computer alone.*\nhttp:\/\/127\.0\.0\.1:4747\/\1$/ms,
    );
    expect((await home.run(["join", "flotilla#/daily/2025-05-05"])).stdout).toContain(
      "The daily board of 2025-05-05",
    );
  });

  it("that is cut short is wrong usage", async ({ home }) => {
    const { status, stderr } = await home.run(["join", "http://127.0.0.1:4747/#/challenge/1AAAA"]);
    expect([status, stderr]).toEqual([2, expect.stringContaining("damaged or cut short")]);
  });
});
