/** The page that is handed back to a student. It names nobody else, and links to nothing. */
import { counted, percent } from "../../core/text.ts";
import type { Entrant } from "../entrants.ts";
import { cellsOf, type Row } from "../figures.ts";
import { authorsReplayCommand } from "../replay-command.ts";
import type { PlayerResults, Results } from "../results.ts";
import { shotsForForfeit } from "../scoreboard.ts";
import { isShooting, type Plan } from "../series.ts";
import { heatMap, histogramChart } from "./charts.ts";
import { gameSteps, STEPS_SCRIPT, transcriptOf } from "./game-steps.ts";
import { conditionsOf } from "./index-page.ts";
import { html, type Markup, pageOf, scrolling } from "./markup.ts";
import type { PlayedGame, Portrait } from "./portrait.ts";

export function makePlayerPage(row: Row, portrait: Portrait, results: Results, plan: Plan): string {
  const { name } = cellsOf(row);
  const { player, fired, hidden, worst, firstForfeit } = portrait;
  const { size } = results.rules;
  const problem = player.fault
    ? html`<p class="problem">It could not be started. It ${player.fault}</p>`
    : firstForfeit && forfeitSection(firstForfeit, player, results, plan);
  const body = html`<h1><bdi>${name}</bdi></h1>
${conditionsOf(results)}
${tilesOf(row, portrait, results)}
${problem}
${fired.games > 0 && shotsSection(row.player, results)}
<div class="pair">
${fired.games > 0 && html`<section><h2>Where it fires</h2><p class="faint">The percentage of games with a shot at each square.</p>${heatMap("Where it fires", size, fired)}</section>`}
${hidden.games > 0 && html`<section><h2>Where it hides</h2><p class="faint">The percentage of fleets with a ship on each square.</p>${heatMap("Where it hides", size, hidden)}</section>`}
</div>
${portrait.aim !== undefined && aimSection(portrait.aim, portrait.gamesJudged)}
${worst && worstSection(worst, player, plan)}`;
  return pageOf(name, body, STEPS_SCRIPT);
}

function tilesOf(row: Row, { aim }: Portrait, { ranking }: Results): Markup {
  const { rank, mean, error, beats, hides, forfeits, pace } = cellsOf(row);
  const tiles = [
    ["Rank", rank, row.rank ? `of ${ranking.length}` : "not finished"],
    ["Mean shots", mean, `${error && `${error}; `}fewer is better`],
    ["Beats", beats, "the strongest level that it clearly beats"],
    ["Aim", aim === undefined ? "-" : percent(aim), "of the best aim"],
    ["Hides", hides, "shots for level hard to sink its fleets"],
    ["Forfeits", forfeits, row.player.millisecondsPerMove === null ? "" : `at ${pace} ms a move`],
  ];
  return html`<dl class="tiles">${tiles.map(([title, figure, note]) => html`<div><dt>${title}</dt><dd><b>${figure}</b> ${note}</dd></div>`)}</dl>`;
}

function shotsSection(player: PlayerResults, { rules, levels }: Results): Markup {
  const rows = Object.entries(player.fleets).map(
    ([kind, { mean, median, worst, forfeits }]) =>
      html`<tr><th scope="row" class="words">${kind}<td>${mean?.toFixed(2) ?? "-"}<td>${median ?? "-"}<td>${worst ?? "-"}<td>${forfeits}</tr>`,
  );
  const table = html`<table class="figures"><thead><tr><th class="words">Fleets<th>Mean<th>Median<th>Worst<th>Forfeits</thead><tbody>${rows}</tbody></table>`;
  const means = Object.entries(levels).map(([level, mean]) => `${level} ${mean.toFixed(1)}`);
  return html`<section><h2>The games that it finished</h2>
<div class="pair">${histogramChart(player, rules)}${scrolling("Shots by kind of fleet", table)}</div>
${means.length > 0 && html`<p class="faint">The levels' means on these fleets: ${means.join(", ")}.</p>`}</section>`;
}

function aimSection(aim: number, games: number): Markup {
  return html`<section><h2>Aim: ${percent(aim)}</h2>
<p>Each shot of ${counted(games, "game")} was set against the odds of a hit on every square, given what the bot had been told.
Firing at random scores 0%, and firing at the likeliest square every time scores 100%. Whether a shot then hit does not count.</p></section>`;
}

function worstSection(played: PlayedGame, player: Entrant, plan: Plan): Markup {
  const { series, report } = played;
  return html`<section><h2>Its worst game: ${counted(report.shots, "shot")}</h2>
<p class="faint">Game ${report.game + 1} against ${series.kind} fleets. Ships are grey, and shots are numbered in order.</p>
${report.kept && gameSteps("Its worst game", report.kept)}${replayOf(played, player, plan)}</section>`;
}

function forfeitSection(played: PlayedGame, player: Entrant, { rules }: Results, plan: Plan): Markup {
  const { series, report } = played;
  const { forfeit, kept, game } = report;
  const title = "Its first forfeit";
  const where = isShooting(series)
    ? `against ${series.kind} fleets, where each forfeit counts as ${shotsForForfeit(rules)} shots`
    : series.kind === "duel"
      ? "against a rival"
      : "of hiding its fleet";
  const lines = kept?.transcripts[series.players.indexOf(player)] ?? [];
  return html`<section><h2>${title}</h2>
<p class="faint">Game ${game + 1} ${where}.</p>
<div class="problem"><p>It ${forfeit?.reason}</p>${forfeit?.advice && html`<p>${forfeit.advice}</p>`}
${forfeit?.errorLines && html`<pre>${forfeit.errorLines.join("\n")}</pre>`}</div>
${kept && isShooting(series) ? gameSteps(title, kept) : transcriptOf(title, lines)}${replayOf(played, player, plan)}</section>`;
}

function replayOf({ series, report }: PlayedGame, player: Entrant, plan: Plan): Markup | false {
  return (
    series.kind !== "duel" &&
    html`<p class="faint">To play it again, with the name of your own file or folder:</p><pre class="command">${authorsReplayCommand(plan, series, report, player)}</pre>`
  );
}
