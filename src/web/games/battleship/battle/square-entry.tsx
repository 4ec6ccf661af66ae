import "./square-entry.css";
import type { JSX } from "preact";
import type { Cell } from "../../../../core/grid.ts";
import { t } from "../../../../core/messages.ts";
import { namingFor } from "../../../ui/board/naming.ts";
import { Entry } from "../../../ui/entry.tsx";
import type { Remark } from "../../../ui/remark.ts";

interface SquareEntryProps {
  /** What happens to the square. */
  readonly action: "place" | "aim" | "fire";
  readonly size: number;
  readonly remark: Remark;
  readonly onChoose: (cell: Cell) => void;
}

/** Chooses a square of a large board by its coordinate. */
export function SquareEntry({ action, size, remark, onChoose }: SquareEntryProps): JSX.Element {
  const naming = namingFor(size);
  const onEnter = (text: string): boolean => {
    const cell = naming.parse(text);
    if (cell.ok) onChoose(cell.value);
    else remark.refuse(cell.reason);
    return cell.ok;
  };
  const { label, button } = {
    place: { label: t("Place at"), button: t("ship|Place") },
    aim: { label: t("Aim at"), button: t("square|Aim") },
    fire: { label: t("Fire at"), button: t("Fire") },
  }[action];
  return (
    <Entry class="square-entry" label={label} example={naming.example} action={button} onEnter={onEnter} />
  );
}
