import { describe, expect } from "vitest";
import { sumOf } from "../../src/core/numbers.ts";
import { diceSetup } from "../../src/games/dice/game.ts";
import { linesLike } from "./home.ts";
import { ENDINGS, findSquares, findWin } from "./scripts.ts";
import { it } from "./with-home.ts";

const HUGE = "9".repeat(300_000);
const FIND = ["find", "--seed", "a", "--name", "Al", "--difficulty", "beginner"];

describe.for(Object.entries(ENDINGS))("%s by pipe", ([game, endings]) => {
  it.for(["win", "lose"])("is played until you %s, says so once, and exits", async (ending, { home }) => {
    const { args, lines } = endings[ending];
    const playing = home.start([game, ...args]);
    playing.send(["help", ...lines]);
    const { status, stdout, stderr } = await playing.ended;
    expect(stdout.match(/You (win|lose)/gi)).toEqual([`You ${ending}`]);
    expect(stdout).not.toMatch(/[^\P{Cc}\n]/u);
    expect({ status, stderr, files: home.files() }).toEqual({ status: 0, stderr: "", files: [] });
  });

  it("explains bad answers at every prompt, and they cost nothing", async ({ home }) => {
    const { args, lines } = endings.win;
    const played = lines.slice(0, 4);
    const junk = game === "dice" ? ["99", HUGE] : ["", "\x1b[2J".repeat(200), HUGE];
    const clean = await home.run([game, ...args], played);
    const messy = await home.run(
      [game, ...args],
      played.flatMap((line) => [...junk, line]),
    );
    const complaint = /is not |too long|^A name /;
    const news = /^(You fire|Computer|Lives|Turn|Roll \d)/;
    expect(linesLike(complaint, messy.stdout)).toHaveLength(junk.length * played.length);
    expect(linesLike(news, messy.stdout)).toEqual(linesLike(news, clean.stdout));
    expect(messy.stdout).not.toContain("\x1b");
    expect(messy.stdout.length).toBeLessThan(clean.stdout.length + 3000);
  });

  it("starts the same seeded game again on restart, and reads nothing after quit", async ({ home }) => {
    const { args, lines } = endings.win;
    const opening = lines.slice(0, 3);
    const { status, stdout } = await home.run(
      [game, ...args],
      [...opening, "RESTART", ...opening, "quit", ...lines],
    );
    const [first, second] = stdout
      .split("Starting a new game.")
      .map((part) => linesLike(/^(You |Computer|Lives|Turn|Roll \d)/, part));
    expect(first.length).toBeGreaterThan(1);
    expect(second).toEqual(first);
    expect(status).toBe(0);
  });
});

