import type { JSX } from "preact";
import type { CaptainId } from "../../../../games/battleship/rules/state.ts";
import {
  BobbleHat,
  Cheeks,
  Coat,
  CockedHat,
  Eyes,
  GOLD,
  Jersey,
  NAVY,
  Pair,
  PeakedCap,
  RED,
  WHITE,
} from "./portrait-parts.tsx";

const ORANGE = "#ff9a3c";

function Duckling(): JSX.Element {
  return (
    <>
      <ellipse cx="50" cy="102" rx="27" ry="26" fill="#ffdd55" />
      <path fill="#2a84b8" d="M29 83l21 13 21-13-8-7H37z" />
      <path fill={RED} d="M50 92l-8-4v9l16-9v9z" />
      <ellipse cx="50" cy="57" rx="28" ry="26" fill="#ffdd55" />
      <Cheeks x={30} y={66} />
      <Eyes x={37} y={56} size={4.8} />
      <path fill={ORANGE} d="M38 67q12-11 24 0q-2 9-12 9t-12-9z" />
      <path d="M42 68q8 4 16 0" />
      <g transform="rotate(-9 50 40)">
        <path fill={WHITE} d="M31 33L51 9l20 24z" />
        <path stroke="#9db4c6" stroke-width="1.2" d="M51 13v17" />
        <path fill={WHITE} d="M23 30q28 4 56 0l-7 11H30z" />
      </g>
    </>
  );
}

function Crab(): JSX.Element {
  const shell = "#f26649";
  return (
    <>
      <Pair>
        <path stroke-width="3" d="M28 78l-9 5-1 7m17-7-6 6v7M26 70q-8-2-8-12M41 54l-2-14" />
        <path fill={shell} d="M18 61q-12-4-10-17q1-7 6-10l3 12 7-10q6 7 4 15q-2 9-10 10z" />
      </Pair>
      <ellipse cx="50" cy="69" rx="28" ry="20" fill={shell} />
      <path fill="#2a84b8" d="M24 62q6-13 26-13t26 13q-26-6-52 0z" />
      <path stroke={WHITE} stroke-width="2.6" d="M35 56h0m10-2h0m10 0h0m10 2h0" />
      <Pair>
        <circle cx="39" cy="33" r="9" fill={WHITE} />
        <ellipse cx="32" cy="72" rx="4.5" ry="3" fill="#ffb09c" stroke="none" />
      </Pair>
      <Eyes x={40} y={34} size={4.5} />
      <path fill={NAVY} d="M41 69h18q-1 11-9 11t-9-11z" />
      <path fill="#ff9c9c" stroke="none" d="M45 77q5-5 10 0q-5 4-10 0z" />
    </>
  );
}

function Otter(): JSX.Element {
  const fur = "#a9714b";
  return (
    <>
      <Jersey stripes={RED} />
      <Pair>
        <circle cx="24" cy="41" r="6.5" fill={fur} />
      </Pair>
      <ellipse cx="50" cy="55" rx="29" ry="25" fill={fur} />
      <path fill="#f6e3c5" d="M24 66q8-9 18-8q8-8 16 0q10-1 18 8q-8 14-26 14T24 66z" />
      <Eyes x={37} y={51} />
      <path fill={NAVY} d="M45 59q5-3 10 0q-1 5-5 5t-5-5z" />
      <path fill={WHITE} stroke-width="1.2" d="M47 69v5h6v-5l-3-2z" />
      <Pair>
        <path d="M50 64q-1 8-9 4" />
        <path stroke-width="1.2" d="M34 65l-17-3m17 7-16 3" />
      </Pair>
      <g transform="rotate(8 50 36)">
        <path fill={WHITE} d="M35 26q13-18 28 0z" />
        <path fill={WHITE} d="M28 24q21-5 42 0l-4 13q-17-4-34 0z" />
        <path stroke="#2a84b8" stroke-width="2.5" d="M33 30q16-4 32 0" />
      </g>
    </>
  );
}

