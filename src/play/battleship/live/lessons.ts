// The ready lessons. Their boards give games of two to four minutes at a pupil's pace.
import { t } from "../../../core/messages.ts";
import { CLASSIC_RULES, fleetOfLengths, playAlike } from "../../../games/battleship/rules/presets.ts";
import type { Rules } from "../../../games/battleship/rules/rules.ts";
import { DEFAULT_ROOM, type RoomSettings } from "../../../online/room.ts";

const board = (size: number, lengths: number[]): Rules => ({
  ...CLASSIC_RULES,
  size,
  fleet: fleetOfLengths(lengths),
});

export const LESSONS = {
  coordinates: {
    ...DEFAULT_ROOM,
    rules: board(7, [5, 4]),
    coordinates: "quadrants",
    asksForNames: true,
    // A slip must cost no turn, so there is time for a second try and a third.
    clock: { ...DEFAULT_ROOM.clock, turnSeconds: 60 },
  },
  probability: { ...DEFAULT_ROOM, rules: board(7, [4, 3, 2]), format: "race" },
  tournament: { ...DEFAULT_ROOM, rules: board(6, [4, 3, 2]) },
} satisfies Record<string, RoomSettings>;

export type Lesson = keyof typeof LESSONS;

/** The lesson whose game these settings give. */
export function lessonOf({ rules, format, coordinates }: RoomSettings): Lesson | undefined {
  return (Object.keys(LESSONS) as Lesson[]).find((lesson) => {
    const ready = LESSONS[lesson];
    return ready.format === format && ready.coordinates === coordinates && playAlike(ready.rules, rules);
  });
}

export function tellLesson(lesson: Lesson): { name: string; teaches: string } {
  return {
    coordinates: {
      name: t("Coordinates"),
      teaches: t("Pupils name each point as (x, y) before they fire, and you see their slips."),
    },
    probability: {
      name: t("Probability"),
      teaches: t("Everyone hunts the same fleet, and then compares their shots with the true chances."),
    },
    tournament: {
      name: t("Tournament"),
      teaches: t("Short duels that teach planning a search, with live standings and a podium."),
    },
  }[lesson];
}
