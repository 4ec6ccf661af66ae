/** A review in words. Nothing here loads the odds engine, so a page can tell a review that a worker made. */
import { makeCoordinate } from "../../../core/coordinates.ts";
import { otherSeat, SEATS, type Seat } from "../../../core/game.ts";
import { sameCell } from "../../../core/grid.ts";
import { capitalised, counted, percent } from "../../../core/text.ts";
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

/** Each word with the least score of aim that earns it. */
const AIM_WORDS = [
  [93, "superb"],
  [80, "sharp"],
  [55, "sound"],
  [25, "loose"],
  [0, "close to guessing"],
] as const;

/** Each phrase with the least luck that earns it, in standard deviations. */
const LUCK_WORDS = [
  [1.75, "very lucky"],
  [0.75, "lucky"],
  [-0.75, "about average"],
  [-1.75, "unlucky"],
  [Number.NEGATIVE_INFINITY, "very unlucky"],
] as const;

export const AIM_SCALE = "Aim is 0 for guessing and 100 for always picking the likeliest square.";

/** "Aim 72/100: sound". It is a score, since a percentage would read as a rate of hits. */
export function tellAim(side: SideReview): string {
  if (!canJudge(side)) return "Aim: too few shots to judge";
  const score = Math.round(side.aim * 100);
  return `Aim ${score}/100: ${wordFor(score, AIM_WORDS)}`;
}

/** "Luck +2.1 hits: lucky". */
export function tellLuck(side: SideReview): string {
  if (!canJudge(side)) return "Luck: too few shots to judge";
  const luck = tenths(side.luck);
  return `Luck ${luck < 0 ? "-" : "+"}${inFigures(luck)} hits: ${wordFor(luckRankOf(side), LUCK_WORDS)}`;
}

/** The least luck of the phrase that a side has earned. Under half a hit is average, however sure the shots were. */
function luckRankOf({ luck, usualLuck }: SideReview): number {
  const deviations = Math.abs(luck) < NEGLIGIBLE_LUCK / 2 ? 0 : luck / usualLuck;
  return LUCK_WORDS.find(([least]) => deviations >= least)?.[0] ?? 0;
}

/** Where one side's hits came from: guessing, aim and luck. The reader's own side also explains aim. */
export function tellSide({ names, sides, seat: reader }: Review, seat: Seat): string {
  const { shots, hits, blindHits, luck } = sides[seat];
  const name = capitalised(names[seat]);
  if (shots === 0) return `${name} fired no shot.`;
  const scored = `${name} scored ${counted(hits, "hit")} in ${counted(shots, "shot")}.`;
  if (!canJudge(sides[seat])) return scored;
  // Skill takes up the rounding, so that the three figures add up to the hits.
  const skill = hits * 10 - tenths(blindHits) - tenths(luck);
  const change = (amount: number): string => `${amount < 0 ? "cost" : "added"} ${inFigures(amount)}`;
  return (
    `${scored} Guessing would have scored ${inFigures(tenths(blindHits))}; ` +
    `aim ${change(skill)} and luck ${change(tenths(luck))}.${seat === reader ? ` ${AIM_SCALE}` : ""}`
  );
}

/** What decided the game, or how the sides compare so far. */
export function tellVerdict({ names, sides, winner, resigned }: Review): string {
  if (sides.every((side) => !canJudge(side))) {
    return "There are too few shots to tell skill from luck.";
  }
  const only = SEATS.find((seat) => sides[otherSeat(seat)].shots === 0);
  if (only !== undefined) {
    const { hits, shots } = sides[only];
    return `Only ${names[only]} fired, for ${counted(hits, "hit")} in ${counted(shots, "shot")}.`;
  }
  const unjudged = SEATS.find((seat) => !canJudge(sides[seat]));
  if (unjudged !== undefined)
    return `${capitalised(names[unjudged])} fired too few shots to compare the sides.`;
  const aimMargin = Math.max(NEGLIGIBLE_AIM, 2 * Math.hypot(...sides.map((side) => side.aimError)));
  const aimer = leaderIn(sides, (side) => side.aim, aimMargin);
  const luckier = luckierOf(sides);
  const aim = aimer === undefined ? "neither aimed clearly better" : `${names[aimer]} aimed better`;
  const luck =
    luckier === undefined
      ? ", and the luck was much the same"
      : luckier === aimer
        ? " and had the better luck"
        : `, ${aimer === undefined ? "and" : "but"} ${names[luckier]} had the better luck`;
  if (winner === undefined) return `So far ${aim}${luck}.`;
  if (resigned !== undefined) return `Before ${names[resigned]} resigned, ${aim}${luck}.`;
  return `${tellCause(aimer === winner, luckier === winner, aimer === otherSeat(winner))}: ${aim}${luck}.`;
}

/** The side whose luck leads by a whole hit and has the better phrase, so that the verdict agrees with `tellLuck`. */
function luckierOf(sides: Review["sides"]): Seat | undefined {
  const leader = leaderIn(sides, (side) => side.luck, NEGLIGIBLE_LUCK);
  if (leader === undefined) return undefined;
  return luckRankOf(sides[leader]) > luckRankOf(sides[otherSeat(leader)]) ? leader : undefined;
}

function tellCause(aimedBetter: boolean, wasLuckier: boolean, aimedWorse: boolean): string {
  if (aimedBetter) return wasLuckier ? "Skill and luck both counted" : "Skill decided it";
  if (wasLuckier) return "Luck decided it";
  return aimedWorse ? "The better aim went unrewarded" : "Little told the sides apart";
}

/** What to say in place of the reader's costliest shots, where there are none. */
export function tellNoCostlyShot({ sides, seat }: Review): string {
  if (sides[seat].shots === 0) return "There is no shot to judge.";
  return canJudge(sides[seat]) ? "No shot gave up much of a chance." : "There are too few shots to judge.";
}

/** "Shot 49. You fired at E9 (chance 1%) and missed. The best was B2, at 7%." */
export function tellNumberedShot(review: Review, shot: ReviewedShot): string {
  return `Shot ${shot.number}. ${tellReviewedShot(review, shot)}`;
}

/** "You fired at B7 (chance 12%) and missed. The best was E5, at 31%." */
export function tellReviewedShot({ names }: Review, shot: ReviewedShot): string {
  const { by, cell, chance, best, bestChance, exact, outcome, ship } = shot;
  const odds = `${exact ? "" : "estimated "}chance ${percent(chance)}`;
  const result = { miss: "missed", hit: "hit", sunk: `sank the ${ship}` }[outcome];
  const told = `${capitalised(names[by])} fired at ${makeCoordinate(cell)} (${odds}) and ${result}.`;
  if (sameCell(cell, best)) return `${told} No square was likelier.`;
  if (bestChance - chance < NEGLIGIBLE_CHANCE) return `${told} That was as good as the best.`;
  return `${told} The best was ${makeCoordinate(best)}, at ${percent(bestChance)}.`;
}

/** The sides to tell of: the reader's, and then the other if it fired, which in a solo game it never does. */
export function sidesToTell({ seat, sides }: Review): Seat[] {
  return sides[otherSeat(seat)].shots > 0 ? [seat, otherSeat(seat)] : [seat];
}

function canJudge({ shots, bestSkill }: SideReview): boolean {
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

function wordFor(value: number, words: readonly (readonly [number, string])[]): string {
  return words.find(([least]) => value >= least)?.[1] ?? "";
}

function tenths(hits: number): number {
  return Math.round(hits * 10);
}

function inFigures(tenthsOfHits: number): string {
  return (Math.abs(tenthsOfHits) / 10).toFixed(1);
}
