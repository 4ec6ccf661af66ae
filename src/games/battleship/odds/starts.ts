/** Layouts for the sampler to start from, where the fleet is too tight to be dropped in at random. */
import { DIRECTIONS } from "../../../core/grid.ts";
import type { Random } from "../../../core/random.ts";
import { accept, type Refusal, type Result, refuse } from "../../../core/result.ts";
import { pack } from "../placement/packing.ts";
import { Fleet } from "../rules/fleet.ts";
import { fleetOfLengths } from "../rules/presets.ts";
import type { CandidateBoard, Candidates } from "./candidates.ts";
import { LayoutRepair } from "./repair.ts";
import { LayoutSearch } from "./search.ts";

export function noLayout(): Refusal {
  return refuse("no-layout", "There is no layout of the ships afloat that fits this position.");
}

/** Most impossible positions are plainly so, and a search this short proves it. */
const LOOKS_FOR_A_PROOF = 10_000;
/** A search gets a look for so many steps of a repair. */
const WORK_OF_A_LOOK = 12;

/**
 * At least one layout, and at most so many, each as a candidate for every ship. Repairs come first, since
 * they vary the most. Each way of finding a layout succeeds on some fleets where the others fail.
 */
export function tightStarts(
  board: CandidateBoard,
  wanted: number,
  mostWork: number,
  random: Random,
): Result<Candidates[]> {
  const proof = new LayoutSearch(board, random, "horizontal", LOOKS_FOR_A_PROOF);
  if (!proof.run() && !proof.gaveUp) return noLayout();

  const starts: Candidates[] = [];
  const repair = new LayoutRepair(board, random, mostWork);
  while (starts.length < wanted) {
    const repaired = repair.next();
    if (!repaired) break;
    starts.push(repaired);
  }
  if (starts.length > 0) return accept(starts);

  for (const direction of DIRECTIONS) {
    const search = new LayoutSearch(board, random, direction, mostWork / WORK_OF_A_LOOK);
    if (search.run()) starts.push(search.layout.placed);
    else if (!search.gaveUp) return noLayout();
  }
  if (starts.length > 0) return accept(starts);

  const packed = packedLayout(board);
  return packed
    ? accept([packed])
    : refuse("no-layout-found", "A long search found no layout of the ships afloat that fits this position.");
}

/** The layout by which the rules accept this fleet, if it fits the position too. */
function packedLayout(board: CandidateBoard): Candidates | undefined {
  const fleet = fleetOfLengths(board.ships.map((candidates) => candidates[0]!.length));
  const packed = pack(
    Fleet.empty({ size: board.size, fleet, touching: board.margin === 0, firing: "single" }),
  );
  if (!packed.ok) return undefined;
  const layout = packed.value.ships.flatMap(
    ({ placement, length }) => board.candidateAt({ ...placement, length }) ?? [],
  );
  const fits =
    layout.length === fleet.length && layout.flatMap(({ hits }) => hits).length === board.hits.length;
  return fits ? layout : undefined;
}
