import "./item-art.css";
import type { JSX } from "preact";
import { t } from "../../../core/messages.ts";
import { capitalised } from "../../../core/text.ts";
import { type ItemKind, type KindView, legend } from "../../../games/find/items.ts";
import { ShipArt } from "../../ui/board/ship-art.tsx";

interface Drawing {
  readonly body: string;
  readonly colour: string;
  /** Strokes on the body. */
  readonly emblem: string;
  readonly spikes?: string;
}

const mine = (radius: number): string => `M12 ${12 - radius}a${radius} ${radius} 0 1 0 .01 0z`;
const FLASK = "M9.5 1.5h5v5.4a8 8 0 1 1-5 0z";
const SALTIRE = "M4.5 4.5l15 15m0-15-15 15";

/** On a 24×24 square. Each has its own outline, so that colour is never the only difference. */
const DRAWINGS: Partial<Record<ItemKind, Drawing>> = {
  "low-danger": { body: mine(6.5), spikes: SALTIRE, colour: "#ff9a3d", emblem: "M9.5 12h5" },
  "high-danger": {
    body: mine(7.5),
    spikes: `${SALTIRE}M12 1.5v21M1.5 12h21`,
    colour: "#ff5a47",
    emblem: "M9.3 9.3l5.4 5.4m0-5.4-5.4 5.4",
  },
  "life-saver": { body: FLASK, colour: "#ffa8cd", emblem: "M12 11v7M8.5 14.5h7" },
  "trap-reveal": {
    body: "M9.5 1.5h5v6l7 12.5q1 2.5-2 2.5h-15q-3 0-2-2.5l7-12.5z",
    colour: "#7fe6ac",
    emblem: "M12 11v4.5m0 3.7v.1",
  },
  "ship-reveal": {
    body: "M9.5 1.5h5V6H18l2.5 2.5v14h-17v-14L6 6h3.5z",
    colour: "#cbb8ff",
    emblem: "M12 10v8m-3.5-6 7 4m0-4-7 4",
  },
};

/** A new kind of item has its family's look until it is given a drawing. */
const PLAIN: Record<"trap" | "potion", Drawing> = {
  trap: { body: mine(7), spikes: SALTIRE, colour: "#c5d0da", emblem: "" },
  potion: { body: FLASK, colour: "#c5d0da", emblem: "" },
};

export function ItemArt({ kind, family }: Pick<KindView, "kind" | "family">): JSX.Element {
  if (family === "ship") return <ShipArt ship={{ name: "Destroyer", length: 2 }} direction="horizontal" />;
  const { body, colour, emblem, spikes } = DRAWINGS[kind] ?? PLAIN[family];
  return (
    <svg class="item-art" viewBox="0 0 24 24" aria-hidden="true">
      {spikes && <path d={spikes} stroke-width="4.4" />}
      {spikes && <path d={spikes} stroke={colour} stroke-width="2" />}
      <path d={body} fill={colour} stroke-width="1.4" />
      <path d={emblem} stroke-width="2.2" />
    </svg>
  );
}

export function MapKey(): JSX.Element {
  return (
    <ul class="map-key" aria-label={t("map|Key")}>
      {legend().map(({ kind, family, name, meaning }) => (
        <li key={kind}>
          <span class="map-key-art">
            <ItemArt kind={kind} family={family} />
          </span>
          <span>
            <b>{capitalised(name)}</b> {meaning}
          </span>
        </li>
      ))}
    </ul>
  );
}
