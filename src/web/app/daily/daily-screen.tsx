import type { ComponentType, JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Game, GameTypes } from "../../../core/game.ts";
import { accept } from "../../../core/result.ts";
import { dailyGameOn } from "../../../play/daily/attempts.ts";
import { parseDate, tellDate } from "../../../play/daily/calendar.ts";
import { dailyPathOf } from "../../../play/storage/saved-game.ts";
import { useOpen } from "../../ui/use-open.ts";
import { type Attempt, AttemptPlay } from "../attempt-play.ts";
import { DeadEnd, Frame } from "../frame.tsx";
import type { Pace } from "../playback.ts";
import { pageState, route, setPageState } from "../route.ts";
import { gameHistory } from "../storage.ts";
import { useToday } from "./use-today.ts";

export interface Day {
  readonly date: string;
  readonly today: string;
}

interface DailyPage<Types extends GameTypes> {
  readonly game: Game<Types>;
  readonly pace?: Pace<Types>;
  title(): string;
  /** The label of a link to today's game. */
  tellToday(): string;
  readonly Help: ComponentType;
  readonly Play: ComponentType<Attempt<Types> & Day>;
}

/** The screen of a game of the day: today's, or that of the date at the end of the address. */
export function dailyScreen<Types extends GameTypes>(page: DailyPage<Types>): ComponentType {
  const { game, pace, Help, Play } = page;

  function NoGame({ reason, today }: { reason: string; today: string }): JSX.Element {
    return (
      <DeadEnd title={page.title()} way={{ path: dailyPathOf(game.id, today), label: page.tellToday() }}>
        {reason}
      </DeadEnd>
    );
  }

  /** @param onIdle Hears that no move has been made, so that a new day may bring a new game. */
  function GameOfDay({ date, today, onIdle }: Day & { onIdle: () => void }): JSX.Element | null {
    const play = useOpen(() => new AttemptPlay(game, () => dailyGameOn(gameHistory, game.id, date), pace));
    const attempt = play.attempt.value;
    const isOver = attempt?.ok && attempt.value.playback.shown.status.over;
    const { isBegun } = play;
    const isUnderWay = isBegun && !isOver;
    useLayoutEffect(() => {
      if (attempt && !isBegun) onIdle();
    }, [today]);
    useLayoutEffect(() => {
      if (isBegun && !pageState.peek().isReviewing) setPageState(isUnderWay ? { date } : {});
    }, [isBegun, isUnderWay]);

    if (!attempt?.ok) return attempt ? <NoGame reason={attempt.reason} today={today} /> : null;
    return (
      <Frame
        title={page.title()}
        remark={tellDate(date, { dateStyle: "medium" })}
        help={<Help />}
        recordOf={() => attempt.value.game.saved.record}
      >
        <Play {...attempt.value} date={date} today={today} />
      </Frame>
    );
  }

  return function DailyScreen(): JSX.Element {
    const today = useToday();
    const [openedOn, setOpenedOn] = useState(today);
    const date = useMemo(() => {
      const { argument, detail } = route.peek();
      // A game that runs past midnight is still there after a reload.
      const named = (argument === game.id ? detail : argument) || pageState.peek().date;
      return named ? parseDate(named) : accept(openedOn);
    }, [openedOn]);
    if (!date.ok) return <NoGame reason={date.reason} today={today} />;
    return <GameOfDay key={openedOn} date={date.value} today={today} onIdle={() => setOpenedOn(today)} />;
  };
}
