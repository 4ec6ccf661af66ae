import "./friend.css";
import { batch, signal } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Battleship } from "../../../../games/battleship/rules/game.ts";
import type { Rules } from "../../../../games/battleship/rules/rules.ts";
import type { FriendSnapshot } from "../../../../online/client.ts";
import { type FoundServer, findServer } from "../../../../online/discovery.ts";
import { parseLink } from "../../../../online/link.ts";
import { FriendMatch, type MatchChoice, seatIn } from "../../../../play/remote-game.ts";
import { DeadEnd, Frame } from "../../../app/frame.tsx";
import { Playback } from "../../../app/playback.ts";
import { pageAddress, pageState, route, setPageState } from "../../../app/route.ts";
import { askToPersist, gameHistory } from "../../../app/storage.ts";
import { announce } from "../../../ui/announcer.tsx";
import { notify } from "../../../ui/notices.tsx";
import { playSound, tune } from "../../../ui/sound.ts";
import { useOpen } from "../../../ui/use-open.ts";
import { PACE } from "../pace.ts";
import { preferences } from "../preferences.ts";
import { FriendBattle } from "./friend-battle.tsx";
import { tellNews } from "./news.ts";

const TITLE = "Play a friend";
const DOORBELL = tune([659, 880], 0.1);

/** `#/friend` creates a match, and `#/friend/TOKEN` takes a seat in one. */
export function FriendScreen(): JSX.Element {
  const [link] = useState(() => (route.peek().argument ? parseLink(location.href) : undefined));
  const [rules, setRules] = useState<Rules>();
  if (link?.ok === false) return <DeadEnd title={TITLE}>{link.reason}</DeadEnd>;
  const choice =
    link && !rules ? link.value : { page: pageAddress(), rules: rules ?? preferences.value.setup.rules };
  return <Seated key={rules} choice={choice} onOtherRules={setRules} />;
}

function Seated({
  choice,
  onOtherRules,
}: {
  choice: MatchChoice;
  onOtherRules: (rules: Rules) => void;
}): JSX.Element {
  const connection = useOpen(() => new Connection(choice));
  const [server, snapshot] = [connection.server.value, connection.snapshot.value];
  const { match, playback } = connection;

  const startOver = (rules: Rules): void => {
    preferences.update({ setup: { ...preferences.value.setup, rules } });
    match?.keep({ waitingFor: undefined });
    onOtherRules(rules);
  };

  if (server === "absent" && seatIn(gameHistory, choice)?.matchToken) {
    return (
      <DeadEnd title={TITLE}>
        The server of this match does not answer. Your seat is kept, so reload when it is back.
      </DeadEnd>
    );
  }
  if (server === "absent") {
    return (
      <DeadEnd title={TITLE}>
        Playing a friend by link needs the Flotilla server to referee, and none answers at this address. Start
        one with <code>flotilla web</code>, or choose “Two players, one device” as your opponent in
        Battleship.
      </DeadEnd>
    );
  }
  if (snapshot.refusal) return <DeadEnd title={TITLE}>{snapshot.refusal.reason}</DeadEnd>;
  if (server && match && playback && snapshot.match) {
    return (
      <FriendBattle
        server={server}
        client={match.client}
        playback={playback}
        snapshot={snapshot}
        match={snapshot.match}
        onOtherRules={startOver}
      />
    );
  }
  return (
    <Frame title={TITLE}>
      <p class="card lone" role="status">
        {snapshot.problem ?? "Connecting…"}
      </p>
    </Frame>
  );
}

/** Finds the server, takes the seat, and tells the player what happens besides the shots. */
class Connection {
  /** Undefined while it is being looked for. */
  readonly server = signal<FoundServer | "absent" | undefined>(undefined);
  readonly snapshot = signal<FriendSnapshot>({ connection: "connecting" });
  match?: FriendMatch;
  playback?: Playback<Battleship>;
  private isClosed = false;
  private withdrawProblem?: () => void;

  constructor(private readonly choice: MatchChoice) {}

  async open(): Promise<void> {
    const server = await findServer(this.choice.page);
    if (this.isClosed) return;
    this.server.value = server ?? "absent";
    if (!server) return;
    this.match = new FriendMatch(gameHistory, this.choice, WebSocket, (snapshot) =>
      batch(() => this.hear(snapshot)),
    );
  }

  close(): void {
    this.isClosed = true;
    this.match?.client.close();
    this.playback?.close();
    this.withdrawProblem?.();
  }

  private hear(snapshot: FriendSnapshot): void {
    const before = this.snapshot.peek();
    const { match: report, problem } = snapshot;
    const game = this.match?.game;
    if (report && game && game !== this.playback?.game) {
      this.playback?.close();
      this.playback = new Playback(game, PACE);
      // The address becomes the match's link, so that a reload comes back to it.
      setPageState(report.record ? pageState.peek() : {}, `friend/${report.matchToken}`);
    }
    if (report?.played) askToPersist();
    if (problem !== before.problem) {
      this.withdrawProblem?.();
      this.withdrawProblem = report && problem ? notify(problem) : undefined;
    }
    const news = tellNews(before, snapshot);
    if (news) announce(news);
    if (before.match?.friend === "awaited" && report?.friend === "connected") playSound(DOORBELL);
    this.snapshot.value = snapshot;
  }
}
