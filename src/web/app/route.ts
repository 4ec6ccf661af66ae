import { signal } from "@preact/signals";
import type { Cell } from "../../core/grid.ts";
import { t } from "../../core/messages.ts";
import { LONGEST_SEED } from "../../core/record.ts";
import { routeIn } from "../../core/typed.ts";
import type { Slip } from "../../games/battleship/naming/slips.ts";
import type { Layout } from "../../games/battleship/rules/fleet.ts";
import type { PublicRoom } from "../../online/room.ts";
import { notify } from "../ui/notices.tsx";

/** `#/review/abc` is the screen `review` with the argument `abc`. The menu's name is empty. */
interface Route {
  readonly screen: string;
  readonly argument: string;
  /** What follows the argument, as `review` does in `#/battleship/ID/review`. */
  readonly detail?: string;
  /** False when the page was loaded or reloaded here. */
  readonly isFromWithin: boolean;
}

/** A round of practice at naming points. */
export interface NamingPractice {
  readonly plane: "pairs" | "quadrants";
  readonly seed: string;
  readonly shots: readonly Cell[];
  readonly slips: readonly Slip[];
}

/** What was on the screen at one stop of the browser's own history, so that Back, Forward and a reload return to it. */
interface PageState {
  /** The id of the game. */
  readonly game?: string;
  readonly isReviewing?: boolean;
  /** The review was opened by a link, so its game has no stop behind it. */
  readonly isReviewInPlace?: boolean;
  /** The move of the reviewed game that is being tried again. */
  readonly retriedMove?: number;
  /** The id, in its room, of the game that is being watched. */
  readonly watched?: number;
  /** Whether a room's standings lie over the player's own game. */
  readonly isAtStandings?: boolean;
  /** Whether a room shows its host's report. */
  readonly isAtReport?: boolean;
  /** The public room whose game is on the screen. */
  readonly preset?: PublicRoom;
  /** Whether the history lists its deleted games. */
  readonly showsDeleted?: boolean;
  /** Which of the history's games are listed, how many of them, and how far the list is scrolled. */
  readonly list?: { readonly outcome?: string; readonly length?: number; readonly scrollY?: number };
  /** The daily board that is being played or reviewed, which may outlast its day. */
  readonly date?: string;
  /** What a challenge shows in place of its game. */
  readonly step?: "hiding" | "sending" | "friend's review";
  /** Who the reader of a challenge's link has said that they are. */
  readonly side?: "challenger" | "friend";
  /** The fleet that is being hidden for a challenge. */
  readonly draft?: Layout;
  readonly naming?: NamingPractice;
  /** The route of the puzzle that is being entered. */
  readonly puzzle?: string;
}

function readRoute(isFromWithin: boolean): Route {
  const [screen = "", argument = "", detail] = routeIn(location.hash).replace(/^#\/?/, "").split("/");
  return { screen, argument, detail, isFromWithin };
}

export const route = signal(readRoute(false));
export const pageState = signal<PageState>({ ...history.state });

const givenSeed = new URLSearchParams(location.search).get("seed") ?? undefined;
/** The seed in the page's address, which makes every game a practice game. */
export const practiceSeed = givenSeed?.slice(0, LONGEST_SEED);

addEventListener("popstate", () => {
  pageState.value = { ...history.state };
});

addEventListener("hashchange", () => {
  pageState.value = { ...history.state };
  route.value = readRoute(true);
  scrollTo(0, 0);
});

export function goTo(path: string): void {
  location.hash = `#/${path}`;
}

/** Notes what this stop shows, and with a path changes its address, without going anywhere. */
export function setPageState(state: PageState, path?: string): void {
  history.replaceState(state, "", path && `#/${path}`);
  pageState.value = state;
}

/** The review has a stop of its own, so that the browser's Back button returns to the game. */
export function openReview(): void {
  pushPageState({ ...pageState.value, isReviewing: true });
}

/** For a link to a review, from which Back returns to wherever the link was. */
export function openReviewInPlace(): void {
  setPageState({ ...pageState.value, isReviewing: true, isReviewInPlace: true });
}

/** Goes from a review to its game. */
export function closeReview(): void {
  const { isReviewInPlace, game } = pageState.value;
  if (isReviewInPlace) setPageState({ game });
  else history.back();
}

/** Adds a stop at the same address. */
export function pushPageState(state: PageState): void {
  pageState.value = state;
  history.pushState(state, "");
}

/** The address of this copy of Flotilla, with no route or seed. */
export function pageAddress(): string {
  // A file has no origin.
  return `${location.protocol}//${location.host}${location.pathname}`;
}

export function warnOfLongSeed(): void {
  if (givenSeed === practiceSeed) return;
  notify(t("A seed has at most {most} characters, so the rest is ignored.", { most: LONGEST_SEED }));
}
