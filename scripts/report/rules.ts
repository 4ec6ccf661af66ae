import type { TestResult } from "./results.ts";

/** A game, or another part of the product, and its rules in words. */
interface Part {
  readonly name: string;
  /** Matches the file and `describe` blocks of its tests. */
  readonly claims: RegExp;
  /** Each matches a test's file, blocks and title. The first that matches takes the test. */
  readonly rules: Readonly<Record<string, RegExp>>;
}

const CONTRACT = { "Play ends, a record replays, and a view keeps secrets": /keeps the contract/ };
const IN_THE_TERMINAL = { "It is played in the terminal": /^(src|test)\/terminal/ };
const IN_THE_PAGE = { "It is played in the page": /^test\/web/ };

const GAMES: readonly Part[] = [
  {
    name: "Battleship",
    claims: /(?<!find the )battleship|^test\/odds/i,
    rules: {
      ...CONTRACT,
      "House rules, and two players on one device": /house.rules|two players|cannot fit|fleet's text/,
      "Ships lie inside the field, never overlap, and are placed before play": /> placing|scatter\./,
      "The sides fire in turn, each shot is told, and the first to sink a fleet wins": /> firing/,
      "The computer plays fairly, at five levels": /opponents\/|expert/,
      "The odds are exact, and a position is read as people write it": /odds|notation/,
      "The coach hints, and a game is reviewed and shared": /coach|review\.|share\./,
      "A dragged ship snaps to a square, shifts to fit, and turns": /snapping|placing\.spec/,
      "Each state of a square has its colour, shape, motion and sound":
        /effects\.spec|Battleship square|in white|bursts/,
      "A game is saved, and resumes exactly": /record\.|sav(ing|es)\./,
      ...IN_THE_PAGE,
      ...IN_THE_TERMINAL,
    },
  },
  {
    name: "Find the Battleship",
    claims: /\bfind\b|scores\./i,
    rules: {
      ...CONTRACT,
      "A win is ranked in the Top 10, a text file that people can edit": /top-ten|scores\./,
      ...IN_THE_PAGE,
      ...IN_THE_TERMINAL,
      "The score is 1000 × par ÷ steps": /the score|par for/,
      "Custom numbers and sonar are unranked extras": /custom|sonar/,
      "A game starts with a name and a difficulty": /\bname\b/,
      "Each difficulty has its ships, traps and potions, and none overlap": /setup\.|overlaps/,
      "Traps take lives, and potions act at once": /trap|potion/,
      "A step unmasks water or a whole ship, and a bad location costs nothing": /location|unmasks/,
      "The player has 15 lives on a masked map of 20×60": /lives/,
    },
  },
  {
    name: "21 Sticks",
    claims: /\bsticks\b/i,
    rules: {
      ...CONTRACT,
      ...IN_THE_PAGE,
      ...IN_THE_TERMINAL,
      "The player moves first, and a move is 1 or 2 sticks": /moves first|a move|1 or 2/,
      "Whoever reaches 21 loses": /reaching 21/,
      "The computer plays at random or perfectly, and the review says where it was decided": /level|review/,
    },
  },
  {
    name: "Dice",
    claims: /\bdice\b/i,
    rules: {
      ...CONTRACT,
      ...IN_THE_PAGE,
      ...IN_THE_TERMINAL,
      "A sum over 18 wins": /18/,
      "The exact chance is shown before each roll": /chance/,
      "Five fair dice are rolled one at a time": /dice are|rolled|face/,
    },
  },
];

const EVERY_GAME: Part = {
  name: "Every game",
  claims: /./,
  rules: {
    "Nothing is lost, and every stored format still opens": /progress|storage|saves\.|formats\//,
    "Coordinates, text and seeds are read the same everywhere": /^src\/core/,
    ...IN_THE_PAGE,
    ...IN_THE_TERMINAL,
  },
};

/** These use the games, so they have the first claim on a test. */
const AROUND_THE_GAMES: readonly Part[] = [
  {
    name: "Friend matches and the server",
    claims: /^\S*(server\/|online\/|friend|join\.|terminal\/browser)/,
    rules: {
      "No acknowledged move is lost": /durability/,
      "Bad messages are refused, and harm no match": /refusals|messages\./,
      "The server serves the page and nothing else": /web\.test/,
      "Two people play from one link": /matches|online\/|friend|join|browser/,
    },
  },
  {
    name: "Bots and the arena",
    claims: /^\S*arena\//,
    rules: {
      "A level speaks the bot protocol": /bot\.test/,
      "A submission runs in a sandbox": /sandbox/,
      "A class is ranked fairly, with a page for each student": /marking|ranking|submissions|arena-report/,
      "The arena measures players, and a bad bot forfeits": /arena/,
    },
  },
  {
    name: "The package and its documents",
    claims: /^\S*(package\/|docs\/|library|offline|sub-path)/,
    rules: {
      "The page installs, plays offline, and updates between games": /offline|sub-path/,
      "The package installs, and the library keeps its promises": /package\/|library\.test/,
      "The documents match the product": /docs\//,
    },
  },
];

const OTHER = "Other behaviour";

export interface Chapter {
  readonly name: string;
  readonly rules: readonly { readonly rule: string; readonly tests: readonly TestResult[] }[];
}

/** Puts each test under one rule of one game. A rule with no test stays in the list, so that the gap shows. */
export function byGameAndRule(tests: readonly TestResult[]): Chapter[] {
  const partOf = ({ file, groups }: TestResult): Part =>
    [...AROUND_THE_GAMES, ...GAMES].find(({ claims }) => claims.test([file, ...groups].join(" > "))) ??
    EVERY_GAME;
  return [...GAMES, EVERY_GAME, ...AROUND_THE_GAMES].map((part) => {
    const ruleOf = ({ file, groups, title }: TestResult): string =>
      Object.entries(part.rules).find(([, pattern]) =>
        pattern.test([file, ...groups, title].join(" > ")),
      )?.[0] ?? OTHER;
    const own = tests.filter((test) => partOf(test) === part);
    // The front ends claim their tests early, but are listed after the rules themselves.
    const last = Object.keys({ ...IN_THE_PAGE, ...IN_THE_TERMINAL });
    const rules = [
      ...Object.keys(part.rules).sort((one, other) => last.indexOf(one) - last.indexOf(other)),
      OTHER,
    ]
      .map((rule) => ({ rule, tests: own.filter((test) => ruleOf(test) === rule) }))
      .filter(({ rule, tests }) => rule !== OTHER || tests.length > 0);
    return { name: part.name, rules };
  });
}
