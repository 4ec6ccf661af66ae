// Every screen of the page in one table, which test/web/screens.spec.ts walks.
import { WebSocket } from "ws";
import { unwrap } from "../../src/core/result.ts";
import { CLASSIC_RULES, fleetOfLengths, PRESETS } from "../../src/games/battleship/rules/presets.ts";
import { makeChallengeCode } from "../../src/games/battleship/solo/challenge.ts";
import { dailyLayout } from "../../src/games/battleship/solo/daily-fleet.ts";
import { dice } from "../../src/games/dice/game.ts";
import { find } from "../../src/games/find/game.ts";
import { findSetup } from "../../src/games/find/setup.ts";
import { sticks } from "../../src/games/sticks/game.ts";
import { RoomVisit } from "../../src/play/battleship/live/room-visit.ts";
import { topTenDocument, withWins } from "../../src/play/find/top-ten.ts";
import { routeOf } from "../../src/play/storage/saved-game.ts";
import { newMatch } from "./battleship-page.ts";
import { expect } from "./browser.ts";
import { battleOf, keep } from "./known-history.ts";
import { playedMatch } from "./matches.ts";
import { matchOf } from "./play-area.ts";
import { playDaily, roundIn } from "./solo.ts";
import { historyOn, memoryStorage, saveMatch } from "./storage.ts";

/** What the browser has stored when the walk begins. */
export const storage = memoryStorage();
const history = historyOn(storage);

/** Stores a match that has had a move, and gives the route that opens it. */
function routeTo(match, details = {}) {
  return `#/${routeOf(saveMatch(history, match, details))}`;
}

function routeToPlacing(rules, opponent = "normal") {
  const draft = { type: "place", layout: rules.fleet.map(() => null), ready: false };
  return routeTo(unwrap(newMatch("layout", { rules, opponent }).play(0, draft)));
}

/** The best of three wins in a row. */
function routeToThirdWin() {
  return `#/battleship/${[40, 45, 30].map((shots) => keep(history, battleOf(shots))).at(-1).id}`;
}

const classic = playedMatch("layout");
const salvo = playedMatch("layout", PRESETS.Salvo);
const tenShips = playedMatch("layout", PRESETS["Sea Battle"]);
const longShips = playedMatch("layout", { ...CLASSIC_RULES, size: 15, fleet: fleetOfLengths([10, 8, 5, 3]) });
const shared = playedMatch("layout", PRESETS["Sea Battle"], { opponent: "friend" });

const map = unwrap(findSetup({ name: "Ada", difficulty: "beginner", sonar: false }, "layout"));
const shipsOnMap = map.items
  .filter(({ kind }) => kind === "ship")
  .map(({ row, column }) => ({ row, column }));
const rolled = (count) => matchOf(dice, { rolls: [6, 1, 4, 3, 5] }, Array(count).fill("roll"));
const placed = (count) => matchOf(sticks, { level: "perfect" }, Array(count).fill(1));

const winner = {
  name: "Bartholomew Cubbins",
  score: 9000,
  steps: 5,
  difficulty: "advance",
  date: "2026-12-25",
};
history.storage.update(topTenDocument, (kept) => withWins(kept, Array(10).fill(winner)));

/** Marks three hits on the odds worksheet, and then the square between them as sunk. */
async function sinkAmongHits(page) {
  for (const [tool, squares] of [
    [1, [22, 23, 34]],
    [2, [24]],
  ]) {
    await page.locator(".odds-tools label").nth(tool).click();
    for (const square of squares) await page.getByRole("gridcell").nth(square).click();
  }
}

await playDaily(historyOn(storage, { clock: { day: "2024-03-01" } }), "2024-03-01", { shots: 30 });
const result = {
  id: 1,
  first: roundIn(dailyLayout("2024-03-02"), 20),
  second: roundIn(dailyLayout("2024-03-03"), 21),
};
const reply = { ...result, second: { ...result.second, shots: [] } };

async function hideAtRandom(page) {
  for (const button of [".toolbar-buttons .primary", ".solo-head .button"])
    await page.locator(button).click();
}

