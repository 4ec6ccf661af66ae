import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { PLAYER } from "../../../../core/game.ts";
import { t } from "../../../../core/messages.ts";
import { parseShareCode } from "../../../../games/battleship/formats/share.ts";
import { DeadEnd, Frame } from "../../../app/frame.tsx";
import { route } from "../../../app/route.ts";
import { GameReview } from "./review.tsx";

/** The review of a game that came in a link. */
export function SharedReview(): JSX.Element {
  const match = useMemo(() => parseShareCode(route.peek().argument), []);
  if (!match.ok)
    return (
      <DeadEnd title={t("Shared game")}>
        {t("This game cannot be shown.")} {match.reason}
      </DeadEnd>
    );
  const { record } = match.value;
  return (
    <Frame
      title={t("Shared game")}
      remark={t("Told as the person who shared it played it")}
      recordOf={() => record}
    >
      <GameReview record={record} seat={PLAYER} />
    </Frame>
  );
}
