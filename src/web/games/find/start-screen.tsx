import "./start-screen.css";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../../core/messages.ts";
import { parseName } from "../../../core/name.ts";
import { unwrap } from "../../../core/result.ts";
import { capitalised } from "../../../core/text.ts";
import {
  type Counts,
  checkCounts,
  DIFFICULTIES,
  DIFFICULTY_NAMES,
  difficultyName,
  SQUARES,
} from "../../../games/find/difficulty.ts";
import type { Find } from "../../../games/find/game.ts";
import { findRules, sonarRule, tellCounts } from "../../../games/find/narration.ts";
import { type FindSetup, findSetup } from "../../../games/find/setup.ts";
import type { StartProps } from "../../app/game-screen.tsx";
import { playSound, REFUSED } from "../../ui/sound.ts";
import { ScoreBoard } from "./score-board.tsx";

type Level = FindSetup["difficulty"];
const COUNTED = ["ships", "traps", "potions"] as const;
const LEVELS: readonly Level[] = [...DIFFICULTY_NAMES, "custom"];

const isRanked = (level: Level): boolean => level !== "custom" && DIFFICULTIES[level].ranked;

/** The Top 10, and the questions that come before a game. */
export function StartScreen(props: StartProps<Find>): JSX.Element {
  return (
    <div class="find-start">
      <section class="card find-choices" aria-label={t("New game")}>
        <ChoicesForm {...props} />
      </section>
      <section class="card" aria-labelledby="top-ten">
        <h2 id="top-ten">{t("Top 10")}</h2>
        <ScoreBoard />
      </section>
    </div>
  );
}

/** It offers the same choices as last time. */
function ChoicesForm({ previous, onStart, onCancel }: StartProps<Find>): JSX.Element {
  const last = previous ?? {
    name: "",
    difficulty: "beginner" as const,
    counts: DIFFICULTIES.beginner,
    sonar: false,
  };
  const { difficulty: lastLevel, counts: lastCounts } = last;
  const [level, setLevel] = useState<Level>(lastLevel);
  const [refusal, setRefusal] = useState("");
  const nameBox = useRef<HTMLInputElement>(null);
  const refusalLine = useRef<HTMLParagraphElement>(null);
  const startButton = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => (last.name ? startButton : nameBox).current?.focus({ preventScroll: true }), []);

  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const answers = new FormData(event.currentTarget as HTMLFormElement);
    const refuse = (reason: string): void => {
      setRefusal(reason);
      playSound(REFUSED);
      refusalLine.current?.scrollIntoView({ block: "nearest" });
    };
    const name = parseName(String(answers.get("name")));
    const counts = checkCounts(level === "custom" ? readCounts(answers) : DIFFICULTIES[level]);
    if (!name.ok) {
      refuse(name.reason);
      nameBox.current?.focus();
    } else if (!counts.ok) {
      refuse(counts.reason);
    } else {
      const difficulty = level === "custom" ? counts.value : level;
      onStart((seed) =>
        unwrap(findSetup({ name: name.value, difficulty, sonar: answers.has("sonar") }, seed)),
      );
    }
  };

  const option = (offered: Level): JSX.Element => (
    <label key={offered} class="find-option">
      <input type="radio" name="difficulty" checked={offered === level} onChange={() => setLevel(offered)} />
      <b>{capitalised(difficultyName(offered))}</b>{" "}
      <span>{offered === "custom" ? t("Your own numbers") : tellCounts(DIFFICULTIES[offered])}</span>
    </label>
  );

  return (
    <form noValidate onSubmit={submit} onInput={() => setRefusal("")}>
      <p class="muted">{findRules()[1]}</p>
      <label class="labelled">
        <span class="caption">{t("Your name")}</span>
        <input
          ref={nameBox}
          class="input"
          name="name"
          defaultValue={last.name}
          autoComplete="nickname"
          spellcheck={false}
        />
      </label>
      <fieldset>
        <legend class="caption">{t("Difficulty")}</legend>
        {LEVELS.filter(isRanked).map(option)}
        <details open={!isRanked(lastLevel) || last.sonar}>
          <summary>{t("More ways to play (not for the Top 10)")}</summary>
          {LEVELS.filter((offered) => !isRanked(offered)).map(option)}
          {level === "custom" && <CountBoxes counts={lastCounts} />}
          <label class="find-option" title={sonarRule()}>
            <input type="checkbox" name="sonar" defaultChecked={last.sonar} />
            <b>{t("Sonar")}</b> <span>{t("Water shows how far a ship is")}</span>
          </label>
        </details>
      </fieldset>
      <div class="play-buttons">
        {onCancel && (
          <button type="button" class="button play-button" onClick={onCancel}>
            {t("Back to the map")}
          </button>
        )}
        <button ref={startButton} type="submit" class="button play-button primary">
          {t("Start")}
        </button>
      </div>
      <p ref={refusalLine} class="refusal" role="alert">
        {refusal}
      </p>
    </form>
  );
}

function CountBoxes({ counts }: { counts: Counts }): JSX.Element {
  const labels = { ships: t("Ships"), traps: t("Traps"), potions: t("Potions") };
  return (
    <div class="find-counts">
      {COUNTED.map((kind) => (
        <label key={kind} class="labelled">
          <span class="caption">{labels[kind]}</span>
          <input class="input" type="number" name={kind} min={0} max={SQUARES} defaultValue={counts[kind]} />
        </label>
      ))}
    </div>
  );
}

function readCounts(answers: FormData): Counts {
  // An empty box is not a zero.
  const read = (kind: keyof Counts): number => Number(answers.get(kind) || Number.NaN);
  return { ships: read("ships"), traps: read("traps"), potions: read("potions") };
}
