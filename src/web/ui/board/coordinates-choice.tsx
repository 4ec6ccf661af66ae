import type { JSX } from "preact";
import { t } from "../../../core/messages.ts";
import type { Coordinates } from "../../../core/naming.ts";
import { Choice } from "../choice.tsx";

interface CoordinatesChoiceProps<Kind> {
  readonly options: readonly Kind[];
  readonly value: Kind;
  readonly onChange: (coordinates: Kind) => void;
}

export function CoordinatesChoice<Kind extends Coordinates>(
  props: CoordinatesChoiceProps<Kind>,
): JSX.Element {
  return <Choice legend={t("Coordinates")} labelOf={coordinatesName} {...props} />;
}

export function coordinatesName(coordinates: Coordinates): string {
  return { letters: t("Letters"), pairs: t("Pairs (x, y)"), quadrants: t("Four quadrants") }[coordinates];
}
