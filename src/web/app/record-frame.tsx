import "./record-frame.css";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { CATALOGUE, listingOf } from "../../catalogue/catalogue.ts";
import { t } from "../../core/messages.ts";
import { Frame } from "./frame.tsx";
import { pageState, route, setPageState } from "./route.ts";

interface RecordFrameProps {
  /** More filters, beside the choice of game. */
  readonly filters?: ComponentChildren;
  /** @param game The id of the game to show, or undefined for all. */
  children(game: string | undefined): ComponentChildren;
}

/** History and Progress are two views of the same games. The address holds the filter: `#/history/dice`. */
export function RecordFrame({ filters, children }: RecordFrameProps): JSX.Element {
  const { screen, argument } = route.peek();
  const [game, setGame] = useState(listingOf(argument)?.id);
  const views = { history: t("History"), progress: t("Progress") };
  const pathOf = (view: string, id?: string): string => (id ? `${view}/${id}` : view);
  const choose = (id?: string): void => {
    const { showsDeleted, list } = pageState.peek();
    setPageState({ showsDeleted, list: { outcome: list?.outcome } }, pathOf(screen, id));
    setGame(id);
  };
  return (
    <Frame title={screen === "history" ? views.history : views.progress}>
      <div class="record">
        <div class="record-head">
          <nav aria-label={t("Your games")}>
            {Object.entries(views).map(([view, label]) => (
              <a
                key={view}
                href={`#/${pathOf(view, game)}`}
                aria-current={view === screen ? "page" : undefined}
              >
                {label}
              </a>
            ))}
          </nav>
          <select
            class="input"
            aria-label={t("Game")}
            value={game ?? ""}
            onChange={(event) => choose(event.currentTarget.value || undefined)}
          >
            <option value="">{t("All games")}</option>
            {CATALOGUE.map(({ id, title }) => (
              <option key={id} value={id}>
                {title}
              </option>
            ))}
          </select>
          {filters}
        </div>
        {children(game)}
      </div>
    </Frame>
  );
}
