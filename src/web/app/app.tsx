import type { ComponentType, JSX } from "preact";
import { CATALOGUE } from "../../catalogue/catalogue.ts";
import { Announcer } from "../ui/announcer.tsx";
import { lazy } from "../ui/lazy.tsx";
import { route } from "./route.ts";

const SCREENS = new Map<string, ComponentType>([
  ["", lazy(async () => (await import("./menu.tsx")).Menu)],
  ...CATALOGUE.map(
    ({ id }) => [id, lazy(async () => (await import(`../games/${id}/screen.tsx`)).default)] as const,
  ),
]);

const OtherScreen = lazy(async () => (await import("./other-screens.tsx")).OtherScreen);

export function App(): JSX.Element {
  const Screen = SCREENS.get(route.value.screen) ?? OtherScreen;
  return (
    <>
      <Screen key={route.value} />
      <Announcer />
    </>
  );
}
