import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parseMessage } from "../../src/bots/protocol.ts";
import { parseCoordinate } from "../../src/core/coordinates.ts";
import { Grid } from "../../src/core/grid.ts";
import { namingOf } from "../../src/core/naming.ts";
import { recordFormat } from "../../src/core/record.ts";
import { unwrap } from "../../src/core/result.ts";
import { conform } from "../../src/core/schema.ts";
import { plainText, routeIn } from "../../src/core/typed.ts";
import { parseFleet } from "../../src/games/battleship/rules/rules-text.ts";
import { parseLocation } from "../../src/games/find/location.ts";
import { parseSticks } from "../../src/games/sticks/game.ts";
import { parseLink, parseRoomLink } from "../../src/online/link.ts";
import { DEFAULT_ROOM, parseCode, roomSettingsSchema } from "../../src/online/room.ts";
import { parseChallengeLink } from "../../src/play/battleship/challenge.ts";
import { parseDate } from "../../src/play/daily/calendar.ts";
import { parseTargets } from "../../src/terminal/games/battleship/aiming.ts";
import { parsePlacement } from "../../src/terminal/games/battleship/placing.ts";
import { localeFor } from "../../src/web/app/languages.ts";
import { playedMatch } from "../support/matches.ts";

const grid = new Grid(10);
const letters = namingOf("letters", grid.rows);
const PAGE = "http://192.168.1.20:4747/";

describe("typed input", () => {
  test.each(["arab", "arabext", "deva", "beng", "thai", "fullwide", "mymr", "mathmono"])(
    "in the digits of %s means the same",
    (numberingSystem) => {
      const { format } = new Intl.NumberFormat("en", { numberingSystem });
      const inScript = (text) => text.replace(/\d/g, (digit) => format(digit));
      expect(inScript("1")).not.toBe("1");
      expect(plainText(inScript("0123456789"))).toBe("0123456789");
      for (const [parse, text] of [
        [(typed) => parseCoordinate(typed, grid), "B10"],
        [(typed) => parseTargets(typed, letters), "B7 C8"],
        [(typed) => parsePlacement(typed, letters, 3), "B7 B9"],
        [parseLocation, "3 15"],
        [parseSticks, "2"],
        [parseCode, "4821 7730"],
        [parseRoomLink, `${PAGE.replace(/[\d.:]+(?=\/$)/, "host")}#/room/48217730`],
        [parseDate, "2026-03-19"],
        [parseFleet, "4,3,2"],
      ]) {
        expect(unwrap(parse(inScript(text)))).toEqual(unwrap(parse(text)));
      }
    },
  );

  test.each([
    ["A1 A2 A3 A4 A5", { row: 0, column: 0, direction: "horizontal" }],
    ["f10, e10, d10, c10, b10", { row: 1, column: 9, direction: "vertical" }],
    ["A1 A2 A3 A4", "A1 to A4 is 4 squares, but this ship is 5 long."],
    ["A1 A2 A3 B4 A5", "A1 and B4 are not in one row or one column."],
    ["A1 B2 C1 D1 E1", "B2 is not between A1 and E1."],
    ["A7 A8 A9 A10 A11", "A11 is off the board: rows are A to J and columns 1 to 10."],
  ])("of a ship as all its squares, %s, is placed or explained", (text, expected) => {
    const placement = parsePlacement(text, letters, 5);
    expect(placement.value ?? placement.reason).toEqual(expected);
  });

  test("of a whole link in the code box is its room's code", () => {
    expect(unwrap(parseCode(`${PAGE}#/room/48217730.`))).toBe("48217730");
    expect(parseCode(`${PAGE}#/stranger`).code).toBe("not-a-code");
  });

  test.each([
    "|.",
    "(|).",
    "«|»,",
    "|。快来",
    "「|」",
    "|،",
    "|؟",
    "|।",
    "¿|?",
    "|…",
    "<|>",
    "[|]",
    "*|*",
    "|\u200f",
  ])("of any of our links, as %s, is that link", (sentence) => {
    const [{ code }] = JSON.parse(readFileSync("test/fixtures/challenge-codes-v1.json", "utf8"));
    for (const [route, parse] of [
      [`#/friend/${"6f1c".repeat(8)}`, parseLink],
      ["#/room/48217730", parseRoomLink],
      ["#/stranger", parseRoomLink],
      [`#/challenge/${code}`, parseChallengeLink],
      ["#/review/2VF-k_p0"],
      ["#/daily/2026-03-19"],
    ]) {
      const pasted = sentence.replace("|", PAGE + route);
      // A browser escapes what it is given.
      expect([routeIn(pasted), routeIn(encodeURI(pasted))]).toEqual([route, route]);
      if (parse) expect(unwrap(parse(pasted))).toEqual(unwrap(parse(PAGE + route)));
    }
  });
});

test.each([
  ["en", "en-US@posix", "en-US"],
  ["de", "de_AT.UTF-8", "de-AT"],
  ["zh-Hans", "zh-Hans-CN", "zh-Hans-CN"],
  ["es", "es-419", "es-419"],
  ["fr", "C", "fr"],
])("a page in %s, whose browser says %s, has the locale %s", (language, tag, locale) => {
  expect(localeFor(language, [tag])).toBe(locale);
});

test("a refusal for a limit names the limit", () => {
  const { record } = playedMatch("limits");
  const long = recordFormat.make({ ...record, moves: Array(5001).fill({ seat: 0, move: 1 }) });
  expect(recordFormat.parse(long).reason).toBe("Its field moves is longer than the limit of 5000.");
  const room = (minutes) => conform(roomSettingsSchema, { ...DEFAULT_ROOM, minutes }).reason;
  expect(room(241)).toBe("Its field minutes may be at most 240.");
  expect(room(0)).toBe("Its field minutes must be at least 1.");
  expect(parseMessage('{"type":"start","size":21,"ships":[2]}').reason).toBe(
    "Its field size may be at most 20.",
  );
});
