import type { Checks } from "./checks.ts";
import { prizeRangesOf } from "./live-ops.ts";
import type { ParsedContent } from "./schema.ts";

const HOURS_IN = { day: 24, week: 7 * 24, month: 28 * 24 };

const isPlayers = (thing?: { subject: string }): boolean =>
  (thing?.subject ?? "player") === "player";

function checkQuests(content: ParsedContent, checks: Checks): void {
  const { report, refer } = checks;
  for (const [id, quest] of Object.entries(content.quests)) {
    const path = ["quests", id];
    const { stat, on, where } = quest;
    if ((stat === undefined) === (on === undefined))
      report(path, "give exactly one of stat and on");
    else if (where && !on) report([...path, "where"], "where goes with on");
    refer([...path, "stat"], "stat", stat, content.stats);
    refer([...path, "on"], "event", on, content.events);
    checks.checkWhere([...path, "where"], on, where);
    checks.bundles.reward([...path, "reward"], quest.reward);
    if (!isPlayers(content.stats[stat ?? ""])) report([...path, "stat"], "name a player's stat");
    for (const [item, count] of Object.entries(quest.items)) {
      const where = [...path, "items", item];
      const given = content.items[item];
      refer(where, "item", item, content.items);
      if (!given) continue;
      if (count > 1 && !given.consumable) report(where, "only a consumable comes in numbers");
      if (!isPlayers(content.slots[given.slot])) report(where, "name a player's item");
    }
  }
}

function checkBoards(content: ParsedContent, { report, bundles }: Checks): void {
  for (const [id, { stat, every, until, prizes }] of Object.entries(content.leaderboards)) {
    const path = ["leaderboards", id];
    let reached = 0;
    for (const { key, first, last, prize } of prizeRangesOf(prizes).sort(
      (a, b) => a.first - b.first,
    )) {
      bundles.reward([...path, "prizes", key], prize);
      if (first > last) report([...path, "prizes", key], "give the better place first, as in 2-10");
      else if (first <= reached) report([...path, "prizes", key], "a place has two prizes");
      reached = Math.max(reached, last);
    }
    if (!every && !until) {
      if (prizes) report([...path, "prizes"], "give every or until, which says when they are paid");
    } else if (!isPlayers(content.stats[stat])) {
      report([...path, "stat"], "a board that ends ranks players, so name a player's stat");
    }
  }
}

function checkConsumables(content: ParsedContent, { report }: Checks): void {
  for (const [id, item] of Object.entries(content.items)) {
    if (!item.consumable) continue;
    const path = ["items", id];
    if (item.default || item.premium) report(path, "a consumable cannot be default or premium");
    if (!isPlayers(content.slots[item.slot])) report([...path, "slot"], "name a player's slot");
    // A goal stays met, so it would give another at every later change of its stat.
    if (item.earned && !item.earned.on) {
      report([...path, "earned"], "a consumable is earned on an event; for a goal, use a quest");
    }
  }
}

function checkRanks(content: ParsedContent, { report, refer }: Checks): void {
  for (const [id, { stat, bands }] of Object.entries(content.ranks)) {
    const path = ["ranks", id];
    const starts = Object.values(bands).map(({ from }) => from);
    refer([...path, "stat"], "stat", stat, content.stats);
    if (!isPlayers(content.stats[stat ?? ""])) report([...path, "stat"], "name a player's stat");
    if (starts.length === 0) report([...path, "bands"], "give at least one band");
    if (new Set(starts).size < starts.length) {
      report([...path, "bands"], "two bands start from the same value");
    }
  }
}

function checkSales(content: ParsedContent, { report, refer }: Checks): void {
  const stocked = Object.fromEntries(Object.values(content.items).map(({ slot }) => [slot, true]));
  const slots = { ...content.slots, ...stocked };
  for (const [id, sale] of Object.entries(content.sales)) {
    const path = ["sales", id];
    const { every, hours } = sale;
    for (const item of sale.items) refer([...path, "items"], "item", item, content.items);
    for (const slot of sale.slots) refer([...path, "slots"], "slot", slot, slots);
    const { offers = [] } = sale;
    for (const offer of offers) refer([...path, "offers"], "offer", offer, content.offers);
    if (sale.items.length + sale.slots.length + offers.length === 0) {
      report(path, "give items, slots or offers");
    }
    if ((every === "week") !== (sale.weekday !== undefined)) {
      report(path, "a weekly sale takes a weekday, and no other does");
    }
    if ((every === "month") !== (sale.day !== undefined)) {
      report(path, "a monthly sale takes a day, and no other does");
    }
    if (hours >= HOURS_IN[every]) {
      report([...path, "hours"], `a sale every ${every} lasts under ${HOURS_IN[every]} hours`);
    }
  }
}

export function checkLiveOps(content: ParsedContent, checks: Checks): void {
  const sections = [checkQuests, checkBoards, checkConsumables, checkRanks, checkSales];
  for (const check of sections) check(content, checks);
}
