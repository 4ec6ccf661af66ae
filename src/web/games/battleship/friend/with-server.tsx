import "./friend.css";
import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { t } from "../../../../core/messages.ts";
import { type FoundServer, findServer, type NoServer } from "../../../../online/discovery.ts";
import { Frame } from "../../../app/frame.tsx";
import { IS_ONE_FILE } from "../../../app/own-files.ts";
import { pageAddress } from "../../../app/route.ts";
import { useOpen } from "../../../ui/use-open.ts";
import { playOnThisDevice } from "./local-game.ts";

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
  const server = useOpen(() => new ServerSearch()).found.value;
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
        <button type="button" class="button primary" onClick={() => playOnThisDevice({ opponent: "friend" })}>
          {t("Two players, one device")}
        </button>
        <p class="muted">{t("Take turns, with a curtain in between.")}</p>
      </div>
    </div>
  );
}

/** Asks for this page's server until something answers. */
class ServerSearch {
  readonly found = signal<FoundServer | NoServer | undefined>(undefined);
  private timer?: ReturnType<typeof setTimeout>;
  private isClosed = false;

  async open(): Promise<void> {
    const found = IS_ONE_FILE ? "static-host" : await findServer(pageAddress());
    if (this.isClosed) return;
    this.found.value = found;
    if (found === "unreachable") this.timer = setTimeout(() => this.open(), RETRY_MS);
  }

  close(): void {
    this.isClosed = true;
    clearTimeout(this.timer);
  }
}
