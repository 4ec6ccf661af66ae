import { describe, expect } from "vitest";
import { KEY, type TestTerminal } from "../support/terminal.ts";
import { ENDINGS, enemySquares, SMALL } from "./scripts.ts";
import { it } from "./with-home.ts";

const SEEDED = ["battleship", "--seed", "a"];
const [WHITE, RED, BLACK, SEA, GOLD, BLUE] = [231, 160, 16, 25, 172, 32];

/** Types lines one at a time until the game is over. A marker, typed and taken back, shows that a line was read. */
async function playOut(terminal: TestTerminal, lines: readonly string[]): Promise<string> {
  await terminal.waitFor("›");
  for (const [index, line] of lines.entries()) {
    const marker = `~${index}~`;
    terminal.press(line, KEY.enter, marker);
    const text = await terminal.waitFor(marker);
    terminal.press(KEY.backspace.repeat(marker.length));
    if (text.includes("Play again")) break;
  }
  return terminal.waitFor("Play again");
}

/** The middle of a square of the enemy's board. */
function enemyCell({ text, cells }: TestTerminal, square: string) {
  const lines = text.split("\n");
  const top = lines.findIndex((line) => line.includes("Enemy waters"));
  return cells[top + 2 + square.charCodeAt(0) - 65][
    lines[top].indexOf("Enemy waters") + 3 * Number(square.slice(1)) - 2
  ];
}

function expectRestored({ emulator, output }: TestTerminal): void {
  expect(emulator.buffer.active.type).toBe("normal");
  expect(emulator.modes).toMatchObject({ wraparoundMode: true, synchronizedOutputMode: false });
  expect(output.lastIndexOf("\x1b[?25h")).toBeGreaterThan(output.lastIndexOf("\x1b[?25l"));
}

/** The classic boards are the ones that must fit. */
const CLASSIC_WIN = { args: ["--seed", "a"], lines: ["random", ...enemySquares("a").ships] };
const FULL_ENDINGS = { ...ENDINGS, battleship: { ...ENDINGS.battleship, win: CLASSIC_WIN } };

describe.for(Object.entries(FULL_ENDINGS))("%s in a terminal of 80×24", ([game, endings]) => {
  it.for(["win", "lose"])(
    "is played until you %s, with help, a review and another game",
    async (ending, { home }) => {
      const terminal = home.open([game, ...endings[ending].args]);
      const opening = await terminal.waitFor(/›.*\n.*help/);
      terminal.press("?");
      await terminal.waitFor(/Help.*restart.*quit/s);
      terminal.press(KEY.escape);
      await terminal.waitFor((text) => text === opening);
      expect(await playOut(terminal, endings[ending].lines)).toContain(`You ${ending}`);
      terminal.enter("review");
      await terminal.waitFor("Enter to leave");
      terminal.press(KEY.end);
      await terminal.waitFor(/Move (\d+)\/\1\b/);
      terminal.enter();
      await terminal.waitFor("Play again");
      terminal.enter("yes");
      await terminal.waitFor(
        (text) => text.split("\n")[0] === opening.split("\n")[0] && !text.includes("Play again"),
      );
      terminal.enter("quit");
      expect(await terminal.ended).toBe(0);
      expect(terminal.output).not.toContain("too small");
      expectRestored(terminal);
    },
  );
});

