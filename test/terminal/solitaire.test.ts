import { expect } from "vitest";
import { it } from "./with-home.ts";

it("prints a puzzle that solve explains at the same grade", async ({ home }) => {
  const { stdout } = await home.run([
    "solitaire",
    "--size",
    "8",
    "--grade",
    "hard",
    "--seed",
    "a",
    "--print",
  ]);
  const solved = JSON.parse((await home.run(["solve", "--json"], [stdout])).stdout);
  expect(solved).toMatchObject({ solutions: 1, grade: "hard" });
  expect(solved.solution.join("")).toMatch(/^[x~]{64}$/);
  expect(solved.steps[0]).toEqual({
    text: expect.any(String),
    ships: expect.any(Array),
    water: expect.any(Array),
  });
  expect(home.files()).toEqual([]);
});

it("counts several solutions, and names a square where two differ", async ({ home }) => {
  home.write("open.txt", "fleet: 1 1\n....1\n....0\n....1\n....0\n1 0 1 0");
  const ended = await home.run(["solve", "open.txt", "--count"]);
  expect(ended).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^2 solutions\.\n.*A1 is a ship in one/),
  });
});

it("plays the daily puzzle by its solver's steps, and shares the result", async ({ home }) => {
  const daily = ["daily", "solitaire", "--date", "2024-03-04"];
  const { steps } = JSON.parse(
    (await home.run(["solve", "--json"], [(await home.run([...daily, "--print"])).stdout])).stdout,
  );
  const ships = steps.flatMap((step) => step.ships);
  expect((await home.run(daily, [`ship ${ships[0]}`])).stdout).toContain("To continue this puzzle");
  const { stdout } = await home.run(daily, [`s ${ships.slice(1).join(" ")}`]);
  expect(stdout).toMatch(/Solved! It took .*, with no help\..*04 \(\d+:\d\d\).*the puzzle of 4 Mar 2024/s);
  expect((await home.run(["stats"])).stdout).toMatch(
    /Battleship Solitaire: solved 1\n.*Best time\n +6×6 easy +1 +\d+:\d\d/,
  );
});

it("joins a link to a puzzle, which counts once", async ({ home }) => {
  const solve = () =>
    home.run(["join", "flotilla#/puzzle/322111-412201-313012-11b20o3z"], ["ship A1-A3 A6 C1 D1 C3 D5"]);
  for (const { stdout } of [await solve(), await solve()]) expect(stdout).toMatch(/Solved! .*Solved: 1\n/s);
});

it("prints no puzzle of a day that is still to come", async ({ home }) => {
  const ended = await home.run(["daily", "solitaire", "--date", "2999-01-01", "--print"]);
  expect(ended).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining("not open yet") });
});

it("fits the largest puzzle and its hint in 80×24", async ({ home }) => {
  const empty = `${".".repeat(15)} 0\n`.repeat(14);
  home.write("large.txt", `fleet: 2\n${".".repeat(15)} 2\n${empty}1 1${" 0".repeat(13)}`);
  const terminal = home.open(["solitaire", "--puzzle", "large.txt"]);
  await terminal.waitFor("15×15 · Easy");
  terminal.press("\t", "\t");
  expect(await terminal.waitFor("Row B holds no ship")).toMatch(/O +·.*Space mark/s);
});
