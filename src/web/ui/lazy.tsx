import type { ComponentType, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../core/messages.ts";

type Lazy<Props> = ComponentType<Props> & { preload(): void };

/** A component whose code loads when it is first shown, so that a player downloads only what they use. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>): Lazy<Props> {
  let loaded: ComponentType<Props> | undefined;
  const fetchComponent = async (): Promise<ComponentType<Props>> => {
    try {
      loaded = await load();
      return loaded;
    } catch (error) {
      console.error(error);
      return NotLoaded;
    }
  };
  const Loading = (props: Props): JSX.Element | null => {
    const [Shown, setShown] = useState(() => loaded);
    useLayoutEffect(() => {
      if (!loaded) void fetchComponent().then((component) => setShown(() => component));
    }, []);
    return Shown ? <Shown {...props} /> : null;
  };
  return Object.assign(Loading, { preload: fetchComponent });
}

function NotLoaded(): JSX.Element {
  return (
    <div class="card lone" role="alert">
      <p>{tellNotLoaded()}</p>
      <button type="button" class="button primary" onClick={() => location.reload()}>
        {t("Try again")}
      </button>
    </div>
  );
}

export function tellNotLoaded(): string {
  return t("This part of Flotilla could not be loaded. Check the connection. Your games are safe.");
}
