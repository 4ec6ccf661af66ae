import { tidyText } from "../../core/name.ts";
import { accept, type Result, refuse } from "../../core/result.ts";
import { LONGEST_TITLE } from "../../online/room.ts";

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
