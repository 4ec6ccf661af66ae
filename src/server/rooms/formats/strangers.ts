import { Random } from "../../../core/random.ts";
import { accept, refuse } from "../../../core/result.ts";
import { REFUSED } from "../../refusals.ts";
import { MOST_EVER_JOINED, memberWith, type RoomFormat } from "../room-state.ts";
import { duels } from "./duels.ts";
import { nextPairing } from "./pairing.ts";

/** Stars that sailors steer by. They read much the same in every language, and none can give offence. */
export const STARS = [
  ...["Achernar", "Aldebaran", "Altair", "Antares", "Arcturus", "Atria", "Avior", "Bellatrix"],
  ...["Canopus", "Capella", "Deneb", "Denebola", "Elnath", "Eltanin", "Hadar", "Markab"],
  ...["Menkar", "Mirfak", "Polaris", "Pollux", "Procyon", "Regulus", "Rigel", "Sirius"],
  ...["Spica", "Vega"],
];

/** A public room: strangers ask for each game, and see nothing of each other but a made-up name. */
export const strangers: RoomFormat = {
  ...duels,
  asksForEachGame: true,
  farewell: REFUSED.renewed,

  // Whoever asks for a game has seen how the last one ended, and needs no rest.
  nextDue: (_room, waiting, now) => nextPairing(waiting, now),

  decideEntry(room, tokenHash, isBot) {
    if (memberWith(room, tokenHash)) return accept(undefined);
    if (room.members.length >= MOST_EVER_JOINED)
      return refuse("public-room-full", "Too many strangers are playing just now. Try again in ten minutes.");
    // One seat token always gives the same name, such as "Vega 417".
    const random = new Random(tokenHash);
    const name = `${random.pick(STARS)} ${100 + random.below(900)}`;
    return accept({ type: "join", tokenHash, name, isBot });
  },

  disclose: ({ code, watchToken, msLeft, ...report }) => ({ ...report, players: [], games: [] }),
};
