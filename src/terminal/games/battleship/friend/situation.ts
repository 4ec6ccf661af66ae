import { tellOutcome } from "../../../../games/battleship/rules/narration.ts";
import type { FriendSnapshot } from "../../../../online/client.ts";
import type { MatchReport } from "../../../../online/match-report.ts";
import { presenceOf, REMATCH_OFFER } from "../../../../online/presence.ts";
import { captionOf } from "../../../story.ts";
import type { Canvas, Frame } from "../../../ui/terminal.ts";

/** A table's frame, with who is on the line, what is being waited for, and at the end the offer of a rematch. */
export function withSituation(
  frame: Frame,
  snapshot: FriendSnapshot,
  report: MatchReport,
  canvas: Canvas,
): Frame {
  const { view, rematch } = report;
  const status = presenceOf(snapshot).text;
  if (view.status.over) {
    const offer = rematch.friend ? `${REMATCH_OFFER} Accept?` : "Offer a rematch?";
    return {
      ...frame,
      // Plain text has told the outcome already, and tells it only once.
      ...(canvas.isFullScreen && captionOf(tellOutcome(view))),
      status,
      prompt: rematch.you ? "Waiting for your friend to accept the rematch" : `${offer} (yes or no)`,
      preset: canvas.isFullScreen && !rematch.you ? "yes" : undefined,
      keys: "review step through the game   share as a link   save FILE keep it   quit",
    };
  }
  if (snapshot.pending)
    return { ...frame, status, prompt: "Your move is on its way", preset: undefined, keys: "quit" };
  if (frame.prompt) return { ...frame, status };
  const prompt = view.enemy.ready ? "Your friend's turn" : "Waiting for your friend's fleet";
  return { ...frame, status, prompt, keys: "resign   ? help   quit keeps your seat" };
}
