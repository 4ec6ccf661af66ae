import { expect, test } from "vitest";
import { fire, openSolo, roundIn } from "../../../test/support/solo.ts";
import {
  backupOf,
  gamesIn,
  historyOn,
  importText,
  memoryStorage,
  rowsIn,
  textsIn,
} from "../../../test/support/storage.ts";
import { unwrap } from "../../core/result.ts";
import { parseChallengeCode } from "../../games/battleship/solo/challenge.ts";
import { dailyLayout } from "../../games/battleship/solo/daily-fleet.ts";
import { HistoryList } from "../history-rows.ts";
import { invite, keepAnswer, stepAt } from "./challenge.ts";

const [first, second] = [roundIn(dailyLayout("2026-03-01"), 30), roundIn(dailyLayout("2026-03-02"), 22)];
const resultsIn = async (history) => (await rowsIn(history)).map(({ result }) => result);

async function play(history, challenge, shots, side) {
  const game = openSolo(history, (await stepAt(history, challenge, side)).saved);
  fire(game, shots);
  return game.saved;
}

/** The reader's shots and the other side's, or the kind of step where there are none. */
async function scoreAt(history, challenge, side) {
  const { type, saved, rival } = await stepAt(history, challenge, side);
  return saved ? [openSolo(history, saved).snapshot.view.shots.length, rival?.shots.length] : type;
}

/** The friend needs 30 shots, and the challenger 22. */
async function exchange(afterInviting) {
  const [challenger, friend] = [historyOn(), historyOn()];
  const invitation = invite(challenger, first.layout);
  await afterInviting?.(challenger, invitation);
  const reply = { ...invitation, first, second: { ...second, shots: [] } };
  keepAnswer(friend, await play(friend, invitation, first.shots), reply);
  await play(challenger, reply, second.shots);
  return { challenger, friend, invitation, reply, result: { ...reply, second } };
}

test("each player reads the result from their own side, and keeps who won", async () => {
  const { challenger, friend, invitation, reply, result } = await exchange();
  expect(await scoreAt(challenger, reply)).toEqual([22, 30]);
  expect(await scoreAt(challenger, result)).toEqual([22, 30]);
  for (const link of [result, invitation, reply]) expect(await scoreAt(friend, link)).toEqual([30, 22]);
  expect([await resultsIn(challenger), await resultsIn(friend)]).toEqual([["Won"], ["Lost"]]);
  expect(await scoreAt(friend, { ...invitation, id: invitation.id ^ 1 })).toEqual([0, undefined]);
});

test("one's own invitation and reply are kept, and known as one's own", async () => {
  const { friend, reply } = await exchange(async (challenger, invitation) => {
    expect([await scoreAt(challenger, invitation), await resultsIn(challenger)]).toEqual([
      "own-link",
      ["Sent"],
    ]);
  });
  expect(await scoreAt(friend, reply)).toBe("own-link");
  expect(unwrap(parseChallengeCode((await gamesIn(friend))[0].answer))).toEqual(reply);
});

test("a backup from before the reply does not bring the invitation back", async () => {
  let backup = "";
  const { challenger } = await exchange(async (history) => {
    backup = await backupOf(history);
  });
  expect(unwrap(await importText(challenger, backup)).added).toBe(0);
  expect(await resultsIn(challenger)).toEqual(["Won"]);
});

test("a lost challenge is found among the lost games, though its fleet was sunk", async () => {
  const { friend, result } = await exchange();
  await stepAt(friend, result);
  const list = await HistoryList.read(friend);
  expect([await list.withOutcome(list.kept, "lost"), await list.withOutcome(list.kept, "won")]).toEqual([
    list.kept,
    [],
  ]);
});

test("a shot at one's own invitation does not turn the result round", async () => {
  const { challenger, result } = await exchange((history, invitation) =>
    play(history, invitation, first.shots.slice(0, 1), "friend"),
  );
  expect(await scoreAt(challenger, result)).toEqual([22, 30]);
});

test("another device asks who is reading the result, once", async () => {
  const [{ result }, other] = [await exchange(), historyOn()];
  expect(await stepAt(other, result)).toEqual({ type: "which-side", shots: { challenger: 22, friend: 30 } });
  for (const side of ["challenger", undefined]) expect(await scoreAt(other, result, side)).toEqual([22, 30]);
  expect(await resultsIn(other)).toEqual(["Won"]);
});

test("a wrong answer about one's side is taken back by deleting the result", async () => {
  const [{ result }, other] = [await exchange(), historyOn()];
  other.delete((await stepAt(other, result, "friend")).saved.id);
  expect(await scoreAt(other, result)).toBe("which-side");
  for (const side of ["challenger", undefined]) expect(await scoreAt(other, result, side)).toEqual([22, 30]);
  expect(await resultsIn(other)).toEqual(["Won"]);
});

test("a drawn challenge is not found among the games that were won", async () => {
  const [{ result }, other] = [await exchange(), historyOn()];
  await stepAt(other, { ...result, second: roundIn(second.layout, 30) }, "friend");
  expect(await rowsIn(other)).toMatchObject([{ result: "Drawn", outcome: "undecided" }]);
});

test("a challenge that the last release stored goes on", async () => {
  const history = historyOn(memoryStorage(textsIn("test/fixtures/solo-v1")));
  const { challenge } = (await gamesIn(history)).find((saved) => saved.challenge);
  expect((await scoreAt(history, unwrap(parseChallengeCode(challenge))))[0]).toBe(2);
});
