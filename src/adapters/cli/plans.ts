import { definitionIn, paysAnyone } from "../../engine/index.ts";
import type { Applied, Plan, Progress } from "../../engine/index.ts";
import { printable } from "./printable.ts";
import { progressPrinter } from "./progress.ts";

/** Of a longer list the rest is counted; `--json` has all of it. */
const SHOWN = 20;
const VALUE_LENGTH = 60;

const number = (value: number): string => value.toLocaleString("en");

const players = (count: number): string => `${number(count)} player${count === 1 ? "" : "s"}`;

const money = (amounts: Record<string, number>): string =>
  Object.entries(amounts)
    .filter(([, amount]) => amount > 0)
    .map(([currency, amount]) => `${number(amount)} ${currency}`)
    .join(", ") || "nothing";

const some = (all: readonly string[]): string[] =>
  all.length > SHOWN ? [...all.slice(0, SHOWN), `and ${all.length - SHOWN} more`] : [...all];

const indented = (lines: readonly string[]): string[] => lines.map((line) => `  ${line}`);

export const describeRefusal = ({ refused }: Plan): string =>
  indented(some(refused.map(({ path, message }) => `${path.join(".")}: ${message}`))).join("\n");

export const describeMissing = (ids: readonly string[]): string =>
  `Not loaded here: ${ids.join(", ")}. Name the content file that lists the realm's plugins, with --content.`;

function describeValue(value: unknown): string {
  if (value === undefined) return "nothing";
  const text = typeof value === "number" ? number(value) : printable(JSON.stringify(value));
  return text.length > VALUE_LENGTH ? `${text.slice(0, VALUE_LENGTH)}…` : text;
}

/** A name that is given in one language is the same in all, and so needs one line. */
function describeValues({ values }: Plan): string[] {
  const lines = values.map(
    ({ path, from, to }) => `${path}: ${describeValue(from)} → ${describeValue(to)}`,
  );
  const all = new Set(lines);
  return lines.filter((line) => !/\.fa: /.test(line) || !all.has(line.replace(".fa: ", ".en: ")));
}

function describeEndedListings({ values, changes }: Plan): string[] {
  const lost = values.filter(({ from }) => from).map(({ path }) => path);
  const items = lost.flatMap((path) => /^items\.(\w+)\.tradable$/.exec(path)?.[1] ?? []);
  const isAll = lost.includes("market.currency") || changes.market?.removed.includes("currency");
  if (!isAll && items.length === 0) return [];
  const which = isAll ? "on the market" : `of ${some(items).join(", ")}`;
  return [`Warning: any open listings ${which} go back to their sellers.`];
}

function describeArchived({ archived }: Plan): string[] {
  if (!archived) return [];
  const { until, stats, prizes } = archived;
  const say = (what: string, ids: string[]): string[] =>
    ids.length > 0 ? [`${what}: ${some(ids).join(", ")}`] : [];
  return [
    `Warning: events up to ${until} are archived.`,
    ...indented(say("counted only from then on", stats)),
    ...indented(say("not given for what was done before", prizes)),
  ];
}

function describeOverrides({ overrides, lapsed }: Plan): string[] {
  const settings = overrides.filter(({ key }) => !definitionIn(key));
  const defined = overrides.flatMap(({ key }) => definitionIn(key) ?? []);
  return [
    ...settings.map(({ key, value, content }) => {
      const contrast = value === content ? "as in the content" : `not ${JSON.stringify(content)}`;
      return `set by staff, and kept: ${key} = ${JSON.stringify(value)}, ${contrast}`;
    }),
    ...(defined.length > 0 ? [`defined by staff, and kept: ${some(defined).join(", ")}`] : []),
    ...lapsed.map(
      (key) => `set by staff, and dropped with what it belongs to: ${definitionIn(key) ?? key}`,
    ),
  ];
}

export function describePlan(plan: Plan, command = "guildhall apply"): string {
  const { realm, version, same, unfinished, rebuilt, refused } = plan;
  const title = `Realm ${realm}, at content version ${version}`;
  const overrides = describeOverrides(plan);
  if (plan.missing.length > 0) return `${title}, cannot be changed:\n${describeRefusal(plan)}`;
  if (same && !unfinished) return [`${title}: nothing changes.`, ...indented(overrides)].join("\n");

  const changes = Object.entries(plan.changes).flatMap(([section, kinds]) =>
    Object.entries(kinds)
      .filter(([, ids]) => ids.length > 0)
      .map(([kind, ids]) => `${section} ${kind}: ${some(ids).join(", ")}`),
  );
  const unlocks = plan.unlocks
    .toSorted((a, b) => b.players - a.players)
    .map(
      (each) =>
        `${each.id}: ${players(each.players)} would unlock it, minting ${each.rolled ? "about " : ""}${money(each.mints)}`,
    );
  const items = Object.entries(plan.items).map(([id, n]) => `${id}: ${players(n)} would gain it`);
  const { changed = [], removed = [] } = plan.changes.events ?? {};
  const hasNewFields = (type: string): boolean =>
    plan.values.some(({ path }) => path.startsWith(`events.${type}.fields`));
  const reshaped = some([...changed.filter(hasNewFields), ...removed]).join(", ");
  const held = [...plan.kept.currencies, ...plan.kept.items, ...plan.kept.achievements];
  const lines = [
    ...(unfinished ? ["An earlier change is not finished yet."] : []),
    ...changes,
    ...indented(some(describeValues(plan))),
    ...(held.length > 0 ? [`kept for those who hold them: ${some(held).join(", ")}`] : []),
    ...(reshaped ? [`Warning: reports in the old form will be refused, for ${reshaped}.`] : []),
    ...describeEndedListings(plan),
    ...overrides,
    ...(rebuilt.length > 0 ? [`rebuilt from stored events: ${some(rebuilt).join(", ")}`] : []),
    ...describeArchived(plan),
    ...some(unlocks),
    ...some(items),
    `Minted in all: ${money(plan.minted)}.`,
  ];
  const verdict =
    refused.length > 0
      ? `This cannot be applied:\n${describeRefusal(plan)}`
      : `"${command}" carries this out.`;
  return [`${title}:`, ...indented(lines), verdict].join("\n");
}

export function describeApplied({ realm, version, unlocks, minted }: Applied): string {
  const count = Object.values(unlocks).reduce((sum, each) => sum + each, 0);
  return `Realm ${realm} runs content version ${version}. Unlocks: ${number(count)}. Minted: ${money(minted)}.`;
}

export function describeHeldBack(plan: Plan): string {
  if (plan.missing.length > 0) {
    return `The realm ${plan.realm} keeps its stored content, since it runs what is not loaded: ${plan.missing.join(", ")}. No player can be deleted until that is mended. Run "guildhall plan".`;
  }
  const allowed = paysAnyone(plan) ? "pay players" : "retire a currency that players hold";
  const refused = "remove what players hold, or clash with what staff have set";
  const usual = plan.refused.length === 0 ? allowed : refused;
  const why = plan.archived ? "need events that are archived" : usual;
  return `The realm ${plan.realm} keeps its stored content, since the change would ${why}. Run "guildhall plan".`;
}

const DOING = {
  open: "opening",
  tidy: "players tidied",
  replay: "stored events read",
  award: "players checked",
};

/** Says how far a change of content is. */
export function progressLine(realm: string): (progress: Progress) => void {
  const print = progressPrinter();
  return ({ stages: [stage = "open"], seen }) =>
    print(() => `${realm}: ${number(seen)} ${DOING[stage]}`);
}
