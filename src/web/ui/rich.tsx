import type { ComponentChildren } from "preact";
import { t } from "../../core/messages.ts";

type Wrap = (text: string) => ComponentChildren;

/** A non-character stands in for a value's `<`, so that a player's name can hold no tag. */
const BRACKET = "\ufdd1";

/** As `t`, for a message with tags: `rich("See <link>this</link>.", { link: (text) => <a …>{text}</a> })`. */
export function rich(
  text: string,
  parts: Readonly<Record<string, string | number | Wrap>>,
): ComponentChildren {
  const values = Object.entries(parts).map(([name, part]) => [
    name,
    typeof part === "string" ? part.replaceAll("<", BRACKET) : part,
  ]);
  const pieces = t(text, Object.fromEntries(values)).split(/<(\w+)>(.*?)<\/\1>/);
  return pieces.map((piece, at) => {
    const shown = piece.replaceAll(BRACKET, "<");
    return [shown, null, at % 3 === 2 && (parts[pieces[at - 1] as string] as Wrap)(shown)][at % 3];
  });
}

/** For a tag round a key, or round something to type. */
export const keyCap: Wrap = (text) => <kbd>{text}</kbd>;
