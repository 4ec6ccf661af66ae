import { createHash } from "node:crypto";
import { CODE_LENGTH } from "../online/room.ts";
import { TOKEN_LENGTH } from "../online/tokens.ts";

/** A token of the same form that cannot be turned back into the first. Each purpose gives an unrelated one. */
function derive(purpose: string, token: string): string {
  return createHash("sha256").update(`${purpose}/${token}`).digest("hex").slice(0, TOKEN_LENGTH);
}

/** A match's token follows from its host's, so that creating it twice gives the same match. */
export function matchTokenOf(hostToken: string): string {
  return derive("match", hostToken);
}

/** What the store keeps in place of a token, so that a copy of the database opens no seat. */
export function hashOf(token: string): string {
  return derive("fingerprint", token);
}

/** Tells one game's record from the others, without giving away the link to whoever is shown it. */
export function seedOf(matchToken: string, game: number): string {
  return derive(`game ${game}`, matchToken).slice(0, 12);
}

/** The token of one of a room's games. Both its seats are given out, so the token alone only lets one watch. */
export function gameTokenOf(watchToken: string, game: number): string {
  return derive(`room game ${game}`, watchToken);
}

/** A room's code follows from its host's token too. Where one is taken, the next attempt gives another. */
export function codeOf(hostToken: string, attempt: number): string {
  const number = BigInt(`0x${derive(`room ${attempt}`, hostToken)}`);
  return String(number).padStart(CODE_LENGTH, "0").slice(-CODE_LENGTH);
}
