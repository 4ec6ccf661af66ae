import "./network-access.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../core/messages.ts";
import { isLocalName } from "../../online/discovery.ts";
import type { Access, AccessCommand } from "../../online/network-access.ts";
import { Choice } from "../ui/choice.tsx";
import { DialogButton } from "../ui/dialog.tsx";
import { onFirstClick } from "../ui/double-clicks.ts";
import { askServer, foundServer, networkAccess } from "./server.ts";

const ASK_EVERY_MS = 2000;

/** Goes with a link to a live game. Only the server's own computer ever sees anything here. */
export function LinkReach(): JSX.Element | null {
  const warning = t("This link works on this computer alone.");
  if (networkAccess.value) return <NetworkAccess whileClosed={warning} />;
  if (!foundServer.value?.isLocalOnly) return null;
  return (
    <div class="reach">
      <p>
        <b>{warning}</b> {t("For other devices, open Flotilla by its server's network address.")}
      </p>
    </div>
  );
}

/** For Options, so that an open server can be closed from any screen. */
export function OpenNetwork(): JSX.Element | null {
  const [wasOpen, setWasOpen] = useState(false);
  const isOpen = networkAccess.value?.state === "open";
  useEffect(() => {
    if (isLocalName(location.hostname)) void askServer();
  }, []);
  useEffect(() => setWasOpen(wasOpen || isOpen), [isOpen]);
  return isOpen || wasOpen ? <NetworkAccess /> : null;
}

/** Opens the server to this computer's network, shows whether anybody has come, and closes it again. */
export function NetworkAccess({
  whileClosed = t("Only this computer can connect."),
}: {
  whileClosed?: string;
}): JSX.Element | null {
  const access = networkAccess.value;
  const { run, trouble } = useCommands();
  useEffect(() => {
    const timer = access && setInterval(askServer, ASK_EVERY_MS);
    return () => clearInterval(timer);
  }, [access === undefined]);
  if (!access) return null;

  const { state, address, choices, hasVisitor } = access;
  const [headline, detail] = address ? tellOpen(hasVisitor) : tellClosed(access, whileClosed);
  const canOpen = !address && choices.length > 0;
  // One button serves both ways, so that it keeps the focus.
  const toggle = onFirstClick(() => run(canOpen ? "open" : "close"));
  return (
    <div class={`reach ${address ? "open" : "closed"}${hasVisitor ? " visited" : ""}`}>
      <p role="status">
        <b>{headline}</b> <span>{detail}</span>
      </p>
      <div class="row">
        {(canOpen || state === "open") && (
          <button type="button" class={canOpen ? "button primary" : "button"} onClick={toggle}>
            {canOpen ? t("Open to this network") : t("Close to this network")}
          </button>
        )}
        {(address || trouble) && (
          <DialogButton class="link" title={t("If nobody can connect")}>
            {() => <Remedies access={access} />}
          </DialogButton>
        )}
      </div>
      <Trouble text={trouble} />
    </div>
  );
}

function tellOpen(hasVisitor: boolean): [headline: string, detail: string] {
  return [
    t("Anyone on this network can connect."),
    hasVisitor ? t("Another device has arrived.") : t("No other device has arrived yet."),
  ];
}

function tellClosed({ state, choices }: Access, warning: string): [headline: string, detail: string] {
  if (choices.length === 0) return [warning, t("This computer is on no network.")];
  return [
    state === "open" ? t("This computer has left the network that was open.") : warning,
    t("Opening lets anyone on this network play here, until you close it or stop Flotilla."),
  ];
}

function Remedies({ access: { address, choices } }: { access: Access }): JSX.Element {
  const { run, trouble } = useCommands();
  const adapterOf = (own: string): string | undefined => choices.find((one) => one.address === own)?.adapter;
  return (
    <>
      <ol>
        <li>{t("Put the other device on the same Wi-Fi or cable network, with no mobile data or VPN.")}</li>
        <li>
          {t(
            "Let Node, the program that runs Flotilla, through this computer's firewall. Your system may be asking in a window behind this one.",
          )}
        </li>
        <li>
          {t(
            "Guest networks, and some schools' networks, keep devices apart. Put every device on a phone's hotspot instead, or ask whoever runs the network.",
          )}
        </li>
      </ol>
      {choices.length > 1 && (
        <Choice
          legend={t("Or try another of this computer's addresses")}
          options={choices.map((choice) => choice.address)}
          labelOf={(own) => <span class="own-address" translate={false}>{`${own} (${adapterOf(own)})`}</span>}
          value={address}
          onChange={(own) => run(`open?address=${own}`)}
        />
      )}
      <Trouble text={trouble} />
      <p class="muted">
        {t("Other devices get the game alone. They cannot see your files or your saved games.")}
      </p>
    </>
  );
}

function Trouble({ text }: { text?: string }): JSX.Element | null {
  return text ? (
    <p class="refusal" role="alert">
      {text}
    </p>
  ) : null;
}

function useCommands(): { run(command: AccessCommand): void; trouble?: string } {
  const [trouble, setTrouble] = useState<string>();
  const run = async (command: AccessCommand): Promise<void> => {
    setTrouble(undefined);
    const isAnswered = typeof (await askServer(command)) === "object";
    const access = isAnswered ? networkAccess.peek() : undefined;
    if (!access) setTrouble(t("The server does not answer. Start Flotilla again."));
    else if (access.failure === "EADDRINUSE")
      setTrouble(t("Another program is using Flotilla's port at that address."));
    else if (access.failure)
      setTrouble(t("That address could not be opened ({code}).", { code: access.failure }));
  };
  return { run, trouble };
}
