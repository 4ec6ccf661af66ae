import type { Level } from "../rules/state.ts";
import { EasyOpponent } from "./easy.ts";
import { ExpertOpponent } from "./expert.ts";
import type { Habits } from "./habits.ts";
import { HardOpponent } from "./hard.ts";
import { NormalOpponent } from "./normal.ts";
import type { Opponent } from "./opponent.ts";
import { SkilledOpponent } from "./skilled.ts";

/** The computer player of a level. Only `expert` uses what is known of the other player's habits. */
export function opponentFor(level: Level, habits?: Habits): Opponent {
  switch (level) {
    case "easy":
      return new EasyOpponent();
    case "normal":
      return new NormalOpponent();
    case "skilled":
      return new SkilledOpponent();
    case "hard":
      return new HardOpponent();
    case "expert":
      return new ExpertOpponent(habits);
  }
}
