import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../../../core/messages.ts";
import { accept, type Result } from "../../../../core/result.ts";
import { battleship } from "../../../../games/battleship/rules/game.ts";
import { tellRules } from "../../../../games/battleship/rules/narration.ts";
import { makeFleet, playAlike } from "../../../../games/battleship/rules/presets.ts";
import type { Rules } from "../../../../games/battleship/rules/rules.ts";
import type { Clock } from "../../../../online/clock.ts";
import type { FoundServer } from "../../../../online/discovery.ts";
import { tellRematchOffer } from "../../../../online/match-words.ts";
import { pageState } from "../../../app/route.ts";
import { Dialog, DialogButton } from "../../../ui/dialog.tsx";
import { notify } from "../../../ui/notices.tsx";
import { preferences } from "../preferences.ts";
import { nameOfRules } from "../setup/rules-button.tsx";
import { RulesForm } from "../setup/rules-form.tsx";
import { ClockSelect } from "./clock.tsx";
import { Invitation } from "./invitation.tsx";
import { RematchButton } from "./match-buttons.tsx";
import type { ShownMatch } from "./match-playback.ts";
import { OnlineBattle, OnlineHelp } from "./online-battle.tsx";

/** A match by link, with its invitation, the host's choice of rules, and rematches. */
export function FriendBattle({ server, match }: { server: FoundServer; match: ShownMatch }): JSX.Element {
  const { client, report } = match;
  const { rules, seat, own, shots, status } = report.view;
  const [isInviting, setInviting] = useState(!own.ready);
  // The form is held here, so that it stays open whatever the friend does meanwhile.
  const [isChoosingRules, setChoosingRules] = useState(false);
  const mayChooseRules = seat === 0 && report.game === 1 && shots.length === 0 && !status.over;

  const isOfferHidden = pageState.value.isReviewing && report.rematch.friend;
  useEffect(() => {
    if (!isOfferHidden) return undefined;
    return notify(tellRematchOffer(), { label: t("Accept the rematch"), run: () => client.offerRematch() });
  }, [isOfferHidden, client]);

  const introduction = t(
    "You both place a fleet and press Ready. The host fires first, and rematches alternate.",
  );
  const rulesButton = mayChooseRules ? (
    <button type="button" class="button" aria-haspopup="dialog" onClick={() => setChoosingRules(true)}>
      {nameOfRules(rules)}…
    </button>
  ) : (
    <DialogButton title={t("How to play")} label={`${nameOfRules(rules)}…`}>
      {() => <OnlineHelp match={match} introduction={introduction} />}
    </DialogButton>
  );

  return (
    <OnlineBattle
      match={match}
      remark={
        report.game === 1
          ? t("With a friend: {rules}", { rules: tellRules(rules) })
          : t("With a friend, game {game}: {rules}", { game: report.game, rules: tellRules(rules) })
      }
      introduction={introduction}
      aside={rulesButton}
      ending={<RematchButton client={client} report={report} />}
      whileAlone={
        <button type="button" class="button" onClick={() => setInviting(true)}>
          {t("Show the link")}
        </button>
      }
    >
      {report.friend === "awaited" && isInviting && (
        <Dialog title={t("Invite a friend")} onClosed={() => setInviting(false)}>
          {(close) => (
            <Invitation server={server} matchToken={report.matchToken} onDone={close}>
              {rulesButton}
            </Invitation>
          )}
        </Dialog>
      )}
      {isChoosingRules && (
        <Dialog title={t("Rules")} onClosed={() => setChoosingRules(false)}>
          {(close) => <MatchRules match={match} onDone={close} />}
        </Dialog>
      )}
    </OnlineBattle>
  );
}

function MatchRules({ match, onDone }: { match: ShownMatch; onDone(): void }): JSX.Element {
  const { client, report } = match;
  const [clock, setClock] = useState<Clock | undefined>(report.clock);
  const choose = (rules: Rules): Result<unknown> => {
    if (isSame(rules, report.view.rules) && clock?.turnSeconds === report.clock?.turnSeconds)
      return accept(undefined);
    const playable = battleship.start({ rules, opponent: "friend", first: 0 });
    if (!playable.ok) return playable;
    preferences.update({ setup: { ...preferences.value.setup, rules } });
    return client.changeRules(rules, clock);
  };
  return (
    <>
      <p role="status">
        {report.friend === "awaited"
          ? t("The link stays the same when you change the rules.")
          : t("Your friend has joined. After a change, you both place your fleets afresh.")}
      </p>
      <ClockSelect clock={clock} isOptional onChange={setClock} />
      <RulesForm rules={report.view.rules} onChoose={choose} onDone={onDone} />
    </>
  );
}

function isSame(one: Rules, other: Rules): boolean {
  return playAlike(one, other) && makeFleet(one.fleet) === makeFleet(other.fleet);
}
