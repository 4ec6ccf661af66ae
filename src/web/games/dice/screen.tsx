import "./dice.css";
import type { JSX } from "preact";
import { t } from "../../../core/messages.ts";
import { sumOf } from "../../../core/numbers.ts";
import {
  DICE,
  type Dice,
  type DiceView,
  dice,
  diceSetup,
  FACES,
  SUM_TO_BEAT,
} from "../../../games/dice/game.ts";
import { diceRules, tellChance, tellOutcome, tellRoll } from "../../../games/dice/narration.ts";
import { gameScreen, type PlayProps } from "../../app/game-screen.tsx";
import type { Pace } from "../../app/playback.ts";
import { announce } from "../../ui/announcer.tsx";
import { Gauge, PlayAgain, PlayButton, PlayHead } from "../../ui/play-area.tsx";
import { keyCap, rich } from "../../ui/rich.tsx";
import { playSound, type Sound } from "../../ui/sound.ts";
import { useKeys } from "../../ui/use-keys.ts";
import { ChanceChart } from "./chance-chart.tsx";
import { Die, TUMBLE_MILLISECONDS } from "./die.tsx";

/** A knock for each bounce, each sooner and softer than the last. */
const CLATTER: Sound = [0.2, 0.42, 0.56, 0.64, 0.69].flatMap((delay, bounce): Sound => {
  const volume = 0.5 / (bounce + 1);
  return [
    { wave: "hiss", pitch: [2400 + bounce * 300, 1500], length: 0.06, volume, delay },
    { wave: "triangle", pitch: [340 + bounce * 40, 170], length: 0.08, volume, delay },
  ];
});

const PACE: Pace<Dice> = {
  // The sum waits for the die to come to rest.
  pauseBefore: (shown, next) =>
    next.view.rolls.length > shown.view.rolls.length &&
    !matchMedia("(prefers-reduced-motion: reduce)").matches
      ? TUMBLE_MILLISECONDS
      : 0,
  announce(before, { view }) {
    if (view.rolls.length === before.view.rolls.length) return;
    announce(tellRoll(view, view.rolls.length - 1));
    if (!view.status.over) announce(tellChance(view.chance));
  },
};

export default gameScreen<Dice>({ game: dice, setUp: diceSetup, pace: PACE, Help: DiceHelp, Play: DiceTray });

function DiceTray({ playback, restart }: PlayProps<Dice>): JSX.Element {
  const { view, first } = playback;
  const thrown = playback.latest.view.rolls;
  const roll = (): void => {
    playback.catchUp();
    if (playback.game.play("roll").ok) playSound(CLATTER);
  };
  useKeys((key, { target }) => {
    const isForControl = target instanceof Element && target.closest("a, button");
    if (key === "Enter" && !isForControl) roll();
  });

  return (
    <div class="play-area">
      <PlayHead status={view.status} headline={headlineOf(view)} detail={detailOf(view)}>
        <Gauge label={t("Rolled")} value={`${view.rolls.length}/${DICE}`} />
        <Gauge label={t("Sum")} value={view.sum} />
      </PlayHead>
      <ol class="felt dice-tray" aria-label={t("Dice")}>
        {Array.from({ length: DICE }, (_, index) => (
          <li key={index}>
            <div class="die-place">
              {thrown[index] && (
                <Die value={thrown[index]} order={index} tumbles={index >= first.view.rolls.length} />
              )}
            </div>
            <DieLabel view={view} index={index} />
          </li>
        ))}
      </ol>
      <div class="play-buttons">
        {view.status.over ? (
          <PlayAgain onClick={() => restart()} />
        ) : (
          <PlayButton isPrimary isFirst onClick={roll}>
            {t("Roll")}
          </PlayButton>
        )}
      </div>
      <ChanceChart view={view} />
    </div>
  );
}

function DieLabel({ view, index }: { view: DiceView; index: number }): JSX.Element {
  if (index >= view.rolls.length) return <p class="die-label">{t("Roll {number}", { number: index + 1 })}</p>;
  return (
    <p class="die-label">
      <span class="visually-hidden">{tellRoll(view, index)}</span>
      <b aria-hidden="true">{t("Sum {sum}", { sum: sumOf(view.rolls.slice(0, index + 1)) })}</b>
    </p>
  );
}

function headlineOf({ rolls, sum, chance }: DiceView): string {
  if (rolls.length === 0) return t("Beat {limit} with five dice", { limit: SUM_TO_BEAT });
  if (chance.wins === chance.outcomes) return t("You cannot lose now: roll the rest");
  if (chance.wins === 0) return t("You cannot win now: roll the rest");
  const needed = SUM_TO_BEAT + 1 - sum;
  if (rolls.length < DICE - 1) return t("You need {needed} more", { needed });
  return needed === FACES
    ? t("You need a {needed}", { needed })
    : t("You need a {needed} or better", { needed });
}

function detailOf(view: DiceView): string {
  const face = view.rolls.at(-1);
  if (!face) return t("Press Roll or Enter for each die.");
  return tellOutcome(view)?.detail ?? t("You rolled a {face}, which makes {sum}.", { face, sum: view.sum });
}

function DiceHelp(): JSX.Element {
  return (
    <>
      <p>{diceRules().join(" ")}</p>
      <p>{t("The bars show every sum that you can still end on. A taller bar is more likely.")}</p>
      <p class="for-keyboard">{rich("With a keyboard: <key>Enter</key> rolls.", { key: keyCap })}</p>
    </>
  );
}
