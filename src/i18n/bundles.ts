// A bundle in words, on the server and in the browser. The phrasebook's names tell what each id is.
import type { Bundle, PartKind } from "../engine/index.ts";
import type { Translator } from "./translator.ts";

export interface BundlePart {
  kind: PartKind;
  /** The id of the currency, item or table. */
  id: string;
  min: number;
  max: number;
}

function identify(t: Translator, key: string): Pick<BundlePart, "kind" | "id"> {
  const item = key.replace(/^item:/, "");
  if (t.hasName("currency", key)) return { kind: "currency", id: key };
  if (t.hasName("item", item)) return { kind: "item", id: item };
  if (key === "xp" || key === "xp:") return { kind: "xp", id: "xp" };
  return { kind: t.hasName("loot", key) ? "loot" : "item", id: item };
}

/** In the bundle's order, without those of which there is none. */
export const partsOfBundle = (t: Translator, bundle: Bundle): BundlePart[] =>
  Object.entries(bundle)
    .map(([key, amount]) => ({
      ...identify(t, key),
      ...(typeof amount === "number" ? { min: amount, max: amount } : amount),
    }))
    .filter(({ max }) => max > 0);

/** Such as "5" or "30–50". */
export const sayAmount = (t: Translator, { min, max }: BundlePart): string =>
  min === max ? t.number(max) : t.say("bundle.range", { min, max });

export const nameOfPart = (t: Translator, { kind, id, max }: BundlePart): string =>
  kind === "xp" ? t.say("bundle.xp") : kind === "currency" ? t.currency(id, max) : t.name(kind, id);

/** Such as "30–50 Gold", "20 XP", "Sword" or "3 × Chest". */
export function sayPart(t: Translator, part: BundlePart): string {
  const [amount, name] = [sayAmount(t, part), nameOfPart(t, part)];
  if (part.kind === "currency" || part.kind === "xp") return `${amount} ${name}`;
  const label = part.kind === "loot" ? `🎲 ${name}` : name;
  return part.min === 1 && part.max === 1 ? label : `${amount} × ${label}`;
}

export const sayBundle = (t: Translator, bundle: Bundle): string =>
  t.list(partsOfBundle(t, bundle).map((part) => sayPart(t, part)));

/** To four significant digits, so that a rare drop never reads as 0%. */
export const sayChance = ({ locale }: Translator, chance: number): string =>
  chance.toLocaleString(locale, { style: "percent", maximumSignificantDigits: 4 });
