/** A reason in words. Nothing here loads the odds engine. */
import { t } from "../../../core/messages.ts";
import type { Naming } from "../../../core/naming.ts";
import { percent } from "../../../core/text.ts";
import { chanceAt } from "../rules/position.ts";
import type { Ways } from "./ways.ts";
import type { ExplainedShot, Why } from "./why.ts";

/** Whether a square was a right answer, with its chance. */
export function tellAnswer({ cell, odds, isRight, why }: ExplainedShot, naming: Naming): string {
  const best = why?.best.cell ?? cell;
  const values = {
    square: naming.name(cell),
    chance: percent(chanceAt(odds.chances, cell)),
    best: naming.name(best),
    bestChance: percent(chanceAt(odds.chances, best)),
  };
  return isRight
    ? t("Right! {square} has {chance}, and no square is clearly better.", values)
    : t("{square} has {chance}, but {best} has {bestChance}.", values);
}

type Names = Pick<Naming, "name">;

/** One or two sentences. */
export function tellWhy({ best, other, reason }: Why, names: Names): string {
  const values = {
    best: names.name(best.cell),
    other: names.name(other.cell),
    count: best.count,
    fewer: other.count,
  };
  if (reason === "fewer-ways")
    return t(
      "A ship can lie over {best} in {count, plural, one {# way} other {# ways}}, and over {other} in {fewer}.",
      values,
    );
  if (reason === "crowded")
    return t("Ways are not equally likely: those over {best} leave more room for the other ships.", values);
  const [ship, otherShip] = [shipOf(best, names), shipOf(other, names)];
  const isOneShip =
    best.account === other.account && ship.first === otherShip.first && ship.last === otherShip.last;
  if (!isOneShip) return `${tellAccount(best, names)} ${tellAccount(other, names)}`;
  return ship.first === ship.last
    ? t("The ship hit at {first} can lie in {all} ways: {count} over {best}, and {fewer} over {other}.", {
        ...ship,
        ...values,
      })
    : t(
        "If the hits from {first} to {last} are one ship, it can lie in {all} ways: {count} over {best}, and {fewer} over {other}.",
        { ...ship, ...values },
      );
}

function tellAccount(ways: Ways, names: Names): string {
  const values = { ...shipOf(ways, names), square: names.name(ways.cell), count: ways.count };
  switch (ways.account) {
    case "no-room":
      return t("No ship that is still afloat can lie on {square}.", values);
    case "only-way":
      return t("The ship hit at {first} can only go through {square}.", values);
    case "certain":
      return t("However the ships lie, one of them is on {square}.", values);
    case "wounded-ship":
      if (values.first === values.last)
        return t("The ship hit at {first} covers {square} in {count} of its {all} ways.", values);
      return values.count === values.all
        ? t("If the hits from {first} to {last} are one ship, it can only go through {square}.", values)
        : t(
            "If the hits from {first} to {last} are one ship, it covers {square} in {count} of its {all} ways.",
            values,
          );
    case "off-the-line":
      return t("Hits in a line are usually one ship, and {square} is off the line.", values);
    case "far-from-hits":
      return t("Only a ship not yet hit could be on {square}.", values);
    case "all-ways":
      return t("A ship can lie over {square} in {count, plural, one {# way} other {# ways}}.", values);
  }
}

/** The wounded ship's outermost hits, and the number of its ways. */
function shipOf(
  { cell, count, wounded = { hits: [], count } }: Ways,
  names: Names,
): { first: string; last: string; all: number } {
  const { hits } = wounded;
  return { first: names.name(hits[0] ?? cell), last: names.name(hits.at(-1) ?? cell), all: wounded.count };
}