describe("Battleship's screen", () => {
  it("shows a miss in white, a hit in red and a wreck in black, each with its own sign, on a sea", async ({
    home,
  }) => {
    const { hulls, water } = enemySquares("a");
    const terminal = home.open(SEEDED);
    await terminal.waitFor("Place your");
    for (const line of ["random", water[0], hulls[0][0], ...hulls[4], water[1], water[2]])
      terminal.enter(line);
    await terminal.waitFor(/Shots: 6.*Your shot/s);
    expect(
      [water[3], water[0], hulls[0][0], hulls[4][0], hulls[4][1]].map((square) =>
        enemyCell(terminal, square),
      ),
    ).toMatchObject([
      { text: "·", paper: SEA },
      { text: "●", ink: WHITE, paper: SEA },
      { text: "x", paper: RED },
      { text: "#", paper: BLACK },
      { text: "#", paper: BLACK },
    ]);
    expect(enemyCell(terminal, hulls[0][1])).toEqual(enemyCell(terminal, water[3]));
  });

  it.for([
    [[], 1],
    [["--mute"], 0],
  ] as const)("bursts at a hit, and with %j rings %i times", async ([flags, rings], { home }) => {
    const terminal = home.open([...SEEDED, "--shoot-again", ...flags]);
    await terminal.waitFor("Place your");
    terminal.enter(`random\r${enemySquares("a").ships[0]}`);
    await terminal.waitFor(/: hit.*fire again/s);
    expect(terminal.output).toContain(">*<");
    expect(terminal.output.split("\x07")).toHaveLength(rings + 1);
  });

  it("places ships and fires a salvo by the arrow keys alone", async ({ home }) => {
    const terminal = home.open([...SEEDED, ...SMALL.args, "--salvo"]);
    await terminal.waitFor("Place your");
    terminal.press(KEY.right, KEY.down, " ");
    await terminal.waitFor("› B2 down");
    terminal.press(KEY.enter, KEY.end, KEY.enter, " ", KEY.down, " ", KEY.up, " ", KEY.right, " ");
    await terminal.waitFor("› fire");
    terminal.enter();
    await terminal.waitFor(/You fire at B1: \w+, A2: /);
  });

  it("shows one large board at a time, and the other on Tab", async ({ home }) => {
    const terminal = home.open([...SEEDED, "--size", "20"]);
    await terminal.waitFor("Place your");
    terminal.enter("random\rT20");
    await terminal.waitFor(/‹ Enemy waters.*\nT .*You fire at T20.*Computer fires.*Your shot/s);
    terminal.press(KEY.tab);
    await terminal.waitFor("‹ Your waters");
  });

  it("closes the cursor on both sides of a chance, and keeps its neighbours' figures", async ({ home }) => {
    const terminal = home.open(SEEDED);
    await terminal.waitFor("Place your");
    terminal.enter("random\rheat");
    terminal.press(KEY.down);
    await terminal.waitFor(/ B\[11\]14 17 /);
    terminal.press(KEY.right);
    await terminal.waitFor(/ B 11\[14\]17 /);
  });

  it.for([
    ["--salvo", "Salvo"],
    ["--fleet sea-battle --no-touch --shoot-again", "Sea Battle"],
    ["--size 20 --no-touch", "20×20 · no touching"],
  ])("names the rules of %s", async ([flags, name], { home }) => {
    expect(await home.open([...SEEDED, ...flags.split(" ")]).waitFor("Place your")).toContain(
      `Battleship · normal · ${name}  `,
    );
  });

  it("shows the water that a wreck rules out more lightly than a miss", async ({ home }) => {
    const { hulls, water } = enemySquares("a", { ...SMALL.rules, touching: false });
    const terminal = home.open([...SEEDED, ...SMALL.args, "--no-touch"]);
    await terminal.waitFor("Place your");
    for (const line of ["random", water[0], ...hulls[1]]) terminal.enter(line);
    await terminal.waitFor(/Shots: 3.*Your shot/s);
    const signs = water.map((square) => enemyCell(terminal, square).text);
    expect(signs.filter((sign) => sign === "●")).toHaveLength(1);
    expect(signs).toContain("◦");
  });

  it("prefers a new game to an unfinished one of other rules, which it keeps", async ({ home }) => {
    await home.run(["battleship", "--salvo"], ["random"]);
    for (const same of [[], ["--salvo"]]) {
      expect(await home.open(["battleship", ...same]).waitFor(/Continue it.*› yes/)).not.toContain("drops");
    }
    const terminal = home.open(["battleship", "--size", "20"]);
    await terminal.waitFor(/Salvo.*drops the options that you typed.*› no/s);
    terminal.enter();
    await terminal.waitFor(/game is kept.*Place your/s);
    terminal.enter("random");
    await terminal.waitFor(/20×20.*Your shot/s);
  });

  it("draws a curtain between two players, also over a game that is resumed", async ({ home }) => {
    const first = home.open(["battleship", "--level", "friend"]);
    await first.waitFor("Place your");
    first.enter("random\rready");
    expect(await first.waitFor("Player 2, press Enter")).not.toContain("waters");
    first.press(KEY.ctrlD);
    await first.ended;
    const second = home.open(["battleship"]);
    await second.waitFor("Continue it?");
    second.enter();
    await second.waitFor("Player 2, press Enter");
    expect(second.output).not.toContain("waters");
  });

  it("hands over a share link whole, on the shell's own screen", async ({ home }) => {
    const terminal = home.open([...SEEDED, ...SMALL.args]);
    await playOut(terminal, ["random", ...enemySquares("a", SMALL.rules).ships]);
    terminal.enter("share");
    expect(await terminal.waitFor("Press Enter to go back")).toMatch(
      /I won in 5 shots!.*\nflotilla#\/review\/2\w+\n/s,
    );
    expect(terminal.emulator.buffer.active.type).toBe("normal");
    terminal.enter();
    await terminal.waitFor("Play again");
  });
});

it("lays your sticks in gold and the computer's in blue, as the page does", async ({ home }) => {
  const terminal = home.open(["sticks", "--seed", "a"]);
  await terminal.waitFor("Place 1 or 2");
  terminal.enter("1");
  await terminal.waitFor("║");
  const inkOf = (sign: string) => terminal.cells.flat().find(({ text }) => text === sign).ink;
  expect([inkOf("┃"), inkOf("║")]).toEqual([GOLD, BLUE]);
});

