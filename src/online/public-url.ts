import { accept, type Result, refuseWith } from "../core/result.ts";
import { LONGEST_PUBLIC_URL } from "./discovery.ts";

/** Reads the page's address behind a tunnel or proxy. It comes back as a folder, so that routes resolve under it. */
export function parsePublicUrl(text: string): Result<string> {
  const tooLong = refuseWith(`An address has at most ${LONGEST_PUBLIC_URL} characters.`);
  if (text.length > LONGEST_PUBLIC_URL) return tooLong;
  if (!/^\s*https?:\/\//i.test(text) || !URL.canParse(text)) {
    return refuseWith("Give a whole web address, such as https://games.example/flotilla/.");
  }
  const { origin, pathname, username, password, search, hash } = new URL(text);
  if (username || password)
    return refuseWith("Every player is sent this address, so it may hold no password.");
  if (search || /[^#/]/.test(hash))
    return refuseWith("Give the address of the page alone, with no ? or # part.");
  const address = origin + pathname.replace(/\/(index\.html)?$|$/, "/");
  return address.length > LONGEST_PUBLIC_URL ? tooLong : accept(address);
}
