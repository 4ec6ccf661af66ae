import type { JSX } from "preact";
import { type BattleshipSetup, OPPONENTS } from "../../../../games/battleship/rules/state.ts";

type Opponent = BattleshipSetup["opponent"];

export function nameOfOpponent(opponent: Opponent): string {
  return opponent === "friend" ? "Two players, one device" : `Computer: ${opponent}`;
}

export function OpponentSelect(props: {
  value: Opponent;
  onChange: (opponent: Opponent) => void;
}): JSX.Element {
  return (
    <select
      class="input"
      aria-label="Opponent"
      value={props.value}
      onChange={(event) => props.onChange(OPPONENTS[event.currentTarget.selectedIndex] ?? props.value)}
    >
      {OPPONENTS.map((opponent) => (
        <option key={opponent} value={opponent}>
          {nameOfOpponent(opponent)}
        </option>
      ))}
    </select>
  );
}
