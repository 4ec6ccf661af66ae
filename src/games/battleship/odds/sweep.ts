/**
 * Counts the layouts of any fleet, by going through the squares in reading order: each free square either stays
 * empty or starts a ship's box. All that the rest of the board needs to know is how far down each column is
 * filled, and which ships are used. So the layouts are the paths through a graph with a node for each outline of
 * the filled part, and a node keeps a count for each sub-fleet. The more crowded the board, the fewer the nodes.
 */
import type { Candidate, CandidateBoard, PerCandidate } from "./candidates.ts";
import type { LayoutCounts } from "./count.ts";

/** The work of finding an edge. Following it is one step more for each sub-fleet, and so is keeping a node. */
const WORK_OF_AN_EDGE = 120;

/** The counts of a board, or undefined if they would take more than so much work. */
export function sweepLayouts(
  board: CandidateBoard,
  weights: PerCandidate,
  mostWork: number,
): LayoutCounts | undefined {
  if (board.ships.some(({ length }) => length === 0)) return { total: 0, layouts: board.perCandidate(0) };
  const subFleets = new SubFleets(board);
  const graph = new Graph(board);
  const isAffordable = (): boolean =>
    graph.edgeCount * (WORK_OF_AN_EDGE + subFleets.count) + graph.nodeCount * subFleets.count <= mostWork;
  return graph.build(isAffordable) ? countPaths(board, graph, subFleets, weights) : undefined;
}

/** Numbers each choice of ships from a fleet, with a digit for each length: how many such ships it has. */
class SubFleets {
  readonly count: number = 1;
  /** By length, the value of its digit, and the number of such ships in the whole fleet. */
  readonly digits: { readonly value: number; readonly most: number }[] = [];
  /** The ways to tell apart the ships of one length. */
  readonly orders: number = 1;

  constructor({ ships }: CandidateBoard) {
    for (const list of new Set(ships)) {
      const most = ships.filter((other) => other === list).length;
      this.digits[list[0]!.length] = { value: this.count, most };
      this.count *= most + 1;
      for (let ship = 2; ship <= most; ship++) this.orders *= ship;
    }
  }
}

interface Node {
  readonly id: number;
  /** The fewest squares that any path to it leaves empty. */
  empty: number;
  edges: readonly Edge[];
}

interface Edge {
  /** The candidate that starts at the node's first free square; none if that square stays empty. */
  readonly taken: Candidate | undefined;
  readonly to: Node;
}

class Graph {
  /** Every node comes before those that it leads to. */
  readonly nodes: Node[] = [];
  nodeCount = 0;
  edgeCount = 0;
  /** The board has a row and a column more for the margins of boxes, and its squares are numbered with them. */
  private readonly side: number;
  /** For each square, the candidates that start there; and whether it is a hit, or some box could hold it. */
  private readonly starts: Candidate[][];
  private readonly isHit: Uint8Array;
  private readonly isUsable: Uint8Array;
  /** How many usable squares a layout leaves empty. */
  private readonly spare: number;
  /** For each square, the nodes whose first free square it is, by their outline. The last is for the full board. */
  private readonly waiting: (Map<string, Node> | undefined)[] = [];
  /** The outline at hand: for each column, how many rows are filled. A node's key has these as characters. */
  private readonly filled: number[];

  constructor({ size, margin, candidates, hits, ships }: CandidateBoard) {
    const side = size + margin;
    this.side = side;
    this.filled = Array(side).fill(0);
    this.starts = Array.from({ length: side * side }, () => []);
    this.isHit = new Uint8Array(side * side);
    this.isUsable = new Uint8Array(side * side);
    for (const hit of hits) this.isHit[hit + margin * Math.floor(hit / size)] = 1;
    for (const candidate of candidates) {
      const { row, column, width, height } = candidate;
      this.starts[row * side + column]!.push(candidate);
      for (let down = row; down < row + height; down++)
        for (let across = column; across < column + width; across++) this.isUsable[down * side + across] = 1;
    }
    const usable = this.isUsable.reduce((sum, one) => sum + one, 0);
    this.spare = ships.reduce((left, [one]) => left - one!.width * one!.height, usable);
  }

  /** The node of the full board, if any path reaches it. */
  get end(): Node | undefined {
    return this.waiting[this.side ** 2]?.values().next().value;
  }

