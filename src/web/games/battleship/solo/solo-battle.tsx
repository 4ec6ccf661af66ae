import "./solo.css";
import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { t } from "../../../../core/messages.ts";
import type { Battleship } from "../../../../games/battleship/rules/game.ts";
import { tellShot } from "../../../../games/battleship/rules/narration.ts";
import type { Playback } from "../../../app/playback.ts";
import { Board } from "../../../ui/board/board.tsx";
import { coordinates } from "../../../ui/board/naming.ts";
import { lazy } from "../../../ui/lazy.tsx";
import { Remark } from "../../../ui/remark.ts";
import { ShotPicker } from "../battle/shot-picker.ts";
import { Impacts, Side } from "../battle/side.tsx";
import { useWhatIsLeft } from "../battle/use-what-is-left.ts";
import { ChosenPoint, NamingPad } from "../naming/lazy-pad.ts";

export const GameReview = lazy(async () => (await import("../review/review.tsx")).GameReview);

interface SoloBattleProps {
  readonly playback: Playback<Battleship>;
  readonly headline: string;
  /** What is said before the first shot. */
  readonly advice: string;
  /** Stands in for the headline once the fleet is sunk. */
  readonly outcome: ComponentChildren;
  /** What goes below or beside the board. */
  readonly children?: ComponentChildren;
}

/** One board to fire at, with nobody firing back. */
export function SoloBattle({ playback, headline, advice, outcome, children }: SoloBattleProps): JSX.Element {
  const { remark, picker } = useMemo(() => {
    const remark = new Remark(() => playback.latest.view.shots.length);
    return { remark, picker: new ShotPicker(playback, remark) };
  }, [playback]);
  useWhatIsLeft(playback, remark);
  const { view } = playback;
  const { enemy, shots, seat, status } = view;
  const { unnamed, demandsNames } = picker;
  const last = shots.at(-1);
  return (
    <div class={status.over ? "solo over" : demandsNames ? "solo naming" : "solo"}>
      <div class="solo-head">
        {status.over ? (
          outcome
        ) : (
          <>
            <Prompt
              headline={headline}
              detail={last ? tellShot(view, last, coordinates.value) : advice}
              remark={remark}
            />
            <p class="solo-count">
              <span class="caption">{t("Shots")}</span> <b key={shots.length}>{shots.length}</b>
            </p>
          </>
        )}
      </div>
      <Side whose="enemy" board={enemy} showsHits isOver={status.over}>
        <div class={status.over ? undefined : "targeting"}>
          <Board
            label={t("Enemy waters")}
            board={enemy}
            ignoresTyping={status.over || demandsNames}
            onChoose={(cell) => picker.choose(cell)}
          >
            <Impacts playback={playback} by={seat} />
            {unnamed && <ChosenPoint unnamed={unnamed} />}
          </Board>
        </div>
      </Side>
      {unnamed ? <NamingPad picker={picker} unnamed={unnamed} /> : <div class="solo-panel">{children}</div>}
    </div>
  );
}

/** What to do now, and the answer to the player's latest action. */
export function Prompt({
  headline,
  detail,
  remark,
}: {
  headline: string;
  detail: string;
  remark: Remark;
}): JSX.Element {
  const said = remark.current;
  return (
    <div>
      <p class="solo-headline">{headline}</p>
      <p class={said?.isRefusal ? "solo-detail refusal" : "solo-detail"}>{said?.text ?? detail}</p>
    </div>
  );
}

export function SoloHelp({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <>
      <p>
        {t(
          "Five ships are hidden, 5, 4, 3, 3 and 2 squares long. They may touch. Sink them in as few shots as you can. Nobody fires back, there is no coach, and you have one try.",
        )}
      </p>
      {children}
      <p class="muted">
        {t(
          "Aim is 0 for guessing and 100 for always picking the most likely square. Luck is how many more hits you got than your shots would usually get. Expert is the best computer player, on the same fleet.",
        )}
      </p>
    </>
  );
}

export function tellSunk(shots: number): string {
  return t("Sunk in {shots, plural, one {# shot} other {# shots}}", { shots });
}
