import { decodeText } from "../../core/encoding.ts";
import { LARGEST_FILE_BYTES, TOO_LARGE } from "../../core/format.ts";
import { accept, type Result, refuse } from "../../core/result.ts";

/** Hands the player a text file. */
export function download(name: string, text: string): void {
  const address = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href: address, download: name }).click();
  // The download reads the address after this task ends.
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}

/** Asks the player for a file. The callback gets its name, and its text or why that cannot be had. */
export function chooseFile(onChosen: (name: string, text: Result<string>) => void): void {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.addEventListener("change", async () => {
    const file = input.files?.[0];
    if (file) onChosen(file.name, await readText(file));
  });
  input.click();
}

async function readText(file: File): Promise<Result<string>> {
  if (file.size > LARGEST_FILE_BYTES) return refuse(TOO_LARGE);
  try {
    return accept(decodeText(new Uint8Array(await file.arrayBuffer())));
  } catch {
    return refuse("The browser could not read it.");
  }
}
