// The answer to "why that square?": the ships that could lie over two squares, drawn on the board and counted.
import "./why.css";
import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { t } from "../../../../core/messages.ts";
import { percent } from "../../../../core/text.ts";
import { chanceAt } from "../../../../games/battleship/rules/position.ts";
import type { Hull } from "../../../../games/battleship/rules/ship.ts";
import { type ShipView, shipsAfloat, type WatersView } from "../../../../games/battleship/rules/view.ts";
import type { Ways } from "../../../../games/battleship/training/ways.ts";
import type { ExplainedShot, Why } from "../../../../games/battleship/training/why.ts";
import { tellWhy } from "../../../../games/battleship/training/words.ts";
import { cellArea } from "../../../ui/board/marks.tsx";
import { namingFor } from "../../../ui/board/naming.ts";
import { ShipArt } from "../../../ui/board/ship-art.tsx";

/** As shares of a square: the band that a row's hulls are spread across, and the widest hull. */
const BAND = 0.9;
const WIDEST_LANE = 0.42;

interface WhyProps {
  readonly shot: ExplainedShot;
  readonly board: WatersView;
  /** The length of ship that the player has asked to see. */
  readonly length?: number;
}

/** Goes inside a `Board`. Each place for one length of ship is a slim hull, in a lane of its own. */
export function WhyDrawing({ shot: { why }, board, length }: WhyProps): JSX.Element | null {
  if (!why) return null;
  const drawn = lengthToDraw(why, board, length);
  const hulls = sidesOf(why).flatMap(([side, { places }]) =>
    places.filter((place) => place.length === drawn).map((place) => ({ side, place })),
  );
  const lineOf = ({ direction, row, column }: Hull): string =>
    direction === "horizontal" ? `row ${row}` : `column ${column}`;
  return (
    <>
      <svg
        key={drawn}
        class="why-hulls"
        viewBox={`0 0 ${board.marks.length} ${board.marks.length}`}
        aria-hidden="true"
      >
        {hulls.map((hull, index) => {
          const lanes = hulls.filter(({ place }) => lineOf(place) === lineOf(hull.place));
          return (
            <path
              key={index}
              class={hull.side}
              style={{ "--order": index }}
              {...outlineOf(hull.place, lanes.indexOf(hull), lanes.length)}
            />
          );
        })}
      </svg>
      {sidesOf(why).map(([side, { cell }]) => (
        <div key={side} class={`on-board why-square ${side}`} style={cellArea(cell)} />
      ))}
    </>
  );
}

/** The reason in a sentence, and the counts. Its headings choose which ship is drawn. */
export function WhyCounts(props: WhyProps & { onLength: (length: number) => void }): JSX.Element {
  const { shot, board, length, onLength } = props;
  const group = useId();
  const { why, odds } = shot;
  if (!why) return <p class="why">{t("No square is clearly more likely than another here.")}</p>;
  const drawn = lengthToDraw(why, board, length);
  const kinds = kindsAfloat(board);
  const naming = namingFor(board.marks.length);
  return (
    <div class="why">
      <p role="status">{tellWhy(why, naming)}</p>
      <table aria-label={t("Ways for each ship to lie")}>
        <tr>
          <th scope="col">
            <span class="visually-hidden">{t("Square")}</span>
          </th>
          {kinds.map(({ ship }) => (
            <th key={ship.length} scope="col">
              <label style={{ "--wide": ship.length }}>
                <input
                  type="radio"
                  name={group}
                  aria-label={t("Ship of length {length}", { length: ship.length })}
                  title={t("Ship of length {length}", { length: ship.length })}
                  checked={ship.length === drawn}
                  onChange={() => onLength(ship.length)}
                />
                <ShipArt ship={ship} direction="horizontal" />
              </label>
            </th>
          ))}
          <th scope="col">{t("Ways")}</th>
          <th scope="col">{t("Chance")}</th>
        </tr>
        {sidesOf(why).map(([side, ways]) => (
          <tr key={side}>
            <th scope="row">
              <span class={`why-key ${side}`}>{naming.name(ways.cell)}</span>
            </th>
            {kinds.map(({ ship, twins }) => {
              const places = placesFor(ways, ship);
              return (
                <td key={ship.length} class={ship.length === drawn ? "drawn" : undefined}>
                  {places > 0 && twins > 1 ? `${places}×${twins}` : places}
                </td>
              );
            })}
            <td class="total">{ways.wounded ? `${ways.count}/${ways.wounded.count}` : ways.count}</td>
            <td class="total">{percent(chanceAt(odds.chances, ways.cell))}</td>
          </tr>
        ))}
      </table>
    </div>
  );
}

function sidesOf({ best, other }: Why): [side: "likelier" | "rival", ways: Ways][] {
  return [
    ["likelier", best],
    ["rival", other],
  ];
}

/** One ship afloat of each length, and how many there are of it. */
function kindsAfloat(board: WatersView): { ship: ShipView; twins: number }[] {
  const afloat = shipsAfloat(board);
  return afloat
    .filter((ship) => ship === afloat.find(({ length }) => length === ship.length))
    .map((ship) => ({ ship, twins: afloat.filter(({ length }) => length === ship.length).length }));
}

function placesFor({ places }: Ways, ship: ShipView): number {
  return places.filter(({ length }) => length === ship.length).length;
}

/** Until the player chooses, the ship that does most to tell the squares apart. */
function lengthToDraw(
  { best, other }: Why,
  board: WatersView,
  chosen: number | undefined,
): number | undefined {
  const ships = kindsAfloat(board).map(({ ship }) => ship);
  const lead = (ship: ShipView): number => placesFor(best, ship) - placesFor(other, ship);
  return (
    ships.find(({ length }) => length === chosen) ?? ships.sort((one, next) => lead(next) - lead(one))[0]
  )?.length;
}

function outlineOf(place: Hull, lane: number, lanes: number): { d: string; transform: string } {
  const width = Math.min(WIDEST_LANE, BAND / lanes);
  const middle = 0.5 + (lane - (lanes - 1) / 2) * width;
  const [beam, tip, point] = [width * 0.42, place.length - 0.08, 0.3];
  const d = `M.08 ${middle}l${point} ${-beam}H${tip - point}L${tip} ${middle}l${-point} ${beam}H${0.08 + point}z`;
  // Swapping the axes stands the hull upright.
  const axes = place.direction === "horizontal" ? "1 0 0 1" : "0 1 1 0";
  return { d, transform: `matrix(${axes} ${place.column} ${place.row})` };
}
