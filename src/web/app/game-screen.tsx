import type { ComponentType, JSX } from "preact";
import { listingOf, titleOf } from "../../catalogue/catalogue.ts";
import type { GameTypes } from "../../core/game.ts";
import { t } from "../../core/messages.ts";
import type { Result } from "../../core/result.ts";
import { accept } from "../../core/result.ts";
import type { SetUp } from "../../play/current-game.ts";
import type { Tally } from "../../play/tally.ts";
import { readTally } from "../../play/tally.ts";
import { useOpen } from "../ui/use-open.ts";
import { Frame } from "./frame.tsx";
import { LocalPlay, type PlayRules } from "./local-play.ts";
import type { Playback } from "./playback.ts";
import { practiceSeed } from "./route.ts";
import { gameHistory } from "./storage.ts";
import { useHistory } from "./use-history.ts";

export interface PlayProps<Types extends GameTypes> {
  readonly playback: Playback<Types>;
  /** Begins a new game: like the last, or with this setup. */
  restart(setUp?: SetUp<Types>): void;
  /** Changes the setup of a game that has not begun. */
  changeSetup(setup: Types["setup"]): Result<unknown>;
}

export interface StartProps<Types extends GameTypes> {
  readonly previous?: Types["view"];
  onStart(setUp: SetUp<Types>): void;
  /** Left out where there is no game to go back to. */
  onCancel?(): void;
}

export interface PageGame<Types extends GameTypes> extends PlayRules<Types> {
  /** Stands in for the game's own title. */
  title?(): string;
  /** The text of "How to play". */
  readonly Help: ComponentType<{ view?: Types["view"] }>;
  /** Draws a game. It starts afresh for each, so it need not clear its own state. */
  readonly Play: ComponentType<PlayProps<Types>>;
  /** Asks for the setup, where there is no `setUp`. */
  readonly Start?: ComponentType<StartProps<Types>>;
}

/** A game's whole screen, which `games/ID/screen.tsx` exports by default. It adds saving, the tally, Restart and Exit. */
export function gameScreen<Types extends GameTypes>(page: PageGame<Types>): ComponentType {
  const { Help, Play, Start } = page;
  return function GameScreen(): JSX.Element | null {
    const play = useOpen(() => new LocalPlay(page));
    const [playback, isChoosing] = [play.playback.value, play.isChoosing.value];
    const shown = playback?.shown;
    const restart = (setUp?: SetUp<Types>): void => play.restart(setUp);
    const onCancel = (): void => {
      play.isChoosing.value = false;
    };
    // A result enters the tally on the screen only when its last move has been shown.
    const except = shown?.status.over ? undefined : play.current.game?.saved.id;
    const tally = useHistory(
      async () => (practiceSeed === undefined ? readTally(gameHistory, page.game.id, { except }) : undefined),
      except,
    );
    if (!playback && !isChoosing) return null;
    return (
      <Frame
        title={page.title?.() ?? titleOf(page.game.id)}
        remark={
          shown?.isPractice
            ? t("Practice game")
            : play.current.game?.isTallied === false
              ? ""
              : tellTally(tally, page.game.id)
        }
        help={<Help view={shown?.view} />}
        recordOf={() => play.current.game?.record}
        onRestart={() => restart()}
      >
        {isChoosing && Start && (
          <Start previous={play.current.previousView} onStart={restart} onCancel={playback && onCancel} />
        )}
        {!isChoosing && playback && (
          <Play
            key={playback}
            playback={playback}
            restart={restart}
            changeSetup={(setup) => play.current.game?.changeSetup(setup) ?? accept(undefined)}
          />
        )}
      </Frame>
    );
  };
}

export function tellTally({ wins, losses }: Tally = { wins: 0, losses: 0 }, game = ""): string {
  if (wins + losses === 0) return "";
  return listingOf(game)?.isPuzzle
    ? t("Solved {wins}", { wins })
    : t("Won {wins} · Lost {losses}", { wins, losses });
}
