/** A reason in words. Nothing here loads the odds engine. */
import { t } from "../../../core/messages.ts";
import type { Naming } from "../../../core/naming.ts";
import type { Why } from "./why.ts";

export function tellWhy({ best: { cell, count }, other: worse, hits, reason }: Why, naming: Pick<Naming, "name">): string {
  const values = { best: naming.name(cell), other: naming.name(worse.cell), count, fewer: worse.count };
  switch (reason) {
    case "no-room":
      return t("No ship that is still afloat can lie on {other}.", values);
    case "far-from-hit":
      return t(
        "The ship that was hit can reach {best}, but not {other}. Only another ship could be there.",
        values,
      );
    case "off-the-line":
      return t("Hits in a line are usually one ship. That ship can reach {best}, but not {other}.", values);
    case "crowded":
      return t(
        "{other} has as many ways or more, but those over {best} fit better with the rest of the fleet.",
        values,
      );
    case "fewer-ways":
      return hits > 0
        ? t(
            "The ship that was hit can lie over {best} in {count, plural, one {# way} other {# ways}}, and over {other} in {fewer}.",
            values,
          )
        : t(
            "A ship can lie over {best} in {count, plural, one {# way} other {# ways}}, and over {other} in {fewer}.",
            values,
          );
  }
}
