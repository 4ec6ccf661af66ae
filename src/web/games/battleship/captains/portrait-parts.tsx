// What the captains' portraits share. Each is drawn on a square of 100, outlined in navy, and faces the reader.
import type { ComponentChildren, JSX } from "preact";

export const NAVY = "#10283f";
export const GOLD = "#ffc53d";
export const WHITE = "#fffdf7";
export const RED = "#e5432f";

/** Its children, and their mirror image on the other side of the face. */
export function Pair({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <>
      {children}
      <g transform="matrix(-1 0 0 1 100 0)">{children}</g>
    </>
  );
}

/** `x` is the left eye's. The style sheet shows them open, or screwed shut on a beaten captain. */
export function Eyes({ x, y, size = 4 }: { x: number; y: number; size?: number }): JSX.Element {
  return (
    <>
      <g class="eyes-open" stroke="none">
        {[x, 100 - x].map((middle) => (
          <g key={middle}>
            <circle cx={middle} cy={y} r={size} fill={NAVY} />
            <circle cx={middle + size / 3} cy={y - size / 3} r={size / 2.8} fill="#fff" />
          </g>
        ))}
      </g>
      <g class="eyes-shut" stroke-width="2.2">
        <Pair>
          <path d={`M${x - 3} ${y - 3}l6 3-6 3`} />
        </Pair>
      </g>
    </>
  );
}

export function Cheeks({ x, y }: { x: number; y: number }): JSX.Element {
  return (
    <Pair>
      <ellipse cx={x} cy={y} rx="4.5" ry="3" fill="#ff6f61" opacity=".5" stroke="none" />
    </Pair>
  );
}

export function Coat({ colour }: { colour: string }): JSX.Element {
  return (
    <>
      <path fill={colour} d="M14 104q2-30 36-30t36 30z" />
      <path fill={WHITE} d="M38 76l12 24 12-24z" />
      <Pair>
        <path fill={GOLD} d="M19 85l13-8 3 6-13 8z" />
      </Pair>
    </>
  );
}

export function Jersey({ stripes }: { stripes: string }): JSX.Element {
  const outline = "M18 104q2-30 32-30t32 30z";
  return (
    <>
      <path fill={WHITE} d={outline} />
      <path stroke={stripes} stroke-width="4" stroke-linecap="butt" d="M24 86q26 6 52 0M20 94q30 6 60 0" />
      <path d={outline} />
    </>
  );
}

interface HatProps {
  /** Where the middle of its brim sits. */
  readonly y: number;
  readonly tilt?: number;
  readonly colour?: string;
}

export function PeakedCap({ y, tilt = 0, colour = WHITE }: HatProps): JSX.Element {
  return (
    <g transform={`translate(50 ${y}) rotate(${tilt})`}>
      <path fill={colour} d="M-18-7q-9-8-3-11q21-8 42 0q6 3-3 11z" />
      <path fill="#27496b" d="M-18-8h36v7h-36z" />
      <path fill={NAVY} d="M-20-1h40q-20 11-40 0z" />
      <path stroke={GOLD} d="M-15-3h30" />
      <circle cy="-11" r="4" fill={GOLD} stroke-width="1.2" />
    </g>
  );
}

export function CockedHat({ y, tilt = 0, colour = "#27496b" }: HatProps): JSX.Element {
  return (
    <g transform={`translate(50 ${y}) rotate(${tilt})`}>
      <path fill={colour} d="M-32 1q8-5 12-13q7-12 20-12t20 12q4 8 12 13q-16 4-32-1q-16 5-32 1z" />
      <path stroke={GOLD} d="M-25-1q5-4 8-10q6-10 17-10t17 10q3 6 8 10" />
      <path stroke={WHITE} stroke-width="1.6" d="M0-16v12m-3-9h6m-8 5q5 8 10 0" />
    </g>
  );
}

export function BobbleHat({ y, tilt = 0, colour = RED }: HatProps): JSX.Element {
  return (
    <g transform={`translate(50 ${y}) rotate(${tilt})`}>
      <circle cy="-22" r="5" fill={WHITE} />
      <path fill={colour} d="M-18-4q2-16 18-16t18 16z" />
      <rect x="-21" y="-7" width="42" height="9" rx="4" fill={WHITE} />
      <path stroke={colour} d="M-14-4v3m7-3v3m7-3v3m7-3v3m7-3v3" />
    </g>
  );
}
