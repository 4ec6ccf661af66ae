import "./friend.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Rules } from "../../../../games/battleship/rules/rules.ts";
import { parseLink } from "../../../../online/link.ts";
import { DeadEnd } from "../../../app/dead-end.tsx";
import { Frame } from "../../../app/frame.tsx";
import { route } from "../../../app/route.ts";
import { useOpen } from "../../../ui/use-open.ts";
import { preferences } from "../preferences.ts";
import { FriendMatch } from "./friend-match.tsx";
import { Visit } from "./visit.ts";

const TITLE = "Play a friend";

/** `#/friend` creates a match, and `#/friend/TOKEN` takes a seat in one. */
export function FriendScreen(): JSX.Element {
  const [link] = useState(() => (route.peek().argument ? parseLink(location.href) : undefined));
  const [matchesBegun, setMatchesBegun] = useState(0);
  if (link?.ok === false) return <DeadEnd title={TITLE}>{link.reason}</DeadEnd>;
  return (
    <Connection
      key={matchesBegun}
      matchToken={matchesBegun === 0 ? link?.value.matchToken : undefined}
      onNewMatch={() => setMatchesBegun(matchesBegun + 1)}
    />
  );
}

function Connection({
  matchToken,
  onNewMatch,
}: {
  matchToken?: string;
  onNewMatch: () => void;
}): JSX.Element {
  const visit = useOpen(() => new Visit(matchToken));
  const server = visit.server.value;
  const snapshot = visit.snapshot.value;
  const { client, table } = visit;

  const startOver = (rules: Rules): void => {
    preferences.update({ setup: { ...preferences.value.setup, rules } });
    visit.abandon();
    onNewMatch();
  };

  if (server === "absent" && visit.isReturning) {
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
  if (server && client && table && snapshot.match) {
    return (
      <FriendMatch
        server={server}
        client={client}
        table={table}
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