  /** Finds every node and edge, unless the graph stops being affordable first. */
  build(isAffordable: () => boolean): boolean {
    const { side } = this;
    this.nodeAfter(0, 0);
    for (let square = 0; square < side * side; square++) {
      for (const [outline, node] of this.waiting[square] ?? []) {
        if (!isAffordable()) return false;
        node.edges = this.edgesFrom(square, outline, node.empty);
        this.nodes.push(node);
        this.edgeCount += node.edges.length;
      }
      this.waiting[square] = undefined;
    }
    return true;
  }

  private edgesFrom(square: number, outline: string, empty: number): Edge[] {
    const { side, filled } = this;
    const column = square % side;
    const edges: Edge[] = [];
    for (const taken of this.isHit[square] ? this.starts[square]! : [...this.starts[square]!, undefined]) {
      for (let across = 0; across < side; across++) filled[across] = outline.charCodeAt(across);
      if (taken && !fits(taken, filled)) continue;
      for (let across = column; across < column + (taken?.width ?? 1); across++)
        filled[across]! += taken?.height ?? 1;
      const to = this.nodeAfter(square + 1, taken ? empty : empty + 1);
      if (to) edges.push({ taken, to });
    }
    // A list that has grown keeps room for many more, which would be most of the graph's memory.
    return edges.slice();
  }

  /**
   * Goes on from `filled` to the next square at which some ship could start, and gives its node. There is none if that
   * passes a hit, or leaves too little room for the fleet.
   */
  private nodeAfter(from: number, emptyBefore: number): Node | undefined {
    const { side, starts, filled } = this;
    let [square, empty] = [from, emptyBefore];
    for (; square < side * side && empty <= this.spare; square++) {
      const column = square % side;
      if (filled[column]! * side + column > square) continue;
      if (starts[square]!.some((candidate) => fits(candidate, filled))) break;
      if (this.isHit[square]) return undefined;
      filled[column]!++;
      empty += this.isUsable[square]!;
    }
    if (empty > this.spare) return undefined;
    this.waiting[square] ??= new Map();
    const [nodes, outline] = [this.waiting[square]!, String.fromCharCode(...filled)];
    let node = nodes.get(outline);
    if (!node) {
      node = { id: this.nodeCount++, empty, edges: [] };
      nodes.set(outline, node);
    }
    node.empty = Math.min(node.empty, empty);
    return node;
  }
}

function fits({ row, column, width }: Candidate, filled: readonly number[]): boolean {
  for (let across = column; across < column + width; across++) if (filled[across]! > row) return false;
  return true;
}

/** A candidate's layouts are the paths that lead to its edges, times those that go on from them to the end. */
function countPaths(
  board: CandidateBoard,
  { nodes, nodeCount, end }: Graph,
  { count, digits, orders }: SubFleets,
  weights: PerCandidate,
): LayoutCounts {
  const layouts = board.perCandidate(0);
  if (!end) return { total: 0, layouts };
  /** For each node and each sub-fleet that is used by then: first the paths to it, and later those from it. */
  const paths = new Float64Array(nodeCount * count);
  // An edge that takes no ship keeps every sub-fleet as it is.
  const digitOf = (taken: Candidate | undefined): { value: number; run: number } =>
    taken
      ? { value: digits[taken.length]!.value, run: digits[taken.length]!.value * digits[taken.length]!.most }
      : { value: 0, run: count };

  paths[0] = orders;
  for (const { id, edges } of nodes) {
    for (const { taken, to } of edges) {
      const { value, run } = digitOf(taken);
      const [weight, here, there] = [taken ? weights[taken.id]! : 1, id * count, to.id * count + value];
      // The sub-fleets that have such a ship to spare come in runs.
      for (let start = 0; start < count; start += run + value)
        for (let used = start; used < start + run; used++)
          paths[there + used]! += weight * paths[here + used]!;
    }
  }
  const total = paths[(end.id + 1) * count - 1]!;

  paths.fill(0, end.id * count, (end.id + 1) * count);
  paths[(end.id + 1) * count - 1] = 1;
  const onward = new Float64Array(count);
  for (const { id, edges } of nodes.toReversed()) {
    onward.fill(0);
    for (const { taken, to } of edges) {
      const { value, run } = digitOf(taken);
      const [weight, here, there] = [taken ? weights[taken.id]! : 1, id * count, to.id * count + value];
      let through = 0;
      for (let start = 0; start < count; start += run + value) {
        for (let used = start; used < start + run; used++) {
          const rest = weight * paths[there + used]!;
          onward[used]! += rest;
          through += paths[here + used]! * rest;
        }
      }
      if (taken) layouts[taken.id]! += through;
    }
    paths.set(onward, id * count);
  }
  return { total, layouts };
}
