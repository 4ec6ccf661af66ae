import { lazy } from "../../../ui/lazy.tsx";

export const NamingPad = lazy(async () => (await import("./naming-pad.tsx")).NamingPad);
export const ChosenPoint = lazy(async () => (await import("./naming-pad.tsx")).ChosenPoint);
