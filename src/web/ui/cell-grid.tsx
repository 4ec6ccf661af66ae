import "./cell-grid.css";
import { Component, type ComponentChildren, type JSX } from "preact";
import type { Cell, Grid } from "../../core/grid.ts";

/** How one square looks and sounds. A row is redrawn only when one of these changes in it. */
export interface CellLook {
  /** What a screen reader says. */
  readonly name: string;
  /** What it adds after the name. */
  readonly description?: string;
  readonly class?: string;
  /** A constant element or text, so that an unchanged square compares as equal. */
  readonly content?: ComponentChildren;
  readonly selected?: boolean;
}

interface CellGridProps {
  readonly label: string;
  readonly grid: Grid;
  readonly lookOf: (cell: Cell) => CellLook;
  /** A click, tap, Enter or Space. A screen reader's click counts as a key. */
  readonly onChoose?: (cell: Cell, isByKey: boolean) => void;
  /** The square under the pointer or the focus, or undefined when it leaves. */
  readonly onPoint?: (cell: Cell | undefined) => void;
}

/** An ARIA grid with one tab stop and arrow keys. It fills its parent, and knows no rules. */
export function CellGrid({ label, grid, lookOf, onChoose, onPoint }: CellGridProps): JSX.Element {
  const onKeyDown = (event: KeyboardEvent): void => {
    const cell = cellOf(event.target);
    if (!cell || event.altKey || event.metaKey) return;
    const isChoice = event.key === "Enter" || event.key === " ";
    const next = cellAfterKey(event, cell);
    if (isChoice || next) event.preventDefault();
    if (isChoice && !event.repeat) onChoose?.(cell, true);
    if (next) focusCell(event.currentTarget as Element, grid.clamp(next));
  };

  const onFocusIn = (event: FocusEvent): void => {
    const cell = cellOf(event.target);
    if (cell) {
      // The tab stop is moved by hand, because redrawing the grid would delay the click that brings the focus.
      const within = event.currentTarget as Element;
      const [before, now] = [within.querySelector('[tabindex="0"]'), squareAt(within, cell)];
      before?.setAttribute("tabindex", "-1");
      now?.setAttribute("tabindex", "0");
    }
    onPoint?.(cell);
  };

  return (
    <div
      class="cell-grid"
      role="grid"
      aria-label={label}
      onKeyDown={onKeyDown}
      onFocusIn={onFocusIn}
      onFocusOut={() => onPoint?.(undefined)}
      onPointerOver={(event) => onPoint?.(cellOf(event.target))}
      onPointerLeave={() => onPoint?.(undefined)}
      onClick={(event) => {
        const cell = cellOf(event.target);
        if (cell) onChoose?.(cell, event.detail === 0);
      }}
    >
      {grid.map(lookOf).map((looks, row) => (
        // A new size starts afresh, as the tab stop may have been moved behind the old squares' backs.
        <Row key={`${row}/${grid.rows}`} looks={looks} isFirst={row === 0} />
      ))}
    </div>
  );
}

interface RowProps {
  readonly looks: readonly CellLook[];
  readonly isFirst: boolean;
}

const LOOK_PARTS = ["name", "description", "class", "content", "selected"] as const;

class Row extends Component<RowProps> {
  override shouldComponentUpdate({ looks }: RowProps): boolean {
    const before = this.props.looks;
    return (
      looks.length !== before.length ||
      looks.some((look, column) => LOOK_PARTS.some((part) => look[part] !== before[column]?.[part]))
    );
  }

  render({ looks, isFirst }: RowProps): JSX.Element {
    return (
      <div role="row">
        {looks.map((look, column) => (
          <div
            key={column}
            role="gridcell"
            class={look.class}
            aria-label={look.name}
            aria-description={look.description}
            aria-selected={look.selected}
            tabIndex={isFirst && column === 0 ? 0 : -1}
          >
            {look.content}
          </div>
        ))}
      </div>
    );
  }
}

/** Moves the focus to a square of the grid that is, or is inside, this element. */
export function focusCell(within: Element | null, cell: Cell): void {
  squareAt(within, cell)?.focus();
}

function squareAt(within: Element | null, { row, column }: Cell): HTMLElement | undefined {
  const square = within?.querySelectorAll('[role="row"]')[row]?.children[column];
  return square instanceof HTMLElement ? square : undefined;
}

export function cellOf(target: EventTarget | null): Cell | undefined {
  const square = target instanceof Element ? target.closest('[role="gridcell"]') : null;
  const indexOf = (element: Element): number => [...(element.parentElement?.children ?? [])].indexOf(element);
  return square?.parentElement ? { row: indexOf(square.parentElement), column: indexOf(square) } : undefined;
}

function cellAfterKey({ key, ctrlKey }: KeyboardEvent, { row, column }: Cell): Cell | undefined {
  const moves: Partial<Record<string, Cell>> = {
    ArrowUp: { row: row - 1, column },
    ArrowDown: { row: row + 1, column },
    ArrowLeft: { row, column: column - 1 },
    ArrowRight: { row, column: column + 1 },
    Home: { row: ctrlKey ? 0 : row, column: 0 },
    End: { row: ctrlKey ? Infinity : row, column: Infinity },
    PageUp: { row: 0, column },
    PageDown: { row: Infinity, column },
  };
  return moves[key];
}
