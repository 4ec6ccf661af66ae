import { Match } from "../core/match.ts";
import type { MatchRecord } from "../core/record.ts";
import { unwrap } from "../core/result.ts";
import { quoted } from "../core/text.ts";
import { parseShareCode, REVIEW_ROUTE } from "../games/battleship/formats/share.ts";
import type { Context } from "./context.ts";
import { GAMES } from "./games.ts";
import { cannotOpen, readRecord } from "./storage/record-file.ts";
import { browse, captionOf, printReview } from "./story.ts";

const HELP = { rules: ["A saved game. The left and right keys step through it."], answers: [] };

/**
 * Shows a saved game of any kind: step by step on a full screen, and otherwise all at once.
 * @param source A file, or a share link.
 */
export async function replay(context: Context, source: string): Promise<void> {
  const { terminal, dialogue } = context;
  const record = recordIn(source);
  const listing = GAMES.find(({ game }) => game.id === record.game);
  if (!listing) throw cannotOpen(source, `Flotilla has no game called ${quoted(record.game)}.`);
  const replayed = Match.replay(listing.game, record);
  if (!replayed.ok) throw cannotOpen(source, replayed.reason);
  const match = replayed.value;
  const screen = await listing.screen(context, []);
  const story = await screen.story(match);
  const { caption = "This game is unfinished.", captionTone } = captionOf(screen.outcome(match));
  if (terminal.isFullScreen) {
    dialogue.offer(
      () => HELP,
      screen.commands(() => match),
    );
    terminal.say(caption, captionTone);
    return browse(context, story);
  }
  terminal.print(() => [story.title, ...story.moments.map((moment) => moment.caption)]);
  terminal.show((canvas) => ({ ...screen.draw(match, canvas), caption }));
  printReview(terminal, story);
}

function recordIn(source: string): MatchRecord {
  const [, code] = source.split(REVIEW_ROUTE);
  return code === undefined ? readRecord(source) : unwrap(parseShareCode(code)).record;
}
