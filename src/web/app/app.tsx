import { useSignalEffect } from "@preact/signals";
import type { ComponentType, JSX } from "preact";
import { Announcer } from "../ui/announcer.tsx";
import { lazy } from "../ui/lazy.tsx";
import { Notices } from "../ui/notices.tsx";
import { DeadEnd } from "./dead-end.tsx";
import { route } from "./route.ts";
import { deliverOpenedFile } from "./saved-games.ts";

/** By the game's name in routes and records. */
const GAME_SCREENS = new Map<string, ComponentType>([
  ["battleship", lazy(async () => (await import("../games/battleship/screen.tsx")).BattleshipScreen)],
  ["find", lazy(async () => (await import("../games/find/screen.tsx")).FindScreen)],
  ["sticks", lazy(async () => (await import("../games/sticks/screen.tsx")).SticksScreen)],
  ["dice", lazy(async () => (await import("../games/dice/screen.tsx")).DiceScreen)],
]);

const SCREENS = new Map<string, ComponentType>([
  ["", lazy(async () => (await import("./menu.tsx")).Menu)],
  ...GAME_SCREENS,
  ["friend", lazy(async () => (await import("../games/battleship/friend/friend-screen.tsx")).FriendScreen)],
  ["review", lazy(async () => (await import("../games/battleship/review/shared-review.tsx")).SharedReview)],
  ["odds", lazy(async () => (await import("../games/battleship/worksheet/odds-screen.tsx")).OddsScreen)],
]);

export function App(): JSX.Element {
  useSignalEffect(() => deliverOpenedFile([...GAME_SCREENS.keys()]));
  const { screen, argument } = route.value;
  const Screen = SCREENS.get(screen);
  return (
    <>
      {Screen ? (
        <Screen key={`${screen}/${argument}`} />
      ) : (
        <DeadEnd title="Uncharted waters">There is nothing at this address.</DeadEnd>
      )}
      <Notices />
      <Announcer />
    </>
  );
}
