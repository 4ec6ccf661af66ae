import "./dialog.css";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../core/messages.ts";
import { IconButton, type IconName } from "./icon.tsx";

/** A dialog's contents, which are given a way to close it. */
type Contents = (close: () => void) => ComponentChildren;

interface DialogProps {
  readonly title: string;
  readonly onClosed: () => void;
  readonly children: Contents;
}

/** A modal dialog that opens as it is rendered. The browser keeps the focus inside it, and returns it afterwards. */
export function Dialog({ title, onClosed, children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const close = (): void => dialog.current?.close();
  const isPressOutside = useRef(false);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the browser closes a dialog on Escape
    <dialog
      ref={dialog}
      class="dialog"
      aria-label={title}
      onClose={onClosed}
      // The contents fill the dialog, so only a press on the backdrop has the dialog itself as its target.
      onPointerDown={(event) => {
        isPressOutside.current = event.target === dialog.current;
      }}
      // Closing any sooner would leave the click of a tap to whatever lies beneath.
      onClick={(event) => isPressOutside.current && event.target === dialog.current && close()}
    >
      <div class="dialog-contents">
        <div class="dialog-title">
          <h2>{title}</h2>
          <IconButton icon="close" label={t("Close")} onClick={close} />
        </div>
        {children(close)}
      </div>
    </dialog>
  );
}

interface DialogButtonProps {
  readonly title: string;
  /** The button shows this icon, or else its label. */
  readonly icon?: IconName;
  readonly label?: ComponentChildren;
  readonly class?: string;
  readonly children: Contents;
}

/** A button that opens a dialog. */
export function DialogButton({
  title,
  icon,
  label = title,
  children,
  ...look
}: DialogButtonProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const open = (): void => setOpen(true);
  return (
    <>
      {icon ? (
        <IconButton icon={icon} label={title} onClick={open} />
      ) : (
        <button type="button" class={look.class ?? "button"} aria-haspopup="dialog" onClick={open}>
          {label}
        </button>
      )}
      {isOpen && (
        <Dialog title={title} onClosed={() => setOpen(false)}>
          {children}
        </Dialog>
      )}
    </>
  );
}
