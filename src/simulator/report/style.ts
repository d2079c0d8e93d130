/** A class such as `source` or `casual` sets `--tone`, which whatever is inside it is drawn in. */
export const STYLE = `
:root { color-scheme: dark; --text: #f3ecdc; --dim: #a9b2d3; --line: #2e3963; --tone: var(--text); }
.gold, .run0 { --tone: #f2b846; }
.violet, .run1 { --tone: #b98aff; }
.source { --tone: #5fd483; }
.sink, .warning { --tone: #ff8088; }
.note { --tone: #6f7bab; }
.casual { --tone: #5aa9ff; }
.regular { --tone: #ffe2a0; }
.grinding { --tone: #ff7ac2; }

* { box-sizing: border-box; }
body {
  max-width: 1160px; margin: 0 auto; padding: 0 clamp(12px, 3vw, 28px) 64px; color: var(--text);
  font: 15px/1.45 system-ui, sans-serif; font-variant-numeric: tabular-nums; overflow-wrap: anywhere;
  background: radial-gradient(900px 380px at 30% 0, #27346b, transparent) no-repeat #0a0e1c;
}
body.compared { max-width: 1500px; }
header { padding: 48px 0 20px; }
h1, h2 { font-family: Georgia, serif; margin: 0; }
h1 { font-size: clamp(30px, 5vw, 48px); line-height: 1.15; }
h2 { font-size: 26px; color: #ffe2a0; }
h3 { margin: 0 0 14px; font-size: 15px; color: var(--tone); }
p { margin: 4px 0 0; color: var(--dim); }
small { color: var(--dim); font-size: 12px; font-weight: 400; }
.brand { color: #f2b846; font-size: 13px; font-weight: 700; letter-spacing: 0.16em; text-transform: uppercase; }
nav { display: flex; flex-wrap: wrap; gap: 6px; }
nav a { padding: 4px 12px; border: 1px solid var(--line); border-radius: 99px; color: var(--dim); text-decoration: none; }
nav a:hover { border-color: #f2b846; color: var(--text); }
section { padding-top: 36px; }

.runs, .halves { display: grid; gap: 0 40px; grid-template-columns: repeat(auto-fit, minmax(min(100%, 420px), 1fr)); }
.runs { gap: 0 16px; }
.card {
  container-type: inline-size; margin-top: 12px; padding: clamp(12px, 2vw, 22px); border: 1px solid var(--line);
  border-radius: 14px; background: linear-gradient(#182040, #10162c); box-shadow: 0 10px 28px #0006;
}
.tiles { display: grid; gap: 8px; grid-template-columns: repeat(auto-fit, minmax(140px, 1fr)); }
.tile { padding: 10px 12px; border-radius: 10px; background: #0a0e1c99; }
.tile b { display: block; font-size: 21px; color: var(--tone); }
.tile span { color: var(--dim); font-size: 12.5px; }
.findings { margin: 14px 0 0; padding: 0; list-style: none; }
.findings li { margin-top: 6px; padding: 7px 12px; border-left: 3px solid var(--tone); background: #ffffff08; }
.findings b { color: var(--tone); }

figure { margin: 20px 0 0; }
figcaption { margin-bottom: 6px; font-weight: 600; }
.halves:only-child figure { margin-top: 4px; }
.key { margin: 0 4px 0 8px; color: var(--dim); font-style: normal; font-weight: 400; white-space: nowrap; }
.key::before { content: "● "; color: var(--tone); }
.chip { display: inline-block; margin-top: 5px; padding: 1px 9px; border-radius: 99px; background: #232d56; font-size: 13px; }
p b { color: var(--text); }

svg { display: block; overflow: visible; }
text { fill: var(--dim); font-size: 12px; }
.lines { width: calc(100% - 62px); height: 150px; margin: 16px 12px 34px 50px; }
#vault .lines { height: 220px; }
.grid line, .axis { stroke: var(--line); }
polygon { fill: var(--tone); opacity: 0.13; }
polyline { fill: none; stroke: var(--tone); stroke-width: 2.5; stroke-linejoin: round; vector-effect: non-scaling-stroke; }
.mark { stroke: #ff8088; stroke-dasharray: 5 5; }
.reading { fill: #fff; opacity: 0; }
.reading:hover { opacity: 0.08; }
.bar { width: 100%; height: 16px; fill: var(--tone); }
.bar .track { fill: #ffffff0d; }
.bar circle { fill: var(--tone); stroke: #10162c; stroke-width: 0.6; }
.even { stroke: var(--text); stroke-width: 1.5; }
.margin { stroke: var(--text); stroke-width: 2; }

table { width: 100%; border-collapse: collapse; table-layout: fixed; }
th { text-align: left; font-weight: 400; }
td, .head th { text-align: right; }
th, td { padding: 3px 0; }
.drawn { padding: 0 12px; }
.flows th { width: 38%; }
.flows.wide th { width: 56%; }
.flows td:last-child { width: 58px; }
#returns small { display: block; }
#returns .flows th { width: 30%; }
details { border-top: 1px solid var(--line); }
details:first-of-type { border-top: 0; }
summary { padding: 8px 0; font-weight: 600; cursor: pointer; }
summary small { float: right; padding-top: 3px; }
.goals { margin-bottom: 12px; }
.goals .head td:first-child { width: 32%; }
.goals .head th { width: 56px; color: var(--tone); font-size: 12px; }
.goals td { color: var(--tone); }
.goals tr:not(.head):hover, .versus tr:not(.head):hover { background: #ffffff0a; }
.missed th, .same { color: var(--dim); }
.missed td:last-child { color: #ff8088; }
.versus { max-width: 820px; }
.versus .head th { color: var(--tone); font-weight: 600; }
.versus .head td { width: 50%; }
@container (width < 480px) {
  .goals .drawn { display: none; }
  .goals .head td:first-child { width: auto; }
  .goals .head th { width: 48px; font-size: 11px; }
}
`;
