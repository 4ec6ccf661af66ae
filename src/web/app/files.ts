import { LARGEST_FILE_BYTES, tooLarge } from "../../core/format.ts";
import { t } from "../../core/messages.ts";
import { messageOf, type Result, refuseWith } from "../../core/result.ts";

/** Hands the player a text file. */
export function download(name: string, text: string | Blob): void {
  const address = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href: address, download: name }).click();
  // The download reads the address after this task ends.
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}

/** Asks the player for a file. The callback gets its name, and its text or why that cannot be had. */
export function chooseFile(onChosen: (name: string, text: Result<string>) => unknown): void {
  chooseBlob(async (file) =>
    onChosen(file.name, file.size > LARGEST_FILE_BYTES ? tooLarge() : await readText(file)),
  );
}

/** Asks the player for a file, and leaves it unread. */
export function chooseBlob(onChosen: (file: File) => unknown): void {
  // iOS tells nothing of a choice in an input that is not in the document.
  const input = document.body.appendChild(
    Object.assign(document.createElement("input"), { type: "file", hidden: true }),
  );
  input.addEventListener("cancel", () => input.remove());
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    if (file) onChosen(file);
    input.remove();
  });
  input.click();
}

async function readText(file: File): Promise<Result<string>> {
  try {
    const { decodeText } = await import("../../core/encoding.ts");
    return decodeText(new Uint8Array(await file.arrayBuffer()));
  } catch (error) {
    return refuseWith(t("The browser could not read it. {cause}", { cause: messageOf(error) }));
  }
}
