import type { ComponentChildren, JSX } from "preact";
import { t } from "../../../core/messages.ts";
import { itemAt } from "../../../core/result.ts";
import type { Marking } from "../../../games/solitaire/puzzle.ts";
import { IconButton } from "../../ui/icon.tsx";
import type { Adviser, Shown } from "./adviser.ts";

interface NoteProps {
  readonly tone?: "advice" | "fault" | "trial";
  readonly buttons?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** The one place for words below the grid. Its size never changes, so nothing moves under a finger. */
export function Note({ tone, buttons, children }: NoteProps): JSX.Element {
  return (
    <div class={`card puzzle-note ${tone ?? ""}`}>
      <div class="puzzle-words">{children}</div>
      <div class="puzzle-note-buttons">{buttons}</div>
    </div>
  );
}

interface AdviceNoteProps {
  readonly adviser: Adviser;
  readonly shown: Shown;
  /** A way out of the lesson. */
  readonly aside: ComponentChildren;
  onFollow(marking: Marking): void;
}

export function AdviceNote({ adviser, shown, aside, onFollow }: AdviceNoteProps): JSX.Element {
  const { kind, slides, index, marking } = shown;
  const { text, under = [], isBreach } = itemAt(slides, index);
  const isWhere = kind === "hint" && index === 0;
  // A hint's first slide is no step of its reasoning.
  const first = kind === "hint" ? 1 : 0;
  const steps = slides.length - first;
  const buttons =
    kind === "lesson" ? (
      aside
    ) : (
      <>
        {!isWhere && steps > 1 && (
          <div class="puzzle-stepper">
            <IconButton
              icon="previous"
              label={t("Previous step")}
              onClick={() => adviser.turnTo(Math.max(first, index - 1))}
            />
            <span>{`${index - first + 1}/${steps}`}</span>
            <IconButton icon="next" label={t("Next step")} onClick={() => adviser.turnTo(index + 1)} />
          </div>
        )}
        {marking && (
          <button
            type="button"
            class="button primary"
            onClick={() => (isWhere ? adviser.turnTo(1) : onFollow(marking))}
          >
            {isWhere ? t("Why?") : marking.empty ? t("Rub out") : t("Mark it")}
          </button>
        )}
        <IconButton icon="close" label={t("Close")} onClick={() => adviser.dismiss()} />
      </>
    );
  return (
    <Note tone={isBreach ? "fault" : "advice"} buttons={buttons}>
      {under.length > 0 && <p class="supposing">{under.join(" ")}</p>}
      <p>{text}</p>
    </Note>
  );
}
