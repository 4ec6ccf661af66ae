import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { PLAYER } from "../../../core/game.ts";
import type { Result } from "../../../core/result.ts";
import { counted } from "../../../core/text.ts";
import { type Battleship, battleship } from "../../../games/battleship/rules/game.ts";
import { type BattleshipSetup, OPPONENTS } from "../../../games/battleship/rules/state.ts";
import { forgetHabits, habitsIn } from "../../../play/battleship.ts";
import { gameScreen, type PlayProps } from "../../app/game-screen.tsx";
import { storage } from "../../app/storage.ts";
import { announce } from "../../ui/announcer.tsx";
import { Battle, GameReview } from "./battle/battle.tsx";
import { pageComputer } from "./computer.ts";
import { Curtain } from "./curtain.tsx";
import { BattleshipHelp } from "./help.tsx";
import { PACE } from "./pace.ts";
import { nextSetup, rememberSetup } from "./preferences.ts";
import { nameOfRules, RulesButton } from "./setup/rules-button.tsx";

export default gameScreen<Battleship>({
  game: battleship,
  pace: PACE,
  setUp: nextSetup,
  computer: pageComputer,
  Help: ({ view }) => view && <BattleshipHelp rules={view.rules} hasCoach />,
  Play: LocalBattle,
});

const OPPONENT_NOTES: Readonly<Partial<Record<string, string>>> = {
  easy: "Fires at random, even after a hit.",
  normal: "Fires at random, and follows up its hits.",
  skilled: "Hunts on a chessboard pattern, and finishes ships off.",
  hard: "Fires where ships fit in the most ways.",
  expert: "Knows the exact odds, and learns your habits.",
  friend: "Take turns, with a curtain in between.",
};

/** Battleship on this device, against the computer or between two people. */
function LocalBattle({ playback, restart, changeSetup }: PlayProps<Battleship>): JSX.Element {
  const { view, seat, status, isShared, isHandover, isPractice, isAssisted, record } = playback.shown;
  const { rules, opponent, first, own } = view;
  if (isHandover) return <Curtain key={seat} view={view} onLift={() => playback.game.takeOver()} />;
  // Nobody here played a game of the arena, so there is only its review to show.
  if (record && view.names) return <GameReview record={record} seat={seat} onPlay={() => restart()} />;

  const isOffered = OPPONENTS.some((offered) => offered === opponent);
  const canConfigure = isOffered && seat === PLAYER && !own.ready && !status.over;
  const configure = (changes: Partial<BattleshipSetup>): Result<unknown> => {
    const setup = { rules, opponent, first, ...changes };
    const changed = changeSetup(setup);
    if (changed.ok) rememberSetup(setup);
    return changed;
  };

  const ownAside = canConfigure ? (
    <RulesButton rules={rules} onChoose={(chosen) => configure({ rules: chosen })} />
  ) : (
    <span class="muted">{nameOfRules(rules)}</span>
  );
  const enemyAside = canConfigure ? (
    <select
      class="input"
      aria-label="Opponent"
      aria-describedby="opponent-note"
      value={opponent}
      onChange={(event) => configure({ opponent: OPPONENTS[event.currentTarget.selectedIndex] ?? opponent })}
    >
      {OPPONENTS.map((offered) => (
        <option key={offered} value={offered} title={OPPONENT_NOTES[offered]}>
          {nameOfOpponent(offered, true)}
        </option>
      ))}
    </select>
  ) : (
    <span class="muted">
      {nameOfOpponent(opponent, isShared)}
      {isAssisted && " · assisted"}
    </span>
  );

  return (
    <Battle
      playback={playback}
      hasCoach
      headline={opponent === "bot" ? "This game needs its bot" : undefined}
      ownAside={ownAside}
      enemyAside={enemyAside}
    >
      {canConfigure && (
        <p id="opponent-note" class="muted opponent-note">
          {OPPONENT_NOTES[opponent]} {opponent === "expert" && !isPractice && <LearningNote />}
        </p>
      )}
      {canConfigure && !isShared && (
        <a class="button" href="#/friend">
          Play a friend
        </a>
      )}
      {status.over && (
        <button type="button" class="button primary" onClick={() => restart()}>
          Play again
        </button>
      )}
    </Battle>
  );
}

function nameOfOpponent(opponent: BattleshipSetup["opponent"], isShared?: boolean): string {
  if (opponent === "bot") return "A bot";
  if (opponent === "nobody") return "Solo";
  if (opponent !== "friend") return `Computer: ${opponent}`;
  return isShared ? "Two players, one device" : "A friend";
}

/** Tells the player that `expert` studies them, and lets them wipe what it knows. */
function LearningNote(): JSX.Element | null {
  const [games, setGames] = useState(() => habitsIn(storage).games);
  const forget = (): void => {
    forgetHabits(storage);
    setGames(0);
    announce("Expert has forgotten your games.");
  };
  if (games === 0) return null;
  return (
    <>
      It knows {counted(games, "game")} from this device.{" "}
      <button type="button" class="link" onClick={forget}>
        Forget me
      </button>
    </>
  );
}
