import type { ComponentType, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../core/messages.ts";

/** A component whose code loads when it is first shown, so that a player downloads only what they use. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  let loaded: ComponentType<Props> | undefined;
  return (props: Props): JSX.Element | null => {
    const [Shown, setShown] = useState(() => loaded);
    useLayoutEffect(() => {
      if (loaded) return;
      load().then(
        (component) => {
          loaded = component;
          setShown(() => component);
        },
        (error: unknown) => {
          console.error(error);
          setShown(() => NotLoaded);
        },
      );
    }, []);
    return Shown ? <Shown {...props} /> : null;
  };
}

function NotLoaded(): JSX.Element {
  return (
    <div class="card lone" role="alert">
      <p>{t("This part of Flotilla could not be loaded. Check the connection. Your games are safe.")}</p>
      <button type="button" class="button primary" onClick={() => location.reload()}>
        {t("Try again")}
      </button>
    </div>
  );
}
