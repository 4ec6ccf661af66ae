import "./ladder.css";
import type { CSSProperties, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../../../core/messages.ts";
import { sumOf } from "../../../../core/numbers.ts";
import { itemAt } from "../../../../core/result.ts";
import {
  CAPTAINS,
  type CaptainId,
  captainName,
  isCaptain,
} from "../../../../games/battleship/rules/state.ts";
import {
  MOST_STARS,
  nextOn,
  type Rung,
  readLadder,
  StarJudge,
  tellStarRule,
} from "../../../../play/battleship/ladder.ts";
import { Frame } from "../../../app/frame.tsx";
import { route, setPageState } from "../../../app/route.ts";
import { gameHistory } from "../../../app/storage.ts";
import { useHistory } from "../../../app/use-history.ts";
import { notify } from "../../../ui/notices.tsx";
import { OddsWorker } from "../worker/odds-worker.ts";
import { CaptainCard } from "./captain-card.tsx";
import { Portrait } from "./portrait.tsx";
import { Stars } from "./stars.tsx";

const COLUMNS = 4;

/** `#/captains`, and `#/captains/NAME` with that captain chosen. */
export function LadderScreen(): JSX.Element {
  const ladder = useHistory(() => readLadder(gameHistory));
  const starsOn = useStars(ladder);
  const [named, setNamed] = useState(route.peek().argument.toLowerCase());
  const card = useRef<HTMLDivElement>(null);
  const choose = (captain: CaptainId): void => {
    setNamed(captain);
    setPageState({}, `captains/${captain}`);
  };
  // The card comes before the chart, so the keyboard and a screen reader are taken back to it.
  const isFirstChoice = useRef(true);
  useLayoutEffect(() => {
    if (!isFirstChoice.current) card.current?.querySelector("h2")?.focus();
    isFirstChoice.current = false;
  }, [named]);

  if (!ladder) return <Frame title={t("Captains")}>{null}</Frame>;
  const chosen = itemAt(ladder, CAPTAINS.indexOf(isCaptain(named) ? named : nextOn(ladder)));
  const total = { count: sumOf(ladder.map(starsOn)), most: MOST_STARS * ladder.length };
  return (
    <Frame title={t("Captains")} remark={t("Stars: {count} of {most}", total)} help={<Help />}>
      <div class="ladder" ref={card}>
        <CaptainCard rung={chosen} />
        <ol class="ladder-chart" aria-label={t("Captains")}>
          {ladder.map((rung, index) => (
            <li key={rung.captain} {...placeOnChart(index)} data-open={rung.isOpen}>
              <button type="button" aria-current={rung === chosen} onClick={() => choose(rung.captain)}>
                <Portrait captain={rung.captain} />
                <b>{captainName(rung.captain)}</b>
                {rung.isOpen ? <Stars count={starsOn(rung)} /> : <Padlock />}
              </button>
            </li>
          ))}
        </ol>
      </div>
    </Frame>
  );
}

/** The route winds down the chart, a row to the right and then a row to the left. */
function placeOnChart(index: number): { class: string; style: CSSProperties } {
  const [row, step] = [Math.floor(index / COLUMNS), index % COLUMNS];
  const isRightward = row % 2 === 0;
  return {
    class: `${isRightward ? "rightward" : "leftward"}${step === 0 ? " turning" : ""}`,
    style: { gridArea: `${row + 1} / ${isRightward ? step + 1 : COLUMNS - step}` },
  };
}

/** Gives each captain's stars. Until its aim has been judged, a win has the one star that it is sure of. */
function useStars(ladder: readonly Rung[] = []): (rung: Rung) => number {
  const [judged, setJudged] = useState<Partial<Record<CaptainId, number>>>({});
  const wins = ladder.flatMap(({ unaidedWins }) => unaidedWins).join();
  useLayoutEffect(() => {
    setJudged({});
    if (!wins) return;
    const worker = new OddsWorker();
    void worker
      .run(async (tasks) => {
        const judge = new StarJudge(gameHistory, (record) => tasks.aimAgainstCaptain(record));
        for (const rung of ladder) {
          const stars = await judge.starsOn(rung);
          setJudged((known) => ({ ...known, [rung.captain]: stars }));
        }
      })
      .then((done) => done.ok || notify(done.reason));
    return () => worker.close();
  }, [wins]);
  return (rung) => (rung.wins === 0 ? 0 : judged[rung.captain] || 1);
}

function Padlock(): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" role="img" aria-label={t("Locked")}>
      <path d="M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3" />
    </svg>
  );
}

function Help(): JSX.Element {
  return (
    <ul>
      <li>{t("Beat a captain to meet the next. Each is a little stronger.")}</li>
      <li>
        {t(
          "Every captain has a habit that you can find and use. The boast is a clue, and the review of a game shows it.",
        )}
      </li>
      <li>{tellStarRule()}</li>
      <li>{t("No captain ever sees your ships during a game.")}</li>
    </ul>
  );
}