function Turtle(): JSX.Element {
  const skin = "#9ad17b";
  return (
    <>
      <path fill="#8a6238" d="M6 104q0-50 44-50t44 50z" />
      <Pair>
        <path d="M15 73l12 6-4 14-14 1M27 79l8-6" />
      </Pair>
      <path fill={skin} d="M38 70h24v20H38z" />
      <ellipse cx="50" cy="52" rx="26" ry="24" fill={skin} />
      <Cheeks x={31} y={64} />
      <Pair>
        <circle cx="38" cy="52" r="9" fill="#f2fbff" stroke="#7a3f9d" stroke-width="2.4" />
        <path fill={WHITE} d="M50 88q-10-7-21-4v18h21z" />
        <path stroke="#9db4c6" stroke-width="1.2" d="M34 89q6-1 11 2m-11 2q6-1 11 2" />
      </Pair>
      <path stroke="#7a3f9d" stroke-width="2.4" d="M47 51q3-2 6 0" />
      <Eyes x={39} y={53} size={3.8} />
      <path d="M42 66q8 6 16 0" />
      <path fill="#f4d58a" d="M17 37q33-16 66 0q-33 5-66 0z" />
      <path fill="#f4d58a" d="M33 33q1-18 17-18t17 18z" />
      <path fill="#7a3f9d" d="M34 27h32l1 6H33z" />
      <circle cx="62" cy="28" r="5" fill="#ff9cb4" />
      <path stroke={GOLD} stroke-width="3.5" d="M62 28h0" />
    </>
  );
}

function Walrus(): JSX.Element {
  return (
    <>
      <Coat colour="#27496b" />
      <path fill="#b98a72" d="M17 66q2-40 33-40t33 40q0 18-33 18T17 66z" />
      <Eyes x={36} y={50} size={3.4} />
      <Pair>
        <path stroke={WHITE} stroke-width="3.5" d="M30 45q5-4 11-2" />
        <path fill={WHITE} d="M36 70q-1 16 5 25q4-11 4-25z" />
        <path fill="#ecd5b9" d="M50 58q-20-6-23 10q2 9 13 7q8-1 10-7z" />
        <path stroke-width="1.6" d="M35 66h0m5 4h0m1-6h0" />
      </Pair>
      <path fill={NAVY} d="M44 56q6-4 12 0q-1 6-6 6t-6-6z" />
      <PeakedCap y={33} />
    </>
  );
}

function Pelican(): JSX.Element {
  return (
    <>
      <path fill={GOLD} d="M12 104q2-26 32-26t32 26z" />
      <path fill={WHITE} d="M28 84q4-12-3-26q-5-28 22-28q22 0 22 24L52 84q-12 6-24 0z" />
      <path fill="#6fc3df" d="M74 60l4-11-5-8 9 3 7-5-2 10-4 12z" />
      <path fill="#ffb866" d="M38 61q4 27 26 25q20-3 27-25z" />
      <path fill={ORANGE} d="M37 61q8-9 20-7l30 3q7 1 6 9l-4-3z" />
      <g transform="translate(-3)">
        <Eyes x={41} y={47} size={3.6} />
      </g>
      <ellipse cx="31" cy="56" rx="4" ry="3" fill="#ff6f61" opacity=".5" stroke="none" />
      <path fill={GOLD} d="M29 33q0-20 18-20t19 19z" />
      <path fill={GOLD} d="M14 46q4-11 15-15q18-5 37-1q7 2 10 8q-32-7-62 8z" />
    </>
  );
}

