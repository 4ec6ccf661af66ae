import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { NEW_MATCH } from "../../test/support/reports.ts";
import { PRESETS } from "../games/battleship/rules/presets.ts";
import {
  type ClientMessage,
  makeMessage,
  parseClientMessage,
  parseServerMessage,
  type ServerMessage,
} from "./messages.ts";

const seatToken = "a".repeat(32);
const fromClient: ClientMessage[] = [
  { type: "create", seatToken, rules: PRESETS["Sea Battle"] },
  { type: "join", seatToken, matchToken: NEW_MATCH.matchToken },
  { type: "move", game: 1, played: 3, move: { type: "fire", cells: [{ row: 1, column: 2 }] } },
  { type: "rematch", game: 2 },
  { type: "ping" },
];
const fromServer: ServerMessage[] = [
  { type: "report", match: NEW_MATCH },
  { type: "rejected", request: { type: "rematch", game: 1 }, reason: "It is not your turn." },
  { type: "refused", code: "busy", reason: "Later.", retry: true },
  { type: "pong" },
];

/** The data with one value, found by following the choices, replaced. */
function replaced(data, [choice, ...rest]: number[], junk: unknown) {
  const keys = typeof data === "object" && data !== null ? Object.keys(data) : [];
  if (choice === undefined || keys.length === 0) return junk;
  const key = keys[choice % keys.length];
  return Object.assign(structuredClone(data), { [key]: replaced(data[key], rest, junk) });
}

describe.each([
  ["a player's", fromClient, parseClientMessage],
  ["the server's", fromServer, parseServerMessage],
])("%s messages", (_name, samples, parse) => {
  test("read back as they were made, whatever fields a later release adds", () => {
    for (const message of samples) {
      expect(parse(makeMessage({ ...message, novelty: 1 }))).toEqual({ ok: true, value: message });
    }
  });

  test("give a value or a printable refusal, however they are damaged", () => {
    const text = fc.constantFrom(...samples).map(makeMessage);
    const wrongValue = fc
      .tuple(text, fc.array(fc.nat(), { maxLength: 6 }), fc.jsonValue())
      .map(([sound, path, junk]) => JSON.stringify(replaced(JSON.parse(sound), path, junk)));
    const wrongText = fc
      .tuple(text, fc.nat(200), fc.string({ unit: "binary" }))
      .map(([sound, at, junk]) => sound.slice(0, at) + junk + sound.slice(at + 1));
    fc.assert(
      fc.property(fc.oneof(wrongValue, wrongText), (damaged) => {
        const read = parse(damaged);
        if (read.ok) expect(parse(makeMessage(read.value))).toEqual(read);
        else expect(read.reason).toMatch(/^\P{Cc}+$/u);
      }),
      { numRuns: 1000 },
    );
  });

  test("are refused when deeply nested or huge", () => {
    expect(parse("[".repeat(7000) + "]".repeat(7000)).ok).toBe(false);
    expect(parse(" ".repeat(2_000_000))).toMatchObject({ ok: false, reason: expect.stringMatching(/limit/) });
  });
});

test("escape codes from a server never reach a screen", () => {
  const texts = [
    makeMessage(fromServer[0]),
    makeMessage({ type: "rejected", request: { type: "rematch", game: 1 }, reason: "Cruiser" }),
  ];
  for (const text of texts) {
    const read = parseServerMessage(text.replaceAll("Cruiser", "\\u001b[2J"));
    expect(JSON.stringify(read)).toContain(" [2J");
    expect(JSON.stringify(read)).not.toContain("u001b");
  }
});

test("a view that does not fit its own rules is refused", () => {
  const view = { ...NEW_MATCH.view, rules: { ...NEW_MATCH.view.rules, size: 11 } };
  expect(parseServerMessage(makeMessage({ type: "report", match: { ...NEW_MATCH, view } })).ok).toBe(false);
});
