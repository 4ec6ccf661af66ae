import "./find.css";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { capitalised, counted } from "../../../core/text.ts";
import { SHIPS_TO_WIN } from "../../../games/find/difficulty.ts";
import { FIND_RULES, SONAR_RULE, tellCounts, tellOutcome, tellStep } from "../../../games/find/narration.ts";
import type { FindView } from "../../../games/find/view.ts";
import { GameFrame } from "../../app/game-frame.tsx";
import { focusCell } from "../../ui/cell-grid.tsx";
import { DialogButton } from "../../ui/dialog.tsx";
import { Entry } from "../../ui/entry.tsx";
import { PlayAgain, PlayHead } from "../../ui/play-area.tsx";
import { useOpen } from "../../ui/use-open.ts";
import { FindTable } from "./find-table.ts";
import { FindGauges } from "./gauges.tsx";
import { MapKey } from "./item-art.tsx";
import { FindMap } from "./map.tsx";
import { centreOn, Overview } from "./overview.tsx";
import { ScoreBoard } from "./score-board.tsx";
import { StartScreen } from "./start-screen.tsx";

export function FindScreen(): JSX.Element {
  const table = useOpen(() => new FindTable());
  const isChoosing = table.isChoosing.value;
  return (
    <GameFrame
      sitting={table.sitting}
      help={<FindHelp />}
      canSave={table.hasGame}
      onRestart={() => table.choose()}
    >
      {isChoosing ? <StartScreen table={table} /> : <Search table={table} />}
    </GameFrame>
  );
}

function Search({ table }: { table: FindTable }): JSX.Element {
  const { view, remark, firstLiveStep } = table;
  const scroller = useRef<HTMLDivElement>(null);
  const place = table.place.value;
  useLayoutEffect(() => {
    scrollTo(0, 0);
    const resumeAt = table.view.steps.at(-1)?.cell;
    if (resumeAt) centreOn(scroller.current, resumeAt, "instant");
    // The button that led here is gone.
    if (!table.view.status.over) focusCell(scroller.current, resumeAt ?? { row: 0, column: 0 });
  }, [table]);

  const unmaskTyped = (text: string): boolean => {
    const isTaken = table.unmaskTyped(text);
    const cell = table.view.steps.at(-1)?.cell;
    if (isTaken && cell) centreOn(scroller.current, cell);
    return isTaken;
  };

  return (
    <div class={view.status.over ? "play-area find ended" : "play-area find"}>
      <PlayHead
        status={view.status}
        headline={headlineOf(view)}
        detail={remark.current?.text ?? detailOf(view, place)}
        isRefusal={remark.current?.isRefusal}
      >
        <FindGauges view={view} />
      </PlayHead>
      <FindMap
        view={view}
        firstLiveStep={firstLiveStep}
        scroller={scroller}
        onChoose={(cell) => table.unmask(cell)}
      />
      <div class="find-foot">
        <Overview view={view} scroller={scroller} />
        {view.status.over ? (
          <div class="find-ending">
            <DialogButton title="Top 10" class="button play-button">
              {() => <ScoreBoard scores={table.scores} />}
            </DialogButton>
            <PlayAgain onClick={() => table.choose()} />
          </div>
        ) : (
          <Entry
            class="find-location"
            label="Row and column"
            example="3 15"
            action="Unmask"
            onEnter={unmaskTyped}
          />
        )}
        <MapKey />
        <p class="find-terms muted">
          <bdi>{view.name}</bdi> · {capitalised(view.difficulty)} · {tellCounts(view.counts)}
          {view.sonar && " · sonar"}
          {!view.ranked && " · unranked"}
        </p>
      </div>
    </div>
  );
}

function headlineOf({ shipsFound }: FindView): string {
  return `Find ${counted(SHIPS_TO_WIN - shipsFound, shipsFound === 0 ? "ship" : "more ship")}`;
}

function detailOf(view: FindView, place: FindTable["place"]["value"]): string {
  const outcome = tellOutcome(view);
  if (outcome && place)
    return `${outcome.detail}. ${place === "missed" ? "Not" : `Place ${place}`} in the Top 10.`;
  const step = view.steps.at(-1);
  return outcome?.detail ?? (step ? tellStep(step) : "Choose a square, or type its row and column.");
}

function FindHelp(): JSX.Element {
  return (
    <>
      <p>{FIND_RULES.join(" ")} Any square of a ship unmasks all of it.</p>
      <MapKey />
      <p>
        Choose a square, or type its row and column, such as <kbd>3 15</kbd>. On the map, the arrow keys move
        and <kbd>Enter</kbd> unmasks. On a small screen, slide the map or touch its overview.
      </p>
      <p class="muted">
        The score is 1000 × par ÷ steps. Minefield, custom numbers and sonar stay out of the Top 10.{" "}
        {SONAR_RULE}
      </p>
    </>
  );
}