describe("the lines of plain mode", () => {
  it("give Find's state after every step, and the whole map at the end", async ({ home }) => {
    const { ships, water } = findSquares("a");
    const { stdout } = await home.run(FIND, [water[0], water[0], "21 1", "1 61", ...ships]);
    expect(linesLike(/^Lives/, stdout)).toEqual([
      "Lives: 15  Ships found: 0/5  Steps: 0",
      ...[0, 1, 2, 3, 4, 5].map((found) => `Lives: 15  Ships found: ${found}/5  Steps: ${found + 1}`),
    ]);
    expect(linesLike(/off the map|already/, stdout)).toHaveLength(3);
    const rows = linesLike(/^[ \d]\d \S{60}$/, stdout);
    expect(rows).toHaveLength(7 * 20);
    expect(rows[0]).toBe(` 1 ${"#".repeat(60)}`);
    expect(rows.slice(-20).join()).not.toContain("#");
    expect(stdout).toContain("Score: 3000");
  });

  it("give the turn and the sum of Sticks after each side's move, and where it was lost", async ({
    home,
  }) => {
    const { args, lines } = ENDINGS.sticks.lose;
    const { stdout } = await home.run(["sticks", ...args], ["3", "0", ...lines]);
    const states = linesLike(/^Turn/, stdout);
    expect(states.slice(0, 3)).toEqual(["Turn: 1  Sum: 0", "Turn: 2  Sum: 1", "Turn: 3  Sum: 2"]);
    expect(states.at(-1)).toBe("Turn: 15  Sum: 21");
    expect(stdout).toContain("lost on turn 1");
  });

  it("give each roll of Dice with its sum, after the chance of winning", async ({ home }) => {
    const { stdout } = await home.run(["dice", "--seed", "a"], ["", "", "", "", ""]);
    const { rolls } = diceSetup("a");
    const lines = rolls.map(
      (roll, index) => `Roll ${index + 1}: ${roll}  Sum: ${sumOf(rolls.slice(0, index + 1))}`,
    );
    expect(linesLike(/^Roll \d/, stdout)).toEqual(lines);
    expect(linesLike(/^Chance/, stdout)).toHaveLength(5);
    expect(stdout).toContain("3108 in 7776");
  });

  it("show the Top 10 before Find asks for a name, and then for a difficulty", async ({ home }) => {
    home.write("top10.txt", "Name\tScore\nZoë\t1500\n");
    const { stdout } = await home.run(["find"], ["Al", "custom sonar", "4", "5", "2000", "0", "0", "1 1"]);
    expect(stdout).toMatch(/Zoë +1500.*Your name:.*Difficulty:.*at least that many.*cannot fit.*Steps: 1/s);
  });
});

describe("brief mode", () => {
  it.for(["battleship", "find"])(
    "prints the lines of %s, and a board only on request",
    async (game, { home }) => {
      const { args } = ENDINGS[game].win;
      const lines = ENDINGS[game].win.lines.slice(0, 5);
      const plain = await home.run([game, ...args], lines);
      const brief = await home.run([game, ...args, "--brief"], lines.toSpliced(3, 0, "board"));
      const news = /^(You |Computer|Lives|Choose)/;
      expect(new Set(linesLike(news, brief.stdout))).toEqual(new Set(linesLike(news, plain.stdout)));
      expect(linesLike(/Enemy waters|^20 \S{60}$/, brief.stdout)).toHaveLength(1);
    },
  );
});

describe("what people type", () => {
  const shots = (stdout) => stdout.match(/(?<=You fire at )\w+/g);

  it("takes a row and then its column, explains review, and leaves on q", async ({ home }) => {
    const lines = ["a", "1 h", "random", "b", "7", "c", "D4", "review", "Q", "E5"];
    const { status, stdout } = await home.run(["battleship", "--seed", "a", "--brief"], lines);
    expect(stdout).toMatch(/Which column of row A:\nPlace your Battleship.*The review comes when/s);
    expect([status, shots(stdout)]).toEqual([0, ["B7", "D4"]]);
  });

  it("takes Q for a row or a name where it is one, and commands by their keys' places", async ({ home }) => {
    const large = ["battleship", "--seed", "a", "--brief", "--level", "easy", "--size", "17"];
    const battle = await home.run(large, ["random", "q", "3", "ищфкв", "й", "A1"]);
    expect([shots(battle.stdout), linesLike(/Enemy waters/, battle.stdout).length]).toEqual([["Q3"], 1]);
    const { stdout } = await home.run(["find", "--seed", "a", "--brief"], ["Q", "1", "3", "15", "q", "1 1"]);
    expect(stdout).toMatch(/Which column of row 3:\n.*\(3, 15\).*\n.*Steps: 1\nRow and column:\n$/);
  });
});

