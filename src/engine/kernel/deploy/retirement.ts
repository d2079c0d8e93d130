// What stays of a feature that a realm no longer runs: whatever players hold, as retired.
import type { Kept, Source } from "../../content/source.ts";
import { overlay, type Tree } from "../../content/trees.ts";
import type { Content } from "../content.ts";
import type { ContentVersion } from "./content-versions.ts";
import { achievementsOf } from "./holders.ts";

export const NOTHING_KEPT: Kept = { currencies: [], items: [], achievements: [], documents: [] };

export function mergeKept(...all: (Partial<Kept> | undefined)[]): Kept {
  const union = (part: keyof Kept): string[] =>
    [...new Set(all.flatMap((each) => each?.[part] ?? []))].sort();
  return {
    currencies: union("currencies"),
    items: union("items"),
    achievements: union("achievements"),
    documents: union("documents"),
  };
}

const pick = <T extends object>(from: T | undefined, ...keys: (keyof T)[]): Tree =>
  Object.fromEntries(keys.map((key) => [key, from?.[key]]));

/** Leaves out what the new content defines itself, and turns aliases into ids. */
export function stillNeeded(kept: Kept, from: Content, { content, source }: ContentVersion): Kept {
  const defined = achievementsOf(content);
  const claimed = Object.values(source.plugins ?? {}).flatMap(({ documents }) => documents);
  return mergeKept({
    currencies: kept.currencies.filter(
      (id) => from.currencies.has(id) && !content.currencies.has(id),
    ),
    items: kept.items.filter((id) => from.items.has(id) && !content.items.has(id)),
    achievements: [...from.achievements.values()]
      .filter(({ id, aliases }) =>
        [id, ...aliases].some((name) => kept.achievements.includes(name)),
      )
      .filter(({ id, aliases }) => ![id, ...aliases].some((name) => defined.has(name)))
      .map(({ id }) => id),
    documents: kept.documents.filter((kind) => !claimed.includes(kind)),
  });
}

/** Adds definitions from the old content, in a form that nobody can gain any more. */
export function withKept(kept: Kept, from: Content, { content, source }: ContentVersion): Source {
  const added: Record<string, Tree> = {};
  const add = (section: string, id: string, definition: Tree): void => {
    (added[section] ??= {})[id] = definition;
  };
  const addRarity = (id: string): void => {
    if (!content.rarities.has(id))
      add("rarities", id, pick(from.rarities.get(id), "name", "color"));
  };

  for (const id of kept.currencies) {
    add("currencies", id, pick(from.currencies.get(id), "name", "emoji", "icon", "color"));
  }
  for (const item of kept.items.flatMap((id) => from.items.get(id) ?? [])) {
    const shown = pick(item, "name", "description", "slot", "rarity", "look", "image");
    add("items", item.id, { ...shown, ...pick(item, "premium", "consumable"), retired: true });
    addRarity(item.rarity);
    if (content.slots.has(item.slot)) continue;
    const slot = from.slots.get(item.slot);
    add("slots", item.slot, pick(slot, "name", "icon", "equippable", "subject"));
  }
  for (const held of kept.achievements.flatMap((id) => from.achievements.get(id) ?? [])) {
    const shown = pick(held, "name", "description", "icon", "category", "rarity", "hidden");
    const terms = pick(held, "subject", "aliases", "badge");
    add("achievements", held.id, { ...shown, ...terms, manual: true, retired: true });
    addRarity(held.rarity);
    if (content.categories.has(held.category)) continue;
    add("categories", held.category, pick(from.categories.get(held.category), "name", "icon"));
  }
  const merged = overlay(source.merged, added) as Tree;
  return { ...source, merged, kept: mergeKept(source.kept, kept) };
}
