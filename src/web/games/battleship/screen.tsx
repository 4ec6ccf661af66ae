import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { PLAYER } from "../../../core/game.ts";
import { playerName } from "../../../games/battleship/rules/narration.ts";
import { GameFrame } from "../../app/game-frame.tsx";
import { useOpen } from "../../ui/use-open.ts";
import { Battle } from "./battle/battle.tsx";
import { Coach } from "./coach/coach.ts";
import { Curtain } from "./curtain.tsx";
import { BattleshipHelp } from "./help.tsx";
import { LocalTable } from "./local-table.ts";
import { LazyReview } from "./review/lazy-review.ts";
import { LearningNote } from "./setup/learning-note.tsx";
import { nameOfOpponent, OpponentSelect } from "./setup/opponent-select.tsx";
import { RulesButton } from "./setup/rules-button.tsx";
import { nameOfRules } from "./setup/rules-draft.ts";

/** Battleship on this device, against the computer or between two people. */
export function BattleshipScreen(): JSX.Element {
  const table = useOpen(() => new LocalTable());
  const coach = useOpen(() => new Coach(table.playback, () => table.markAssisted()));
  const [reviewedScene, setReviewedScene] = useState<number>();
  const { sitting, playback } = table;
  const { view, scene } = playback;

  return (
    <GameFrame sitting={sitting} help={<BattleshipHelp rules={view.rules} hasCoach />}>
      {table.curtain.value ? (
        <Curtain view={sitting.match.view(table.seatToShow())} onLift={() => table.liftCurtain()} />
      ) : reviewedScene === scene ? (
        <LazyReview
          record={sitting.match.record}
          seat={view.seat}
          onBack={() => setReviewedScene(undefined)}
        />
      ) : (
        <LocalBattle table={table} coach={coach} onReview={() => setReviewedScene(scene)} />
      )}
    </GameFrame>
  );
}

function LocalBattle(props: { table: LocalTable; coach: Coach; onReview: () => void }): JSX.Element {
  const { table, coach, onReview } = props;
  const { rules, opponent, own, seat, status } = table.playback.view;
  const canConfigure = seat === PLAYER && !own.ready && !status.over;
  const isShared = opponent === "friend";

  const ownAside = canConfigure ? (
    <RulesButton rules={rules} onChoose={(chosen) => table.configure({ rules: chosen })} />
  ) : (
    <span class="muted">{nameOfRules(rules)}</span>
  );

  const enemyAside = canConfigure ? (
    <OpponentSelect value={opponent} onChange={(chosen) => table.configure({ opponent: chosen })} />
  ) : (
    <span class="muted">
      {nameOfOpponent(opponent)}
      {table.sitting.marks.assisted && " · assisted"}
    </span>
  );

  return (
    <Battle
      table={table}
      coach={coach}
      player={isShared ? playerName(seat) : undefined}
      ownAside={ownAside}
      enemyAside={enemyAside}
    >
      {canConfigure && opponent === "expert" && !table.sitting.marks.practice && <LearningNote />}
      {canConfigure && !isShared && (
        <a class="button" href="#/friend">
          Play a friend
        </a>
      )}
      {status.over && (
        <>
          <button type="button" class="button" onClick={onReview}>
            Review
          </button>
          <button type="button" class="button primary" onClick={() => table.sitting.restart()}>
            Play again
          </button>
        </>
      )}
    </Battle>
  );
}
