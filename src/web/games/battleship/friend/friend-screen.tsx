import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../../../core/messages.ts";
import { accept, type Result } from "../../../../core/result.ts";
import { battleship } from "../../../../games/battleship/rules/game.ts";
import { playAlike } from "../../../../games/battleship/rules/presets.ts";
import type { Rules } from "../../../../games/battleship/rules/rules.ts";
import { makeFleet, tellRules } from "../../../../games/battleship/rules/rules-text.ts";
import type { Clock } from "../../../../online/clock.ts";
import type { FoundServer } from "../../../../online/discovery.ts";
import { parseLink } from "../../../../online/link.ts";
import { LiveMatch } from "../../../../play/battleship/live/live-match.ts";
import { tellRematchOffer } from "../../../../play/battleship/live/match-words.ts";
import { seatIn } from "../../../../play/battleship/live/seats.ts";
import { DeadEnd } from "../../../app/frame.tsx";
import { pageAddress, pageState, route, setPageState } from "../../../app/route.ts";
import { gameHistory } from "../../../app/storage.ts";
import { Dialog, DialogButton } from "../../../ui/dialog.tsx";
import { IconButton } from "../../../ui/icon.tsx";
import { notify } from "../../../ui/notices.tsx";
import { ClockSelect } from "../online/clock.tsx";
import { Invitation } from "../online/invitation.tsx";
import { OnlineBattle, OnlineHelp } from "../online/online-battle.tsx";
import { ShownMatch } from "../online/shown-match.ts";
import { Connecting, WithServer } from "../online/with-server.tsx";
import { preferences } from "../preferences.ts";
import { nameOfRules } from "../setup/rules-button.tsx";
import { RulesForm } from "../setup/rules-form.tsx";
import { OwnSeat } from "./own-seat.tsx";

/** `#/friend` creates a match, and `#/friend/TOKEN` takes a seat in one. */
export function FriendScreen(): JSX.Element {
  const [link] = useState(() => (route.peek().argument ? parseLink(location.href) : undefined));
  const title = t("Play a friend");
  if (link && !link.ok)
    return (
      <WithServer title={title} isInvited>
        {() => <DeadEnd title={title}>{link.reason}</DeadEnd>}
      </WithServer>
    );
  // A visitor who was turned away has a token too, but no match waits for them.
  const hasSeat = link && seatIn(gameHistory.storage, link.value)?.waitingFor !== undefined;
  return (
    <WithServer title={title} isInvited={link?.ok} hasSeat={hasSeat}>
      {(server) => <Seated title={title} server={server} invited={link?.value} />}
    </WithServer>
  );
}

/** Holds the seat for as long as the screen is open. */
function Seated({
  title,
  server,
  invited,
}: {
  title: string;
  server: FoundServer;
  invited?: { matchToken: string; seatToken?: string };
}): JSX.Element {
  const [joined, setJoined] = useState<Result<ShownMatch>>();
  const [problem, onProblem] = useState<string>();
  useLayoutEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    const choice = invited ?? { rules: preferences.value.setup.rules };
    const options = { ...choice, page: pageAddress(), WebSocket, isPatient: true, signal, onProblem };
    void LiveMatch.join(gameHistory, options).then((seated) => {
      if (!seated.ok) return setJoined(seated);
      // A name that has been used before is given again. If that fails, the seat's dialog shows none.
      if (seated.value.snapshot.names?.you === undefined) seated.value.giveName(preferences.value.name ?? "");
      const shown = new ShownMatch(seated.value);
      signal.addEventListener("abort", () => shown.close());
      setJoined(accept(shown));
    });
    return () => leaving.abort();
  }, []);

  if (!joined) return <Connecting title={title}>{problem}</Connecting>;
  if (!joined.ok)
    return (
      <DeadEnd title={title}>
        {joined.reason}{" "}
        {joined.code === "seats-taken" &&
          t(
            "If one of them is yours, open the match where you began it, and choose “Your seat”, then “Play on another device”.",
          )}
      </DeadEnd>
    );
  const { refusal } = joined.value.snapshot.value;
  return refusal ? (
    <DeadEnd title={title}>{refusal.reason}</DeadEnd>
  ) : (
    <FriendBattle server={server} shown={joined.value} />
  );
}

