import type { ComponentType, JSX } from "preact";
import { CATALOGUE } from "../../catalogue/catalogue.ts";
import { t } from "../../core/messages.ts";
import { Announcer } from "../ui/announcer.tsx";
import { lazy } from "../ui/lazy.tsx";
import { DeadEnd } from "./frame.tsx";
import { route } from "./route.ts";

const GAMES_ROUTES = import.meta.glob<Record<string, ComponentType>>("../games/*/routes.ts", {
  eager: true,
  import: "ROUTES",
});

const SCREENS = new Map<string, ComponentType>([
  ["", lazy(async () => (await import("./menu.tsx")).Menu)],
  ...CATALOGUE.map(
    ({ id }) => [id, lazy(async () => (await import(`../games/${id}/screen.tsx`)).default)] as const,
  ),
  ["history", lazy(async () => (await import("./history-screen.tsx")).HistoryScreen)],
  ["open", lazy(async () => (await import("../online/open-screen.tsx")).OpenScreen)],
  ["print", lazy(async () => (await import("./print-screen.tsx")).PrintScreen)],
  ...Object.values(GAMES_ROUTES).flatMap(Object.entries),
]);

export function App(): JSX.Element {
  const Screen = SCREENS.get(route.value.screen);
  return (
    <>
      {Screen ? (
        <Screen key={route.value} />
      ) : (
        <DeadEnd title={t("Page not found")}>{t("There is nothing at this address.")}</DeadEnd>
      )}
      <Announcer />
    </>
  );
}
