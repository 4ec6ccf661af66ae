import type { JSX } from "preact";
import { t } from "../../../core/messages.ts";
import type { Battleship } from "../../../games/battleship/rules/game.ts";
import { gameShareText, reviewRouteOf } from "../../../play/battleship/share-text.ts";
import type { Snapshot } from "../../../play/live-game.ts";
import { ShareButton } from "../../online/sharing.tsx";

/** Shares the outcome of an ordinary game, with a link to its review. */
export function ShareGame({ snapshot }: { snapshot: Snapshot<Battleship> }): JSX.Element {
  return <ShareButton label={t("Share")} lines={gameShareText(snapshot)} route={reviewRouteOf(snapshot)} />;
}