function Puffin(): JSX.Element {
  return (
    <>
      <Jersey stripes="#17624f" />
      <ellipse cx="50" cy="55" rx="28" ry="27" fill="#2b3d52" />
      <Pair>
        <path fill={WHITE} stroke="none" d="M51 52q-5-12-15-10q-11 4-10 17q3 18 25 19z" />
      </Pair>
      <Cheeks x={33} y={65} />
      <Eyes x={36} y={54} size={3.8} />
      <path fill={RED} d="M50 50q11 8 10 18q-3 10-10 16q-7-6-10-16q-1-10 10-18z" />
      <path fill={GOLD} d="M50 50q8 6 9.5 13q-9.5-5-19 0q1.5-7 9.5-13z" />
      <path d="M42 71q8 5 16 0" />
      <BobbleHat y={34} tilt={-7} colour="#1f8a6d" />
    </>
  );
}

function PolarBear(): JSX.Element {
  return (
    <>
      <Coat colour="#2a84b8" />
      <Pair>
        <circle cx="25" cy="35" r="9" fill={WHITE} />
        <circle cx="25" cy="35" r="4" fill="#f3c1c1" stroke="none" />
      </Pair>
      <path fill={RED} d="M58 82l3 19h11l-3-22z" />
      <path fill={RED} d="M28 72v9q22 13 44 0v-9z" />
      <ellipse cx="50" cy="54" rx="29" ry="26" fill={WHITE} />
      <ellipse cx="50" cy="65" rx="13" ry="11" fill="#e3ebf0" stroke="none" />
      <Cheeks x={30} y={62} />
      <Eyes x={37} y={52} size={3.5} />
      <path fill={NAVY} d="M44 59q6-3 12 0q-1 6-6 6t-6-6z" />
      <path d="M50 65v4m-7 0q3 4 7 0q4 4 7 0" />
      <PeakedCap y={35} tilt={6} colour="#2a84b8" />
    </>
  );
}

function Fox(): JSX.Element {
  const fur = "#f08232";
  return (
    <>
      <Coat colour="#5b3480" />
      <Pair>
        <path fill={fur} d="M23 48q-8-16-4-31q15 4 23 17z" />
        <path fill={NAVY} stroke="none" d="M25 38q-3-8-2-15q7 3 11 10z" />
      </Pair>
      <path fill={fur} d="M15 62q7-6 8-15q6-17 27-17t27 17q1 9 8 15q-14 16-35 21q-21-5-35-21z" />
      <path fill={WHITE} d="M15 62q22-7 35 10q13-17 35-10q-14 16-35 21q-21-5-35-21z" />
      <Eyes x={38} y={54} size={3.6} />
      <path d="M31 48l11 2M52 77q7 1 11-5" />
      <path d="M46 42l32 13" />
      <path fill={NAVY} d="M55 49l15 3q0 10-8 9t-7-12z" />
      <ellipse cx="50" cy="70" rx="4" ry="3" fill={NAVY} />
      <g transform="translate(9 5) scale(.82)">
        <CockedHat y={39} tilt={-6} colour="#5b3480" />
      </g>
    </>
  );
}

function Orca(): JSX.Element {
  const skin = "#24364a";
  return (
    <>
      <path stroke={WHITE} stroke-width="2.5" d="M70 28q1-10 9-8M67 25q1-9-4-12" />
      <path fill={skin} d="M18 104V62q2-34 32-34t32 34v42z" />
      <path fill={WHITE} d="M20 68q14-2 30-4q16 2 30 4q-2 12-12 18v18H32V86q-10-6-12-18z" />
      <Pair>
        <ellipse cx="35" cy="52" rx="10" ry="7" fill={WHITE} stroke="none" transform="rotate(22 35 52)" />
        <path fill={skin} d="M20 78Q6 76 2 86q8 8 18 6z" />
      </Pair>
      <Eyes x={37} y={53} size={3.6} />
      <path fill="#c9405a" d="M36 69q14 2 28 0q-3 13-14 13T36 69z" />
      <path fill={WHITE} stroke="none" d="M39 70l3 4 3-4 2.5 4 2.5-4 2.5 4 2.5-4 3 4 3-4z" />
      <path fill={RED} d="M50 91l-11-5v10l22-10v10z" />
      <g transform="translate(2 3) scale(.88)">
        <PeakedCap y={35} tilt={-12} />
      </g>
    </>
  );
}

