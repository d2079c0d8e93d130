import type { Requirement } from "./economy.ts";
import type { Checks } from "./checks.ts";
import type { ParsedContent } from "./schema.ts";

function checkEvents({ events }: ParsedContent, { report, bundles }: Checks): void {
  for (const [id, { fields, bounds, cost }] of Object.entries(events)) {
    bundles.cost(["events", id, "cost"], cost);
    for (const [field, { type, min, max, oneOf }] of Object.entries(bounds)) {
      const path = ["events", id, "fields", field];
      const kind = fields[field]?.replace("integer", "number");
      const fits = (value: unknown): boolean =>
        fields[field] === "integer" ? Number.isInteger(value) : typeof value === kind;
      if (!type && !oneOf) report(path, "give type or oneOf");
      else if (oneOf && !oneOf.every(fits))
        report(path, `not every value is of type ${fields[field]}`);
      else if ((min ?? max) !== undefined && kind !== "number") {
        report(path, "min and max go with a number");
      } else if ((min ?? -Infinity) > (max ?? Infinity)) report(path, "min is above max");
    }
  }
}

/** A player may lie, so there must be a most that they can claim, and a limit to how often. */
function checkPlayersEvents({ events }: ParsedContent, { report }: Checks): void {
  for (const [id, { from, fields, bounds, cost, cooldown }] of Object.entries(events)) {
    if (from !== "player") continue;
    if (!cooldown && Object.keys(cost).length === 0) {
      report(["events", id], "a player could report it without end; give it a cost or a cooldown");
    }
    for (const [field, type] of Object.entries(fields)) {
      const { min, max, oneOf } = bounds[field] ?? {};
      const isBounded = oneOf !== undefined || (min !== undefined && max !== undefined);
      if (isBounded || type === "string" || type === "boolean") continue;
      const advice = `give it a min and max, as in { type: ${type}, min: 0, max: 100 }`;
      report(["events", id, "fields", field], `a player could report any number; ${advice}`);
    }
  }
}

function checkItemUses({ items, slots }: ParsedContent, { report, bundles }: Checks): void {
  for (const [id, item] of Object.entries(items)) {
    const path = ["items", id];
    const { gives, duplicate, consumable, tradable } = item;
    const subject = slots[item.slot]?.subject ?? "player";
    bundles.reward([...path, "gives"], gives);
    bundles.reward([...path, "duplicate"], duplicate, subject);
    if (gives && !consumable)
      report([...path, "gives"], 'only a consumable is used up for this; add "consumable: true"');
    if (duplicate && consumable) report([...path, "duplicate"], "a consumable is held in numbers");
    for (const part of Object.keys(duplicate ?? {})) {
      const kind = bundles.kindOf(part);
      if (kind !== "loot" && (kind !== "item" || items[part]?.consumable)) continue;
      report([...path, "duplicate", part], "a second copy becomes currency, consumables or XP");
    }
    if (tradable && (item.default || subject !== "player")) {
      report([...path, "tradable"], "only an item of a player's own can be traded");
    }
    if (tradable && !consumable && item.earned?.goal !== undefined) {
      const cause = "whoever sold it would earn it again, having met its goal";
      report([...path, "tradable"], `${cause}; let an achievement give it instead`);
    }
  }
}

function checkRequirement(
  content: ParsedContent,
  { report, refer, checkCondition }: Checks,
  path: string[],
  { owns, achievement, role, accountAge, ...condition }: Requirement,
): void {
  const { stat, balance, collects, goal } = condition;
  if ([stat, balance, collects, owns, achievement, role, accountAge].filter(Boolean).length !== 1) {
    report(
      path,
      "give exactly one of stat, balance, collects, owns, achievement, role and accountAge",
    );
  } else if (stat ?? balance ?? collects) checkCondition(path, condition, goal !== undefined);
  else if (goal !== undefined)
    report([...path, "goal"], "only stat, balance and collects take a goal");
  refer([...path, "owns"], "item", owns, content.items);
  if (achievement === undefined) return;
  const ids = Object.entries(content.achievements).flatMap(
    ([id, { goals }]) => goals?.map((each) => [`${id}_${each}`, true]) ?? [[id, true]],
  );
  refer([...path, "achievement"], "achievement", achievement, Object.fromEntries(ids) as object);
}

