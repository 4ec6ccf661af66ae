import "./find.css";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Cell } from "../../../core/grid.ts";
import { t } from "../../../core/messages.ts";
import { capitalised } from "../../../core/text.ts";
import { difficultyName, SHIPS_TO_WIN } from "../../../games/find/difficulty.ts";
import { type Find, type FindView, find } from "../../../games/find/game.ts";
import { parseLocation } from "../../../games/find/location.ts";
import {
  findRules,
  sonarRule,
  tellCounts,
  tellOutcome,
  tellStatus,
  tellStep,
} from "../../../games/find/narration.ts";
import { gameScreen, type PlayProps } from "../../app/game-screen.tsx";
import type { Pace } from "../../app/playback.ts";
import { announce } from "../../ui/announcer.tsx";
import { focusCell } from "../../ui/cell-grid.tsx";
import { DialogButton } from "../../ui/dialog.tsx";
import { Entry } from "../../ui/entry.tsx";
import { PlayAgain, PlayHead } from "../../ui/play-area.tsx";
import { Remark } from "../../ui/remark.ts";
import { keyCap, rich } from "../../ui/rich.tsx";
import { playSound } from "../../ui/sound.ts";
import { FindGauges } from "./gauges.tsx";
import { MapKey } from "./item-art.tsx";
import { FindMap } from "./map.tsx";
import { centreOn, Overview } from "./overview.tsx";
import { ScoreBoard } from "./score-board.tsx";
import { enterWin, type Win } from "./scores.ts";
import { soundOf } from "./sounds.ts";
import { StartScreen } from "./start-screen.tsx";

const PACE: Pace<Find> = {
  announce(before, { view }) {
    const step = view.steps.slice(before.view.steps.length).at(-1);
    if (!step) return;
    announce(step.item ? `${tellStep(step)} ${tellStatus(view)}` : tellStep(step));
    playSound(soundOf(step));
  },
};

export default gameScreen<Find>({ game: find, pace: PACE, Help: FindHelp, Start: StartScreen, Play: Search });

function Search({ playback, restart }: PlayProps<Find>): JSX.Element {
  const { view, game, first } = playback;
  const remark = useMemo(() => new Remark(() => playback.view.steps.length), [playback]);
  const [win, setWin] = useState<Win>();
  const scroller = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    const resumeAt = view.steps.at(-1)?.cell;
    if (resumeAt) centreOn(scroller.current, resumeAt, "instant");
    // The button that led here is gone.
    if (!view.status.over) focusCell(scroller.current, resumeAt ?? { row: 0, column: 0 });
  }, [playback]);

  /** Takes a step, or explains why not. True if it was taken. */
  const unmask = (cell: Cell): boolean => {
    if (game.snapshot.status.over) return false;
    const played = game.play(cell);
    if (!played.ok) remark.refuse(played.reason);
    if (game.snapshot.isNewResult) setWin(enterWin(game.snapshot.view));
    return played.ok;
  };

  const unmaskTyped = (text: string): boolean => {
    const cell = parseLocation(text);
    if (!cell.ok) remark.refuse(cell.reason);
    if (!cell.ok || !unmask(cell.value)) return false;
    centreOn(scroller.current, cell.value);
    return true;
  };

  return (
    <div class={view.status.over ? "play-area find ended" : "play-area find"}>
      <PlayHead
        status={view.status}
        headline={headlineOf(view)}
        detail={remark.current?.text ?? detailOf(view, win)}
        isRefusal={remark.current?.isRefusal}
      >
        <FindGauges view={view} />
      </PlayHead>
      <FindMap view={view} firstLiveStep={first.view.steps.length} scroller={scroller} onChoose={unmask} />
      <div class="find-foot">
        <Overview view={view} scroller={scroller} />
        {view.status.over ? (
          <div class="find-ending">
            <DialogButton title={t("Top 10")} class="button play-button">
              {() => <ScoreBoard newest={win?.entry} />}
            </DialogButton>
            <PlayAgain onClick={() => restart()} />
          </div>
        ) : (
          <Entry
            class="find-location"
            label={t("Row and column")}
            example="3 15"
            takesTyping
            action={t("Unmask")}
            onEnter={unmaskTyped}
          />
        )}
        <MapKey />
        <p class="find-terms muted">
          <bdi>{view.name}</bdi> · {capitalised(difficultyName(view.difficulty))} · {tellCounts(view.counts)}
          {view.sonar && ` · ${t("sonar")}`}
          {!view.ranked && ` · ${t("not for the Top 10")}`}
        </p>
      </div>
    </div>
  );
}

function headlineOf({ shipsFound }: FindView): string {
  const ships = SHIPS_TO_WIN - shipsFound;
  return shipsFound === 0
    ? t("Find {ships} ships", { ships })
    : t("Find {ships, plural, one {# more ship} other {# more ships}}", { ships });
}

function detailOf(view: FindView, win?: Win): string {
  const outcome = tellOutcome(view);
  if (outcome && win)
    return win.place === undefined
      ? t("{result}. Not in the Top 10.", { result: outcome.detail })
      : t("{result}. Place {place} in the Top 10.", { result: outcome.detail, place: win.place });
  const step = view.steps.at(-1);
  return outcome?.detail ?? (step ? tellStep(step) : t("Choose a square, or type its row and column."));
}

function FindHelp(): JSX.Element {
  return (
    <>
      <p>
        {findRules().join(" ")} {t("Any square of a ship unmasks all of it.")}
      </p>
      <MapKey />
      <p>
        {rich("Choose a square, or type its row and column, such as <key>3 15</key>.", { key: keyCap })}{" "}
        <span class="for-keyboard">
          {rich("On the map, the arrow keys move and <key>Enter</key> unmasks.", { key: keyCap })}
        </span>{" "}
        {t("On a small screen, slide the map or touch its small copy.")}
      </p>
      <p class="muted">
        {t(
          "Your score is 1000 × the target ÷ your steps. Minefield, custom numbers and sonar stay out of the Top 10.",
        )}{" "}
        {sonarRule()}
      </p>
    </>
  );
}
