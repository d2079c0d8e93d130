import { isRunning, type Content } from "../engine/index.ts";
import type {
  CurrencyOutcome,
  EventOutcome,
  Finding,
  Goal,
  Outcome,
  VaultOutcome,
} from "./outcome.ts";
import { sum } from "./statistics.ts";
import { counted, percent, whole } from "./wording.ts";

/** A supply runs away when its growth rises by this factor twice running. */
const RUNAWAY = 1.25;
const WEEK = 7;
const FEW_SINKS = 0.1;

const warning = (text: string): Finding => ({ level: "warning", text });
const note = (text: string): Finding => ({ level: "note", text });

/** How much of all that entered circulation has left it. */
export const sunkShare = ({ sources, sinks }: CurrencyOutcome): number =>
  sum(sinks.map(({ amount }) => amount)) / sum(sources.map(({ amount }) => amount)) || 0;

export const unreached = ({
  items,
  achievements,
}: Pick<Outcome, "items" | "achievements">): Goal[] =>
  [...items, ...achievements].filter(({ reachedBy }) => reachedBy === 0);

function judgeCurrency(currency: CurrencyOutcome): Finding[] {
  const { name, supply, sources } = currency;
  if (sources.length === 0) return [note(`${name}: nobody gained any.`)];
  const days = supply.length - 1;
  // The last three stretches are whole weeks, or a weekly reward would look like a trend.
  const stretch = WEEK * Math.floor(days / (3 * WEEK));
  const [early = 0, middle = 0, late = 0] = [2, 1, 0].map((back) => {
    const end = days - back * stretch;
    return ((supply[end] ?? 0) - (supply[end - stretch] ?? 0)) / stretch;
  });
  const findings: Finding[] = [];
  if (early > 0 && middle > RUNAWAY * early && late > RUNAWAY * middle) {
    const pace = `${whole(early)} a day, then ${whole(middle)}, and lately ${whole(late)}`;
    findings.push(warning(`${name}: inflation is speeding up. The supply grew by ${pace}.`));
  }
  if (sunkShare(currency) < FEW_SINKS) {
    const sunk = percent(sunkShare(currency));
    findings.push(note(`${name}: sinks took ${sunk} of what came in, so balances pile up.`));
  }
  return findings;
}

function judgeVault({ opening, lowestFree, refusedWagers }: VaultOutcome): Finding[] {
  const findings: Finding[] = [];
  const day = lowestFree.findIndex((free) => free < opening / 2);
  if (day >= 0) {
    const least = whole(Math.min(...lowestFree));
    findings.push(warning(`The vault fell under half on day ${day}. Its lowest was ${least}.`));
  }
  if (refusedWagers > 0) {
    findings.push(note(`The vault could not cover ${counted(refusedWagers, "wager")}.`));
  }
  return findings;
}

function judgeEvent({ type, sent, refused, late }: EventOutcome): Finding[] {
  if (refused + late === 0) return [];
  const causes = [
    refused > 0 && `${whole(refused)} were refused, as when the cost cannot be paid`,
    late > 0 && `the cooldown left no time for ${whole(late)}`,
  ];
  const share = `players sent ${whole(sent)} of the ${whole(sent + refused + late)} that they meant to`;
  return [
    (sent === 0 ? warning : note)(`${type}: ${share}; ${causes.filter(Boolean).join(", and ")}.`),
  ];
}

/** What a maker should look at first, warnings before notes. */
export function findingsOf(content: Content, outcome: Omit<Outcome, "findings">): Finding[] {
  const findings = outcome.currencies.flatMap(judgeCurrency);
  if (outcome.vault) findings.push(...judgeVault(outcome.vault));
  for (const { name, paidIn, paidOut, margin = Infinity } of outcome.returns) {
    if (paidOut / paidIn - margin <= 1) continue;
    findings.push(warning(`${name} returns ${percent(paidOut / paidIn, 1)}, so the house loses.`));
  }
  findings.push(...outcome.events.flatMap(judgeEvent));
  for (const type of content.reportable) {
    if (Object.hasOwn(content.simulation.events, type)) continue;
    findings.push(warning(`Nobody sent ${type}. Give it a rate under simulation.events.`));
  }
  if (isRunning(content, "payments")) {
    findings.push(note("Simulated players buy nothing with real money."));
  }
  const missed = unreached(outcome).length;
  if (missed > 0) {
    const all = outcome.items.length + outcome.achievements.length;
    findings.push(note(`Nobody reached ${missed} of the ${all} items and achievements.`));
  }
  return findings.toSorted((a, b) => Number(a.level === "note") - Number(b.level === "note"));
}
