export const STYLE = `
:root {
  color-scheme: light dark;
  --paper: #fbfcfd; --card: #eef3f7; --ink: #14232f; --faint: #526473; --rule: #cdd8e1;
  --sea: #14649f; --heat: #62aee6; --ship: #b4c0ca; --hit: #b3261e; --marked: #ffe9a8;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --paper: #0f1a23; --card: #192835; --ink: #e6eef4; --faint: #9db0bf; --rule: #314555;
    --sea: #7cc0f2; --heat: #1a67a3; --ship: #4a5d6c; --hit: #ff9d94; --marked: #54450f;
  }
}
* { box-sizing: border-box; print-color-adjust: exact; }
body { margin: 0; background: var(--paper); color: var(--ink); font: 1rem/1.5 system-ui, sans-serif; }
main { max-width: 62rem; margin: auto; padding: 1.5rem 1rem 4rem; }
h1 { margin: 0; font-size: 1.9rem; line-height: 1.2; }
h2 { margin: 2.2rem 0 0.4rem; font-size: 1.25rem; }
h1, p, li, dd { overflow-wrap: anywhere; }
p { margin: 0.4rem 0; }
a { color: var(--sea); }
small, .faint { color: var(--faint); }
.key { padding: 0; list-style: none; font-size: 0.9rem; color: var(--faint); }
.problem { margin: 1rem 0; padding: 0.5rem 1rem; border-left: 4px solid var(--hit); background: var(--card); }
.pair { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 22rem), 1fr)); gap: 0 2.5rem; align-items: start; }
.scrolling { position: relative; overflow: auto; }
.unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }

.tiles { display: grid; grid-template-columns: repeat(auto-fit, minmax(8.5rem, 1fr)); gap: 0.6rem; margin: 1.2rem 0; }
.tiles div { padding: 0.6rem 0.8rem; border-radius: 0.5rem; background: var(--card); }
.tiles dd { margin: 0; font-size: 0.85rem; color: var(--faint); }
.tiles b { display: block; font-size: 1.6rem; color: var(--ink); }

table { border-collapse: collapse; font-variant-numeric: tabular-nums; }
.figures { width: 100%; }
.figures :is(th, td) { padding: 0.35rem 0.6rem; border-bottom: 1px solid var(--rule); text-align: right; vertical-align: top; white-space: nowrap; }
.figures thead th { font-size: 0.85rem; color: var(--faint); }
.figures .words { text-align: left; }
.figures tbody .name { min-width: 11rem; font-weight: normal; white-space: normal; overflow-wrap: anywhere; }
.figures small { display: block; color: var(--hit); }

svg { display: block; width: 100%; font-size: 13px; fill: var(--ink); }
svg.wide { min-width: 44rem; }
svg .faint { fill: var(--faint); }
svg .rule { stroke: var(--rule); }
svg .level { stroke: var(--faint); stroke-dasharray: 4 3; }
svg .bar { fill: var(--sea); }
svg .error { stroke: var(--sea); stroke-width: 2; }

.board { width: 100%; max-width: 27rem; table-layout: fixed; font-size: 0.75rem; text-align: center; }
.board th { padding: 0; font-weight: normal; color: var(--faint); }
.board td { height: 2.2rem; padding: 0; border: 1px solid var(--rule); overflow: hidden; }
.board .heat { background: color-mix(in srgb, var(--heat) var(--share), var(--paper)); }
.board .ship { background: var(--ship); }
.board .ship:not(.later) span { display: block; margin: 12%; border-radius: 50%; background: var(--hit); color: var(--paper); font-weight: bold; line-height: 2.2; }
.board .later span { visibility: hidden; }
.board .current { outline: 3px solid var(--sea); outline-offset: -2px; }
.steps:not([hidden]) { display: flex; gap: 0.5rem; max-width: 27rem; margin-top: 0.7rem; }
.steps input { flex: 1; min-width: 0; accent-color: var(--sea); }
button { padding: 0.5rem 0.9rem; border: 1px solid var(--faint); border-radius: 0.4rem; background: var(--card); color: inherit; font: inherit; cursor: pointer; }
pre { margin: 0.4rem 0; font-size: 0.8rem; white-space: pre-wrap; overflow-wrap: anywhere; }
.command { padding: 0.6rem; border-radius: 0.4rem; background: var(--card); user-select: all; }
.transcript .scrolling { max-height: 27rem; padding: 0 0.6rem; border-radius: 0.4rem; background: var(--card); }
.transcript .scrolling pre { white-space: pre; }
.transcript .current { background: var(--marked); }
@media (max-width: 30rem) { .figures :is(th, td) { padding-inline: 0.3rem; } }
@media print { .steps:not([hidden]) { display: none; } section { break-inside: avoid; } }
`;