describe("the menu", () => {
  it("starts a game by number or name, with its settings", async ({ home }) => {
    expect((await home.run([], ["9", "4", ""])).stdout).toMatch(/is not a game.*Roll 1:/s);
    await home.run(["--brief", "--mute"], ["battleship hard sea-battle", "random"]);
    expect((await home.latest("battleship")).setup).toMatchObject({
      opponent: "hard",
      rules: { touching: false, firing: "shoot-again" },
    });
    expect((await home.run([])).stdout).toContain("flotilla dice --resume");
  });

  it("is skipped when a game follows its options, which then go to that game", async ({ home }) => {
    const game = ["battleship", "--seed", "a"];
    const before = await home.run(["--brief", "--mute", ...game], ["random", "A1"]);
    const after = await home.run([...game, "--brief", "--mute"], ["random", "A1"]);
    expect([before.status, before.stdout]).toEqual([0, after.stdout]);
  });
});

describe("input and output", () => {
  it("takes any line ends, and a last line that has none", async ({ home }) => {
    const { child, ended } = home.start(["sticks", "--seed", "a"]);
    child.stdin.end("\ufeff1\r\n2\r1");
    expect(linesLike(/^You place/, (await ended).stdout)).toHaveLength(3);
  });

  it("ends quietly when the reader has gone", async ({ home }) => {
    const { child, ended, waitFor, send } = home.start(FIND);
    await waitFor("Row and column");
    child.stdout.destroy();
    send(findSquares("a").water.slice(0, 3));
    expect(await ended).toMatchObject({ status: 0, stderr: "" });
  });

  it("exits with 130 on an interrupt, and the game is saved", async ({ home }) => {
    const { child, ended, waitFor, send } = home.start(["dice"]);
    send([""]);
    await waitFor("Roll 1:");
    child.kill("SIGINT");
    expect((await ended).status).toBe(130);
    expect((await home.latest("dice")).moves).toHaveLength(1);
  });
});

describe("usage", () => {
  it("has a version, and examples in the help of every command", async ({ home }) => {
    expect((await home.run(["--version"])).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
    const { stdout } = await home.run(["--help"]);
    const commands = stdout
      .split("Commands:")[1]
      .match(/^ {2}(?!flotilla|help)\w+/gm)
      .map((name) => name.trim());
    expect(commands).toHaveLength(18);
    for (const help of [
      { stdout, status: 0 },
      ...(await Promise.all(commands.map((name) => home.run([name, "--help"])))),
    ]) {
      expect(help).toMatchObject({ status: 0, stdout: expect.stringMatching(/Examples:\n {2}flotilla/) });
    }
  });

  it.for([
    ["battelship", "Did you mean battleship?"],
    ["dice --plian", "Did you mean --plain?"],
    ["sticks --level hard", "random, perfect"],
    ["battleship --size 21", "from 6 to 20"],
    ["battleship --salvo --shoot-again", "cannot be used with"],
    ["battleship --size 6 --fleet 7", "6×6"],
    ["battleship --size 6 --fleet 6,6,6,6 --no-touch", "fit"],
    ["find --ships 400 --traps 1", "cannot fit"],
    [`find --name \x1b[31m${"x".repeat(5000)}`, "at most 20 characters"],
    ["dice --resume --open game.json", "cannot be used with"],
    ["join nonsense", "not a link to a match"],
  ])("is refused with status 2 and a reason: case %#", async ([line, reason], { home }) => {
    const { status, stdout, stderr } = await home.run(line.split(" "));
    expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
    expect(stderr).toContain(reason);
    expect(stderr).not.toContain("\x1b");
    expect(stderr.length).toBeLessThan(500);
  });
});

describe("a player called You lose", () => {
  it("never reads as the outcome, and keeps that name in the Top 10", async ({ home }) => {
    const scores = ["--scores", "ours.txt"];
    const lines = ["You lose", "beginner", "You win", "restart", "", "beginner", ...findWin("a"), "scores"];
    const { stdout } = await home.run(["find", "--seed", "a", ...scores], lines);
    expect(stdout.match(/You (win|lose)/g)).toEqual(["You win"]);
    expect(stdout).toMatch(/You\slose took 5 steps.*1\. +You\slose/s);
    expect(JSON.parse((await home.run(["scores", "--json", ...scores])).stdout)[0].name).toBe("You lose");
  });
});
