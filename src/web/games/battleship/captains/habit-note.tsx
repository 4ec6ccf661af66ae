import "./habit-note.css";
import type { JSX } from "preact";
import { PLAYER } from "../../../../core/game.ts";
import { t } from "../../../../core/messages.ts";
import type { MatchRecord } from "../../../../core/record.ts";
import { narrowsHiding } from "../../../../games/battleship/captains/habits.ts";
import { ROSTER } from "../../../../games/battleship/captains/roster.ts";
import { tellHabitTitle, wordsFor } from "../../../../games/battleship/captains/words.ts";
import { type CaptainId, captainName } from "../../../../games/battleship/rules/state.ts";
import { type BattleshipView, knownShips } from "../../../../games/battleship/rules/view.ts";
import { HabitMap } from "./habit-map.tsx";
import { Portrait } from "./portrait.tsx";
import { StarsOfWin } from "./stars.tsx";

/** Enough to show how a search begins. */
const SHOTS_SHOWN = 15;

interface HabitNoteProps {
  readonly captain: CaptainId;
  /** The player's, of the finished game. */
  readonly view: BattleshipView;
  readonly record: MatchRecord;
}

/** For the review: the captain's habit, and this game as the evidence. */
export function HabitNote({ captain, view, record }: HabitNoteProps): JSX.Element {
  const { habit } = ROSTER[captain];
  const name = captainName(captain);
  const isWon = view.status.over && view.status.winner === PLAYER;
  const shots = habit.searchRank ? view.shots.filter(({ by }) => by !== PLAYER).slice(0, SHOTS_SHOWN) : [];
  return (
    <section class="card habit-note">
      <div>
        <h3 class="caption">
          <Portrait captain={captain} isBeaten={isWon} />
          {tellHabitTitle(captain)}
        </h3>
        <b>{wordsFor(captain).habit}</b>
        {isWon && <StarsOfWin record={record} />}
        {narrowsHiding(habit) && (
          <p class="muted">
            {t(
              "The review's odds do not know the habit. The aim that earns stars gives you credit for using it.",
            )}
          </p>
        )}
      </div>
      <figure>
        <HabitMap
          habit={habit}
          size={view.rules.size}
          ships={knownShips(habit.searchRank ? view.own : view.enemy)}
          shots={shots.map(({ cell }) => cell)}
        />
        <figcaption class="muted">
          {habit.searchRank ? t("Where {name} fired first", { name }) : t("Where {name} hid", { name })}
        </figcaption>
      </figure>
    </section>
  );
}