function Shark(): JSX.Element {
  return (
    <>
      <Coat colour="#b52616" />
      <Pair>
        <path fill="#7f9db5" d="M24 56Q10 58 7 70q10 2 18-2z" />
      </Pair>
      <path fill="#7f9db5" d="M20 62q3-34 30-36q27 2 30 36q0 23-30 23T20 62z" />
      <path fill={WHITE} d="M20 64q16-2 30-9q14 7 30 9q-1 21-30 21T20 64z" />
      <path fill="#8f2438" d="M29 66q21 2 42-2q-4 16-21 16T29 66z" />
      <path fill={WHITE} stroke-width="1.2" d="M30 66l5 6 3-5.5 4 6.5 4-6.5 4 6.5 4-7 4 6 4-6.5 4 5 4-6.5z" />
      <path fill={GOLD} stroke-width="1.2" d="M54 66l4 6 4-6.5z" />
      <Eyes x={36} y={51} size={3.5} />
      <Pair>
        <path stroke-width="2.4" d="M30 44l12 4" />
      </Pair>
      <CockedHat y={35} tilt={4} colour="#b52616" />
    </>
  );
}

function Octopus(): JSX.Element {
  const skin = "#b678dd";
  return (
    <>
      <Pair>
        <path fill={skin} d="M32 66Q16 76 15 62q5-1 4-6q-3-6-10-1q-6 9 0 20q8 11 27 5z" />
        <path fill={skin} d="M32 72q2 14-7 13q-6 2-3 7q8 7 17-2q5-6 6-16z" />
        <path fill={skin} d="M41 74q2 14-4 24l7 4q8-10 6-28z" />
        <path stroke="#f6d9ff" stroke-width="2.2" d="M11 68h0m3 6h0m6 3h0M29 90h0m5-2h0" />
      </Pair>
      <path fill={skin} d="M29 72q-7-9-7-21q1-27 28-27t28 27q0 12-7 21q-21 12-42 0z" />
      <Cheeks x={31} y={65} />
      <circle cx="38" cy="54" r="7.5" fill={WHITE} />
      <circle cx="62" cy="54" r="9" fill={WHITE} stroke={GOLD} stroke-width="2.6" />
      <path stroke={GOLD} stroke-width="1.2" d="M71 56q7 10 2 22" />
      <Eyes x={39} y={55} />
      <path d="M31 50l-4-3m7 0-2-4M43 68q8 6 15-1" />
      <path fill={GOLD} d="M33 32l-4-18 12 8 9-14 9 14 12-8-4 18q-17-5-34 0z" />
      <circle cx="50" cy="23" r="2.8" fill={RED} stroke-width="1.2" />
    </>
  );
}

export const FACES: Readonly<Record<CaptainId, { readonly Face: () => JSX.Element; readonly sky: string }>> =
  {
    pip: { Face: Duckling, sky: "#aee0f2" },
    rocco: { Face: Crab, sky: "#fbe6b0" },
    otto: { Face: Otter, sky: "#b9e6c9" },
    tula: { Face: Turtle, sky: "#ffd9d0" },
    bruno: { Face: Walrus, sky: "#cfe8f7" },
    gus: { Face: Pelican, sky: "#7fd1cf" },
    penny: { Face: Puffin, sky: "#c9cdf0" },
    nanuk: { Face: PolarBear, sky: "#8fd9b9" },
    vesper: { Face: Fox, sky: "#f5d06f" },
    kai: { Face: Orca, sky: "#6fc3ec" },
    finn: { Face: Shark, sky: "#ffc59e" },
    octavia: { Face: Octopus, sky: "#1d5a78" },
  };