/** A match by link, with its invitation, the host's choice of rules, and rematches. */
function FriendBattle({ server, shown }: { server: FoundServer; shown: ShownMatch }): JSX.Element {
  const { match } = shown;
  const { game, view, friend, rematch, matchToken, record, names } = shown.snapshot.value;
  const { rules, seat, own, shots, status } = view;
  const [isInviting, setInviting] = useState(!own.ready);
  // The form is held here, so that it stays open whatever the friend does meanwhile.
  const [isChoosingRules, setChoosingRules] = useState(false);
  const [isAtSeat, setAtSeat] = useState(false);
  const mayChooseRules = seat === 0 && game === 1 && shots.length === 0 && !status.over;

  // The address becomes the match's link, so that a reload comes back to it.
  useLayoutEffect(
    () => setPageState(record ? pageState.peek() : {}, `friend/${matchToken}`),
    [shown.playback.value],
  );

  const isOfferHidden = pageState.value.isReviewing && rematch.friend;
  useEffect(() => {
    if (!isOfferHidden) return undefined;
    return notify(tellRematchOffer(), { label: t("Accept the rematch"), run: () => match.offerRematch() });
  }, [isOfferHidden, match]);

  const introduction = t(
    "You both place a fleet and press Ready. The host fires first, and rematches alternate.",
  );
  const rulesButton = mayChooseRules ? (
    <button type="button" class="button" aria-haspopup="dialog" onClick={() => setChoosingRules(true)}>
      {nameOfRules(rules)}…
    </button>
  ) : (
    <DialogButton title={t("How to play")} label={`${nameOfRules(rules)}…`}>
      {() => <OnlineHelp shown={shown} introduction={introduction} />}
    </DialogButton>
  );

  return (
    <OnlineBattle
      shown={shown}
      remark={
        game === 1
          ? t("With a friend: {rules}", { rules: tellRules(rules) })
          : t("With a friend, game {game}: {rules}", { game, rules: tellRules(rules) })
      }
      introduction={introduction}
      aside={
        <>
          {rulesButton}
          <IconButton icon="person" label={t("Your seat")} onClick={() => setAtSeat(true)} />
        </>
      }
      ending={
        <button
          type="button"
          class="button primary"
          aria-disabled={rematch.you}
          onClick={() => rematch.you || match.offerRematch()}
        >
          {rematch.you
            ? t("Rematch offered…")
            : rematch.friend
              ? t("Accept the rematch")
              : t("Offer a rematch")}
        </button>
      }
      whileAlone={
        <button type="button" class="button" onClick={() => setInviting(true)}>
          {t("Show the link")}
        </button>
      }
    >
      {friend === "awaited" && isInviting && (
        <Dialog title={t("Invite a friend")} onClosed={() => setInviting(false)}>
          {(close) => (
            <Invitation server={server} matchToken={matchToken} onDone={close}>
              {rulesButton}
              <button
                type="button"
                class="button"
                aria-haspopup="dialog"
                dir="auto"
                onClick={() => setAtSeat(true)}
              >
                {names?.you || t("Your name")}…
              </button>
            </Invitation>
          )}
        </Dialog>
      )}
      {isAtSeat && (
        <Dialog title={t("Your seat")} onClosed={() => setAtSeat(false)}>
          {(close) => <OwnSeat server={server} match={match} onDone={close} />}
        </Dialog>
      )}
      {isChoosingRules && (
        <Dialog title={t("Rules")} onClosed={() => setChoosingRules(false)}>
          {(close) => <MatchRules shown={shown} onDone={close} />}
        </Dialog>
      )}
    </OnlineBattle>
  );
}

function MatchRules({ shown, onDone }: { shown: ShownMatch; onDone(): void }): JSX.Element {
  const snapshot = shown.snapshot.value;
  const [clock, setClock] = useState<Clock | undefined>(snapshot.clock);
  const choose = (rules: Rules): Result<unknown> => {
    if (isSame(rules, snapshot.view.rules) && clock?.turnSeconds === snapshot.clock?.turnSeconds)
      return accept(undefined);
    const playable = battleship.start({ rules, opponent: "friend", first: 0 });
    if (!playable.ok) return playable;
    preferences.update({ setup: { ...preferences.value.setup, rules } });
    return shown.match.changeRules(rules, clock);
  };
  return (
    <>
      <p role="status">
        {snapshot.friend === "awaited"
          ? t("The link stays the same when you change the rules.")
          : t("Your friend has joined. After a change, you both place your fleets afresh.")}
      </p>
      <ClockSelect clock={clock} isOptional onChange={setClock} />
      <RulesForm rules={snapshot.view.rules} onChoose={choose} onDone={onDone} />
    </>
  );
}

function isSame(one: Rules, other: Rules): boolean {
  return playAlike(one, other) && makeFleet(one.fleet) === makeFleet(other.fleet);
}
