// What a round of a race has to teach, once its fleet is no secret.
import "./race.css";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { t } from "../../../../../core/messages.ts";
import { meanOf, medianOf, sumOf } from "../../../../../core/numbers.ts";
import { accept, unwrap } from "../../../../../core/result.ts";
import { percent } from "../../../../../core/text.ts";
import { Board as Waters } from "../../../../../games/battleship/rules/board.ts";
import { Fleet } from "../../../../../games/battleship/rules/fleet.ts";
import { chanceAt } from "../../../../../games/battleship/rules/position.ts";
import { lengthsOf } from "../../../../../games/battleship/rules/rules.ts";
import { boardViewOf } from "../../../../../games/battleship/rules/view.ts";
import { positionIn } from "../../../../../games/battleship/training/puzzle.ts";
import type { PastRound } from "../../../../../online/race.ts";
import { finishersOf, type RoomReport } from "../../../../../online/room.ts";
import { tellRound } from "../../../../../play/battleship/live/room-words.ts";
import { Board } from "../../../../ui/board/board.tsx";
import { IconButton } from "../../../../ui/icon.tsx";
import { ScrollRegion } from "../../../../ui/scroll-region.tsx";
import { showHeat } from "../../coach/heat.ts";
import { useAnswer } from "../../worker/use-answer.ts";
import { useOdds } from "../../worker/use-odds.ts";
import { showCounts } from "./counted-squares.ts";

const MOST_BARS = 24;

interface RoundProps {
  readonly room: RoomReport;
  readonly round: PastRound;
}

export function RoundResults({
  room,
  round,
  onRound,
}: RoundProps & { onRound(id: number): void }): JSX.Element {
  const count = room.pastRounds.length;
  const stepBy = (step: number) => (): void => onRound((round.id + step + count) % count);
  return (
    <ScrollRegion class="stage card round-results" label={t("Rounds")}>
      <div class="round-title">
        <p>{tellRound(room, round.id)}</p>
        {count > 1 && (
          <>
            <IconButton icon="previous" label={t("Earlier round")} onClick={stepBy(-1)} />
            <IconButton icon="next" label={t("Later round")} onClick={stepBy(1)} />
          </>
        )}
      </div>
      <ShotsHistogram room={room} round={round} />
      <FirstShots room={room} round={round} />
    </ScrollRegion>
  );
}

/** The shots that the class needed, above those of `expert` and of random fire at the same fleet, on one scale. */
export function ShotsHistogram({ room, round }: RoundProps): JSX.Element {
  const { rules } = room.settings;
  const answered = useAnswer(round.layout, async (tasks, layout) =>
    accept(await tasks.yardsticksFor(rules, layout)),
  );
  const answer = answered?.isCurrent ? answered.answer : undefined;
  const { expert = [], random = [] } = answer?.ok ? answer.value : {};
  const finishers = finishersOf(room, round.id);
  const own = finishers.find(({ player }) => player.id === room.you?.id)?.shots;

  const [least, most] = [sumOf(lengthsOf(rules.fleet)), rules.size ** 2];
  const width = Math.ceil((most - least + 1) / MOST_BARS);
  const barOf = (shots: number): number => Math.floor(shots / width) - Math.floor(least / width);
  const starts = Array.from(
    { length: barOf(most) + 1 },
    (_bar, index) => (Math.floor(least / width) + index) * width,
  );

  const series = (kind: string, name: string, games: readonly number[]): JSX.Element => {
    const counts = starts.map((_start, bar) => games.filter((shots) => barOf(shots) === bar).length);
    const isClass = kind === "of-class";
    return (
      <div class={`series ${kind}`} style={{ "--most": Math.max(1, ...counts) }}>
        <p>
          <b>{name}</b> {games.length > 0 && t("median {shots}", { shots: medianOf(games) })}
        </p>
        <div class="bars" aria-hidden="true">
          {counts.map((count, bar) => (
            <i
              key={bar}
              class={isClass && own !== undefined && barOf(own) === bar ? "own-bar" : undefined}
              style={{ "--count": count }}
            >
              {isClass && count > 0 && <span>{count}</span>}
            </i>
          ))}
        </div>
      </div>
    );
  };
  return (
    <figure class="race-histogram">
      <figcaption>{t("Shots to sink the fleet of round {number}", { number: round.id + 1 })}</figcaption>
      {series(
        "of-class",
        t("The class"),
        finishers.map(({ shots }) => shots),
      )}
      {series("of-expert", t("level|Expert"), expert)}
      {series("of-random", t("Random fire"), random)}
      <div class="bars axis" aria-hidden="true" translate={false}>
        {starts.map((start) => (
          <span key={start}>{start % (width * 5) === 0 && start}</span>
        ))}
      </div>
      {answer?.ok === false && <p class="refusal">{answer.reason}</p>}
    </figure>
  );
}

function FirstShots({ room, round: { layout, firstShots } }: RoundProps): JSX.Element {
  const { rules } = room.settings;
  const board = useMemo(
    () => boardViewOf(new Waters(unwrap(Fleet.of(rules, layout))), true, false),
    [layout],
  );
  const odds = useOdds(positionIn({ board, touching: rules.touching })).latest;
  return (
    <div class="first-shots">
      <figure>
        <figcaption>{t("Where the class fired first")}</figcaption>
        <Board label={t("Where the class fired first")} board={board} decorate={showCounts(firstShots)} />
      </figure>
      <figure>
        <figcaption>{t("The true chances, in %")}</figcaption>
        <Board label={t("The true chances, in %")} board={board} decorate={showHeat(odds)} />
      </figure>
      <p>
        {odds?.best &&
          firstShots.length > 0 &&
          t("On average a first shot had a chance of {chance}. The best square had {best}.", {
            chance: percent(meanOf(firstShots.map((cell) => chanceAt(odds.chances, cell)))),
            best: percent(chanceAt(odds.chances, odds.best)),
          })}
      </p>
    </div>
  );
}
