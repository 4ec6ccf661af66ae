import type { ComponentType, JSX } from "preact";
import { t } from "../../core/messages.ts";
import { lazy } from "../ui/lazy.tsx";
import { DeadEnd } from "./frame.tsx";
import { GAME_SCREENS } from "./game-screens.ts";
import { route } from "./route.ts";

const SCREENS = new Map<string, ComponentType>([
  ["history", lazy(async () => (await import("./history-screen.tsx")).HistoryScreen)],
  ["open", lazy(async () => (await import("../online/open-screen.tsx")).OpenScreen)],
  ["print", lazy(async () => (await import("./print-screen.tsx")).PrintScreen)],
  ...GAME_SCREENS,
]);

/** Whatever the address names that is neither the menu nor Battleship. */
export function OtherScreen(): JSX.Element {
  const { screen, argument } = route.value;
  const Screen = SCREENS.get(`${screen}/${argument}`) ?? SCREENS.get(screen);
  return Screen ? (
    <Screen />
  ) : (
    <DeadEnd title={t("Page not found")}>{t("There is nothing at this address.")}</DeadEnd>
  );
}
