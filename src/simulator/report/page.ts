import { PLAYER_KINDS } from "../../engine/index.ts";
import { unreached } from "../findings.ts";
import { headlinesOf } from "../headlines.ts";
import type { Outcome } from "../outcome.ts";
import { counted, whole } from "../wording.ts";
import { html, Markup, type Part } from "./html.ts";
import { currencyPart, returnsPart, tile, vaultPart } from "./money.ts";
import { openingPart } from "./opening.ts";
import { missedPart, reachPart } from "./reach.ts";
import { STYLE } from "./style.ts";

interface Section {
  id: string;
  title: string;
  about?: Part;
  body: Markup;
}

/** One card for each run. There is no section when no run has anything to show in it. */
function sideBySide<T>(
  runs: readonly Outcome[],
  heading: Omit<Section, "body">,
  select: (run: Outcome) => T | null | undefined,
  draw: (part: T, peers: T[], run: Outcome) => Markup,
): Section[] {
  const parts = runs.map(select);
  const peers = parts.filter((part): part is T => part !== null && part !== undefined);
  const cards = runs.map((run, index) => {
    const part = parts[index];
    return html`<div class="card">
      ${runs.length > 1 && html`<h3 class="run${index}"><bdi>${run.label}</bdi></h3>`}
      ${part ? draw(part, peers, run) : html`<p>This content has none.</p>`}
    </div>`;
  });
  return peers.length === 0 ? [] : [{ ...heading, body: html`<div class="runs">${cards}</div>` }];
}

const ifAny = <T>(list: T[]): T[] | undefined => (list.length > 0 ? list : undefined);

function overview({ population, findings, commands }: Outcome): Markup {
  const kinds = PLAYER_KINDS.map((kind) => {
    const { count, visitsPerDay, turns } = population[kind];
    return tile(
      `${whole(count)} ${kind}`,
      `${visitsPerDay}× a day, for ${counted(turns, "turn")}`,
      kind,
    );
  });
  const calm = findings.every(({ level }) => level === "note");
  return html`<div class="tiles">${kinds} ${tile(whole(commands), "commands run")}</div>
    <ul class="findings">
      ${calm && html`<li class="source">Nothing in this run calls for a warning.</li>`}
      ${findings.map(
        ({ level, text }) =>
          html`<li class="${level}">${level === "warning" && html`<b>Warning.</b>`} ${text}</li>`,
      )}
    </ul>`;
}

function differences(runs: readonly Outcome[]): Section {
  const rows = headlinesOf(runs).map(
    ({ name, values }) =>
      html`<tr class="${new Set(values).size === 1 && "same"}">
        <th><bdi>${name}</bdi></th>
        ${values.map((value) => html`<td>${value}</td>`)}
      </tr>`,
  );
  const labels = runs.map(
    ({ label }, index) => html`<th class="run${index}"><bdi>${label}</bdi></th>`,
  );
  return {
    id: "comparison",
    title: "Comparison",
    about: "The same players came at the same times in both runs; their luck differs.",
    body: html`<div class="card">
      <table class="versus">
        <tr class="head">
          <td></td>
          ${labels}
        </tr>
        ${rows}
      </table>
    </div>`,
  };
}

function sectionsOf(runs: readonly Outcome[]): Section[] {
  const names = new Map(runs.flatMap((run) => run.currencies.map(({ id, name }) => [id, name])));
  const dots = html`A tick marks the first to get there, and a dot the day by which half of the
  ${PLAYER_KINDS.map((kind) => html`<i class="key ${kind}">${kind}</i>`)} players had.`;
  const reach = (goals: Outcome["items"], _peers: unknown, { days }: Outcome): Markup =>
    reachPart(goals, days);
  const returns = "What came back for what was paid in. The line is 100%, and ± a 95% interval.";
  const opening = "How long half of the new players take to reach each step, and how many do.";
  const afford = html`When savings would have covered the usual price, had nothing else been bought.
  ${dots}`;

  return [
    ...sideBySide(runs, { id: "overview", title: "Overview" }, (run) => run, overview),
    ...(runs.length > 1 ? [differences(runs)] : []),
    ...[...names].flatMap(([id, title]) =>
      sideBySide(
        runs,
        { id: `currency-${id}`, title },
        (run) => run.currencies.find((currency) => currency.id === id),
        currencyPart,
      ),
    ),
    ...sideBySide(runs, { id: "vault", title: "Vault solvency" }, (run) => run.vault, vaultPart),
    ...sideBySide(
      runs,
      { id: "returns", title: "Each game’s return", about: returns },
      (run) => ifAny(run.returns),
      returnsPart,
    ),
    ...sideBySide(
      runs,
      { id: "opening", title: "The first 15 minutes", about: opening },
      (run) => ifAny(run.openings),
      openingPart,
    ),
    ...sideBySide(
      runs,
      { id: "items", title: "Days to afford", about: afford },
      (run) => ifAny(run.items),
      reach,
    ),
    ...sideBySide(
      runs,
      { id: "achievements", title: "Days to unlock", about: dots },
      (run) => ifAny(run.achievements),
      reach,
    ),
    ...sideBySide(runs, { id: "unreached", title: "What nobody reached" }, unreached, missedPart),
  ];
}

/** One page with no script, which loads nothing. Runs at the same scale stand side by side. */
export function renderReport(runs: readonly [Outcome, ...Outcome[]]): string {
  const [{ players, days, seed }] = runs;
  const labels = runs.map(({ label }) => label).join(" and ");
  const sections = sectionsOf(runs);
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta
          http-equiv="Content-Security-Policy"
          content="default-src 'none'; style-src 'unsafe-inline'"
        />
        <title>Guildhall simulation: ${labels}</title>
        ${new Markup(`<style>${STYLE}</style>`)}
      </head>
      <body class="${runs.length > 1 && "compared"}">
        <header>
          <p class="brand">Guildhall simulation</p>
          <h1>${counted(players, "player")}, ${counted(days, "day")}</h1>
          <p><bdi>${labels}</bdi> · seed ${seed}</p>
        </header>
        <nav>
          ${sections.map(({ id, title }) => html`<a href="#${id}"><bdi>${title}</bdi></a>`)}
        </nav>
        <main>
          ${sections.map(
            ({ id, title, about, body }) =>
              html`<section id="${id}">
                <h2><bdi>${title}</bdi></h2>
                ${about && html`<p>${about}</p>`} ${body}
              </section>`,
          )}
        </main>
      </body>
    </html>`.source;
}
