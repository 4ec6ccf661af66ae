import * as v from "valibot";
import { JsonFormat } from "../../../core/format.ts";
import { boundedText } from "../../../core/schema.ts";
import { codeSchema, ownGameSchema, publicRoomSchema } from "../../../online/room.ts";
import { tokenSchema } from "../../../online/tokens.ts";
import type { Document } from "../../storage/document.ts";
import type { SafeStorage } from "../../storage/storage.ts";
import { addressSchema, isSameHost } from "./seats.ts";

const MOST_PLACES = 100;

const placeSchema = v.object({
  /** It holds the host's role, the member's place, and the seat in each of their games. */
  seatToken: tokenSchema,
  page: addressSchema,
  code: v.optional(codeSchema),
  /** In place of a code, for a public room. */
  preset: v.optional(publicRoomSchema),
  /** Tells apart several members who share a data folder, such as a person and their bot. */
  profile: v.optional(boundedText(2000)),
  /** Missing until the room has let this device in. */
  isHost: v.optional(v.boolean()),
  isMember: v.optional(v.boolean()),
  /** The room's, and when this device first entered it, for the list of rooms. */
  title: v.optional(boundedText(2000)),
  entered: v.optional(v.pipe(v.string(), v.isoTimestamp())),
  /** The latest of the member's games that this device has heard of. */
  game: v.optional(ownGameSchema),
});

/** This device's place in one room. */
export type Place = v.InferOutput<typeof placeSchema>;

export const placesDocument: Document<{ places: Place[] }> = {
  name: "rooms.json",
  format: new JsonFormat(
    "your places in rooms",
    { format: "flotilla-rooms", version: 1 },
    v.object({ places: v.array(placeSchema) }),
  ),
  initial: { places: [] },
  // A place that both have is brought up to date by its room.
  merge(ours, theirs) {
    const held = new Set(ours.places.map(({ seatToken }) => seatToken));
    const news = theirs.places.filter(({ seatToken }) => !held.has(seatToken));
    return { places: [...news, ...ours.places].slice(-MOST_PLACES) };
  },
};

/** The places on a page's server, the latest last. */
export function heldPlaces(storage: SafeStorage, page: string): Place[] {
  return storage.get(placesDocument).places.filter((place) => isSameHost(place, { page }));
}

/** The place that this device holds in a room. A backup may have brought a second: a host's beats a member's, and that an onlooker's. */
export function placeIn(storage: SafeStorage, wanted: Place): Place | undefined {
  const keyOf = ({ code, preset, profile }: Place): string =>
    JSON.stringify([code, preset, profile?.normalize()]);
  const places = heldPlaces(storage, wanted.page).filter((place) => keyOf(place) === keyOf(wanted));
  return (
    places.findLast((place) => place.isHost) ??
    places.findLast((place) => place.isMember ?? place.game) ??
    places.at(-1)
  );
}

/** The rooms that this device has hosted on a server, and the last other one that it was in. The newest come first. */
export function roomsOf(storage: SafeStorage, page: string): Place[] {
  const entered = heldPlaces(storage, page).filter(({ code, isHost }) => code && isHost !== undefined);
  const listed = entered.filter((place) => place.isHost || place === entered.at(-1));
  return listed
    .filter((place) => place === listed.findLast(({ code }) => code === place.code))
    .reverse()
    .sort((one, other) => Date.parse(other.entered ?? "1970") - Date.parse(one.entered ?? "1970"));
}

/** Changes a place as it is stored now, so that another window's change is not overwritten. */
export function holdPlace(
  storage: SafeStorage,
  place: Place,
  change = (stored: Place): Place => stored,
): Place {
  let changed = place;
  storage.update(placesDocument, ({ places }) => {
    const stored = places.find(({ seatToken }) => seatToken === place.seatToken);
    changed = change(stored ?? place);
    return { places: [...places.filter((other) => other !== stored), changed].slice(-MOST_PLACES) };
  });
  return changed;
}
