import type { Random } from "../../../core/random.ts";
import { accept, type Result } from "../../../core/result.ts";
import type { Candidate, CandidateBoard, Candidates, PerCandidate } from "./candidates.ts";
import type { LayoutCounts } from "./count.ts";
import { PartialLayout } from "./partial-layout.ts";
import { tightStarts } from "./starts.ts";

/** The samples come in short runs from different starts, because a run may be caught among a few layouts. */
const SAMPLES_IN_A_RUN = 30;
/** Rounds that are not counted, so that a run forgets where it began. */
const SETTLING_ROUNDS = 8;
const DROPS_FOR_A_START = 10;

/** Counts so many sampled layouts. Each is one round on from the last, in which every ship may move. */
export function sampleLayouts(
  board: CandidateBoard,
  weights: PerCandidate,
  { samples, search }: { readonly samples: number; readonly search: number },
  random: Random,
): Result<LayoutCounts> {
  const sampler = new LayoutSampler(board, weights, random);
  const runs = Math.ceil(samples / SAMPLES_IN_A_RUN);
  const starts: Candidates[] = [];
  for (let drops = 0; drops < runs * DROPS_FOR_A_START && starts.length < runs; drops++) {
    const dropped = sampler.dropFleet();
    if (dropped) starts.push(dropped);
  }
  if (starts.length < runs) {
    const found = tightStarts(board, runs - starts.length, search, random);
    if (found.ok) starts.push(...found.value);
    else if (starts.length === 0) return found;
  }

  const counts = { total: 0, layouts: board.perCandidate(0) };
  for (const start of starts) {
    sampler.startFrom(start);
    for (let settled = 0; settled < SETTLING_ROUNDS; settled++) sampler.round();
    for (let taken = 0; taken < samples / starts.length; taken++, counts.total++) {
      sampler.round();
      sampler.credit(counts.layouts);
    }
  }
  return accept(counts);
}

/** How much a candidate is favoured for each hit that it explains. This steers the drops and biases nothing. */
const BONUS_FOR_A_HIT = 12;
const MOST_SHIPS_MOVED = 4;
const STEPS_ON_HITS = 12;
/** A ship that is dropped clear of hits chooses among about so many of its candidates, evenly spread. */
const CANDIDATES_TRIED = 32;

type Places = PartialLayout["candidates"];

/**
 * A Markov chain over the layouts of a board, which in the long run visits each in proportion to its weight.
 * A step lifts a few ships, drops them back one by one, and is kept or undone by the Metropolis rule on
 * the room that the ships had (configurational-bias Monte Carlo).
 */
class LayoutSampler {
  private layout: PartialLayout;
  /** Each candidate's weight, times factors whose product is the same for every layout. */
  private readonly dropWeights: PerCandidate;
  /** For each ship, its candidates that are clear of hits, and those through each hit. */
  private readonly clear: readonly Candidates[];
  private readonly through: readonly ReadonlyMap<number, Candidates>[];
  /** The choices at the present drop: so many candidates, the ship that each is for, and the sum of their weights. */
  private choiceCount = 0;
  private readonly choices: Candidate[] = [];
  private readonly takers: number[] = [];
  private room = 0;

  constructor(
    private readonly board: CandidateBoard,
    weights: PerCandidate,
    private readonly random: Random,
  ) {
    this.layout = new PartialLayout(board);
    this.clear = board.ships.map((candidates) => candidates.filter(({ hits }) => hits.length === 0));
    this.through = board.ships.map((candidates) => board.throughHits(candidates));
    this.dropWeights = board.perCandidate(0);
    for (const candidates of new Set(board.ships)) {
      const sum = candidates.reduce((total, { id }) => total + weights[id]!, 0);
      for (const { id, hits } of candidates)
        this.dropWeights[id] = (weights[id]! / sum) * BONUS_FOR_A_HIT ** hits.length;
    }
  }

  /** Tries once to drop the whole fleet into an empty board, and gives each ship's candidate if it fits. */
  dropFleet(): Candidates | undefined {
    this.startFrom([]);
    return this.drop(this.layout.waiting, this.board.hits) > 0 ? this.layout.placed : undefined;
  }

  startFrom(start: Candidates): void {
    this.layout = new PartialLayout(this.board);
    for (const [ship, candidate] of start.entries()) this.layout.put(ship, candidate);
  }

  /** Gives each ship a step, and more to those that lie on hits, which are the slowest to change. */
  round(): void {
    const { ships, hits } = this.board;
    for (let ship = 0; ship < ships.length; ship++) this.step(this.groupWith(ship));
    for (let steps = hits.length > 0 ? STEPS_ON_HITS : 0; steps > 0; steps--) {
      const hit = this.random.pick(hits);
      this.step(
        this.groupWith(this.layout.candidates.findIndex((candidate) => candidate!.hits.includes(hit))),
      );
    }
  }

