// What a content file may say, and almost never means. These are warnings, so the file still runs.
import { branchOf, hintFor, isTree, isZoneAbbreviation, matches } from "../../engine/index.ts";
import { suggestZones, type Content, type ContentProblem, type Tree } from "../../engine/index.ts";

/** An item may name a slot that nobody declared, so a slip of one letter makes a new shelf. */
function findUndeclaredSlots({ items, slots, sections }: Content, own: Tree): ContentProblem[] {
  const declared = branchOf(sections, "slots");
  const written = [...items.values()].filter(({ id }) => id in branchOf(own, "items"));
  const bySlot = new Map(written.toReversed().map(({ id, slot }) => [slot, id]));
  return [...bySlot].flatMap(([slot, id]) => {
    if (slot in declared) return [];
    const hint = hintFor(
      slot,
      [...slots.keys()].filter((other) => other !== slot),
    );
    const advice = hint.endsWith("?") ? `${hint} If not, declare it` : "; declare it";
    const message = `there is no slot "${slot}"${advice} under slots`;
    return { path: ["items", id, "slot"], message };
  });
}

/** In a built-in event, a field called after a kind of content holds one of its ids. */
function findUnknownIds(content: Content, own: Tree): ContentProblem[] {
  const { items, slots, rarities, categories, currencies, boards, quests } = content;
  const tables: Partial<Record<string, ReadonlyMap<string, unknown>>> = {
    item: items,
    slot: slots,
    rarity: rarities,
    category: categories,
    currency: currencies,
    achievement: content.achievements,
    board: boards,
    quest: quests,
  };
  const checkTest = (path: string[], field: string, test: unknown): ContentProblem[] => {
    const table = tables[field];
    return (isTree(test) ? Object.values(test).flat() : [test]).flatMap((id) => {
      if (!table || typeof id !== "string" || table.has(id)) return [];
      return { path, message: `there is no ${field} "${id}"${hintFor(id, [...table.keys()])}` };
    });
  };
  function visit(written: unknown, compiled: unknown, path: string[]): ContentProblem[] {
    if (!isTree(written)) return [];
    const whole = { ...(isTree(compiled) && compiled), ...written };
    const isBuiltIn = typeof whole.on === "string" && !content.reportable.has(whole.on);
    return Object.entries(written).flatMap(([key, value]) =>
      isBuiltIn && ["where", "among"].includes(key) && isTree(value)
        ? Object.entries(value).flatMap(([field, test]) =>
            checkTest([...path, key, field], field, test),
          )
        : visit(value, isTree(compiled) && compiled[key], [...path, key]),
    );
  }
  return visit(own, content.sections, []);
}

/** Buying something once must not pay back more than it costs. The proofs cover what is repeated. */
function findProfitablePurchases({ items, payoutsOn }: Content): ContentProblem[] {
  const payouts = ["item_bought", "item_gained"].flatMap((event) => payoutsOn.get(event) ?? []);
  const found = new Map<string, ContentProblem>();
  for (const { id: item, slot, rarity, price, retired, consumable } of items.values()) {
    for (const [currency, amount] of Object.entries(retired || consumable ? {} : price)) {
      const data = { item, slot, rarity, currency, price: amount };
      const paying = payouts.filter(({ where, pay }) => pay[currency] && matches(where, data));
      const back = paying.reduce((sum, { pay, per }) => {
        const times = per === undefined ? 1 : Number(data[per as keyof typeof data] ?? 0);
        return sum + (pay[currency] ?? 0) * times;
      }, 0);
      const id = paying[0]?.id;
      if (id === undefined || back <= amount || found.has(id)) continue;
      const message = `${item} costs ${amount} ${currency}, and buying it pays ${back}`;
      found.set(id, { path: ["payouts", id, "pay"], message });
    }
  }
  return [...found.values()];
}

/** An abbreviation still works, since realms already count their days by one. */
export function findVagueZone({ realm: { timeZone } }: Content): ContentProblem[] {
  if (!isZoneAbbreviation(timeZone)) return [];
  const taken = new Intl.DateTimeFormat("en", { timeZone }).resolvedOptions().timeZone;
  const meant = suggestZones(timeZone).join(" or ") || taken;
  const message = `"${timeZone}" is taken as ${taken}; use a full name, such as ${meant}`;
  return [{ path: ["realm", "timeZone"], message }];
}

export const findDoubts = (content: Content, own: Tree): ContentProblem[] => [
  ...findUndeclaredSlots(content, own),
  ...findUnknownIds(content, own),
  ...findProfitablePurchases(content),
  ...findVagueZone(content),
];
