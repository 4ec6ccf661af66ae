import { batch, signal } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../../core/messages.ts";
import { accept } from "../../../../core/result.ts";
import type { FriendSnapshot } from "../../../../online/client.ts";
import type { FoundServer } from "../../../../online/discovery.ts";
import { parseLink } from "../../../../online/link.ts";
import { FriendMatch, type MatchChoice, seatIn } from "../../../../play/battleship/live/remote-game.ts";
import { DeadEnd } from "../../../app/frame.tsx";
import { pageAddress, pageState, route, setPageState } from "../../../app/route.ts";
import { gameHistory } from "../../../app/storage.ts";
import { useOpen } from "../../../ui/use-open.ts";
import { preferences } from "../preferences.ts";
import { FriendBattle } from "./friend-battle.tsx";
import { MatchPlayback } from "./match-playback.ts";
import { Connecting, WithServer } from "./with-server.tsx";

/** `#/friend` creates a match, and `#/friend/TOKEN` takes a seat in one. */
export function FriendScreen(): JSX.Element {
  const [choice] = useState(() =>
    route.peek().argument
      ? parseLink(location.href)
      : accept({ page: pageAddress(), rules: preferences.value.setup.rules }),
  );
  const title = t("Play a friend");
  if (!choice.ok)
    return (
      <WithServer title={title} isInvited>
        {() => <DeadEnd title={title}>{choice.reason}</DeadEnd>}
      </WithServer>
    );
  const isInvited = "matchToken" in choice.value;
  // A visitor who was turned away has a token too, but no match waits for them.
  const hasSeat = isInvited && seatIn(gameHistory, choice.value)?.waitingFor !== undefined;
  return (
    <WithServer title={title} isInvited={isInvited} hasSeat={hasSeat}>
      {(server) => <Seated title={title} server={server} choice={choice.value} />}
    </WithServer>
  );
}

function Seated({
  title,
  server,
  choice,
}: {
  title: string;
  server: FoundServer;
  choice: MatchChoice;
}): JSX.Element {
  const connection = useOpen(() => new MatchConnection(choice));
  const [{ refusal, problem }, match] = [connection.snapshot.value, connection.playback.shown.value];
  if (refusal) return <DeadEnd title={title}>{refusal.reason}</DeadEnd>;
  return match ? (
    <FriendBattle server={server} match={match} />
  ) : (
    <Connecting title={title}>{problem}</Connecting>
  );
}

/** Holds the seat for as long as the screen is open. */
class MatchConnection {
  readonly snapshot = signal<FriendSnapshot>({ connection: "connecting" });
  readonly playback = new MatchPlayback();
  private match?: FriendMatch;

  constructor(private readonly choice: MatchChoice) {}

  open(): void {
    const choice = { ...this.choice, isPatient: true };
    const match = new FriendMatch(gameHistory, choice, WebSocket, () => batch(() => this.follow(match)));
    this.match = match;
  }

  close(): void {
    this.match?.client.close();
    this.playback.close();
  }

  private follow(match: FriendMatch): void {
    const { snapshot } = match.client;
    this.snapshot.value = snapshot;
    if (!this.playback.follow(match) || !snapshot.match) return;
    // The address becomes the match's link, so that a reload comes back to it.
    setPageState(snapshot.match.record ? pageState.peek() : {}, `friend/${snapshot.match.matchToken}`);
  }
}
