import "./menu.css";
import type { ComponentType, JSX } from "preact";
import { CATALOGUE } from "../../catalogue/catalogue.ts";
import { t } from "../../core/messages.ts";
import type { Listing } from "../../play/listing.ts";
import type { Summary } from "../../play/storage/summary.ts";
import { menuStatusOf, tallyIn } from "../../play/tally.ts";
import { lazy } from "../ui/lazy.tsx";
import { Frame } from "./frame.tsx";
import { tellTally } from "./game-screen.tsx";
import { ICON } from "./own-files.ts";
import { practiceSeed } from "./route.ts";
import { gameHistory } from "./storage.ts";
import { useHistory } from "./use-history.ts";

/** What a game may export as `CARD` from `card.tsx`, where a `picture.svg` and its summary are not enough. */
interface Card {
  /** Fills its box, whatever the shape. */
  readonly Picture: ComponentType;
  pitch(): string;
  /** A second way to begin, beside Play. */
  readonly Beside: ComponentType;
  /** Further ways into the game. */
  readonly Links: ComponentType;
}

const CARDS = import.meta.glob<Card>("../games/*/card.tsx", { eager: true, import: "CARD" });
const PICTURES = import.meta.glob<string>("../games/*/picture.svg", { eager: true, import: "default" });

const BackupReminder = lazy(async () => (await import("./backup-advice.tsx")).BackupReminder);

/** Spares a first visit that download, except in Safari, whose installed app starts empty. Practice leaves no trace. */
const needsAdvice = (games: number): boolean =>
  practiceSeed === undefined && (games > 0 || "standalone" in navigator);

const DailyStatus = lazy(async () => (await import("./daily/daily-status.tsx")).DailyStatus);

export function Menu(): JSX.Element {
  const summaries = useHistory(async () => (gameHistory.isEmpty ? [] : gameHistory.summaries()));
  return (
    <Frame title="Flotilla" remark={t("Classic games. No ads, no account.")}>
      <ul class="menu" style={{ "--small-games": CATALOGUE.length - 1 }}>
        {CATALOGUE.map((listing) => (
          <GameCard key={listing.id} listing={listing} summaries={summaries} />
        ))}
      </ul>
      {summaries && needsAdvice(summaries.length) && <BackupReminder games={summaries.length} />}
    </Frame>
  );
}

function GameCard({ listing, summaries }: { listing: Listing; summaries?: readonly Summary[] }): JSX.Element {
  const { id, title, summary } = listing;
  const { canContinue, showsTally } = menuStatusOf(gameHistory, id);
  const card = CARDS[`../games/${id}/card.tsx`];
  return (
    <li class="game-card">
      <div class="game-picture" aria-hidden="true">
        {card ? <card.Picture /> : <img src={PICTURES[`../games/${id}/picture.svg`] ?? ICON} alt="" />}
      </div>
      <div class="game-words">
        <h2>{title}</h2>
        <p>{card?.pitch() ?? summary}</p>
        <div class="row">
          <a class="button primary" href={`#/${id}`}>
            {canContinue && practiceSeed === undefined ? t("Continue") : t("Play")}
            <span class="visually-hidden"> {title}</span>
          </a>
          {card && <card.Beside />}
          <span class="muted">
            {showsTally && summaries && tellTally(tallyIn(gameHistory, summaries, id), id)}
          </span>
        </div>
        {card && (
          <div class="game-extra">
            <TodaysGames />
            <card.Links />
          </div>
        )}
      </div>
    </li>
  );
}

/** The games of the day, side by side. */
function TodaysGames(): JSX.Element {
  const invitation = t("New every day");
  return (
    <div class="menu-links">
      {CATALOGUE.map(
        ({ id, today }) =>
          today && (
            <a key={id} class="button" href={`#/${today.path}`}>
              {today.title}{" "}
              <span class="muted">
                {gameHistory.isEmpty ? invitation : <DailyStatus game={id} otherwise={invitation} />}
              </span>
            </a>
          ),
      )}
    </div>
  );
}
