import { expect, test } from "vitest";
import { historyOn } from "../../../../test/support/storage.ts";
import { placeIn, placesDocument } from "./places.ts";
import { seatIn, seatsDocument } from "./seats.ts";

const page = "http://games.example/";
const token = (digit: string) => digit.repeat(32);

/** A storage that holds the merge of two values, which a second merge must leave as it is. */
function merged(document, ours, theirs) {
  const once = document.merge(ours, theirs);
  expect(document.merge(once, theirs)).toEqual(once);
  const { storage } = historyOn();
  storage.update(document, () => once);
  return storage;
}

test("a backup brings its other seats, later news of ours, and the seat from which this device was turned away", () => {
  const seat = (digit: string, more = {}) => ({
    seatToken: token(digit),
    page,
    matchToken: token(digit),
    ...more,
  });
  const ours = [seat("1", { game: 1, shots: 9 }), seat("2", { game: 2 }), seat("3")];
  const theirs = [
    seat("1", { game: 2, shots: 0 }),
    seat("2", { game: 1, shots: 9 }),
    seat("3", { seatToken: token("a"), game: 1 }),
    seat("4"),
  ];
  const storage = merged(seatsDocument, { seats: ours }, { seats: theirs });
  const held = ["1", "2", "3", "4"].map((digit) => seatIn(storage, { page, matchToken: token(digit) }));
  expect(held).toEqual([theirs[0], ours[1], theirs[2], theirs[3]]);
});

test("a backup brings its other places, and a role in a room where this device only looked on", () => {
  const place = (digit: string, code: string, more = {}) => ({
    seatToken: token(digit),
    page,
    code: code.repeat(8),
    ...more,
  });
  const [onlooker, member] = [
    { isHost: false, isMember: false },
    { isHost: false, isMember: true },
  ];
  const ours = [place("1", "1", onlooker), place("2", "2", onlooker), place("3", "3", member)];
  const theirs = [
    place("a", "1", { isHost: true }),
    place("b", "2", member),
    place("c", "3", member),
    place("d", "4"),
  ];
  const storage = merged(placesDocument, { places: ours }, { places: theirs });
  const held = ["1", "2", "3", "4"].map((code) => placeIn(storage, place("f", code)));
  expect(held).toEqual([theirs[0], theirs[1], ours[2], theirs[3]]);
});
