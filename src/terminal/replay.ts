import { listingOf } from "../catalogue/catalogue.ts";
import type { Game, GameTypes } from "../core/game.ts";
import { Match } from "../core/match.ts";
import type { MatchRecord } from "../core/record.ts";
import { unwrap } from "../core/result.ts";
import { quoted } from "../core/text.ts";
import { routeIn } from "../core/typed.ts";
import { parseShareCode, REVIEW_ROUTE } from "../games/battleship/formats/share.ts";
import type { Snapshot } from "../play/live-game.ts";
import { LocalGame } from "../play/local-game.ts";
import type { Context } from "./context.ts";
import { loadTerminalGame, type Past } from "./screen.ts";
import { cannotOpen, readGame } from "./storage/record-file.ts";
import { browse, printReview } from "./ui/replay.ts";

const HELP = { rules: ["A saved game. The left and right keys step through it."], answers: [] };

/**
 * Shows a saved game of any kind: step by step on a full screen, and otherwise all at once.
 * @param name A file, the id of a game in the history, or a share link.
 */
export async function replay(context: Context, name: string): Promise<void> {
  const { terminal, dialogue, history } = context;
  const [, code] = routeIn(name).split(REVIEW_ROUTE);
  const source = code === undefined ? await readGame(history, name) : unwrap(parseShareCode(code)).record;
  if (!listingOf(source.game)) throw cannotOpen(name, `Flotilla has no game called ${quoted(source.game)}.`);
  const entry = await loadTerminalGame(source.game);
  const opened = LocalGame.open(
    entry.game,
    "id" in source ? source : { ...history.begin(source.game), record: source },
    history,
  );
  if (!opened.ok) throw cannotOpen(name, opened.reason);
  const last = { ...opened.value.snapshot, isHandover: false };
  const screen = entry.screen(context, {});
  const shown = await screen.replay(pastOf(entry.game, opened.value.record, last), entry.game.title);
  if (terminal.isFullScreen) {
    dialogue.offer(
      () => HELP,
      screen.commands(() => last),
    );
    const { caption = "", captionTone } = screen.captionOf(last);
    terminal.say(caption, captionTone);
    return browse(dialogue, shown);
  }
  terminal.print(() => [shown.title, ...shown.moments.map((moment) => moment.caption)]);
  terminal.show((canvas) => screen.drawEnding(last, canvas));
  printReview(terminal, shown);
}

/** A record's moments from one seat. Where two people share the device, they hold no secret until the game is over. */
export function pastOf<Types extends GameTypes>(
  game: Game<Types>,
  record: MatchRecord,
  last: Snapshot<Types>,
): Past<Types> {
  const match = unwrap(Match.replay(game, record));
  const hide = last.isShared && !last.status.over ? game.withoutSecrets : undefined;
  return {
    record: match.record,
    last,
    after(moveCount) {
      const then = match.rewind(moveCount);
      const view = then.view(last.seat);
      return { ...last, status: then.status, view: hide?.(view) ?? view };
    },
  };
}
