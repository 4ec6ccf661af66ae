import "./online.css";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../../../core/messages.ts";
import { battleship } from "../../../../games/battleship/rules/game.ts";
import type { BattleshipSetup } from "../../../../games/battleship/rules/state.ts";
import type { FoundServer, NoServer } from "../../../../online/discovery.ts";
import { Frame } from "../../../app/frame.tsx";
import { goToNewGame } from "../../../app/local-play.ts";
import { IS_ONE_FILE } from "../../../app/own-files.ts";
import { askServer, foundServer } from "../../../online/server.ts";
import { OneDeviceButton } from "../people/players-form.tsx";
import { nextSetup } from "../preferences.ts";

const RETRY_MS = 2000;

interface WithServerProps {
  readonly title: string;
  /** Whether the visitor came by someone's link, and so wants that game and no other. */
  readonly isInvited?: boolean;
  readonly hasSeat?: boolean;
  readonly children: (server: FoundServer) => JSX.Element;
}

/** Shows its children once this page's server answers. Until then it says why not, and what can be played instead. */
export function WithServer({ title, isInvited, hasSeat, children }: WithServerProps): JSX.Element {
  const server = useServer();
  if (typeof server === "object") return children(server);
  if (!server) return <Connecting title={title} />;
  return (
    <Frame title={title}>
      <div class="card lone no-server">
        <p role="alert">{tellAbsence(server, isInvited, hasSeat)}</p>
        {isInvited ? (
          <a class="button" href="#/">
            {t("Go to the menu")}
          </a>
        ) : (
          <WaysWithoutServer />
        )}
      </div>
    </Frame>
  );
}

export function Connecting({
  title,
  children,
}: {
  title: string;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <Frame title={title}>
      <p class="card lone" role="status">
        {children ?? t("Connecting…")}
      </p>
    </Frame>
  );
}

function tellAbsence(cause: NoServer, isInvited?: boolean, hasSeat?: boolean): string {
  if (IS_ONE_FILE) {
    return t(
      "This file has no live games, which need a server. To join one, open the link that you were sent.",
    );
  }
  if (cause === "static-host") {
    return isInvited
      ? t("This site has no live games, so this link does not work here. Ask for a new link.")
      : t("This site has no live games, but you can still play a friend.");
  }
  return hasSeat
    ? t("The server does not answer. Your seat is kept, and this page keeps trying.")
    : t("The server does not answer. This page keeps trying, and goes on as soon as it is back.");
}

function WaysWithoutServer(): JSX.Element {
  return (
    <div class="without-server">
      <div>
        <a class="button primary" href="#/challenge">
          {t("Send a challenge")}
        </a>
        <p class="muted">{t("Hide a fleet in a link. Your friend hunts it at any time.")}</p>
      </div>
      <div>
        <OneDeviceButton class="button primary" />
        <p class="muted">{t("Hide your fleets in turn, then play side by side.")}</p>
      </div>
    </div>
  );
}

/** Asks for this page's server until something answers. */
function useServer(): FoundServer | NoServer | undefined {
  const [found, setFound] = useState<FoundServer | NoServer>();
  const [attempt, setAttempt] = useState(0);
  useLayoutEffect(() => {
    void askServer().then((answer) => {
      setFound(answer);
      if (answer === "unreachable") setTimeout(setAttempt, RETRY_MS, attempt + 1);
    });
  }, [attempt]);
  // Its address for links changes when it is opened to a network.
  return typeof found === "object" ? foundServer.value : found;
}

/** Leaves for a game that needs no server, and is otherwise as the player last set one up. */
export function playOnThisDevice(changes: Partial<BattleshipSetup>): void {
  goToNewGame(battleship, (seed) => ({ ...nextSetup(seed), ...changes }));
}
