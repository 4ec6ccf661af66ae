import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Result } from "../../../../core/result.ts";
import type { Odds } from "../../../../games/battleship/odds/odds.ts";
import type { Position } from "../../../../games/battleship/rules/position.ts";
import { OddsFeed } from "./odds-feed.ts";

/** The odds of a position, once they are known, and the latest odds of any position to show meanwhile. */
export function useOdds(position: Position): { current: Result<Odds> | undefined; latest: Odds | undefined } {
  const feed = useMemo(() => new OddsFeed(), []);
  useLayoutEffect(() => () => feed.close(), [feed]);
  useLayoutEffect(() => feed.want(position), [feed, position]);
  return { current: feed.of(position), latest: feed.latest };
}
