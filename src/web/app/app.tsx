import type { ComponentType, JSX } from "preact";
import { t } from "../../core/messages.ts";
import { CATALOGUE } from "../../play/catalogue.ts";
import { Announcer } from "../ui/announcer.tsx";
import { lazy } from "../ui/lazy.tsx";
import { DeadEnd } from "./frame.tsx";
import { route } from "./route.ts";

const SCREENS = new Map<string, ComponentType>([
  ["", lazy(async () => (await import("./menu.tsx")).Menu)],
  ...CATALOGUE.map(
    ({ id }) => [id, lazy(async () => (await import(`../games/${id}/screen.tsx`)).default)] as const,
  ),
  ["daily", lazy(async () => (await import("../games/battleship/solo/daily-screen.tsx")).DailyScreen)],
  [
    "challenge",
    lazy(async () => (await import("../games/battleship/solo/challenge-screen.tsx")).ChallengeScreen),
  ],
  ["history", lazy(async () => (await import("./history-screen.tsx")).HistoryScreen)],
  ["friend", lazy(async () => (await import("../games/battleship/friend/friend-screen.tsx")).FriendScreen)],
  ["room", lazy(async () => (await import("../games/battleship/room/room-screen.tsx")).RoomScreen)],
  [
    "stranger",
    lazy(async () => (await import("../games/battleship/room/stranger-screen.tsx")).StrangerScreen),
  ],
  ["review", lazy(async () => (await import("../games/battleship/review/shared-review.tsx")).SharedReview)],
  [
    "train",
    lazy(async () => (await import("../games/battleship/training/training-screen.tsx")).TrainingScreen),
  ],
  [
    "progress",
    lazy(async () => (await import("../games/battleship/progress/progress-screen.tsx")).ProgressScreen),
  ],
  ["odds", lazy(async () => (await import("../games/battleship/worksheet/odds-screen.tsx")).OddsScreen)],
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
