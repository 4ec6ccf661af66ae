import type { ComponentChildren, JSX } from "preact";
import type { GameTypes } from "../../core/game.ts";
import type { Tally } from "../../play/progress.ts";
import { Frame } from "./frame.tsx";
import type { Sitting } from "./sitting.ts";

interface GameFrameProps<Types extends GameTypes> {
  readonly sitting: Sitting<Types>;
  readonly help: ComponentChildren;
  /** What Restart does, where a new match cannot begin without asking something first. */
  readonly onRestart?: () => void;
  /** False while a game is still being chosen, and there is none to save. */
  readonly canSave?: boolean;
  readonly children: ComponentChildren;
}

/** The frame of a game on this device: its tally, help, saving, Restart and Exit. */
export function GameFrame<Types extends GameTypes>(props: GameFrameProps<Types>): JSX.Element {
  const { sitting, help, onRestart = () => sitting.restart(), canSave = true, children } = props;
  const remark = sitting.marks.practice ? "Practice game" : tellTally(sitting.tally);
  return (
    <Frame
      title={sitting.game.title}
      remark={remark}
      help={help}
      recordOf={() => (canSave ? sitting.match.record : undefined)}
      onRestart={onRestart}
    >
      {children}
    </Frame>
  );
}

export function tellTally({ wins, losses }: Tally): string {
  return wins + losses === 0 ? "" : `Won ${wins} · Lost ${losses}`;
}
