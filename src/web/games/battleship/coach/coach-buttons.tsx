import type { JSX } from "preact";
import type { Remark } from "../../../ui/remark.ts";
import type { Coach } from "./coach.ts";

const WARNING = "Marks this game as assisted";

export function CoachButtons({ coach, remark }: { coach: Coach; remark: Remark }): JSX.Element {
  return (
    <>
      <button type="button" class="button" title={WARNING} onClick={() => coach.hint(remark)}>
        Hint
      </button>
      <button
        type="button"
        class="button"
        title={WARNING}
        aria-pressed={coach.isHeatMapOn}
        onClick={() => coach.toggleHeatMap()}
      >
        Heat map
      </button>
    </>
  );
}
