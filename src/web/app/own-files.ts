/** The page's own files, which it fetches, or else carries within it. config/one-file.ts makes that copy. */

/** Whether this copy is the one file, which has no server wherever it is opened. */
export const IS_ONE_FILE = import.meta.env.MODE === "one-file";
export const ONE_FILE_NAME = "flotilla.html";
export const ICON = document.querySelector<HTMLLinkElement>("link[rel=icon]")?.href;

/** A page on a disk may not read its own file, so it notes its text before anything is drawn. */
const ownText = IS_ONE_FILE ? `<!doctype html>\n${document.documentElement.outerHTML}` : "";
let carriedPacks: Promise<Record<string, unknown>> | undefined;

/** The contents of a pack of messages. */
export async function readPack(path: string): Promise<unknown> {
  if (!IS_ONE_FILE) return (await fetch(path)).json();
  carriedPacks ??= unzipPacks();
  return (await carriedPacks)[path];
}

async function unzipPacks(): Promise<Record<string, unknown>> {
  const { body } = await fetch(String(document.getElementById("packs")?.textContent));
  return new Response(body?.pipeThrough(new DecompressionStream("gzip"))).json();
}

/** The text of the one file. Throws if it cannot be fetched. */
export async function readOneFile(): Promise<string> {
  if (IS_ONE_FILE) return ownText;
  const response = await fetch(ONE_FILE_NAME);
  const text = await response.text();
  // Some static hosts answer for a missing file with the front page.
  if (!text.includes('id="packs"')) throw new Error(`${response.url} is missing.`);
  return text;
}
