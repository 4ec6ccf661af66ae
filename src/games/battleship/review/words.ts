/** A review in words. Nothing here loads the odds engine, so a page can tell a review that a worker made. */
import { otherSeat, SEATS, type Seat } from "../../../core/game.ts";
import { sameCell } from "../../../core/grid.ts";
import { t } from "../../../core/messages.ts";
import type { Naming } from "../../../core/naming.ts";
import { itemAt } from "../../../core/result.ts";
import { capitalised, decimal, percent } from "../../../core/text.ts";
import { shipName } from "../rules/names.ts";
import type { Review, ReviewedShot, SideReview } from "./types.ts";

/** With fewer shots than this, one shot's fortune swamps the rest. */
const FEWEST_SHOTS_TO_JUDGE = 5;
/** Where the best shots would have gained fewer hits than this over guessing, aim had no room to show. */
const LEAST_SKILL_TO_JUDGE = 0.5;
/** A shot within this much of the best chance is as good as the best. */
const NEGLIGIBLE_CHANCE = 0.01;
/** Two sides within this much aim, or this many hits of luck, are level. */
const NEGLIGIBLE_AIM = 0.05;
const NEGLIGIBLE_LUCK = 1;
/** The standard deviations of luck from which a side is lucky or unlucky, and very much so. */
const NOTABLE_LUCK = [0.75, 1.75];

/** Out of 100; undefined where there are too few shots to judge. */
export function aimScoreOf(side: Pick<SideReview, "shots" | "bestSkill" | "aim">): number | undefined {
  return canJudge(side) ? Math.round(side.aim * 100) : undefined;
}

export function tellAimScale(): string {
  return t("Aim is 0 for guessing and 100 for always picking the most likely square.");
}

/** "Aim 72/100: good". It is a score, since a percentage would read as a rate of hits. */
export function tellAim(side: SideReview): string {
  const score = aimScoreOf(side);
  if (score === undefined) return t("Aim: too few shots to judge");
  if (score >= 93) return t("Aim {score}/100: excellent", { score });
  if (score >= 80) return t("Aim {score}/100: very good", { score });
  if (score >= 55) return t("Aim {score}/100: good", { score });
  if (score >= 25) return t("Aim {score}/100: weak", { score });
  return t("Aim {score}/100: close to guessing", { score });
}

/** "Luck +2.1 hits: lucky". */
export function tellLuck(side: SideReview): string {
  if (!canJudge(side)) return t("Luck: too few shots to judge");
  const hits = (tenths(side.luck) < 0 ? "-" : "+") + inFigures(tenths(side.luck));
  const grade = luckGradeOf(side);
  if (grade === 2) return t("Luck {hits} hits: very lucky", { hits });
  if (grade === 1) return t("Luck {hits} hits: lucky", { hits });
  if (grade === -1) return t("Luck {hits} hits: unlucky", { hits });
  if (grade === -2) return t("Luck {hits} hits: very unlucky", { hits });
  return t("Luck {hits} hits: about average", { hits });
}

/** From −2 for very unlucky to 2 for very lucky. Under half a hit is average, however sure the shots were. */
function luckGradeOf({ luck, usualLuck }: SideReview): number {
  if (Math.abs(luck) < NEGLIGIBLE_LUCK / 2) return 0;
  return (
    Math.sign(luck) * NOTABLE_LUCK.filter((deviations) => Math.abs(luck) >= deviations * usualLuck).length
  );
}

/** Where one side's hits came from: guessing, aim and luck. The reader's own side also explains aim. */
export function tellSide(review: Review, seat: Seat): string {
  const side = review.sides[seat];
  if (!canJudge(side)) return tellScore(review, seat);
  const [guessed, luck] = [tenths(side.blindHits), tenths(side.luck)];
  // Aim takes up the rounding, so that the three figures add up to the hits.
  const aim = side.hits * 10 - guessed - luck;
  return [
    tellScore(review, seat),
    t("Guessing would have scored {hits}.", { hits: inFigures(guessed) }),
    aim < 0
      ? t("Aim took away {hits}.", { hits: inFigures(aim) })
      : t("Aim added {hits}.", { hits: inFigures(aim) }),
    luck < 0
      ? t("Luck took away {hits}.", { hits: inFigures(luck) })
      : t("Luck added {hits}.", { hits: inFigures(luck) }),
    ...(seat === review.seat ? [tellAimScale()] : []),
  ].join(" ");
}

function tellScore(review: Review, seat: Seat): string {
  const { hits, shots } = review.sides[seat];
  const name = nameOf(review, seat);
  if (shots === 0) return name ? t("{name} fired no shot.", { name }) : t("You fired no shot.");
  return name
    ? t(
        "{name} scored {hits, plural, one {# hit} other {# hits}} in {shots, plural, one {# shot} other {# shots}}.",
        { name, hits, shots },
      )
    : t(
        "You scored {hits, plural, one {# hit} other {# hits}} in {shots, plural, one {# shot} other {# shots}}.",
        { hits, shots },
      );
}

