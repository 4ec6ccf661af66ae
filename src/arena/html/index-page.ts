/** The marker's page: everyone's results. */
import { counted, printable } from "../../core/text.ts";
import { tellRules } from "../../games/battleship/rules/rules-text.ts";
import { cellsOf, HEADINGS, keyOf, type Row, rowsOf } from "../figures.ts";
import { type DuelResults, firstForfeitsOf, type Results } from "../results.ts";
import { meansChart } from "./charts.ts";
import { html, type Markup, pageOf, scrolling } from "./markup.ts";

const TITLE = "Battleship bots: the ranking";

/** @param links The address of each player's page, by name. */
export function makeIndexPage(results: Results, links: ReadonlyMap<string, string>): string {
  const rows = rowsOf(results);
  const { rank, name, mean, close, beats, hides, forfeits, pace } = HEADINGS;
  const table = html`<table class="figures">
<thead><tr><th>${rank}<th class="words">${name}<th>${mean}<th><span class="unseen">${close}</span><th class="words">${beats}<th>${hides}<th>${forfeits}<th>${pace}</thead>
<tbody>${rows.map((row) => rowOf(row, links.get(row.name)))}</tbody></table>`;
  const replays = rows.flatMap((row) => {
    const replay = firstForfeitsOf(row.player)?.replay;
    return replay ? [html`<p><bdi>${printable(row.name)}</bdi></p><pre class="command">${replay}</pre>`] : [];
  });
  return pageOf(
    TITLE,
    html`<h1>${TITLE}</h1>
${conditionsOf(results)}
<p>Each name leads to a page that stands alone and shows nobody else's results, so it can be handed back as it is.</p>
<h2>Ranking</h2>
${scrolling("Ranking", table)}
<ul class="key">${keyOf(results).map((note) => html`<li>${note}</li>`)}</ul>
<h2>Mean shots</h2>
<p class="faint">Further left is better. Each line spans two standard errors either way.</p>
${scrolling("Mean shots", meansChart(results))}
${results.headToHead.length > 0 && duelsOf(results.headToHead)}
${replays.length > 0 && html`<h2>To play a first forfeit again</h2>${replays}`}`,
  );
}

export function conditionsOf({ games, rules, seed, stopped }: Results): Markup {
  return html`<p class="faint">${counted(games, "game")} against each of four kinds of fleet, with seed ${printable(seed)}. ${tellRules(rules)}</p>
${stopped && html`<p class="problem">The run was stopped early, so these are the results so far.</p>`}`;
}

function rowOf(row: Row, link: string | undefined): Markup {
  const { rank, name, mean, error, close, beats, hides, forfeits, pace } = cellsOf(row);
  const { lead, reason } = row;
  const gap = lead && `${lead.shots.toFixed(2)} ± ${lead.standardError.toFixed(2)} shots ahead of the next`;
  return html`<tr><td>${rank}<th scope="row" class="words name"><a href="${link}" title="${printable(row.player.path ?? "")}"><bdi>${name}</bdi></a>${reason && html`<small>It ${reason}</small>`}
<td>${mean} <span class="faint">${error}</span><td title="${gap}">${close}<td class="words">${beats}<td>${hides}<td>${forfeits}<td>${pace}</tr>\n`;
}

function duelsOf(duels: readonly DuelResults[]): Markup {
  const rows = duels.map(({ players, wins, forfeits }) => {
    const [one, other] = players.map((name) => html`<td class="words name"><bdi>${printable(name)}</bdi>`);
    return html`<tr>${one}${other}<td>${wins.join(" to ")}<td>${forfeits.join(" and ")}</tr>\n`;
  });
  const table = html`<table class="figures"><thead><tr><th class="words">Player<th class="words">Rival<th>Wins<th>Forfeits</thead><tbody>${rows}</tbody></table>`;
  return html`<h2>Head to head</h2>
<p class="faint">Each places its own fleet, and the first move alternates. These games do not change a rank.</p>
${scrolling("Head to head", table)}`;
}
