/** One game on a player's page: a board to step through, beside its transcript. */
import { TRANSCRIPT_KEY } from "../../bots/transcript.ts";
import { makeCoordinate } from "../../core/coordinates.ts";
import { PLAYER } from "../../core/game.ts";
import { sameCell } from "../../core/grid.ts";
import { Match } from "../../core/match.ts";
import { unwrap } from "../../core/result.ts";
import { battleship } from "../../games/battleship/rules/game.ts";
import type { Shot } from "../../games/battleship/rules/state.ts";
import { knownShipAt } from "../../games/battleship/rules/view.ts";
import type { KeptGame } from "../batch.ts";
import { boardOf } from "./charts.ts";
import { html, type Markup, scrolling } from "./markup.ts";

/** Without it the page shows the end of each game, with the shots numbered. */
export const STEPS_SCRIPT = `
for (const game of document.querySelectorAll(".game")) {
  const slider = game.querySelector("input");
  const show = () => {
    const shown = slider.valueAsNumber;
    for (const part of game.querySelectorAll("[data-shot]")) {
      part.classList.toggle("later", Number(part.dataset.shot) > shown);
      part.classList.toggle("current", Number(part.dataset.shot) === shown);
    }
    game.querySelector("output").textContent = game.querySelector("td.current")?.title ?? "Before the first shot.";
    const pane = game.querySelector(".scrolling");
    if (pane) pane.scrollTop = (pane.querySelector(".current")?.offsetTop ?? 0) - pane.clientHeight / 3;
  };
  slider.addEventListener("input", show);
  for (const button of game.querySelectorAll("button")) {
    button.addEventListener("click", () => {
      slider.valueAsNumber += Number(button.value);
      show();
    });
  }
  game.querySelector(".steps").hidden = false;
  show();
}`;

/** For a game in which the player only shoots. */
export function gameSteps(title: string, { record, transcripts }: KeptGame): Markup {
  const { rules, shots, enemy } = unwrap(Match.replay(battleship, record)).view(PLAYER);
  const transcript = transcriptOf(title, transcripts[PLAYER] ?? [], shots);
  if (shots.length === 0) return transcript;
  const board = boardOf(title, rules.size, (cell) => {
    const index = shots.findIndex((shot) => sameCell(shot.cell, cell));
    const shot = shots[index];
    const kind = knownShipAt(enemy, cell) ? "ship" : "water";
    const note = kind === "ship" && html`<i class="unseen">ship</i>`;
    if (!shot) return html`<td class="${kind}">${note}</td>`;
    const told = `Shot ${index + 1} of ${shots.length}: ${makeCoordinate(cell)}, ${shot.outcome}.`;
    return html`<td class="${kind}" data-shot="${index + 1}" title="${told}"><span>${index + 1}</span>${note}</td>`;
  });
  return html`<div class="game pair"><div>${board}
<div class="steps" hidden><button value="-1">Back</button>
<input type="range" aria-label="Shots shown" max="${shots.length}" value="${shots.length}"><button value="1">Next</button></div>
<p><output></output></p></div>${transcript}</div>`;
}

/** The line that tells the bot what a shot did carries that shot's number. */
export function transcriptOf(title: string, lines: readonly string[], shots: readonly Shot[] = []): Markup {
  if (lines.length === 0) return html``;
  const results = shots.map(({ cell }) => `> {"type":"result","cell":"${makeCoordinate(cell)}"`);
  const marked = lines.map((line) => {
    const number = results.findIndex((start) => line.startsWith(start)) + 1;
    return number > 0 ? html`<span data-shot="${number}">${line}</span>\n` : `${line}\n`;
  });
  return html`<div class="transcript"><pre class="faint">${TRANSCRIPT_KEY}</pre>${scrolling(`${title}: transcript`, html`<pre>${marked}</pre>`)}</div>`;
}
