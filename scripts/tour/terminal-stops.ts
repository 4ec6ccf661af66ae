import {
  battleshipShots,
  DATE,
  findLocations,
  NAME,
  ROLLS,
  SEED,
  SHOTS_BEFORE_THE_PICTURE,
  STICKS,
} from "./moves.ts";
import type { Stop } from "./stop.ts";
import type { Window } from "./window.ts";

export const TERMINAL_STOPS: readonly Stop<Window>[] = [
  {
    name: "terminal-menu",
    game: "The menu",
    title: "In the terminal",
    description: "`flotilla` alone opens the menu. Every screen fits 80×24.",
    reach: (window) => window.run().waitFor("Play ›"),
  },
  {
    name: "terminal-battleship",
    game: "Battleship",
    title: "In the terminal",
    description:
      "The same seed and the same shots as in the browser. A shot is aimed with the arrow keys, or typed.",
    async reach(window) {
      const terminal = window.run("battleship", "--seed", SEED);
      await terminal.waitFor("Place your");
      terminal.enter("random");
      await terminal.waitFor("Your shot");
      for (const [index, shot] of battleshipShots().slice(0, SHOTS_BEFORE_THE_PICTURE).entries()) {
        terminal.enter(shot);
        await terminal.waitFor(
          new RegExp(`Shots: ${index + 1} .*You fire at ${shot}:.*Computer fires.*Your shot`, "s"),
        );
      }
    },
  },
  {
    name: "terminal-solitaire",
    game: "Battleship Solitaire",
    title: "In the terminal",
    description: "The same day's puzzle, before its first mark.",
    reach: (window) => window.run("daily", "solitaire", "--date", DATE).waitFor(/hint/i),
  },
  {
    name: "terminal-find",
    game: "Find the Battleship",
    title: "In the terminal",
    description:
      "The same search. All 20 rows and 60 columns are in sight, beside the lives and the map's key.",
    async reach(window) {
      const terminal = window.run("find", "--seed", SEED, "--name", NAME, "--difficulty", "beginner");
      for (const [index, location] of findLocations().searching.entries()) {
        await terminal.waitFor(new RegExp(`Steps: ${index} .*Row and column`, "s"));
        terminal.enter(location);
      }
      await terminal.waitFor(/Ships found: 3.*Row and column/s);
    },
  },
  {
    name: "terminal-sticks",
    game: "21 Sticks",
    title: "In the terminal",
    description: "The same game. The dotted stick is the move that Enter would make.",
    async reach(window) {
      const terminal = window.run("sticks", "--seed", SEED);
      await terminal.waitFor("Place 1 or 2");
      for (const [round, move] of STICKS.entries()) {
        terminal.enter(move);
        await terminal.waitFor(new RegExp(`Turn: ${2 * round + 3} .*Place 1 or 2`, "s"));
      }
    },
  },
  {
    name: "terminal-dice",
    game: "Dice",
    title: "In the terminal",
    description: "The same three rolls, each made with Enter. The bar is the chance of winning.",
    async reach(window) {
      const terminal = window.run("dice", "--seed", SEED);
      await terminal.waitFor("Press Enter");
      for (let roll = 1; roll <= ROLLS; roll++) {
        terminal.enter();
        await terminal.waitFor(new RegExp(`Roll ${roll}: .*Press Enter`, "s"));
      }
    },
  },
];
