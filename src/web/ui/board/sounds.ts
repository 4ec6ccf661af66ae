import type { Damage } from "../../../games/battleship/rules/damage.ts";
import type { Shot } from "../../../games/battleship/rules/state.ts";
import type { Sound } from "../sound.ts";

export const SHOT_SOUNDS: Readonly<Record<Shot["outcome"], Sound>> = {
  // A plop, then falling spray.
  miss: [
    { wave: "sine", pitch: [260, 760], length: 0.13, volume: 0.2 },
    { wave: "hiss", pitch: [3600, 1100], length: 0.5, volume: 0.3, attack: 0.05 },
  ],
  // A crack and a thump.
  hit: [
    { wave: "rumble", pitch: [2600, 120], length: 0.7, volume: 0.8 },
    { wave: "sine", pitch: [150, 40], length: 0.45, volume: 0.7, vibration: [40] },
  ],
  // Three blasts, the groan of the hull, and bubbles.
  sunk: [
    { wave: "rumble", pitch: [3200, 90], length: 0.8, volume: 0.9 },
    { wave: "rumble", pitch: [1800, 70], length: 0.9, volume: 0.8, delay: 0.18 },
    { wave: "rumble", pitch: [1100, 40], length: 2, volume: 1, delay: 0.38 },
    { wave: "sine", pitch: [110, 26], length: 1.6, volume: 0.8, vibration: [60, 120, 60, 140, 120] },
    { wave: "sawtooth", pitch: [190, 48], length: 1.9, volume: 0.1, delay: 0.3, attack: 0.3 },
    { wave: "sine", pitch: [300, 700], length: 0.1, volume: 0.1, delay: 1.1 },
    { wave: "sine", pitch: [380, 900], length: 0.1, volume: 0.08, delay: 1.27 },
    { wave: "sine", pitch: [340, 820], length: 0.1, volume: 0.06, delay: 1.4 },
  ],
};

export const SHIP_PLACED: Sound = [
  { wave: "triangle", pitch: [210, 120], length: 0.12, volume: 0.25 },
  { wave: "hiss", pitch: [1400, 700], length: 0.18, volume: 0.07 },
];

/** They follow the sound of the shot: two pings of a sonar for a last ship, and a heartbeat for a last hit. */
export const DANGER_SOUNDS: Readonly<Record<NonNullable<Damage["danger"]>, Sound>> = {
  "last ship": [1.1, 1.7].map((delay) => ({
    wave: "sine",
    pitch: [1320, 1280],
    length: 0.6,
    volume: 0.16,
    delay,
  })),
  "last hit": [0.6, 0.8, 1.3, 1.5].map((delay) => ({
    wave: "triangle",
    pitch: [170, 70],
    length: 0.18,
    volume: 0.7,
    delay,
  })),
};
