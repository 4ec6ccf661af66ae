import type { StepView } from "../../../games/find/game.ts";
import { SHOT_SOUNDS } from "../../ui/board/sounds.ts";
import { type Sound, tune } from "../../ui/sound.ts";

/** Two strokes of a ship's bell, whose overtones are not in tune with each other. */
const BELL: Sound = [0, 0.2].flatMap((delay) =>
  [880, 2200, 3010].map((pitch, overtone) => ({
    wave: "sine" as const,
    pitch: [pitch, pitch] as const,
    length: 1.1 / (overtone + 1),
    volume: 0.26 / (overtone + 1),
    delay,
  })),
);

const POTION: Sound = [
  { wave: "sine", pitch: [320, 1100], length: 0.07, volume: 0.3 },
  ...tune([784, 988, 1175, 1568], 0.06, 0.08),
];

export function soundOf({ item, uncovered, lives, distance }: StepView): Sound {
  if (!item) return distance === undefined ? SHOT_SOUNDS.miss : ping(distance);
  if (item.family === "trap") return lives < -1 ? SHOT_SOUNDS.sunk : SHOT_SOUNDS.hit;
  if (item.family === "ship") return BELL;
  return uncovered?.family === "ship" ? [...POTION, ...delayed(BELL, 0.4)] : POTION;
}

/** The nearer the ship, the higher the ping and the sooner its echo. */
function ping(distance: number): Sound {
  const pitch = 600 + 900 / distance;
  const voice = { wave: "sine", pitch: [pitch, pitch * 0.98], length: 0.5 } as const;
  return [
    { ...voice, volume: 0.22 },
    { ...voice, volume: 0.07, delay: Math.min(0.7, 0.1 + distance * 0.05) },
  ];
}

function delayed(sound: Sound, seconds: number): Sound {
  return sound.map((voice) => ({ ...voice, delay: (voice.delay ?? 0) + seconds }));
}
