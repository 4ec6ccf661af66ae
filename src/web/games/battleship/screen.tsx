import type { JSX } from "preact";
import { PLAYER } from "../../../core/game.ts";
import { t } from "../../../core/messages.ts";
import type { Result } from "../../../core/result.ts";
import { type Battleship, battleship } from "../../../games/battleship/rules/game.ts";
import {
  type BattleshipSetup,
  isCaptain,
  isOffered,
  LEVELS,
  type Level,
  OPPONENTS,
} from "../../../games/battleship/rules/state.ts";
import { gameScreen, type PageGame, type PlayProps } from "../../app/game-screen.tsx";
import { lazy } from "../../ui/lazy.tsx";
import { Battle, GameReview } from "./battle/battle.tsx";
import { pageComputer } from "./computer.ts";
import { PACE } from "./pace.ts";
import { nextSetup, preferences, rememberSetup } from "./preferences.ts";
import { nameOfRules, RulesButton } from "./setup/rules-button.tsx";

const BattleshipHelp = lazy(async () => (await import("./help.tsx")).BattleshipHelp);
const CaptainBattle = lazy(async () => (await import("./captains/captain-battle.tsx")).CaptainBattle);
const Curtain = lazy(async () => (await import("./people/curtain.tsx")).Curtain);
const NamesButton = lazy(async () => (await import("./people/players-form.tsx")).NamesButton);
const LearningNote = lazy(async () => (await import("./setup/learning-note.tsx")).LearningNote);
const MilestoneNote = lazy(async () => (await import("./progress/milestones.tsx")).MilestoneNote);

export const BATTLESHIP_PAGE: PageGame<Battleship> = {
  game: battleship,
  pace: PACE,
  setUp: nextSetup,
  computer: pageComputer,
  Help: ({ view }) => view && <BattleshipHelp rules={view.rules} hasCoach />,
  Play: LocalBattle,
};

export default gameScreen(BATTLESHIP_PAGE);

interface LocalBattleProps extends PlayProps<Battleship> {
  /** A quick game's rules are fixed, and its opponent is not remembered for other games. */
  readonly isQuick?: boolean;
}

/** Battleship on this device, against the computer or between two people. */
export function LocalBattle({ playback, restart, changeSetup, isQuick }: LocalBattleProps): JSX.Element {
  const { view, seat, status, isShared, isHandover, isPractice, isAssisted, record } = playback.shown;
  const { rules, opponent, first, own } = view;
  if (isHandover) return <Curtain key={seat} view={view} onLift={() => playback.game.takeOver()} />;
  // Nobody here played a game of the arena, so there is only its review to show.
  if (record && view.names) return <GameReview record={record} seat={seat} onPlay={() => restart()} />;
  if (isCaptain(opponent)) return <CaptainBattle captain={opponent} playback={playback} restart={restart} />;

  const notes = describeOpponents();
  const canConfigure = isOffered(opponent) && seat === PLAYER && !own.ready && !status.over;
  const configure = (changes: Partial<BattleshipSetup>): Result<unknown> => {
    const chosen = {
      rules,
      opponent,
      first,
      players: view.players ?? preferences.value.setup.players,
      ...changes,
    };
    const setup = chosen.opponent === "friend" ? chosen : { ...chosen, players: undefined };
    const changed = changeSetup(setup);
    if (changed.ok && !isQuick) rememberSetup(setup);
    return changed;
  };

  const isTalliedWin = playback.shown.isCounted && status.over && status.winner === seat;
  const stepUp = (level: Level): void => {
    const setup = { rules, opponent: level, first };
    if (!isQuick) rememberSetup(setup);
    restart(() => setup);
  };

  const ownAside = isQuick ? null : canConfigure ? (
    <RulesButton rules={rules} onChoose={(other) => configure({ rules: other })} />
  ) : (
    <span class="muted">{nameOfRules(rules)}</span>
  );
  const enemyAside = canConfigure ? (
    <select
      class="input"
      aria-label={t("Opponent")}
      aria-describedby="opponent-note"
      value={opponent}
      onChange={(event) => configure({ opponent: OPPONENTS[event.currentTarget.selectedIndex] ?? opponent })}
    >
      {(isQuick ? LEVELS : OPPONENTS).map((offered) => (
        <option key={offered} value={offered} title={notes[offered]}>
          {nameOfOpponent(offered, true)}
        </option>
      ))}
    </select>
  ) : (
    <span class="muted">
      {!isShared && (view.enemyName ?? nameOfOpponent(opponent, false))}
      {isAssisted && ` · ${t("assisted")}`}
    </span>
  );

  return (
    <Battle
      playback={playback}
      hasCoach={opponent !== "nobody"}
      headline={opponent === "bot" ? t("This game needs its bot") : undefined}
      ownAside={ownAside}
      enemyAside={enemyAside}
      belowOutcome={isTalliedWin && <MilestoneNote onLevel={stepUp} />}
    >
      {canConfigure && (
        <p id="opponent-note" class="muted opponent-note">
          {notes[opponent]} {opponent === "expert" && !isPractice && <LearningNote />}
        </p>
      )}
      {canConfigure && isShared && (
        <NamesButton players={view.players} onChoose={(players) => configure({ players })} />
      )}
      {canConfigure && !isShared && !isQuick && (
        <a class="button" href="#/friend">
          {t("Play a friend")}
        </a>
      )}
      {status.over && (
        <button type="button" class="button primary" onClick={() => restart()}>
          {t("Play again")}
        </button>
      )}
    </Battle>
  );
}

function nameOfOpponent(opponent: BattleshipSetup["opponent"], isShared?: boolean): string {
  if (opponent === "bot") return t("A bot");
  if (opponent === "nobody") return t("level|Solo");
  if (opponent !== "friend")
    return t(
      "Computer: {level, select, easy {easy} normal {normal} skilled {skilled} hard {hard} other {expert}}",
      { level: opponent },
    );
  return isShared ? t("Two players, one device") : t("A friend");
}

/** What it is like to play each opponent, in a line. */
function describeOpponents(): Record<(typeof OPPONENTS)[number], string> {
  return {
    easy: t("Fires at random, even after a hit."),
    normal: t("Fires at random, and follows up its hits."),
    skilled: t("Hunts on a chessboard pattern, and finishes ships off."),
    hard: t("Fires where ships fit in the most ways."),
    expert: t("Knows the exact odds, and learns your habits."),
    friend: t("Hide your fleets in turn, then play side by side."),
  };
}