/** Two guests join the room that the page has made, and it pairs them. */
async function startRoom(page) {
  const [address, code] = page.url().split(/(?:\?.*)?#\/room\//);
  const guests = ["Ada", "Bartholomew Cubbins"].map((name) => ({
    name,
    room: new RoomVisit(historyOn(), { page: address, code, WebSocket }),
  }));
  for (const { name, room } of guests) unwrap(await room.act({ type: "join", name }));
  await page.locator(".room-buttons .start").click();
  await expect.poll(() => guests.every(({ room }) => room.snapshot.match)).toBe(true);
  for (const { room } of guests) room.close();
}

const SOLO = [".solo-head", ".side-heading", ".board", ".solo-panel > *"];
const PLACING = [".situation", ".toolbar", ".own .board", ".side-heading", ".opponent-note"];
const BATTLE = [".situation", ".board", ".side-heading", ".fleet-status", ".actions > *"];
const BATTLE_AHEAD = [".situation", ".own .board", ".side-heading", ".actions > .button"];
const STEPPER = [".step-board", ".scrubber", ".step-words"];
const PUZZLE = [".puzzle > *"];
const PLAY_AREA = [".play-head", ".felt", ".play-buttons"];

/**
 * A screen is reached by going to `route`, or by staying on the screen before it, and then by pressing `press`, which is a
 * selector or a function of the page, and must work in any language. All that its `inView` selectors match must be wholly in view without scrolling,
 * unless the press itself `scrolls` to them.
 */
export const SCREENS = [
  { name: "menu", route: "#/", inView: [".menu > :first-child .button"] },
  { name: "options", press: ".bar [data-icon=options]", inView: ["dialog"] },
  { name: "history", route: "#/history", scrolls: true, inView: [".history li:first-child"] },
  { name: "open a code", route: "#/open", inView: [".open-code"] },
  { name: "get better", route: "#/better", inView: [".ways > :first-child"] },
  { name: "no such screen", route: "#/nowhere", inView: [".lone"] },

  { name: "placing", route: routeToPlacing(CLASSIC_RULES), inView: PLACING },
  { name: "placed", press: ".toolbar-buttons .primary", inView: BATTLE_AHEAD },
  { name: "rules", press: ".own .side-heading .button", inView: [".rules-submit"] },
  { name: "placing ten ships", route: routeToPlacing(PRESETS["Sea Battle"]), inView: PLACING },
  { name: "placing long ships", route: routeToPlacing(longShips.record.setup.rules), inView: PLACING },
  {
    name: "placing against expert",
    route: routeToPlacing(CLASSIC_RULES, "expert"),
    inView: PLACING,
  },
  {
    name: "placing for two",
    press: (page) => page.locator("select").selectOption("friend"),
    inView: [...PLACING, ".ready"],
  },
  { name: "quick game", route: "#/quick", inView: [...BATTLE_AHEAD, ".enemy .board"] },
  { name: "battle", route: routeTo(classic.rewind(62)), inView: BATTLE },
  { name: "hint", press: ".actions .button:first-child", inView: [...BATTLE, ".best-shot"] },
  { name: "help", press: ".bar [data-icon=help]", inView: ["dialog:has(ol)"] },
  { name: "salvo", route: routeTo(salvo.rewind(12)), inView: BATTLE },
  { name: "ten ships", route: routeTo(tenShips.rewind(60)), inView: BATTLE },
  { name: "long ships", route: routeTo(longShips.rewind(62)), inView: BATTLE },
  { name: "curtain", route: routeTo(shared.rewind(1)), inView: [".lone"] },
  { name: "battle for two", route: routeTo(shared.rewind(41)), inView: BATTLE },
  {
    name: "outcome for two",
    route: routeTo(shared, { seat: shared.status.winner }),
    inView: [...BATTLE, ".outcome"],
  },
  { name: "outcome", route: routeTo(classic), inView: [...BATTLE, ".outcome"] },
  { name: "review", press: ".actions .button:first-child", inView: [".review-verdict", ...STEPPER] },
  { name: "why", press: ".costliest .button >> nth=0", scrolls: true, inView: [...STEPPER, ".why"] },
  { name: "second try", press: ".costliest .button >> nth=1", inView: PUZZLE },
  { name: "explained", press: ".untouched >> nth=0", inView: [...PUZZLE, ".why"] },
  { name: "lesson", route: "#/train", inView: PUZZLE },
  { name: "lesson explained", press: ".untouched >> nth=0", inView: [...PUZZLE, ".why"] },
  {
    name: "personal best",
    route: routeToThirdWin(),
    inView: [...BATTLE, ".outcome", ".milestone:has(.link)"],
  },
  { name: "progress", route: "#/progress", inView: [".leading .figures"] },
  { name: "invitation", route: "#/friend", inView: ["dialog:has(.link-box)"] },
  { name: "people", route: "#/people", scrolls: true, inView: [".match-list"] },
  { name: "room entrance", route: "#/room", inView: [".bar:has(~ main .entrance)"] },
  { name: "lobby", press: ".new-room .primary", inView: [".room-head"] },
  { name: "room running", press: startRoom, inView: [".room.running .room-head"] },
  { name: "room's games", press: ".room-buttons > .games", inView: [".room-games"] },
  { name: "watching", press: ".room-games .button", inView: [".watched-head"] },
  { name: "stranger", route: "#/stranger", inView: [".stranger"] },
  { name: "odds", route: "#/odds", inView: [".odds-verdict[aria-busy=false]", ".board", ".odds-tools"] },
  {
    name: "which ship sank",
    press: sinkAmongHits,
    inView: [".odds-verdict", ".board", ".odds-tools .primary"],
  },

  { name: "daily", route: "#/daily/2024-02-29", inView: [...SOLO, ".fleet-status"] },
  { name: "daily result", route: "#/daily/2024-03-01", inView: [...SOLO, ".figures[aria-busy=false]"] },
  {
    name: "calendar",
    press: ".solo-buttons > .button:last-of-type",
    inView: [".calendar table:has(.on-time)"],
  },
  { name: "hiding", route: "#/challenge", inView: SOLO },
  { name: "sending", press: hideAtRandom, inView: [".sending h2", ".sending .link-box"] },
  {
    name: "reply",
    route: `#/challenge/${makeChallengeCode(reply)}`,
    inView: [".solo-head", ".board", ".side-heading"],
  },
  { name: "which side", route: `#/challenge/${makeChallengeCode(result)}`, inView: [".lone.sending"] },
  {
    name: "challenge result",
    press: ".sending .button >> nth=0",
    inView: [...SOLO, ".figures[aria-busy=false]"],
  },

  {
    name: "find",
    route: routeTo(matchOf(find, { ...map, sonar: true }, [shipsOnMap[0], { row: 0, column: 0 }])),
    inView: [".play-head", ".map", ".find-location"],
  },
  {
    name: "find won",
    route: routeTo(matchOf(find, map, shipsOnMap.slice(0, 5))),
    inView: [".play-head", ".find-ending"],
  },
  { name: "find start", press: ".find-ending .primary", inView: [".find-start .primary"] },
  { name: "sticks", route: routeTo(placed(4)), inView: PLAY_AREA },
  { name: "sticks over", route: routeTo(placed(21)), inView: PLAY_AREA },
  { name: "dice", route: routeTo(rolled(2)), inView: PLAY_AREA },
  { name: "dice over", route: routeTo(rolled(5)), inView: PLAY_AREA },

  {
    name: "daily puzzle",
    route: "#/daily/solitaire/2024-03-03",
    inView: [".puzzle-grid", ".puzzle-note", ".puzzle-tools"],
  },
  { name: "puzzle's hint", press: ".puzzle-tools .hint", inView: [".puzzle-grid", ".puzzle-note.advice"] },
  { name: "entering a puzzle", route: "#/puzzle", inView: [".editor-form"] },

  // A seed needs the page to load again, so this comes last.
  { name: "practice", route: "#/battleship", seed: "layout", inView: [...PLACING, ".bar-remark"] },
];
