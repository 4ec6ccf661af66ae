import type { ComponentType } from "preact";
import { CATALOGUE } from "../../catalogue/catalogue.ts";
import { lazy } from "../ui/lazy.tsx";
import { withMessages } from "./translator.ts";

const SCREENS = import.meta.glob<ComponentType>(["../games/*/screen.tsx", "!../games/battleship/*"], {
  import: "default",
});
const ROUTES = import.meta.glob<Record<string, ComponentType>>("../games/*/routes.ts", {
  eager: true,
  import: "ROUTES",
});

/** What the games bring, by the first part of each address. Battleship's own screen comes with the page. */
export const GAME_SCREENS: readonly (readonly [string, ComponentType])[] = [
  ...CATALOGUE.flatMap(({ id }) => {
    const load = SCREENS[`../games/${id}/screen.tsx`];
    return load ? [[id, lazy(() => withMessages(load()))] as const] : [];
  }),
  ...Object.values(ROUTES).flatMap(Object.entries),
];
