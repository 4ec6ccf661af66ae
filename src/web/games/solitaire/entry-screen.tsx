import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../../../core/messages.ts";
import { parseCode } from "../../../games/solitaire/code.ts";
import { type SolitaireSetup, solitaire } from "../../../games/solitaire/game.ts";
import type { Puzzle } from "../../../games/solitaire/puzzle.ts";
import { CurrentGame } from "../../../play/current-game.ts";
import { localDate } from "../../../play/daily/dates.ts";
import { setupOn } from "../../../play/solitaire/daily-puzzle.ts";
import { seedOfEntered } from "../../../play/solitaire/entered-puzzle.ts";
import { dailyPathOf, keyOf, routeOf } from "../../../play/storage/saved-game.ts";
import { DeadEnd, Frame } from "../../app/frame.tsx";
import { route } from "../../app/route.ts";
import { gameHistory } from "../../app/storage.ts";
import { Editor } from "./editor.tsx";
import { useAnswer } from "./solver-worker.ts";

/** `#/puzzle` takes in a puzzle from elsewhere, and `#/puzzle/CODE` plays one. */
export function EntryScreen(): JSX.Element {
  const { argument } = route.value;
  if (!argument) return <Editor />;
  const puzzle = parseCode(argument);
  if (puzzle.ok) return <SharedPuzzle puzzle={puzzle.value} />;
  return (
    <DeadEnd title={t("Enter a puzzle")} way={{ path: "puzzle", label: t("Enter a puzzle") }}>
      {puzzle.reason}
    </DeadEnd>
  );
}

/** One with no solution, or with several, opens in the editor, which says so. */
function SharedPuzzle({ puzzle }: { puzzle: Puzzle }): JSX.Element {
  const setup = useAnswer(puzzle, (tasks) => tasks.setupOfEntered(puzzle))?.answer;
  useLayoutEffect(() => {
    let isHere = true;
    if (setup?.ok) void pathToPlay(setup.value).then((path) => isHere && location.replace(`#/${path}`));
    return () => {
      isHere = false;
    };
  }, [setup]);
  if (setup?.ok === false) return <Editor first={puzzle} />;
  return (
    <Frame title={t("game|Battleship Solitaire")}>
      <p class="card lone" role="status">
        {t("Thinking…")}
      </p>
    </Frame>
  );
}

/** The same link goes on with the same game, and today's puzzle is the daily attempt. */
async function pathToPlay(setup: SolitaireSetup): Promise<string> {
  const [seed, today] = [seedOfEntered(setup.puzzle), localDate(new Date())];
  if (seed === seedOfEntered(setupOn(today).puzzle)) return dailyPathOf(solitaire.id, today);
  const key = keyOf({ id: "", game: solitaire.id, record: { seed } });
  const begun = (await gameHistory.summaries()).findLast(
    (game) => game.key === key && game.kind.outcome === "unfinished",
  );
  if (begun) return `${solitaire.id}/${begun.id}`;
  return routeOf(new CurrentGame(gameHistory, solitaire).startWith({ seed }, setup, true).saved);
}