  /** Counts the present layout. Each ship is spread over all the candidates that the others leave it, for less noise. */
  credit(layouts: PerCandidate): void {
    for (const [ship, candidate] of this.layout.candidates.entries()) {
      const { hits } = candidate!;
      this.layout.lift(ship);
      this.clearChoices();
      if (hits.length === 0) this.offer(ship, this.clear[ship]!);
      else this.offerThrough([ship], hits);
      for (let choice = 0; choice < this.choiceCount; choice++) {
        const { id } = this.choices[choice]!;
        layouts[id]! += this.dropWeights[id]! / this.room;
      }
      this.layout.put(ship, candidate!);
    }
  }

  /** A ship and a few others, so that ships can trade places and hits. */
  private groupWith(ship: number): number[] {
    const group = [ship];
    for (let others = this.random.below(MOST_SHIPS_MOVED); others > 0; others--) {
      const other = this.random.below(this.board.ships.length);
      if (!group.includes(other)) group.push(other);
    }
    return group.sort((one, other) => one - other);
  }

  private step(ships: readonly number[]): void {
    const before = this.layout.candidates.slice();
    const hits: number[] = [];
    for (const ship of ships) hits.push(...before[ship]!.hits);
    hits.sort((one, other) => one - other);

    this.lift(ships);
    const roomAfter = this.drop(ships, hits);
    const after = this.layout.candidates.slice();
    this.lift(ships);
    const isKept = roomAfter > 0 && this.random.fraction() * this.drop(ships, hits, before) < roomAfter;
    this.lift(ships);
    for (const ship of ships) this.layout.put(ship, (isKept ? after : before)[ship]!);
  }

  private lift(ships: readonly number[]): void {
    for (const ship of ships) this.layout.lift(ship);
  }

  /**
   * Drops ships in, first onto the hits, at random or else retracing a layout.
   * @returns The product of the room at each drop; 0 if they do not fit or leave a hit unexplained.
   */
  private drop(ships: readonly number[], hits: readonly number[], retraced?: Places): number {
    if (ships.length === 0) return 1;
    this.clearChoices();
    let shareOffered = 1;
    if (hits.length > 0) this.offerThrough(ships, hits);
    else shareOffered = this.offerSome(ships[0]!, retraced?.[ships[0]!]);
    const room = this.room / shareOffered;
    if (room === 0) return 0;
    const choice = retraced
      ? this.choices.findIndex((candidate, at) => retraced[this.takers[at]!] === candidate)
      : this.choose();
    const [ship, candidate] = [this.takers[choice]!, this.choices[choice]!];
    this.layout.put(ship, candidate);
    const waiting = ships.filter((other) => other !== ship);
    const open = hits.filter((hit) => !candidate.hits.includes(hit));
    return room * this.drop(waiting, open, retraced);
  }

  /** Offers the candidates through the first of the hits. A last ship must explain them all. */
  private offerThrough(ships: readonly number[], hits: readonly number[]): void {
    const leastHits = ships.length === 1 ? hits.length : 0;
    for (const ship of ships) this.offer(ship, this.through[ship]!.get(hits[0]!)!, leastHits);
  }

  /** Offers an evenly spread share of the candidates clear of hits, around a given one if any, and returns the share. */
  private offerSome(ship: number, included: Candidate | undefined): number {
    const candidates = this.clear[ship]!;
    const gap = 1 + Math.floor(candidates.length / CANDIDATES_TRIED);
    this.offer(
      ship,
      candidates,
      0,
      included ? candidates.indexOf(included) % gap : this.random.below(gap),
      gap,
    );
    return 1 / gap;
  }

  private offer(ship: number, candidates: Candidates, leastHits = 0, first = 0, gap = 1): void {
    const { layout, dropWeights, choices, takers } = this;
    let { room, choiceCount } = this;
    for (let index = first; index < candidates.length; index += gap) {
      const candidate = candidates[index]!;
      if (!layout.isFree(candidate) || (leastHits > 0 && candidate.hits.length < leastHits)) continue;
      room += dropWeights[candidate.id]!;
      choices[choiceCount] = candidate;
      takers[choiceCount++] = ship;
    }
    this.room = room;
    this.choiceCount = choiceCount;
  }

  private clearChoices(): void {
    this.choiceCount = 0;
    this.room = 0;
  }

  private choose(): number {
    let left = this.random.fraction() * this.room;
    for (let choice = 0; choice < this.choiceCount - 1; choice++) {
      left -= this.dropWeights[this.choices[choice]!.id]!;
      if (left < 0) return choice;
    }
    return this.choiceCount - 1;
  }
}
