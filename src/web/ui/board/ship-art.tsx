import "./ship-art.css";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Direction } from "../../../core/grid.ts";
import type { ShipSpec } from "../../../games/battleship/rules/rules.ts";

/** Ships are drawn from above with the bow to the left, a hundred units to a square. */
const SQUARE = 100;

interface Span {
  /** The length of the ship in drawing units. */
  readonly span: number;
}

export function ShipArt({ ship, direction }: { ship: ShipSpec; direction: Direction }): JSX.Element {
  // The same element again tells Preact that there is nothing to compare.
  return useMemo(() => drawShip(ship, direction), [ship.name, ship.length, direction]);
}

function drawShip(ship: ShipSpec, direction: Direction): JSX.Element {
  const span = ship.length * SQUARE;
  const Drawing = drawingOf(ship);
  const isUpright = direction === "vertical";
  return (
    <svg
      class="ship-art"
      viewBox={isUpright ? `0 0 ${SQUARE} ${span}` : `0 0 ${span} ${SQUARE}`}
      aria-hidden="true"
    >
      <g transform={isUpright ? "matrix(0 1 1 0 0 0)" : undefined}>
        <Drawing span={span} />
      </g>
    </svg>
  );
}

function drawingOf({ name, length }: ShipSpec): (props: Span) => JSX.Element {
  if (name.startsWith("Submarine")) return Submarine;
  if (name.startsWith("Patrol")) return PatrolBoat;
  if (name.startsWith("Destroyer")) return Destroyer;
  if (length >= 5) return Carrier;
  return length === 4 ? Battleship : Cruiser;
}

function Hull({ span, beam, deck = "deck" }: Span & { beam: number; deck?: string }): JSX.Element {
  const outline = (inset: number): string => {
    const [top, bottom] = [50 - beam + inset, 50 + beam - inset];
    const [bow, shoulder, stern] = [5 + inset * 2.4, Math.min(span * 0.52, 120), span - 6 - inset];
    const curve = (bow + shoulder) / 2.3;
    return `M${bow} 50Q${curve} ${top} ${shoulder} ${top}H${stern - 26}Q${stern} ${top} ${stern} 50T${stern - 26} ${bottom}H${shoulder}Q${curve} ${bottom} ${bow} 50z`;
  };
  return (
    <>
      <path class="hull" d={outline(0)} />
      <path class={deck} d={outline(7)} />
    </>
  );
}

function Turret({ x, guns, aft }: { x: number; guns: 1 | 2 | 3; aft?: boolean }): JSX.Element {
  const barrels = { 1: "M0 0h-34", 2: "M0-6h-36M0 6h-36", 3: "M0-9h-40M0 0h-40M0 9h-40" }[guns];
  const half = 9 + guns * 3;
  return (
    <g transform={`translate(${x} 50) scale(${aft ? -1 : 1} 1)`}>
      <path class="barrel" d={barrels} />
      <path class="steel" d={`M-14 ${4 - half}l8-4h10a${half} ${half} 0 0 1 0 ${half * 2}h-10l-8-4z`} />
    </g>
  );
}

function Bridge({ x, width, half }: { x: number; width: number; half: number }): JSX.Element {
  return (
    <>
      <path class="cabin" d={`M${x} ${57 - half}l10-7h${width - 10}v${half * 2}h${10 - width}l-10-7z`} />
      <path class="glass" d={`M${x + 14} ${57 - half}l-5 4v${half * 2 - 22}l5 4`} />
    </>
  );
}

function Funnel({ x }: { x: number }): JSX.Element {
  return <rect class="funnel" x={x - 11} y="42" width="22" height="16" rx="8" />;
}

function Carrier({ span }: Span): JSX.Element {
  const plane = (x: number, y: number, turn: number): JSX.Element => (
    <path
      class="plane"
      transform={`translate(${x} ${y}) rotate(${turn})`}
      d="M-17 0l12-3 9-12h5L6-3l5 1 4-5h2v14h-2l-4-5-5 1 3 12H4L-5 3z"
    />
  );
  return (
    <>
      <path
        class="hull"
        d={`M7 36l34-12h70l34-15h${span - 215}l24 11h38v60h-38l-24 11H145l-34-15H41L7 64z`}
      />
      <path
        class="tarmac"
        d={`M13 40l29-10h71l33-15h${span - 217}l24 11h33v48h-33l-24 11H146l-33-15H42L13 60z`}
      />
      <path class="runway" d={`M28 50h${span - 50}`} />
      <path class="stripe" d={`M120 66h${span - 140}`} />
      <rect class="cabin" x={span * 0.52} y="10" width="76" height="25" rx="5" />
      <circle class="funnel" cx={span * 0.52 + 54} cy="22" r="6" />
      <path class="glass" d={`M${span * 0.52 + 12} 17v11`} />
      {plane(84, 50, 0)}
      {plane(172, 31, -50)}
      {plane(214, 31, -50)}
      {plane(span - 108, 31, -50)}
    </>
  );
}

function Battleship({ span }: Span): JSX.Element {
  return (
    <>
      <Hull span={span} beam={38} deck="teak" />
      <Turret x={92} guns={3} />
      <Turret x={146} guns={3} />
      <Bridge x={174} width={112} half={21} />
      <Funnel x={220} />
      <Funnel x={258} />
      <Turret x={span - 80} guns={3} aft />
    </>
  );
}

function Cruiser({ span }: Span): JSX.Element {
  return (
    <>
      <Hull span={span} beam={32} />
      <Turret x={84} guns={2} />
      <Bridge x={112} width={92} half={18} />
      <Funnel x={174} />
      <circle class="steel" cx="144" cy="50" r="8" />
      <circle class="helipad" cx={span - 52} cy="50" r="20" />
      <path class="marking" d={`M${span - 59} 41v18m14-18v18m0-9h-14`} />
    </>
  );
}

function Destroyer({ span }: Span): JSX.Element {
  return (
    <>
      <Hull span={span} beam={27} />
      <Turret x={68} guns={1} />
      <Bridge x={92} width={span - 142} half={15} />
      <Funnel x={span - 70} />
      {span > 200 && <Funnel x={span - 124} />}
      <path class="charges" d={`M${span - 38} 42h16m-16 16h16`} />
    </>
  );
}

function Submarine({ span }: Span): JSX.Element {
  return (
    <>
      <path class="fin" d={`M${span - 54} 50l26-28h13v56h-13zM64 50l6-33h14v66H70z`} />
      <path
        class="pressure-hull"
        d={`M8 50q2-25 48-25h${span - 160}q58 2 97 25q-39 23-97 25H56Q10 75 8 50z`}
      />
      <path class="sheen" d={`M34 37q10-4 24-4h${span - 164}`} />
      <rect class="steel" x="96" y="39" width="58" height="22" rx="11" />
      <circle class="funnel" cx="112" cy="50" r="4" />
      <path class="hatches" d={`M174 50h${span - 236}`} />
    </>
  );
}

function PatrolBoat({ span }: Span): JSX.Element {
  return (
    <>
      <Hull span={span} beam={25} deck="teak" />
      <Bridge x={span * 0.36} width={span * 0.3} half={14} />
      <circle class="lifebuoy" cx={span * 0.8 - 1} cy="50" r="7" />
    </>
  );
}
