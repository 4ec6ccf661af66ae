import type { JSX } from "preact";
import { t } from "../../../core/messages.ts";
import { solitaireRules } from "../../../games/solitaire/words.ts";
import { keyCap, rich } from "../../ui/rich.tsx";

export function SolitaireHelp(): JSX.Element {
  return (
    <>
      <ul>
        {solitaireRules().map((rule) => (
          <li key={rule}>{rule}</li>
        ))}
      </ul>
      <p>
        {t(
          "A tap turns a square to water, to ship and back to empty. A drag fills a line with water, or with a ship if it starts on one. Holding a square, or a right click, lays a ship or rubs one out. A given square has a yellow pin.",
        )}
      </p>
      <p>
        {t(
          "To test an idea, begin a trial. Check shows any wrong marks, and Hint the easiest next step. Either counts as help.",
        )}
      </p>
      <p>
        {rich(
          "With a keyboard: the arrows move, and <key>Space</key> changes a square. <key>S</key> is ship and <key>W</key> water. <key>R</key> and <key>C</key> fill the row and the column. <key>Z</key> and <key>Y</key> undo and redo. <key>T</key> begins or keeps a trial, and <key>D</key> drops it. <key>H</key> is a hint.",
          { key: keyCap },
        )}
      </p>
    </>
  );
}
