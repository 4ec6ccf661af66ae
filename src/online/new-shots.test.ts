import fc from "fast-check";
import { expect, test } from "vitest";
import { playedMatch } from "../../test/support/matches.ts";
import { NEW_MATCH } from "../../test/support/reports.ts";
import { unwrap } from "../core/result.ts";
import { CLASSIC_RULES, fleetOfLengths } from "../games/battleship/rules/presets.ts";
import { CarriedShots, makeMessage, parseServerMessage } from "./messages.ts";

/** The view after each move of one game, as a server has them. */
function viewsOf(seed) {
  const rules = { ...CLASSIC_RULES, size: 6, fleet: fleetOfLengths([3, 2]) };
  const finished = playedMatch(seed, rules, { opponent: "friend" });
  let match = finished.rewind(0);
  return finished.record.moves.map(({ seat, move }) => {
    match = unwrap(match.play(seat, move));
    return match.view(0);
  });
}

const reportOf = (view) => ({ type: "report", match: { ...NEW_MATCH, view } });
const overWire = (message) => unwrap(parseServerMessage(makeMessage(message)));

test("a client has every shot, whichever reports of a game and its rematch it is sent", () => {
  const views = [...viewsOf("game"), ...viewsOf("rematch")];
  fc.assert(
    fc.property(fc.subarray(views), (sent) => {
      const [server, client] = [new CarriedShots(), new CarriedShots()];
      for (const report of sent.map(reportOf))
        expect(client.putBack(overWire(server.leaveOut(report)))).toEqual(overWire(report));
    }),
    { numRuns: 20 },
  );
});

test("each shot is sent once", () => {
  const [views, server] = [viewsOf("game"), new CarriedShots()];
  const sent = views.flatMap((view) => server.leaveOut(reportOf(view)).match.view.shots);
  expect(sent).toEqual(views.at(-1).shots);
});

test("a client reads the whole reports of an older server", () => {
  const client = new CarriedShots();
  for (const report of viewsOf("game").map(reportOf)) expect(client.putBack(report)).toEqual(report);
});