/** What decided the game, or how the sides compare so far. */
export function tellVerdict(review: Review): string {
  const { sides } = review;
  if (!sides.some(canJudge)) return t("There are too few shots to tell aim from luck.");
  const alone = SEATS.find((seat) => sides[otherSeat(seat)].shots === 0);
  if (alone !== undefined) return tellScore(review, alone);
  if (!sides.every(canJudge)) return t("One side fired too few shots to compare the two.");
  const aimMargin = Math.max(NEGLIGIBLE_AIM, 2 * Math.hypot(...sides.map((side) => side.aimError)));
  const aimer = leaderIn(sides, (side) => side.aim, aimMargin);
  const luckier = luckierOf(sides);
  const { winner } = review;
  const early = tellEarlyEnd(review);
  if (winner === undefined || early) return `${early} ${tellAimer(review, aimer)}`;
  if (aimer === otherSeat(winner)) return tellBetterAimLost(nameOf(review, aimer), luckier === winner);
  return tellWin(nameOf(review, winner), aimer === winner, luckier === winner);
}

/** The side whose luck leads by a whole hit and by a grade, so that the verdict agrees with `tellLuck`. */
function luckierOf(sides: Review["sides"]): Seat | undefined {
  const leader = leaderIn(sides, (side) => side.luck, NEGLIGIBLE_LUCK);
  return leader === leaderIn(sides, luckGradeOf, 1) ? leader : undefined;
}

function tellEarlyEnd({ winner, resigned, stopped }: Review): string | undefined {
  if (resigned !== undefined || stopped) return t("The game ended early.");
  return winner === undefined ? t("The game is not over yet.") : undefined;
}

function tellBetterAimLost(name: string | undefined, isByLuck: boolean): string {
  if (isByLuck)
    return name
      ? t("{name} aimed better, but lost to luck.", { name })
      : t("You aimed better, but lost to luck.");
  return name ? t("{name} aimed better, but still lost.", { name }) : t("You aimed better, but still lost.");
}

function tellWin(name: string | undefined, isByAim: boolean, isByLuck: boolean): string {
  if (isByAim && isByLuck)
    return name
      ? t("{name} won with better aim and better luck.", { name })
      : t("You won with better aim and better luck.");
  if (isByAim) return name ? t("{name} won with better aim.", { name }) : t("You won with better aim.");
  if (isByLuck) return name ? t("{name} won with better luck.", { name }) : t("You won with better luck.");
  return t("Either side could have won.");
}

function tellAimer(review: Review, aimer?: Seat): string {
  if (aimer === undefined) return t("Neither side aimed clearly better.");
  const name = nameOf(review, aimer);
  return name ? t("{name} aimed better.", { name }) : t("You aimed better.");
}

/** What to say in place of the reader's costliest shots, where there are none. */
export function tellNoCostlyShot({ sides, seat }: Review): string {
  if (sides[seat].shots === 0) return t("There is no shot to judge.");
  return canJudge(sides[seat])
    ? t("Every shot was the best, or close to it.")
    : t("There are too few shots to judge.");
}

/** "You fired at B7 (chance 12%) and missed. The best was E5, at 31%." */
export function tellReviewedShot(review: Review, shot: ReviewedShot, naming: Naming): string {
  return `${tellFiring(shot, naming, nameOf(review, shot.by))} ${tellBest(shot, naming)}`;
}

function tellFiring(shot: ReviewedShot, naming: Naming, name?: string): string {
  const [square, chance, ship] = [naming.name(shot.cell), percent(shot.chance), shipName(shot.ship ?? "")];
  const odds = shot.exact ? t("chance {chance}", { chance }) : t("estimated chance {chance}", { chance });
  const { outcome } = shot;
  return name
    ? t(
        "{name} fired at {square} ({odds}) and {outcome, select, miss {missed} hit {hit} other {sank the {ship}}}.",
        { name, square, odds, outcome, ship },
      )
    : t(
        "You fired at {square} ({odds}) and {outcome, select, miss {missed} hit {hit} other {sank the {ship}}}.",
        { square, odds, outcome, ship },
      );
}

function tellBest({ cell, chance, best, bestChance }: ReviewedShot, naming: Naming): string {
  if (sameCell(cell, best)) return t("No square was more likely.");
  if (bestChance - chance < NEGLIGIBLE_CHANCE) return t("That was as good as the best.");
  return t("The best was {square}, at {chance}.", {
    square: naming.name(best),
    chance: percent(bestChance),
  });
}

/** The sides to tell of: the reader's, and then the other if it fired, which in a solo game it never does. */
export function sidesToTell({ seat, sides }: Review): Seat[] {
  return sides[otherSeat(seat)].shots > 0 ? [seat, otherSeat(seat)] : [seat];
}

/** A side's name, to start a sentence with. The reader has none, since "you" needs sentences of its own. */
function nameOf({ roles, names }: Review, seat: Seat): string | undefined {
  const byRole = {
    reader: undefined,
    computer: t("The computer"),
    friend: t("Your friend"),
    named: capitalised(names[seat]),
  };
  return byRole[itemAt(roles, seat)];
}

function canJudge({ shots, bestSkill }: Pick<SideReview, "shots" | "bestSkill">): boolean {
  return shots >= FEWEST_SHOTS_TO_JUDGE && bestSkill >= LEAST_SKILL_TO_JUDGE;
}

function leaderIn(
  sides: Review["sides"],
  measure: (side: SideReview) => number,
  margin: number,
): Seat | undefined {
  const lead = measure(sides[0]) - measure(sides[1]);
  if (Math.abs(lead) < margin) return undefined;
  return lead > 0 ? 0 : 1;
}

function tenths(hits: number): number {
  return Math.round(hits * 10);
}

function inFigures(tenthsOfHits: number): string {
  return decimal(Math.abs(tenthsOfHits) / 10);
}
