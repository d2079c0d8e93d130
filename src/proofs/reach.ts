// What a player can ever come by. It asks only whether there is a way, and not how long that takes.
import { ITEM, itemIdOf, kindOfPart, pricesOf, rangeOf, type Bundle } from "../engine/index.ts";
import type { Condition, Content, ContentProblem, Cost, Requirement } from "../engine/index.ts";
import { assetOf } from "./steps.ts";

/** Once all of `needs` is reached, so is all of `leadsTo`. */
type Rule = [needs: string[], leadsTo: string[]];

function rulesOf(content: Content): Rule[] {
  const given = (bundle: Bundle = {}): string[] =>
    Object.entries(bundle).flatMap(([part, amount]) => {
      if (rangeOf(amount).max === 0) return [];
      return kindOfPart(content, part) === "loot" ? `loot:${part}` : assetOf(content, part);
    });
  const paid = (cost: Cost): string[] => Object.keys(cost).map((part) => assetOf(content, part));
  const met = (condition: Condition & Requirement): string[] => {
    const { stat = "", balance, owns, achievement } = condition;
    const on = condition.on ?? content.stats.get(stat)?.on;
    const needs = [on && `event:${on}`, balance, owns && ITEM + owns];
    return [...needs, achievement && `achievement:${achievement}`].filter(
      (need) => need !== undefined,
    );
  };

  const rules: Rule[] = [];
  const add = (needs: string[], ...leadsTo: string[]): void => void rules.push([needs, leadsTo]);
  // A feature's own code may hand out whatever the feature declares.
  for (const feature of content.features) {
    const { currencies = {}, items = {} } = feature.content ?? {};
    add([], ...Object.keys(currencies), ...Object.keys(items).map((id) => ITEM + id));
    add([], ...(feature.economy?.(content).soldForMoney ?? []).flatMap(given));
  }
  for (const { id, start, refill, buyable } of content.currencies.values()) {
    if (start > 0 || refill || buyable) add([], id);
  }
  for (const [type, { cost }] of content.eventRules) add(paid(cost), `event:${type}`);
  for (const [type, payouts] of content.payoutsOn) {
    add([`event:${type}`], ...payouts.flatMap(({ gives }) => given(gives)));
  }
  for (const { id, drops } of content.loot.values()) {
    add([`loot:${id}`], ...drops.flatMap(({ gives }) => given(gives)));
  }
  for (const item of content.items.values()) {
    const asset = ITEM + item.id;
    if (item.default) add([], asset);
    if (item.earned) add(met(item.earned), asset);
    for (const { currency, amount } of pricesOf(item)) add(amount > 0 ? [currency] : [], asset);
    add([asset], ...given(item.gives), ...given(item.duplicate));
  }
  for (const { id, cost, requires, gives, retired } of content.offers.values()) {
    if (retired) continue;
    add([...paid(cost), ...requires.flatMap(met)], `offer:${id}`, ...given(gives));
  }
  for (const each of content.achievements.values()) {
    if (!each.retired) add(met(each), `achievement:${each.id}`, ...given(each.gives));
  }
  for (const { measure, gives, retired } of content.quests.values()) {
    if (!retired) add([`event:${measure.on}`], ...given(gives));
  }
  for (const { stat, gives = [] } of content.boards.values()) {
    add(met({ stat }), ...[...new Set(gives)].flatMap(given));
  }
  for (const { days } of content.calendars.values()) add([], ...days.flatMap(given));
  for (const { stat, premium, tiers } of content.passes.values()) {
    add(met({ stat }), ...tiers.flatMap(({ free }) => given(free)));
    add(met({ stat, owns: premium }), ...tiers.flatMap((tier) => given(tier.premium)));
  }
  return rules;
}

function reachedBy(rules: Rule[]): Set<string> {
  const waiting = new Map<string, Rule[]>();
  for (const rule of rules) {
    for (const need of rule[0]) if (!waiting.get(need)?.push(rule)) waiting.set(need, [rule]);
  }
  const reached = new Set(rules.flatMap(([needs, leadsTo]) => (needs.length > 0 ? [] : leadsTo)));
  // A set's iterator also visits what is added on the way.
  for (const each of reached) {
    for (const [needs, leadsTo] of waiting.get(each) ?? []) {
      if (needs.every((need) => reached.has(need))) for (const next of leadsTo) reached.add(next);
    }
  }
  return reached;
}

export function findOutOfReach(content: Content): ContentProblem[] {
  const rules = rulesOf(content);
  const reached = reachedBy(rules);
  const lacking = new Map<string, string>();
  for (const [needs, leadsTo] of rules) {
    const need = needs.find((each) => !reached.has(each));
    for (const each of need ? leadsTo : []) if (!lacking.has(each)) lacking.set(each, need ?? "");
  }

  const sections = [
    ["items", ITEM, content.items],
    ["offers", "offer:", content.offers],
    ["achievements", "achievement:", content.achievements],
  ] as const;
  return sections.flatMap(([section, prefix, table]) =>
    [...table.values()].flatMap((each) => {
      if (reached.has(prefix + each.id) || ("retired" in each && each.retired)) return [];
      const need = lacking.get(prefix + each.id);
      const what = need && itemIdOf(need).replace(/^(\w+):/, "the $1 ");
      const message = what
        ? `no player can reach it, since nothing in the content leads to ${what}`
        : "nothing in the content gives or sells it, so only a key or staff can";
      return { path: [section, each.id], message };
    }),
  );
}
