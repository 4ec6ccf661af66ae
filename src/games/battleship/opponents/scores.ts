/**
 * The likeliest square is not quite the best shot. Every ship square must be hit in the end, so a game is won by
 * missing less, and most misses go on the search for the last short ship. The numbers here are tuned on classic games.
 */
import type { CandidateBoard, Candidates, PerCandidate } from "../odds/candidates.ts";
import { searchPatternFor } from "./search-pattern.ts";

/** A candidate with no more chance than this is as good as ruled out. */
export const LEAST_CHANCE = 1e-12;

/** Where ships afloat fill more of the board than this, they are found without any pattern. */
const CROWDED = 0.2;
/** A search pattern need not find a candidate with less than this share of the usual chance. */
const UNLIKELY = 0.3;
/** The value of a hit, by the ship that it is on. */
const VALUE_OF_A_HIT = { wounded: 0.65, woundedIfSinkingPays: 2, shortest: 2.4, other: 1 };
/** How much more a shot scores on the search pattern of the shortest ship, and on that of the next length up. */
const PATTERN_BONUS = { shortest: 0.55, next: 0.15 };
/** A single shot stays with a wounded ship: a square with less than this chance of it loses most of its score. */
const STRAYING = { chance: 0.03, scoreLeft: 0.01 };

/** The score of a shot at each square, given the chance of each candidate that is still sought. */
type Scorer = (sought: PerCandidate) => Float64Array;

export function scorerFor(
  board: CandidateBoard,
  chances: PerCandidate,
  { isSalvo, isSpaced }: { readonly isSalvo: boolean; readonly isSpaced: boolean },
): Scorer {
  const area = board.marks.length;
  const [shortest = [], next = []] = [...new Set(board.ships)].reverse();
  const shortestLength = shortest[0]?.length;
  const filled = board.ships.reduce((sum, [candidate]) => sum + (candidate?.length ?? 0), 0) / area;
  // Nor does any pattern help to find a ship of one square.
  if (filled > CROWDED || shortestLength === 1) return (sought) => board.perSquare(sought);

  const unhit = (candidates: Candidates): Candidates => {
    const clear = candidates.filter(({ hits }) => hits.length === 0);
    const mean = clear.reduce((sum, { id }) => sum + chances[id]!, 0) / clear.length;
    return clear.filter(({ id }) => chances[id]! > Math.max(LEAST_CHANCE, UNLIKELY * mean));
  };
  const [pattern, nextPattern] = [
    searchPatternFor(unhit(shortest), area),
    searchPatternFor(unhit(next), area),
  ];
  const mustStay = !isSalvo && board.hits.length > 0;
  // A sinking takes a shot from the other side's salvo, and clears the squares around a ship that is not touched.
  const woundedValue = isSalvo || isSpaced ? VALUE_OF_A_HIT.woundedIfSinkingPays : VALUE_OF_A_HIT.wounded;

  return (sought) => {
    const [wounded, hidden] = [new Float64Array(area), new Float64Array(area)];
    for (const candidate of board.candidates) {
      const value = candidate.length === shortestLength ? VALUE_OF_A_HIT.shortest : VALUE_OF_A_HIT.other;
      if (candidate.hits.length > 0) candidate.addTo(wounded, sought[candidate.id]!);
      else candidate.addTo(hidden, sought[candidate.id]! * value);
    }
    return wounded.map((chance, square) => {
      const bonus =
        (1 + PATTERN_BONUS.shortest * pattern[square]!) * (1 + PATTERN_BONUS.next * nextPattern[square]!);
      const score = chance * woundedValue + hidden[square]! * bonus;
      return mustStay && chance < STRAYING.chance ? score * STRAYING.scoreLeft : score;
    });
  };
}
