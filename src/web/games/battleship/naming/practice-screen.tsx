import "./practice.css";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { t } from "../../../../core/messages.ts";
import { fingerprintOf } from "../../../../core/random.ts";
import { unwrap } from "../../../../core/result.ts";
import { SLIPS, type Slip, slipName } from "../../../../games/battleship/naming/slips.ts";
import { openNamingPractice } from "../../../../play/battleship/naming-practice.ts";
import { newDetails } from "../../../../play/current-game.ts";
import { Frame } from "../../../app/frame.tsx";
import { Playback } from "../../../app/playback.ts";
import { type NamingPractice, pageState, practiceSeed, route, setPageState } from "../../../app/route.ts";
import { gameHistory } from "../../../app/storage.ts";
import { CoordinatesChoice } from "../../../ui/board/coordinates-choice.tsx";
import { useCoordinates } from "../../../ui/board/naming.ts";
import { Outcome } from "../../../ui/outcome.tsx";
import { PACE } from "../pace.ts";
import { SoloBattle, tellSunk } from "../solo/solo-battle.tsx";

const PLANES = ["pairs", "quadrants"] as const;

/** `#/coordinates` and `#/coordinates/quadrants`. The round is kept with the page's address, so a reload goes on with it. */
export function PracticeScreen(): JSX.Element {
  const first = useMemo(() => newRound(route.peek().argument === "quadrants" ? "quadrants" : "pairs"), []);
  const round = pageState.value.naming ?? first;
  const change = (changes: Partial<NamingPractice>): void => {
    const naming = { ...(pageState.peek().naming ?? first), ...changes };
    setPageState({ naming }, `coordinates/${naming.plane}`);
  };
  useCoordinates(round.plane, (slip) => slip && change({ slips: [...round.slips, slip] }));

  const playback = useMemo(
    () => new Playback(unwrap(openNamingPractice(gameHistory, round.seed, round.shots)), PACE),
    [round.seed],
  );
  useLayoutEffect(() => {
    const stop = playback.game.subscribe(({ view }) => change({ shots: view.shots.map(({ cell }) => cell) }));
    return () => {
      stop();
      playback.close();
    };
  }, [playback]);

  const { shots, status } = playback.view;
  const restart = (): void => change(newRound(round.plane, round.seed));
  const detail = t(
    "{slips, plural, =0 {You named every point right.} one {You made # slip.} other {You made # slips.}}",
    {
      slips: round.slips.length,
    },
  );
  return (
    <Frame title={t("Coordinates")} help={<Help />} onRestart={restart}>
      <SoloBattle
        key={playback}
        playback={playback}
        headline={t("Sink the fleet")}
        advice={t("Choose a point where two lines cross, and then name it.")}
        outcome={<Outcome won headline={tellSunk(shots.length)} detail={detail} />}
      >
        <CoordinatesChoice options={PLANES} value={round.plane} onChange={(plane) => change({ plane })} />
        <SlipCounts slips={round.slips} />
        {status.over && (
          <button type="button" class="button primary" onClick={restart}>
            {t("Play again")}
          </button>
        )}
      </SoloBattle>
    </Frame>
  );
}

/** With a seed in the address, a whole class gets the same fleets in the same order. */
function newRound(plane: NamingPractice["plane"], lastSeed?: string): NamingPractice {
  const seed = lastSeed ? fingerprintOf(lastSeed) : newDetails(practiceSeed).seed;
  return { plane, seed, shots: [], slips: [] };
}

function SlipCounts({ slips }: { slips: readonly Slip[] }): JSX.Element {
  return (
    <dl class="slip-counts">
      {SLIPS.map((kind) => {
        const count = slips.filter((slip) => slip === kind).length;
        return (
          <div key={kind} class={count > 0 ? "made" : undefined}>
            <dt>{slipName(kind)}</dt>
            <dd>{count}</dd>
          </div>
        );
      })}
    </dl>
  );
}

function Help(): JSX.Element {
  return (
    <>
      <p>{t("Three ships are hidden, 4, 3 and 3 points long. To fire, choose a point and then name it.")}</p>
      <p>{t("Start at (0, 0). Count across for x, and then up or down for y.")}</p>
      <p>{t("A wrong name costs no shot. You see both points, and which slip it was.")}</p>
    </>
  );
}
