import type { GameReturn } from "guildhall/sdk";
import { PLAYER_KINDS } from "../../engine/index.ts";
import { sunkShare } from "../findings.ts";
import type { CurrencyOutcome, Flow, VaultOutcome } from "../outcome.ts";
import { brief, counted, percent, whole } from "../wording.ts";
import { bar, lineChart } from "./charts.ts";
import { html, type Markup } from "./html.ts";

// Each part takes its counterparts in all runs as `peers`, so that they share their scales.

export const tile = (value: string, name: string, tone = ""): Markup =>
  html`<div class="tile ${tone}"><b>${value}</b><span>${name}</span></div>`;

function flowList(title: string, tone: string, flows: Flow[], most: number): Markup {
  const rows = flows.map(
    ({ name, amount }) =>
      html`<tr>
        <th><bdi>${name}</bdi></th>
        <td class="drawn">${bar(amount / most, tone)}</td>
        <td title="${whole(amount)}">${brief(amount)}</td>
      </tr>`,
  );
  return html`<figure>
    <figcaption>${title}</figcaption>
    ${
      rows.length > 0
        ? html`<table class="flows">
            ${rows}
          </table>`
        : html`<p>None.</p>`
    }
  </figure>`;
}

export function currencyPart(currency: CurrencyOutcome, peers: CurrencyOutcome[]): Markup {
  const { sources, sinks, supply, gini, richestTenth, medianBalance } = currency;
  const flows = peers.flatMap((peer) => [...peer.sources, ...peer.sinks]);
  const largest = Math.max(...flows.map(({ amount }) => amount));
  const medians = PLAYER_KINDS.map((kind) => {
    const held = medianBalance[kind];
    return held !== null && tile(brief(held), `${kind} median`, kind);
  });
  return html`<div class="tiles">
      ${tile(brief(supply.at(-1) ?? 0), "held at the end")}
      ${tile(percent(sunkShare(currency)), "taken by sinks")}
      ${tile(percent(richestTenth), "with the richest tenth")} ${medians}
    </div>
    <div class="halves">
      <div>
        ${flowList("Sources", "source", sources, largest)}
        ${flowList("Sinks", "sink", sinks, largest)}
      </div>
      <div>
        ${lineChart({
          title: "Supply, at the end of each day",
          lines: [{ name: "supply", tone: "gold", values: supply }],
          most: Math.max(...peers.flatMap((peer) => peer.supply)),
          format: brief,
        })}
        ${lineChart({
          title: "Inequality (Gini: 0 is even, 1 is all with one player)",
          lines: [{ name: "Gini", tone: "violet", values: gini }],
          most: 1,
          format: (value) => value.toFixed(2),
        })}
      </div>
    </div>`;
}

export function vaultPart(vault: VaultOutcome, peers: VaultOutcome[]): Markup {
  const { opening, lowestFree, jackpot, refusedWagers } = vault;
  const least = Math.min(...lowestFree);
  return html`<div class="tiles">
      ${tile(brief(opening), "at the opening")}
      ${tile(brief(least), "free at the lowest", least < opening / 2 ? "sink" : "source")}
      ${tile(whole(refusedWagers), "wagers not covered")}
    </div>
    ${lineChart({
      title: "The vault",
      lines: [
        { name: "free at the day’s lowest", tone: "source", values: lowestFree },
        { name: "jackpot", tone: "gold", values: jackpot },
      ],
      most: Math.max(...peers.flatMap((peer) => [...peer.lowestFree, ...peer.jackpot])),
      format: brief,
      mark: { name: "half of the opening", value: opening / 2 },
    })}`;
}

export function returnsPart(returns: GameReturn[], peers: GameReturn[][]): Markup {
  // One game that pays tenfold must not flatten the differences among the others.
  const most = Math.min(2.5, Math.max(1.25, ...peers.flat().map((g) => g.paidOut / g.paidIn)));
  const rows = returns.map(({ name, currency, plays, paidIn, paidOut, margin }) => {
    const share = paidOut / paidIn;
    const extras = { mark: 1 / most, margin: margin === undefined ? margin : margin / most };
    return html`<tr>
      <th>
        <bdi>${name}</bdi><small>${counted(plays, "play")}, ${brief(paidIn)} ${currency} in</small>
      </th>
      <td class="drawn">
        ${bar(Math.min(1, share / most), share > 1 ? "source" : "sink", extras)}
      </td>
      <td>
        ${percent(share, 1)}<small
          >${margin !== undefined && `± ${(100 * margin).toFixed(1)}`}</small
        >
      </td>
    </tr>`;
  });
  return html`<table class="flows">
    ${rows}
  </table>`;
}
