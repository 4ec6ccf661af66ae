import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { mayMove } from "../../../../core/game.ts";
import type { Battleship } from "../../../../games/battleship/rules/game.ts";
import { tellRules } from "../../../../games/battleship/rules/narration.ts";
import type { Rules } from "../../../../games/battleship/rules/rules.ts";
import type { FriendClient, FriendSnapshot } from "../../../../online/client.ts";
import type { FoundServer } from "../../../../online/discovery.ts";
import type { MatchReport } from "../../../../online/match-report.ts";
import { ownRecord } from "../../../../online/match-report.ts";
import { presenceOf, REMATCH_OFFER } from "../../../../online/presence.ts";
import { Frame } from "../../../app/frame.tsx";
import type { Playback } from "../../../app/playback.ts";
import { pageState } from "../../../app/route.ts";
import { Dialog, DialogButton } from "../../../ui/dialog.tsx";
import { notify } from "../../../ui/notices.tsx";
import { Battle } from "../battle/battle.tsx";
import { BattleshipHelp } from "../help.tsx";
import { nameOfRules } from "../setup/rules-button.tsx";
import { Invitation } from "./invitation.tsx";
import { MatchRulesButton, RematchButton, ResignButton } from "./match-buttons.tsx";
import { tellHoldUp } from "./news.ts";

interface FriendBattleProps {
  readonly server: FoundServer;
  readonly client: FriendClient;
  readonly playback: Playback<Battleship>;
  readonly snapshot: FriendSnapshot;
  readonly match: MatchReport;
  readonly onOtherRules: (rules: Rules) => void;
}

/** A match against a friend, once the seat is taken. There is no coach until it is over. */
export function FriendBattle(props: FriendBattleProps): JSX.Element {
  const { server, client, playback, snapshot, match, onOtherRules } = props;
  const { rules, status, seat, own } = playback.view;
  const [isInviting, setInviting] = useState(!own.ready);
  const isAlone = match.friend === "awaited";
  const presence = presenceOf(snapshot);

  const isOfferHidden = pageState.value.isReviewing && match.rematch.friend;
  useEffect(() => {
    if (!isOfferHidden) return undefined;
    return notify(REMATCH_OFFER, { label: "Accept the rematch", run: () => client.offerRematch() });
  }, [isOfferHidden, client]);

  // A player who is waiting in another tab sees the turn come.
  const isDue = match.view.own.ready && mayMove(match.view.status, seat);
  useEffect(() => {
    document.title = `${isDue ? "Your turn" : "Battleship"} · Flotilla`;
  }, [isDue]);

  const help = (
    <>
      <p>
        <b>With a friend</b>, you both place a fleet and press Ready. The host fires first, and rematches
        alternate. The coach is off until the game is over.
      </p>
      <BattleshipHelp rules={rules} />
    </>
  );
  const rulesButton = isAlone ? (
    <MatchRulesButton rules={rules} onChange={onOtherRules} />
  ) : (
    <DialogButton title="How to play" label={`${nameOfRules(rules)}…`}>
      {() => help}
    </DialogButton>
  );

  return (
    <Frame
      title="Battleship"
      remark={`With a friend${match.game > 1 ? `, game ${match.game}` : ""}: ${tellRules(rules)}`}
      help={help}
      recordOf={() => ownRecord(match)}
    >
      <Battle
        key={playback}
        playback={playback}
        headline={tellHoldUp(snapshot)}
        ownAside={rulesButton}
        enemyAside={<span class={`muted presence ${presence.kind}`}>{presence.text}</span>}
      >
        {status.over ? (
          <RematchButton client={client} match={match} />
        ) : isAlone ? (
          <button type="button" class="button" onClick={() => setInviting(true)}>
            Show the link
          </button>
        ) : (
          <ResignButton client={client} />
        )}
      </Battle>
      {isAlone && isInviting && (
        <Dialog title="Invite a friend" onClosed={() => setInviting(false)}>
          {(close) => (
            <Invitation server={server} matchToken={match.matchToken} onDone={close}>
              {rulesButton}
            </Invitation>
          )}
        </Dialog>
      )}
    </Frame>
  );
}
