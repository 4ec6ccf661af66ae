import { parseName, tidyText } from "../../core/name.ts";
import { accept, type Result, refuse } from "../../core/result.ts";
import { LONGEST_TITLE } from "../../online/room.ts";

/** What is left of a name when case, width, spacing and invisible characters are set aside. */
export function looksOf(name: string): string {
  return name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s\p{Default_Ignorable_Code_Point}\u2800]/gu, "");
}

/** A name that cannot be seen counts as none. */
export function parseMemberName(text: string): Result<string> {
  return parseName(looksOf(tidyText(text)) === "" ? "" : text.replace(/\s+/g, " "));
}

export function parseTitle(text: string): Result<string> {
  const title = tidyText(text);
  if ([...new Intl.Segmenter().segment(title)].length <= LONGEST_TITLE) return accept(title);
  return refuse(
    "title-too-long",
    "A title has at most {most, plural, one {# character} other {# characters}}.",
    {
      most: LONGEST_TITLE,
    },
  );
}
