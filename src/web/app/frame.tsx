import "./frame.css";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../core/messages.ts";
import type { MatchRecord } from "../../core/record.ts";
import { DialogButton } from "../ui/dialog.tsx";
import { Icon, IconButton, type IconName } from "../ui/icon.tsx";
import { lazy } from "../ui/lazy.tsx";
import { Notices } from "../ui/notices.tsx";
import { ICON } from "./own-files.ts";
import { goTo, route } from "./route.ts";
import { settings } from "./settings.ts";

const Options = lazy(async () => (await import("./options.tsx")).Options);

interface FrameProps {
  readonly title: string;
  /** What the browser's tab says, if not the title. */
  readonly tabTitle?: string;
  /** A short remark beside the title, such as the tally. */
  readonly remark?: string;
  /** The text of "How to play". */
  readonly help?: ComponentChildren;
  /** The game that can be saved as a file. */
  readonly recordOf?: () => MatchRecord | undefined;
  readonly onRestart?: () => void;
  readonly children: ComponentChildren;
}

/** The bar at the top of every screen, and the screen below it. */
export function Frame(props: FrameProps): JSX.Element {
  const { title, tabTitle = title, remark, help, recordOf, onRestart, children } = props;
  const heading = useRef<HTMLHeadingElement>(null);
  const bar = useRef<HTMLElement>(null);
  const isMenu = route.value.screen === "";
  const { muted } = settings.value;

  useEffect(() => {
    document.title = isMenu ? tabTitle : `${tabTitle} · Flotilla`;
  }, [tabTitle, isMenu]);

  useEffect(() => {
    // The control that led here is gone, so a screen reader needs somewhere to start.
    if (route.peek().isFromWithin && document.activeElement === document.body) heading.current?.focus();
  }, [title, isMenu]);

  // Notices make the bar taller. A screen that fills the window gives up that much, so that they cover nothing.
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() =>
      document.documentElement.style.setProperty("--bar-with-notices", `${bar.current?.offsetHeight}px`),
    );
    if (bar.current) observer.observe(bar.current);
    return () => observer.disconnect();
  }, []);

  return (
    <>
      <header ref={bar} class={isMenu ? "bar bar-menu" : "bar"}>
        <img src={ICON} alt="" width="36" height="36" />
        <div class="bar-title">
          <h1 ref={heading} tabIndex={-1}>
            {title}
          </h1>
          <p class="bar-remark">{remark}</p>
        </div>
        {isMenu && (
          <a class="button on-bar" href="#/history">
            <Icon name="history" />
            <span>{t("History")}</span>
          </a>
        )}
        {help && (
          <DialogButton icon="help" title={t("How to play")}>
            {() => help}
          </DialogButton>
        )}
        <IconButton
          icon={muted ? "muted" : "sound"}
          label={t("Mute")}
          pressed={muted}
          onClick={() => settings.update({ muted: !muted })}
        />
        <DialogButton icon="options" title={t("Options")}>
          {(close) => <Options record={recordOf?.()} close={close} />}
        </DialogButton>
        {onRestart && <BarButton icon="restart" label={t("Restart")} onClick={onRestart} />}
        {!isMenu && <BarButton icon="exit" label={t("Exit")} onClick={() => goTo("")} />}
        {/* Here, Undo follows Restart for the Tab key. */}
        <Notices />
      </header>
      <main>{children}</main>
    </>
  );
}

/** A phone has room for its icon alone. */
function BarButton({
  icon,
  label,
  onClick,
}: {
  icon: IconName;
  label: string;
  onClick(): void;
}): JSX.Element {
  return (
    <button type="button" class="button on-bar" title={label} onClick={onClick}>
      <Icon name={icon} />
      <span>{label}</span>
    </button>
  );
}

interface DeadEndProps {
  readonly title: string;
  /** Where it leads, if not to the menu. */
  readonly way?: { readonly path: string; readonly label: string };
  readonly children: ComponentChildren;
}

/** A screen that explains why there is nothing to play here, and leads away. */
export function DeadEnd({ title, way, children }: DeadEndProps): JSX.Element {
  return (
    <Frame title={title}>
      <div class="card lone">
        <p role="alert">{children}</p>
        <a class="button primary" href={`#/${way?.path ?? ""}`}>
          {way?.label ?? t("Go to the menu")}
        </a>
      </div>
    </Frame>
  );
}
