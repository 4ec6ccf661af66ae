import type { Random } from "../../../core/random.ts";
import { unwrap } from "../../../core/result.ts";
import type { Berth, Berths } from "../odds/berth.ts";
import { Chart } from "../odds/chart.ts";
import { pack } from "../placement/packing.ts";
import { Fleet } from "../rules/fleet.ts";
import { lengthsOf, type Rules } from "../rules/rules.ts";
import type { Leaning } from "./leanings.ts";
import { placeOf } from "./style.ts";

/** Sea Battle's fleet needs about 4,000 draws, and ten times as many along the border. */
const MOST_DRAWS = 200_000;
const STIRS = 30;

/** Draws whole fleets, each layout in proportion to the product of its ships' weights. */
export class FleetDrawer {
  /** For each ship of the rules' fleet, its berths and the running sum of their weights. */
  private readonly ships: readonly { berths: Berths; sums: readonly number[] }[];

  constructor(
    private readonly rules: Rules,
    private readonly leaning: Leaning,
  ) {
    const chart = Chart.open(rules.size, lengthsOf(rules.fleet), rules.touching);
    this.ships = rules.fleet.map(({ length }) =>
      this.weighed(chart.berths.filter((berth) => berth.length === length)),
    );
  }

  draw(random: Random): Fleet {
    for (let draw = 0; draw < MOST_DRAWS; draw++) {
      const layout = this.drawLayout(random);
      if (layout) return unwrap(Fleet.of(this.rules, layout));
    }
    // A fleet this tight never fits by luck, so it only comes as near to the leaning as stirring brings it.
    return unwrap(Fleet.of(this.rules, this.stir(this.packed(), random)));
  }

  /** A clash spoils the whole draw, because drawing that one ship again would favour some layouts. */
  private drawLayout(random: Random): Berth[] | undefined {
    const layout: Berth[] = [];
    for (const { berths, sums } of this.ships) {
      const berth = berths[pickBySums(sums, random)]!;
      if (clashes(berth, layout)) return undefined;
      layout.push(berth);
    }
    return layout;
  }

  private packed(): Berth[] {
    const { size } = this.rules;
    return unwrap(pack(Fleet.empty(this.rules))).ships.map(({ placement, length }, ship) => {
      const place = placeOf({ ...placement, length }, size);
      return this.ships[ship]!.berths.find((berth) => placeOf(berth, size) === place)!;
    });
  }

  /** Moves each ship in turn, many times over, to one of the berths that the others leave it. */
  private stir(layout: Berth[], random: Random): Berth[] {
    for (let move = 0; move < STIRS * layout.length; move++) {
      const ship = move % layout.length;
      const others = layout.toSpliced(ship, 1);
      const { berths, sums } = this.weighed(
        this.ships[ship]!.berths.filter((berth) => !clashes(berth, others)),
      );
      if (sums.at(-1)) layout[ship] = berths[pickBySums(sums, random)]!;
    }
    return layout;
  }

  private weighed(berths: Berths): { berths: Berths; sums: number[] } {
    let sum = 0;
    const sums = berths.map((berth) => {
      sum += this.leaning(berth, this.rules.size);
      return sum;
    });
    return { berths, sums };
  }
}

function clashes(berth: Berth, others: Berths): boolean {
  for (const other of others) if (other.clashesWith(berth)) return true;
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
