import type { CatalogueEntry } from "../../../../play/listing.ts";
import { tellTally } from "../../../app/game-screen.tsx";
import "./progress.css";
import { type ComponentChildren, Fragment, type JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { listingOf, titleOf } from "../../../../catalogue/catalogue.ts";
import { t } from "../../../../core/messages.ts";
import { messageOf, unwrap } from "../../../../core/result.ts";
import { decimal } from "../../../../core/text.ts";
import { tellAimScale } from "../../../../games/battleship/review/words.ts";
import { levelName } from "../../../../games/battleship/rules/level-names.ts";
import type { Rules } from "../../../../games/battleship/rules/rules.ts";
import { PUZZLE_LEVELS } from "../../../../games/battleship/training/levels.ts";
import {
  type AimPoint,
  type Assess,
  Assessments,
  assessable,
  trendOf,
} from "../../../../play/battleship/progress/assessments.ts";
import { FIRST_SHOTS, type HabitMaps } from "../../../../play/battleship/progress/habit-maps.ts";
import {
  type Progress,
  readProgress,
  type ShotStatistics,
  strongestBeaten,
} from "../../../../play/battleship/progress/progress.ts";
import { tellRulesBriefly, tellTrend } from "../../../../play/battleship/progress/words.ts";
import { levelOf } from "../../../../play/battleship/training.ts";
import { tellStreaks } from "../../../../play/daily/words.ts";
import type { GameStatistics } from "../../../../play/statistics.ts";
import { useToday } from "../../../app/daily/use-today.ts";
import { RecordFrame } from "../../../app/record-frame.tsx";
import { gameHistory } from "../../../app/storage.ts";
import { useHistory } from "../../../app/use-history.ts";
import { training } from "../training/record.ts";
import { OddsWorker } from "../worker/odds-worker.ts";
import { AimChart, HabitMap, Histogram } from "./charts.tsx";
import { TallyTables } from "./tally-table.tsx";

interface AimSoFar {
  readonly points: readonly AimPoint[];
  /** How much has been measured, while there is more to do. */
  readonly share?: number;
  readonly failure?: string;
}

/** Wins and losses, personal bests, aim and habits. It follows the games that end in other tabs. */
export function ProgressScreen(): JSX.Element {
  const [share, setShare] = useState(0);
  const progress = useHistory(() => readProgress(gameHistory, setShare));
  const reading = share > 0 && (
    <div class="card lone">
      <p role="status">{t("Reading your games…")}</p>
      <progress value={share} aria-label={t("Reading your games…")} />
    </div>
  );
  return (
    <RecordFrame>{(game) => (progress ? <Cards progress={progress} game={game} /> : reading)}</RecordFrame>
  );
}

function Cards({ progress, game }: { progress: Progress; game?: string }): JSX.Element {
  const { battleship, shots, maps, otherGames } = progress;
  const isWanted = ({ entry }: GameStatistics<Rules>): boolean => !game || entry.game.id === game;
  return (
    <div class="progress">
      {isWanted(battleship) && (
        <>
          <GameCard statistics={battleship} class="leading">
            <Bests progress={progress} />
          </GameCard>
          <Aim progress={progress} />
          {shots.length > 0 && <Shots all={shots} />}
          {maps && <Habits maps={maps} />}
          <Daily entry={battleship.entry} progress={progress} />
          <Training />
        </>
      )}
      {otherGames.filter(isWanted).map((statistics) => (
        <Fragment key={statistics.entry.game.id}>
          <GameCard statistics={statistics} class={game && "leading"} />
          <Daily entry={statistics.entry} progress={progress} />
        </Fragment>
      ))}
    </div>
  );
}

function Card(props: {
  title: string;
  aside?: ComponentChildren;
  class?: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <section class={`card ${props.class ?? ""}`} aria-label={props.title}>
      <div class="row">
        <h2>{props.title}</h2>
        {props.aside}
      </div>
      {props.children}
    </section>
  );
}

function GameCard(props: {
  statistics: GameStatistics<Rules>;
  class?: string;
  children?: ComponentChildren;
}): JSX.Element {
  const { entry, total, rows } = props.statistics;
  const game = entry.game.id;
  const title = titleOf(game);
  if (rows.length === 0 && total.wins + total.losses === 0) {
    return (
      <Card
        title={title}
        class={props.class}
        aside={
          <a class="button" href={`#/${game}`}>
            {t("Play")}
          </a>
        }
      >
        <p class="muted">{t("Finish a game, and your results will be here.")}</p>
      </Card>
    );
  }
  return (
    <Card title={title} class={props.class} aside={<b>{tellTally(total, game)}</b>}>
      {props.children}
      <TallyTables statistics={props.statistics} />
    </Card>
  );
}

function Bests({ progress: { battleship, shots } }: { progress: Progress }): JSX.Element | null {
  const strongest = strongestBeaten(battleship);
  if (!strongest) return null;
  return (
    <dl class="figures">
      <Figure label={t("Fewest shots")} value={shots[0]?.best.score ?? "–"} />
      <Figure label={t("Most wins in a row")} value={battleship.longestRun} />
      <Figure label={t("Strongest level beaten")} value={levelName(strongest)} />
    </dl>
  );
}

function Figure({ label, value }: { label: string; value: string | number }): JSX.Element {
  return (
    <div>
      <dt>{label}</dt>
      <dd>{value}</dd>
    </div>
  );
}

function Aim({ progress: { results } }: { progress: Progress }): JSX.Element | null {
  const [{ points, share, failure }, setAim] = useState<AimSoFar>({ points: [], share: 0 });
  useLayoutEffect(() => {
    const worker = new OddsWorker();
    const show = (done: number, found: AimPoint[]): void => setAim({ points: found, share: done });
    // The worker starts only if a game is still to be reviewed.
    const assess: Assess = async (record) => unwrap(await worker.run((tasks) => tasks.assess(record)));
    new Assessments(gameHistory, assess).aimOverTime(results, show).then(
      (found) => setAim({ points: found }),
      (error: unknown) => setAim((last) => ({ points: last.points, failure: messageOf(error) })),
    );
    return () => worker.close();
  }, [results.length]);
  if (assessable(results).every(({ kind }) => kind.isAssisted)) return null;
  const trend = share === undefined && trendOf(points);
  const bar = share !== undefined && <progress value={share} aria-label={t("Measuring your aim…")} />;
  return (
    <Card title={t("Aim over time")} aside={bar}>
      <AimChart points={points} isBusy={share !== undefined} />
      <p class={failure ? "muted refusal" : "muted"}>
        {failure ?? (trend ? tellTrend(trend) : tellAimScale())}
      </p>
    </Card>
  );
}

function Shots({ all }: { all: readonly ShotStatistics[] }): JSX.Element | null {
  const [index, setIndex] = useState(0);
  const shown = all[index] ?? all[0];
  if (!shown) return null;
  const { rules, wins, best, mean, histogram } = shown;
  const chooser =
    all.length > 1 ? (
      <select
        class="input"
        aria-label={t("Rules")}
        onChange={(event) => setIndex(event.currentTarget.selectedIndex)}
      >
        {all.map((other) => (
          <option key={tellRulesBriefly(other.rules)}>{tellRulesBriefly(other.rules)}</option>
        ))}
      </select>
    ) : (
      <span class="muted">{tellRulesBriefly(rules)}</span>
    );
  return (
    <Card title={t("Shots to win")} aside={chooser}>
      <Histogram bars={histogram} />
      <p class="muted">
        {t("{wins, plural, one {# win} other {# wins}} without help, in {mean} shots on average.", {
          wins,
          mean: decimal(mean),
        })}{" "}
        <a href={`#/battleship/${best.id}/review`}>
          {t("See your best: {shots, plural, one {# shot} other {# shots}}", { shots: best.score })}
        </a>
      </p>
    </Card>
  );
}

function Habits({ maps: { games, ships, firstShots } }: { maps: HabitMaps }): JSX.Element {
  return (
    <Card title={t("What expert knows of you")} class="habits">
      <div class="habit-maps">
        <HabitMap title={t("Where you hide")} counts={ships} />
        <HabitMap title={t("Your first {shots} shots", { shots: FIRST_SHOTS })} counts={firstShots} />
      </div>
      <p class="muted">
        {t(
          "Each number counts games, out of your latest {games}. Expert looks where you hide, and hides where you fire late.",
          { games },
        )}
      </p>
    </Card>
  );
}

function Daily({
  entry: { game, daily },
  progress,
}: {
  entry: CatalogueEntry;
  progress: Progress;
}): JSX.Element | null {
  const today = useToday();
  if (!daily) return null;
  const attempts = progress.dailyAttemptsAt(game.id);
  return (
    <Card
      title={daily.title()}
      aside={
        <a class="button" href={`#/${listingOf(game.id)?.today?.path}`}>
          {t("Play")}
        </a>
      }
    >
      {attempts.size > 0 ? <p>{tellStreaks(attempts, today)}</p> : <p class="muted">{t("New every day")}</p>}
    </Card>
  );
}

function Training(): JSX.Element {
  const { answered, solved, longestRun } = training.value;
  return (
    <Card
      title={t("Training")}
      aside={
        <a class="button" href="#/train">
          {t("Train")}
        </a>
      }
    >
      {answered === 0 ? (
        <p class="muted">{t("Puzzles teach you to find the best shot.")}</p>
      ) : (
        <dl class="figures">
          <Figure label={t("Level")} value={`${levelOf(training.value) + 1}/${PUZZLE_LEVELS.length}`} />
          <Figure label={t("Puzzles solved")} value={`${solved}/${answered}`} />
          <Figure label={t("Most in a row")} value={longestRun} />
        </dl>
      )}
    </Card>
  );
}
