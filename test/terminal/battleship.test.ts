import { describe, expect } from "vitest";
import { makeCoordinate } from "../../src/core/coordinates.ts";
import { Ship } from "../../src/games/battleship/rules/ship.ts";
import { type Home, linesLike } from "./home.ts";
import { enemySquares, SMALL } from "./scripts.ts";
import { it } from "./with-home.ts";

const SEEDED = ["battleship", "--seed", "a"];

/** The rows of the last board that was printed under a heading, without spaces. */
function lastBoard(stdout: string, heading: string): string[] {
  const [board] = stdout.split(heading).at(-1).split("Afloat");
  return linesLike(/^[A-T] /, board).map((row) => row.slice(1).replaceAll(" ", ""));
}

function markOn(board: readonly string[], square: string): string {
  return board[square.charCodeAt(0) - 65][Number(square.slice(1)) - 1];
}

/** Wins an ordinary game on the small board, by reading the computer's fleet from the save. */
async function winOrdinaryGame(home: Home, level: string) {
  await home.run(["battleship", ...SMALL.args, "--level", level], ["random"]);
  const { layout } = (await home.latest("battleship")).moves.find(({ seat }) => seat === 1).move;
  const shots = SMALL.rules.fleet.flatMap((spec, index) =>
    new Ship(spec, layout[index]).cells.map(makeCoordinate),
  );
  return home.run(["battleship", "--resume"], shots);
}

