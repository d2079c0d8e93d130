export const STYLE = `
:root { color-scheme: dark; --line: #2e3963; --dim: #a9b2d3; --gold: #f2b846; scroll-padding-top: 76px }
* { box-sizing: border-box }
[hidden], p:empty { display: none !important }
body { margin: 0; background: #0a0e1c; color: #f3ecdc; font: 15px/1.55 system-ui, sans-serif }
a { color: var(--gold) }
:focus-visible { outline: 2px solid var(--gold); outline-offset: -2px }
small, .about, [role=status] { color: var(--dim) }
code, pre, .method, .scope { font: 13px/1.6 ui-monospace, Menlo, Consolas, monospace }
i, b, em { font-style: normal; font-weight: inherit }
i { color: #7cc4ff } b { color: #5fd483 } em { color: #97a1c6 }
header { position: sticky; top: 0; z-index: 1; height: 60px; display: flex; align-items: center; gap: 12px;
  padding: 0 16px; background: #10162c; border-bottom: 1px solid var(--line) }
header a { display: flex; align-items: center; gap: 8px; font: 700 20px Georgia, serif; text-decoration: none }
input { flex: 0 1 460px; min-width: 0; margin-left: auto; padding: 8px 14px; font: inherit; color: inherit;
  background: #0a0e1c; border: 1px solid var(--line); border-radius: 20px }
nav { position: fixed; inset: 60px auto 0 0; width: 210px; padding: 14px 10px; overflow: auto;
  border-right: 1px solid var(--line) }
nav a { display: flex; justify-content: space-between; align-items: baseline; gap: 8px; padding: 4px 10px;
  border-radius: 8px; color: inherit; text-decoration: none; white-space: nowrap }
nav a:hover, summary:hover { background: #182040 }
main { max-width: 1240px; margin-left: 210px; padding: 8px 32px 64px }
h1, h2 { font-family: Georgia, serif; color: #ffe2a0 }
h1 { margin-bottom: 0; font-size: 34px } h2 { margin: 32px 0 10px }
h3 { margin: 16px 0 6px; font-size: 12px; letter-spacing: .08em; text-transform: uppercase; color: var(--dim) }
details { margin-top: 6px; background: #10162c; border: 1px solid var(--line); border-radius: 10px; overflow: hidden }
details[open] { border-color: #a8701f }
summary { display: grid; grid-template-columns: 62px 1fr auto; gap: 0 12px; align-items: baseline;
  padding: 9px 14px; cursor: pointer }
summary code { font-size: 14px; overflow-wrap: anywhere }
.about { grid-column: 2 / -1; font-size: 14px }
.method { border-radius: 6px; color: #0a0e1c; font-weight: 700; text-align: center }
.GET { background: #7cc4ff } .POST { background: #5fd483 } .PUT { background: var(--gold) } .DELETE { background: #ff8088 }
.scope { padding: 0 9px; border: 1px solid var(--line); border-radius: 12px; color: #d3b5ff }
.sides { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 0 24px }
details .sides { padding: 0 14px 14px; border-top: 1px solid var(--line) }
pre { margin: 0; padding: 10px 12px; background: #070a15; border: 1px solid #1c2446; border-radius: 8px;
  white-space: pre-wrap; overflow-wrap: anywhere }
dl { display: grid; grid-template-columns: auto 1fr; gap: 6px 14px; align-items: baseline; margin: 0 }
dd { margin: 0; overflow-wrap: anywhere } dd small { display: block }
@media (max-width: 900px) {
  nav { position: static; width: auto; display: flex; padding: 8px; border: 0 }
  main { margin: 0; padding: 0 12px 48px }
  header small { display: none }
  .sides { display: block }
  .about { grid-column: 1 / -1 }
}`;

/** Searches the routes' headings, and their whole text only when no heading matches. */
export const SCRIPT = `
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const [search] = all("input");
const routes = all("details").map((node) => ({
  node,
  heading: (node.parentNode.id + node.firstChild.textContent).toLowerCase(),
  whole: node.textContent.toLowerCase(),
}));

search.addEventListener("input", () => {
  const words = search.value.toLowerCase().split(/\\s+/).filter(Boolean);
  const matching = (part) => routes.filter((route) => words.every((word) => route[part].includes(word)));
  const byHeading = matching("heading");
  const found = byHeading.length > 0 ? byHeading : matching("whole");
  for (const route of routes) route.node.hidden = !found.includes(route);
  all("section").forEach((section, index) => {
    const link = all("nav a")[index];
    const { length } = all("details:not([hidden])", section);
    section.hidden = link.hidden = length === 0;
    link.lastChild.textContent = length;
  });
  all("#intro")[0].hidden = words.length > 0;
  all("[role=status]")[0].textContent = words.length > 0 ? found.length + " of " + routes.length + " routes" : "";
  scrollTo(0, 0);
});

addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target === search) return;
  event.preventDefault();
  search.select();
});

const openLinked = () => all("details:target").forEach((node) => (node.open = true));
addEventListener("hashchange", openLinked);
addEventListener("load", openLinked);`;
