import { lazy } from "../../ui/lazy.tsx";

/** Battleship's screens besides the game's own, by the first part of their addresses. */
export const ROUTES = {
  captains: lazy(async () => (await import("./captains/ladder-screen.tsx")).LadderScreen),
  quick: lazy(async () => (await import("./quick-screen.tsx")).QuickScreen),
  better: lazy(async () => (await import("./training/better-screen.tsx")).BetterScreen),
  daily: lazy(async () => (await import("./solo/daily-screen.tsx")).DailyScreen),
  challenge: lazy(async () => (await import("./solo/challenge-screen.tsx")).ChallengeScreen),
  people: lazy(async () => (await import("./people/people-screen.tsx")).PeopleScreen),
  friend: lazy(async () => (await import("./friend/friend-screen.tsx")).FriendScreen),
  room: lazy(async () => (await import("./room/room-screen.tsx")).RoomScreen),
  stranger: lazy(async () => (await import("./room/stranger-screen.tsx")).StrangerScreen),
  review: lazy(async () => (await import("./review/shared-review.tsx")).SharedReview),
  train: lazy(async () => (await import("./training/training-screen.tsx")).TrainingScreen),
  progress: lazy(async () => (await import("./progress/progress-screen.tsx")).ProgressScreen),
  coordinates: lazy(async () => (await import("./naming/practice-screen.tsx")).PracticeScreen),
  odds: lazy(async () => (await import("./worksheet/odds-screen.tsx")).OddsScreen),
};
