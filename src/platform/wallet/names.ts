import { texts, type Content } from "guildhall/sdk";

/** Why players could not tell two currencies apart, if they could not. */
export function findNameClash({ currencies }: Content): string | undefined {
  const owners = new Map<string, string>();
  for (const { id, name, singular, usedBy } of currencies.values()) {
    if (usedBy?.length === 0) continue;
    for (const word of [...Object.values(name), singular ?? name.en]) {
      const owner = owners.get(texts.matchKey(word)) ?? id;
      if (owner !== id) return `the currencies ${owner} and ${id} would both be called “${word}”`;
      owners.set(texts.matchKey(word), id);
    }
  }
  return undefined;
}
