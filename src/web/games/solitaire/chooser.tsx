import "./chooser.css";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { t } from "../../../core/messages.ts";
import type { Solitaire, SolitaireView } from "../../../games/solitaire/game.ts";
import { type PuzzleKind, SIZES, USUAL_KIND } from "../../../games/solitaire/kinds.ts";
import { LESSON } from "../../../games/solitaire/lesson.ts";
import { GRADES } from "../../../games/solitaire/puzzle.ts";
import { gradeName, tellGrade } from "../../../games/solitaire/words.ts";
import { newDetails, type SetUp } from "../../../play/current-game.ts";
import type { StartProps } from "../../app/game-screen.tsx";
import { practiceSeed } from "../../app/route.ts";
import { Choice } from "../../ui/choice.tsx";
import { notify } from "../../ui/notices.tsx";
import { SolverWorker } from "./solver-worker.ts";

/** The size and grade that come naturally after a puzzle. */
export function kindAfter(view?: SolitaireView): PuzzleKind {
  const size = SIZES.find((known) => known === view?.puzzle.rows.length) ?? USUAL_KIND.size;
  return { size, grade: view?.grade ?? USUAL_KIND.grade };
}

/** Makes a puzzle in the worker, and then starts it. */
export function useMaker(
  onStart: (setUp: SetUp<Solitaire>) => void,
): [make: (kind: PuzzleKind) => void, isBusy: boolean] {
  const worker = useMemo(() => new SolverWorker(), []);
  const [isBusy, setBusy] = useState(false);
  useLayoutEffect(() => () => worker.close(), [worker]);
  const make = async (kind: PuzzleKind): Promise<void> => {
    // A second choice takes the place of one that is still being made.
    if (isBusy) worker.close();
    setBusy(true);
    const setup = await worker.ask((tasks) => tasks.makeSetup(kind, newDetails(practiceSeed).seed));
    setBusy(false);
    if (setup.ok) onStart(() => setup.value);
    else notify(setup.reason);
  };
  return [(kind) => void make(kind), isBusy];
}

/** Asks which puzzle to play. A newcomer is not asked, and gets the lesson. */
export function Chooser({ previous, onStart, onCancel }: StartProps<Solitaire>): JSX.Element | null {
  const [kind, setKind] = useState(kindAfter(previous));
  const [make, isBusy] = useMaker(onStart);
  useLayoutEffect(() => {
    if (!previous && practiceSeed === undefined) onStart(() => LESSON);
    else if (!previous) make(kind);
  }, []);
  return (
    <div class="card puzzle-chooser">
      <h2>{t("New puzzle")}</h2>
      <Choice
        legend={t("Size")}
        options={SIZES}
        labelOf={(size) => `${size}×${size}`}
        value={kind.size}
        onChange={(size) => setKind({ ...kind, size })}
      />
      <div class="grades">
        <Choice
          legend={t("Grade")}
          options={GRADES}
          labelOf={(grade) => (
            <span>
              {gradeName(grade)} <span class="muted">{tellGrade(grade)}</span>
            </span>
          )}
          value={kind.grade}
          onChange={(grade) => setKind({ ...kind, grade })}
        />
      </div>
      <div class="row">
        {onCancel && (
          <button type="button" class="button" onClick={onCancel}>
            {t("Cancel")}
          </button>
        )}
        <button type="button" class="button primary" aria-busy={isBusy} onClick={() => make(kind)}>
          {isBusy ? t("Making a puzzle…") : t("Start")}
        </button>
      </div>
      <div class="puzzle-ways">
        <a href="#/daily/solitaire">{t("Today's puzzle")}</a>
        <a href="#/puzzle">{t("Enter a puzzle")}</a>
        <button type="button" class="link" onClick={() => onStart(() => LESSON)}>
          {t("Learn the rules")}
        </button>
        <a href="#/print/puzzles">{t("Puzzles to print")}</a>
      </div>
    </div>
  );
}
