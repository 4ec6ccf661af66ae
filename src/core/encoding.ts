import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { accept, type Result, refuse } from "./result.ts";

/**
 * The text of a file in UTF-8, or in UTF-16 with its mark. No other encoding is guessed: a short file does not
 * tell them apart, and chardet even takes "Müller 22" in UTF-8 for Latin-1.
 */
export function decodeText(bytes: Uint8Array): Result<string> {
  try {
    return accept(new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes));
  } catch {
    return refuse(
      "not-utf-8",
      "It is not text in UTF-8. An older encoding leaves its letters in doubt, so save it again as UTF-8.",
    );
  }
}
