import type { Random } from "../../../core/random.ts";
import { unwrap } from "../../../core/result.ts";
import { type Candidate, CandidateBoard, type Candidates } from "../odds/candidates.ts";
import { pack } from "../placement/packing.ts";
import { Fleet } from "../rules/fleet.ts";
import { lengthsOf, type Rules } from "../rules/rules.ts";
import { borderWeight, humanWeight, type PlacementWeight, uniformWeight } from "./placement-weights.ts";

/**
 * The kinds of fleet that players are measured on: every layout equally likely; the same among layouts with every
 * ship on the border; layouts that fill the squares as people's do; and layouts in which no two ships touch.
 */
export const FLEET_KINDS = ["uniform", "edge", "human-like", "spaced"] as const;
export type FleetKind = (typeof FLEET_KINDS)[number];

const WEIGHTS: Readonly<Record<FleetKind, PlacementWeight>> = {
  uniform: uniformWeight,
  edge: borderWeight(1, 0),
  "human-like": humanWeight,
  spaced: uniformWeight,
};

/** A random fleet of one kind, under rules that are known to fit. */
export function drawFleet(kind: FleetKind, rules: Rules, random: Random): Fleet {
  return drawFleetBy(WEIGHTS[kind], kind === "spaced", rules, random);
}

/** The same by any weights. A fleet that is too large to be spaced is not. */
export function drawFleetBy(
  weightOf: PlacementWeight,
  isSpaced: boolean,
  rules: Rules,
  random: Random,
): Fleet {
  const apart = { ...rules, touching: false };
  const drawnBy = isSpaced && pack(Fleet.empty(apart)).ok ? apart : rules;
  return unwrap(Fleet.of(rules, new FleetDrawer(drawnBy, weightOf).draw(random).layout));
}

/** Sea Battle's fleet needs about 4,000 draws, and ten times as many along the border. */
const MOST_DRAWS = 200_000;
const STIRS = 30;

/** Draws whole fleets, each layout in proportion to the product of its ships' weights. */
export class FleetDrawer {
  private readonly board: CandidateBoard;
  /** For each ship of the rules' fleet, its candidates and the running sum of their weights. */
  private readonly ships: readonly { candidates: Candidates; sums: readonly number[] }[];

  constructor(
    private readonly rules: Rules,
    private readonly weightOf: PlacementWeight,
  ) {
    this.board = CandidateBoard.open(rules.size, lengthsOf(rules.fleet), rules.touching);
    this.ships = rules.fleet.map(({ length }) =>
      this.weighed(this.board.candidates.filter((candidate) => candidate.length === length)),
    );
  }

  draw(random: Random): Fleet {
    for (let draw = 0; draw < MOST_DRAWS; draw++) {
      const layout = this.drawLayout(random);
      if (layout) return unwrap(Fleet.of(this.rules, layout));
    }
    // A fleet this tight never fits by luck, so it only comes as near to the weights as stirring brings it.
    return unwrap(Fleet.of(this.rules, this.stir(this.packed(), random)));
  }

  /** A clash spoils the whole draw, because drawing that one ship again would favour some layouts. */
  private drawLayout(random: Random): Candidate[] | undefined {
    const layout: Candidate[] = [];
    for (const { candidates, sums } of this.ships) {
      const candidate = candidates[pickBySums(sums, random)]!;
      if (clashes(candidate, layout)) return undefined;
      layout.push(candidate);
    }
    return layout;
  }

  private packed(): Candidate[] {
    const { ships } = unwrap(pack(Fleet.empty(this.rules)));
    return ships.map(({ placement, length }) => this.board.candidateAt({ ...placement, length })!);
  }

  /** Moves each ship in turn, many times over, to one of the candidates that the others leave it. */
  private stir(layout: Candidate[], random: Random): Candidate[] {
    for (let move = 0; move < STIRS * layout.length; move++) {
      const ship = move % layout.length;
      const others = layout.toSpliced(ship, 1);
      const { candidates, sums } = this.weighed(
        this.ships[ship]!.candidates.filter((candidate) => !clashes(candidate, others)),
      );
      if (sums.at(-1)) layout[ship] = candidates[pickBySums(sums, random)]!;
    }
    return layout;
  }

  private weighed(candidates: Candidates): { candidates: Candidates; sums: number[] } {
    let sum = 0;
    const sums = candidates.map((candidate) => {
      sum += this.weightOf(candidate, this.rules.size);
      return sum;
    });
    return { candidates, sums };
  }
}

function clashes(candidate: Candidate, others: Candidates): boolean {
  for (const other of others) if (other.clashesWith(candidate)) return true;
  return false;
}

/** An index, drawn in proportion to what it adds to a running sum. */
function pickBySums(sums: readonly number[], random: Random): number {
  const target = random.fraction() * sums[sums.length - 1]!;
  let low = 0;
  let high = sums.length - 1;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sums[middle]! > target) high = middle;
    else low = middle + 1;
  }
  return low;
}
