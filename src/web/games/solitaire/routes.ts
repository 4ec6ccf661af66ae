import { lazy } from "../../ui/lazy.tsx";

/** Solitaire's screens besides the game's own, by the first parts of their addresses. */
export const ROUTES = {
  "daily/solitaire": lazy(async () => (await import("./daily-screen.tsx")).DailyScreen),
  puzzle: lazy(async () => (await import("./entry-screen.tsx")).EntryScreen),
};
