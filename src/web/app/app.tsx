import type { ComponentType, JSX } from "preact";
import BattleshipScreen from "../games/battleship/screen.tsx";
import { Announcer } from "../ui/announcer.tsx";
import { lazy } from "../ui/lazy.tsx";
import { Menu } from "./menu.tsx";
import { route } from "./route.ts";

/** What a first visit downloads. */
const FIRST_SCREENS = new Map<string, ComponentType>([
  ["", Menu],
  ["battleship", BattleshipScreen],
]);

const OtherScreen = lazy(async () => (await import("./other-screens.tsx")).OtherScreen);

export function App(): JSX.Element {
  const Screen = FIRST_SCREENS.get(route.value.screen) ?? OtherScreen;
  return (
    <>
      <Screen key={route.value} />
      <Announcer />
    </>
  );
}