describe("placing", () => {
  it("asks for each ship by name, longest first, and explains one that does not fit", async ({ home }) => {
    const { stdout } = await home.run(SEEDED, [
      "A8 h",
      "A1 h",
      "a3 down",
      "K1 h",
      "B1",
      "c3 down",
      "J1 h",
      "undo",
      "random",
    ]);
    expect(linesLike(/^Place your/, stdout).map((line) => /your (.+) \(/.exec(line)[1])).toEqual([
      ...Array(2).fill("Aircraft Carrier"),
      ...Array(4).fill("Battleship"),
      "Cruiser",
      "Submarine",
      "Cruiser",
    ]);
    expect(stdout).toMatch(
      /stick out.*overlap.*K1 is off the board.*Give B1 a direction.*computer has placed/s,
    );
    const board = lastBoard(stdout, "Your waters");
    expect(["A1", "A5", "C3", "F3"].map((square) => markOn(board, square)).join("")).toBe("SSSS");
    expect(board.join("").replaceAll(".", "")).toHaveLength(17);
    expect(lastBoard(stdout, "Enemy waters").join("")).toBe(".".repeat(100));
  });
});

describe("coordinates", () => {
  it("give one seed the same game under three sets of names", async ({ home }) => {
    const play = async (coordinates: string, size: string[], lines: string[]) =>
      (await home.run([...SEEDED, "--coordinates", coordinates, ...size], lines)).stdout;
    const letters = await play("letters", ["--size", "11"], ["random", "C4", "F6", "K11"]);
    const pairs = await play("pairs", ["--size", "11"], ["random", "3,8", "(5, 5)", "10 0"]);
    const lines = ["4,5 h", "random", "(-2, 3)", "-2,3", "B7", "0 0", "hint", "5,-5"];
    const quadrants = await play("quadrants", [], lines);

    const shotsIn = (stdout: string) => linesLike(/ fires? at /, stdout);
    const renamed = (left: number, top: number) =>
      shotsIn(letters).map((line) =>
        line.replace(
          /([A-K])(\d+)/,
          (_, row, column) => `(${left + (column - 1)}, ${top + 65 - row.charCodeAt(0)})`,
        ),
      );
    expect(shotsIn(letters)).toHaveLength(6);
    expect(shotsIn(pairs)).toEqual(renamed(0, 10));
    expect(shotsIn(quadrants)).toEqual(renamed(-5, 5));
    expect(quadrants).toMatch(
      /at \(4, 5\) would stick out.*You fire at \(-2, 3\): .*\(-2, 3\) is already.*"B7" is not a point.*hit is at \(/s,
    );
    expect(quadrants).toMatch(/^-5 .*\n {2}-5 -4 -3 -2 -1 {2}0 {2}1/m);
  });

  it("refuse quadrants on a board with no middle", async ({ home }) => {
    const { stderr, status } = await home.run([...SEEDED, "--coordinates", "quadrants", "--size", "10"], []);
    expect([status, stderr]).toEqual([2, expect.stringContaining("must be odd, not 10")]);
  });
});

describe("firing", () => {
  it("tells and marks each side's shots", async ({ home }) => {
    const { hulls, water } = enemySquares("a");
    const { stdout } = await home.run(SEEDED, ["random", water[0], hulls[0][0], ...hulls[2]]);
    expect(linesLike(/^You fire at/, stdout)).toEqual(
      [
        `${water[0]}: miss`,
        `${hulls[0][0]}: hit`,
        `${hulls[2][0]}: hit`,
        `${hulls[2][1]}: hit`,
        `${hulls[2][2]}: sunk Cruiser`,
      ].map((shot) => `You fire at ${shot}`),
    );
    const enemy = lastBoard(stdout, "Enemy waters");
    expect(
      [water[0], hulls[0][0], hulls[0][1], ...hulls[2]].map((square) => markOn(enemy, square)).join(""),
    ).toBe("ox.###");
    const replies = [...stdout.matchAll(/^Computer fires at (\w+): (\w+)/gm)];
    expect(replies).toHaveLength(5);
    for (const [, square, result] of replies) {
      expect(markOn(lastBoard(stdout, "Your waters"), square)).toMatch(result === "miss" ? "o" : /[x#]/);
    }
  });

  it("reads a square however it is typed, and a repeat or a square off the board costs no turn", async ({
    home,
  }) => {
    const { stdout } = await home.run(SEEDED, [
      "random",
      "b7",
      "B 7",
      "b-7",
      " B07 ",
      "7b",
      "A0",
      "A11",
      "K1",
    ]);
    expect(linesLike(/fires? at/, stdout).filter((line) => !/already/.test(line))).toHaveLength(2);
    expect(linesLike(/B7.*already|already.*B7/, stdout)).toHaveLength(4);
    expect(linesLike(/off the board/, stdout)).toHaveLength(3);
  });

  it("shows the enemy's ships after a loss", async ({ home }) => {
    const { ships, water } = enemySquares("a", SMALL.rules);
    const { stdout } = await home.run([...SEEDED, ...SMALL.args], ["random", ...water]);
    expect(stdout).toContain("You lose");
    expect(ships.map((square) => markOn(lastBoard(stdout, "Enemy waters"), square)).join("")).toBe("SSSSS");
  });
});

describe("house rules", () => {
  it("give another shot after a hit, and clear the water around a wreck", async ({ home }) => {
    const { hulls } = enemySquares("a", { ...SMALL.rules, touching: false });
    const { stdout } = await home.run(
      [...SEEDED, ...SMALL.args, "--no-touch", "--shoot-again"],
      ["random", ...hulls[0]],
    );
    expect(stdout).not.toContain("Computer fires");
    expect(lastBoard(stdout, "Enemy waters").join("")).toMatch(/o#|#o/);
  });

  it("let a salvo be marked, unmarked and then fired, or given on one line", async ({ home }) => {
    const { stdout } = await home.run(
      [...SEEDED, ...SMALL.args, "--salvo"],
      ["random", "A1", "fire", "A1", "B2", "C3", "D4", "fire", "E5 F6"],
    );
    expect(stdout).toMatch(/2 shots, not 1.*Marked: B2 C3.*2 shots, not 3/s);
    expect(linesLike(/^You fire at/, stdout).map((line) => line.slice(12, 14))).toEqual([
      "B2",
      "C3",
      "E5",
      "F6",
    ]);
  });

  it("reach the corner of the largest board", async ({ home }) => {
    const { stdout } = await home.run(
      [...SEEDED, "--size", "20", "--fleet", "patrol", "--level", "hard"],
      ["random", "t20"],
    );
    expect(markOn(lastBoard(stdout, "Enemy waters"), "T20")).toMatch(/[ox]/);
  });
});

describe("two players", () => {
  const fleets = ["A1 h", "B1 h", "", "E1 h", "F1 h"];
  const shots = ["E1", "F6", "E2", "F5", "E3", "F4", "F1", "F3", "F2"];

  it("pass the keyboard once, and see no ship in the battle", async ({ home }) => {
    const args = ["battleship", ...SMALL.args, "--names", "Ana, Ben"];
    const { stdout } = await home.run(args, [...fleets, ...shots]);
    const [, afterCurtain, ...more] = stdout.split("Pass the keyboard to Ben");
    const [placing, ...battle] = afterCurtain.split("Ana. Your shot");
    expect(more).toEqual([]);
    expect(placing).not.toMatch(/^[AB] .*S/m);
    expect(battle.slice(0, -1).join()).toContain("Ben. Your shot");
    expect([placing.split("Your waters").at(-1), ...battle.slice(0, -1)].join()).not.toMatch(/ S( |$)/m);
    expect(stdout).toMatch(/^You win, Ana! /m);
    expect(home.files()).toEqual(["battleship-latest.json", "history"]);
    expect((await home.run(["history"])).stdout).toContain("Ana won");
  });

  it("find a long name apart from the next column of the history", async ({ home }) => {
    await home.run(["battleship", ...SMALL.args, "--names", "Maximiliana, Ben"], [...fleets, ...shots]);
    expect((await home.run(["history"])).stdout).toContain("Maximiliana won  two players");
  });

  it("lose no turn to an empty line between shots", async ({ home }) => {
    const turns = [...fleets, ...shots.flatMap((shot) => ["", shot])];
    const { stdout } = await home.run(["battleship", ...SMALL.args, "--level", "friend"], turns);
    expect(stdout).toMatch(/^You win, Player 1! /m);
  });

  it.for([
    ["Ana", "two names with one comma"],
    ["Ana, ANA", "different names"],
    [`Ana,${"b".repeat(21)}`, "at most 20 characters"],
  ])("cannot be called %s", async ([names, cause], { home }) => {
    expect((await home.run(["battleship", "--names", names])).stderr).toContain(cause);
  });
});

describe("the coach", () => {
  it.for(["hint", "heat"])(
    "gives a %s that costs no turn, and marks the game as assisted",
    async (word, { home }) => {
      const { stdout } = await home.run(["battleship"], [word, "random", "save before.json", word]);
      expect(stdout).toContain("First place your fleet");
      expect(stdout).toMatch(word === "hint" ? "at E5 (21%)" : /^A +8 11 14 16 17 17 16 14 11 +8$/m);
      expect(stdout).not.toContain("fires at");
      expect(JSON.parse(home.read("before.json")).assisted).toBeUndefined();
      expect((await home.latest("battleship")).assisted).toBe(true);
    },
  );

  it("reviews a finished game, and gives a link that replays to the same review", async ({ home }) => {
    const { ships, water } = enemySquares("a", SMALL.rules, "expert");
    const { stdout } = await home.run(
      [...SEEDED, ...SMALL.args, "--level", "expert"],
      ["random", "share", ships[0], water[0], ...ships.slice(1)],
    );
    expect(stdout).toContain("Only a finished game can be shared");
    const review = stdout.slice(stdout.indexOf("You win")).replace(/.*\n/, "");
    expect(review).toMatch(
      /Aim \d+\/100.*Luck.*The race to 5 hits.*costliest shots\sShot \d\. You fired at/s,
    );
    const replayed = await home.run(["join", /^flotilla#\/review\/\S+$/m.exec(review)[0]]);
    expect(replayed.stdout).toContain(review);
    expect(replayed.stdout).toMatch(new RegExp(`Shot 2. You fired at ${water[0]} \\(chance .*The best was`));
    expect((await home.run(["replay", "#/review/1abc"])).stderr).toContain("damaged or cut short");
  });
});

describe("expert", () => {
  it("says that it learns, learns from finished games, and forgets on request", async ({ home }) => {
    const expert = ["battleship", ...SMALL.args, "--level", "expert"];
    expect((await home.run(expert)).stdout).toContain("Expert learns your habits");
    expect((await winOrdinaryGame(home, "expert")).stdout).toContain("Wins: 1");
    await winOrdinaryGame(home, "easy");
    expect((await home.run([...expert, "--seed", "a"])).stdout).not.toContain("habits");
    expect((await home.run(expert, ["forget"])).stdout).toMatch(/from 2 games.*forgotten/s);
    expect(JSON.parse(home.read("battleship-habits.json"))).toMatchObject({ games: 0, recent: [] });
  });
});
