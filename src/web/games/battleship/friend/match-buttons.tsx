import type { JSX } from "preact";
import type { Result } from "../../../../core/result.ts";
import { battleship } from "../../../../games/battleship/rules/game.ts";
import { makeFleet, playAlike } from "../../../../games/battleship/rules/presets.ts";
import type { Rules } from "../../../../games/battleship/rules/rules.ts";
import type { FriendClient } from "../../../../online/client.ts";
import type { MatchReport } from "../../../../online/match-report.ts";
import { DialogButton } from "../../../ui/dialog.tsx";
import { RulesButton } from "../setup/rules-button.tsx";

/** A match keeps its rules, so that nobody joins one game and finds another. Other rules get a new link. */
export function MatchRulesButton({
  rules,
  onChange,
}: {
  rules: Rules;
  onChange: (rules: Rules) => void;
}): JSX.Element {
  const choose = (chosen: Rules): Result<unknown> => {
    const playable = battleship.start({ rules: chosen, opponent: "friend", first: 0 });
    if (playable.ok && !isSame(chosen, rules)) onChange(chosen);
    return playable;
  };
  return (
    <RulesButton rules={rules} onChoose={choose}>
      <p>Other rules give a new link, so choose them before you send it.</p>
    </RulesButton>
  );
}

function isSame(one: Rules, other: Rules): boolean {
  return playAlike(one, other) && makeFleet(one.fleet) === makeFleet(other.fleet);
}

export function RematchButton({ client, match }: { client: FriendClient; match: MatchReport }): JSX.Element {
  const { you, friend } = match.rematch;
  return (
    <button
      type="button"
      class="button primary"
      aria-disabled={you}
      onClick={() => you || client.offerRematch()}
    >
      {you ? "Rematch offered…" : friend ? "Accept the rematch" : "Offer a rematch"}
    </button>
  );
}

export function ResignButton({ client }: { client: FriendClient }): JSX.Element {
  return (
    <DialogButton title="Resign this game?" label="Resign" class="button quiet">
      {(close) => (
        <>
          <p>
            Your friend wins, and you both see the two fleets. To leave for a while instead, use Exit: your
            seat is kept.
          </p>
          <div class="row">
            <button type="button" class="button" onClick={close}>
              Play on
            </button>
            <button
              type="button"
              class="button primary"
              onClick={() => {
                close();
                client.play({ type: "resign" });
              }}
            >
              Yes, resign
            </button>
          </div>
        </>
      )}
    </DialogButton>
  );
}
