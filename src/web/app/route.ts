import { signal } from "@preact/signals";

/** `#/review/abc` is the screen `review` with the argument `abc`. The menu's name is empty. */
interface Route {
  readonly screen: string;
  readonly argument: string;
  /** False when the page was loaded or reloaded here. */
  readonly isFromWithin: boolean;
}

function readRoute(isFromWithin: boolean): Route {
  const [screen = "", argument = ""] = location.hash.replace(/^#\/?/, "").split("/");
  return { screen, argument, isFromWithin };
}

export const route = signal(readRoute(false));

addEventListener("hashchange", () => {
  route.value = readRoute(true);
  scrollTo(0, 0);
});

export function goTo(path: string): void {
  location.hash = `#/${path}`;
}

/** The address of this copy of Flotilla, with no route or seed. */
export function pageAddress(): string {
  return location.origin + location.pathname;
}