function checkOffers(content: ParsedContent, checks: Checks): void {
  const { report, refer, bundles } = checks;
  for (const [id, offer] of Object.entries(content.offers)) {
    const { cost, gives, prize, role, requires, from, until } = offer;
    const givesBundle = Object.keys(gives).length > 0;
    const path = ["offers", id];
    bundles.cost([...path, "cost"], cost);
    bundles.reward([...path, "gives"], gives);
    if (!givesBundle && !prize && !role && !offer.retired) {
      report([...path, "gives"], "give at least one thing");
    }
    if (role && (givesBundle || prize)) report([...path, "role"], "a role is sold on its own");
    const [currency = "", ...others] = Object.keys(cost);
    if (role && (others.length > 0 || !Object.hasOwn(content.currencies, currency))) {
      report([...path, "cost"], "a role costs one currency");
    }
    for (const [at, requirement] of requires.entries()) {
      checkRequirement(content, checks, [...path, "requires", String(at)], requirement);
    }
    if (from && until && Date.parse(from) >= Date.parse(until)) {
      report([...path, "until"], "it ends before it begins");
    }
  }
  for (const [id, { pick, from }] of Object.entries(content.shops)) {
    const path = ["shops", id];
    for (const offer of from) refer([...path, "from"], "offer", offer, content.offers);
    if (new Set(from).size < from.length) report([...path, "from"], "an offer repeats");
    if (pick > from.length) report([...path, "pick"], `it has only ${from.length} to pick from`);
  }
}

function checkTracks(content: ParsedContent, { report, refer, bundles }: Checks): void {
  for (const [id, { days }] of Object.entries(content.calendars)) {
    for (const [at, day] of days.entries()) bundles.reward(["calendars", id, "days", `${at}`], day);
  }
  for (const [id, { stat, premium, tiers }] of Object.entries(content.passes)) {
    const path = ["passes", id];
    const { subject = "player", fold } = content.stats[stat] ?? {};
    refer([...path, "stat"], "stat", stat, content.stats);
    if (subject !== "player") report([...path, "stat"], "name a player's stat");
    if (fold === "lowest") report([...path, "stat"], "name a stat that rises");
    refer([...path, "premium"], "item", premium, content.items);
    if (premium && content.items[premium]) bundles.cost([...path, "premium"], { [premium]: 1 });
    for (const [at, tier] of tiers.entries()) {
      const where = [...path, "tiers", String(at)];
      bundles.reward([...where, "free"], tier.free);
      bundles.reward([...where, "premium"], tier.premium);
      if (tier.at <= (tiers[at - 1]?.at ?? 0)) report(where, "each tier lies above the one before");
      if (!premium && Object.keys(tier.premium).length > 0) {
        report([...where, "premium"], "give the pass a premium item, which opens this track");
      }
    }
  }
}

function checkMarket(
  { market, currencies, items }: ParsedContent,
  { report, refer }: Checks,
): void {
  if (!market) return;
  refer(["market", "currency"], "currency", market.currency, currencies);
  for (const id of Object.keys(market.worth ?? {}))
    refer(["market", "worth", id], "item", id, items);
  if (currencies[market.currency]?.transferable === false) {
    report(["market", "currency"], `players pay each other in it, so make it transferable`);
  }
}

export function checkEconomy(content: ParsedContent, checks: Checks): void {
  checks.bundles.lootTables();
  checkPlayersEvents(content, checks);
  for (const check of [checkEvents, checkItemUses, checkOffers, checkTracks, checkMarket]) {
    check(content, checks);
  }
}
