import "./sheets.css";
import type { JSX } from "preact";
import { Grid } from "../../../../core/grid.ts";
import { t } from "../../../../core/messages.ts";
import { COORDINATES, type Naming, namingOf, Plane, suitsSize } from "../../../../core/naming.ts";
import { unwrap } from "../../../../core/result.ts";
import type { Mark } from "../../../../games/battleship/rules/position.ts";
import { LARGEST_SIZE, lengthsOf, SMALLEST_SIZE } from "../../../../games/battleship/rules/rules.ts";
import { parseFleet } from "../../../../games/battleship/rules/rules-text.ts";
import { CoordinatesChoice } from "../../../ui/board/coordinates-choice.tsx";
import { coordinates as usual } from "../../../ui/board/naming.ts";
import { Choice } from "../../../ui/choice.tsx";
import { Paper, PaperHeading, Printout, useSheetChoice } from "../../../ui/sheet.tsx";
import { MarkKey, PaperBoard } from "./paper-board.tsx";

const SIZES = Array.from({ length: LARGEST_SIZE - SMALLEST_SIZE + 1 }, (_, index) => SMALLEST_SIZE + index);
/** Each fits the smallest board. */
const FLEETS = ["5-4-3-3-2", "4-3-3-2", "4-3-2"];

/** A player's two boards, for a game with pencils. */
export function BlankBoards(): JSX.Element {
  const coordinates = useSheetChoice("coordinates", COORDINATES, usual.value);
  const chosenSize = useSheetChoice("size", SIZES, 10);
  const fleet = useSheetChoice("ships", FLEETS, "5-4-3-3-2");
  const players = useSheetChoice("players", [1, 2], 2);
  const sizes = SIZES.filter((size) => suitsSize(coordinates.value, size));
  const size = sizes.find((one) => one >= chosenSize.value) ?? Math.max(...sizes);
  const lengths = lengthsOf(unwrap(parseFleet(fleet.value)));
  const controls = (
    <>
      <CoordinatesChoice {...coordinates} />
      <label class="labelled">
        <span class="caption">{t("Field size")}</span>
        <select
          class="input"
          value={size}
          onChange={(event) => chosenSize.onChange(Number(event.currentTarget.value))}
        >
          {sizes.map((one) => (
            <option key={one} value={one}>{`${one}×${one}`}</option>
          ))}
        </select>
      </label>
      <Choice legend={t("Ship lengths")} labelOf={String} {...fleet} />
      <Choice legend={t("Players on a page")} labelOf={String} {...players} />
    </>
  );
  return (
    <Printout summary={t("Two boards for each player, to play in pairs with pencils.")} controls={controls}>
      <Paper>
        {Array.from({ length: players.value }, (_, player) => (
          <PlayersBoards
            key={player}
            naming={namingOf(coordinates.value, size)}
            size={size}
            lengths={lengths}
          />
        ))}
      </Paper>
    </Printout>
  );
}

function PlayersBoards(props: { naming: Naming; size: number; lengths: readonly number[] }): JSX.Element {
  const { naming, size, lengths } = props;
  const marks = new Grid(size).map((): Mark => "untouched");
  const isPlane = naming instanceof Plane;
  const { example } = naming;
  return (
    <div class="players-boards">
      <PaperHeading title={t("game|Battleship")} asksName>
        {isPlane
          ? t(
              "Hide your ships on the points where the lines cross, across or down. Take turns to name a point, x first, such as {example}.",
              { example },
            )
          : t(
              "Hide your ships on the squares, across or down. Take turns to name a square, such as {example}.",
              {
                example,
              },
            )}{" "}
        {t("Answer miss, hit or sunk. The first to sink the whole fleet wins.")}
        <MarkKey mark="miss" name={t("miss")} />
        <MarkKey mark="hit" name={t("hit")} />
      </PaperHeading>
      {[t("Your waters"), t("Enemy waters")].map((label) => (
        <div key={label} class="blank-board">
          <h3>{label}</h3>
          <PaperBoard label={label} naming={naming} marks={marks} />
          <div
            class={isPlane ? "paper-fleet of-points" : "paper-fleet"}
            role="img"
            aria-label={t("Ships: {lengths}", { lengths: lengths.join(", ") })}
          >
            {lengths.map((length, ship) => (
              <span key={ship}>
                {Array.from({ length }, (_, part) => (
                  <i key={part} />
                ))}
              </span>
            ))}
          </div>
        </div>
      ))}
    </div>
  );
}