describe("the window", () => {
  it("holds all of Find's map, is told when it is too small, and makes no move then", async ({ home }) => {
    const terminal = home.open(["find", "--name", "Al", "--difficulty", "beginner"]);
    expect((await terminal.waitFor("Row and column")).match(/#{60}/g)).toHaveLength(20);
    terminal.resize(50, 12);
    await terminal.waitFor(/too small. It is 50×12/);
    terminal.press(KEY.enter, "x", "\x0c");
    const { length } = terminal.output;
    await terminal.waitFor(() => terminal.output.length > length);
    terminal.resize(120, 40);
    expect(await terminal.waitFor("Arrows move   Tab")).toContain("Steps: 0");
  });

  it("keeps the last row of the map under two lines of messages", async ({ home }) => {
    const terminal = home.open(["find", ...ENDINGS.find.win.args]);
    await playOut(terminal, ENDINGS.find.win.lines);
    terminal.enter("10 57");
    expect(await terminal.waitFor(/not one of the choices.*Play again/s)).toMatch(/\n20 \S{60}.*You win/s);
    terminal.press("n");
    await terminal.waitFor(/Steps: 5.*\n20 .*You win/s);
  });

  it("shows the whole default answer and only whole reminders at its smallest", async ({ home }) => {
    const text = await home.open(SEEDED, { columns: 60, rows: 15 }).waitFor("Arrows move");
    expect(text).toContain("Place your Aircraft Carrier (5 long) › A1 across");
    expect(text).toContain("Arrows move   Space turns   Enter places   ? help");
  });

  it("holds a full Top 10 of the widest names", async ({ home }) => {
    home.write(
      "top10.txt",
      `Name\tScore\n${`${"李".repeat(20)}\t1500\t12\tintermediate\t2026-12-25\n`.repeat(10)}`.replace(
        "Score",
        "Score\tSteps\tDifficulty\tDate",
      ),
    );
    expect(await home.open(["find"]).waitFor("Your name")).toMatch(/10\. +李/);
  });

  it("has no colour under NO_COLOR, and no codes at all with --plain or a dumb terminal", async ({
    home,
  }) => {
    const terminals = [
      home.open(SEEDED, { env: { NO_COLOR: "1" } }),
      home.open([...SEEDED, "--plain"]),
      home.open(SEEDED, { env: { TERM: "dumb" } }),
    ];
    await Promise.all(terminals.map((terminal) => terminal.waitFor("Place your")));
    const cells = terminals[0].cells.flat();
    expect(cells.filter(({ ink, paper }) => (ink ?? paper) !== undefined)).toEqual([]);
    expect(cells.some(({ isInverse }) => isInverse)).toBe(true);
    for (const { output } of terminals.slice(1)) expect(output).not.toContain("\x1b");
  });
});

describe("leaving", () => {
  it.for([
    ["Ctrl-C", 130, (terminal: TestTerminal) => terminal.press(KEY.ctrlC)],
    ["Ctrl-D", 0, (terminal: TestTerminal) => terminal.press(KEY.ctrlD)],
    ["SIGTERM", 143, (terminal: TestTerminal) => terminal.signal("SIGTERM")],
    ["SIGHUP", 129, (terminal: TestTerminal) => terminal.signal("SIGHUP")],
  ] as const)(
    "by %s gives %i, restores the terminal, and the game can be continued",
    async ([, status, leave], { home }) => {
      const terminal = home.open(["dice"]);
      await terminal.waitFor("Press Enter");
      terminal.enter();
      const [roll] = /Rolled: 1\/5 +Sum: \d/.exec(await terminal.waitFor("Roll 1:"));
      leave(terminal);
      expect(await terminal.ended).toBe(status);
      expectRestored(terminal);
      expect(await home.open(["dice"]).waitFor("Continue it?")).toContain(roll);
    },
  );

  it("by Ctrl-C restores the terminal where, as on Windows, a signal to oneself ends the program at once", async ({
    home,
  }) => {
    const kill = "const { kill } = process; process.kill = (pid, signal) => kill(pid, signal && 9);";
    home.write("windows.cjs", kill);
    const terminal = home.open(["dice"], { env: { NODE_OPTIONS: "--require ./windows.cjs" } });
    await terminal.waitFor("Press Enter");
    terminal.press(KEY.ctrlC);
    expect(await terminal.ended).toBe(130);
    expectRestored(terminal);
  });

  it("by an error that nothing catches restores the terminal first, and gives no stack trace", async ({
    home,
  }) => {
    home.write("fault.cjs", 'process.on("SIGUSR2", () => { throw new Error("Out of luck"); });');
    const terminal = home.open(["dice"], { env: { NODE_OPTIONS: "--require ./fault.cjs" } });
    await terminal.waitFor("Press Enter");
    terminal.signal("SIGUSR2");
    expect(await terminal.ended).toBe(1);
    expectRestored(terminal);
    expect(terminal.text.trim()).toBe("flotilla: Out of luck");
  });
});

describe("the menu", () => {
  it("starts a game with the chosen level and rules, and then offers to continue it", async ({ home }) => {
    const terminal = home.open([]);
    await terminal.waitFor("Play ›");
    terminal.press(KEY.right, KEY.tab, KEY.enter);
    terminal.enter("random");
    await terminal.waitFor(/Battleship · skilled.*Your salvo/s);
    terminal.enter("menu");
    await terminal.waitFor("A game to continue");
    terminal.press(KEY.up, KEY.up, KEY.enter);
    await playOut(terminal, ["", "", "", "", ""]);
    terminal.enter("no");
    await terminal.waitFor(/beat 18\. +Wins: [01] {2}Losses: [01]/);
  });
});
