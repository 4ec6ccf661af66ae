// Node 20's own decoder reads Windows-1252 wrongly.
import { TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { analyse } from "chardet";

/** chardet ranks the others by their letters, and so takes a short "Müller" for Latin-1 and "Björn" for Japanese. */
const UNICODE = ["UTF-8", "UTF-16LE", "UTF-16BE"];
/** chardet takes about a second a megabyte. */
const SAMPLE_BYTES = 65_536;

/** The text of a file as editors and spreadsheets save it: UTF-8, UTF-16 with its mark, or Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  const encoding = analyse(bytes.subarray(0, SAMPLE_BYTES)).find(({ name }) => UNICODE.includes(name));
  return new TextDecoder(encoding?.name ?? "windows-1252").decode(bytes);
}
