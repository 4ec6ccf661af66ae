// The three ready lessons, side by side on one server and in real time, so it takes 20 minutes.
import { setTimeout as pause } from "node:timers/promises";
import { sumOf } from "../src/core/numbers.ts";
import { unwrap } from "../src/core/result.ts";
import { type RoomSettings, resultsOf, standingsOf } from "../src/online/room.ts";
import { LESSONS } from "../src/play/battleship/live/lessons.ts";
import { RoomVisitor } from "../test/support/room-visitor.ts";
import { startServer } from "../test/support/server.ts";
import { Pupil } from "./pupil.ts";
import { quantile, report } from "./report.ts";

const PUPILS = 28;
const SECONDS_A_SHOT = { usual: [3, 7], slow: [8, 12] } as const;
const LATE_MS = 4 * 60_000;
const DROPS_OUT_MS = 7 * 60_000;

async function teach(page: string, name: string, settings: RoomSettings): Promise<void> {
  const host = new RoomVisitor(page, { settings });
  const code = String(await host.until(() => host.snapshot.room?.code));
  const arrive = (pupil: string, pace: keyof typeof SECONDS_A_SHOT = "usual"): Pupil =>
    new Pupil(page, code, pupil, SECONDS_A_SHOT[pace]);
  const leaver = arrive("Leaver");
  const present = [
    arrive("Slow", "slow"),
    ...Array.from({ length: PUPILS - 3 }, (_pupil, index) => arrive(`Pupil ${index}`)),
  ];
  await host.until(() => host.snapshot.room?.waiting === PUPILS - 1);
  unwrap(await host.act({ type: "start" }));
  const bell = performance.now() + settings.minutes * 60_000;
  void pause(LATE_MS).then(() => present.push(arrive("Late")));
  void pause(DROPS_OUT_MS).then(() => leaver.leave());

  await host.until(() => host.snapshot.room?.phase === "ended");
  await Promise.all(present.map(({ visit }) => visit.until(() => visit.snapshot.room?.phase === "ended")));
  const ended = performance.now();
  await host.until(() => host.snapshot.room?.reviewsDue === 0);

  const standings = standingsOf(host.snapshot.room?.players ?? []);
  const results = standings.filter((player) => player.name !== "Leaver").map(resultsOf);
  const percentSpent = (activity: keyof Pupil["spent"]): number =>
    quantile(
      present.map(({ spent }) => (100 * spent[activity]) / sumOf(Object.values(spent))),
      0.5,
    );
  const gameMs = present.flatMap((pupil) => pupil.gameMs);
  console.log(`${name}: ${host.snapshot.room?.games.length} games`);
  report("  from the bell until everyone has the end", (ended - bell) / 1000, "s", { atMost: 15 });
  report("  and from then until every game is reviewed", (performance.now() - ended) / 1000, "s");
  report("  fewest results of a pupil who stayed", Math.min(...results), "", { atLeast: 3 });
  report("  results, median", quantile(results, 0.5), "");
  report("  the median pupil waits", percentSpent("waiting"), "%", { atMost: 10 });
  report("  the median pupil has puzzles", percentSpent("puzzles"), "%");
  report("  a game that is played out, median", quantile(gameMs, 0.5) / 60_000, "min", { atMost: 4 });
  report("  pupils on the podium", standings.filter(({ rank }) => rank <= 3).length, "", { atMost: 3 });
  for (const pupil of present) pupil.leave();
  host.close();
}

const server = await startServer();
try {
  await Promise.all(Object.entries(LESSONS).map(([name, settings]) => teach(server.address, name, settings)));
} finally {
  await server.stop();
}
