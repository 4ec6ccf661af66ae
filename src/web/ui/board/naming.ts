// How the page names squares: as the player has chosen, unless the screen on show says otherwise.
import { computed, signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Coordinates, type Naming, namingOf } from "../../../core/naming.ts";
import type { Slip } from "../../../games/battleship/naming/slips.ts";
import { settings } from "../../app/settings.ts";

/** Hears each name that the player gives a point: its slip, or undefined for the right name. */
type OnNamed = (slip: Slip | undefined) => void;

export const setByScreen = signal<{ coordinates: Coordinates; onNamed?: OnNamed } | undefined>(undefined);

export const coordinates = computed(
  () => setByScreen.value?.coordinates ?? settings.value.coordinates ?? "letters",
);

export function namingFor(size: number): Naming {
  return namingOf(coordinates.value, size);
}

/**
 * Sets the coordinates of every board and message while the caller is shown. Undefined leaves them to the player.
 * With `onNamed`, a point on a plane must be named before it is fired at.
 */
export function useCoordinates(coordinates: Coordinates | undefined, onNamed?: OnNamed): void {
  const listener = useRef(onNamed);
  listener.current = onNamed;
  const demandsNames = onNamed !== undefined && coordinates !== "letters";
  useLayoutEffect(() => {
    if (!coordinates) return undefined;
    setByScreen.value = {
      coordinates,
      onNamed: demandsNames ? (slip) => listener.current?.(slip) : undefined,
    };
    return () => {
      setByScreen.value = undefined;
    };
  }, [coordinates, demandsNames]);
}
