/** As much of an item as a card needs. */
export interface Garment {
  id: string;
  slot: string;
  name: string;
  /** Everyone has it. */
  default?: boolean;
  look: { colors: string[]; effects: string[]; title?: string };
}

export interface Frame {
  light: string;
  deep: string;
  glow: boolean;
  /** The glow moves. */
  shimmer: boolean;
  /** An aura spreads from the picture. */
  halo: boolean;
  crown: boolean;
}

export interface Outfit<T extends Garment> {
  picture: T | undefined;
  title: string | undefined;
  frame: Frame;
  /** What is worn in any other slot, such as a hunt aura, unless everyone has it. */
  trinkets: T[];
}

const PLAIN = "#a8b0c0";
const CARD_SLOTS = ["picture", "tier", "border", "title"];

/** How worn items dress a card. Of two in one slot the later wins, which is how one is tried on. */
export function outfitOf<T extends Garment>(worn: readonly T[]): Outfit<T> {
  const bySlot = new Map(worn.map((item) => [item.slot, item]));
  const [picture, tier, border, title] = CARD_SLOTS.map((slot) => bySlot.get(slot));
  const colors = [border, tier].find((item) => item?.look.colors.length)?.look.colors ?? [];
  const [light = PLAIN, deep = light] = colors;
  const has = (effect: string): boolean =>
    [border, tier].some((item) => item?.look.effects.includes(effect));
  return {
    picture,
    title: title && !title.default ? (title.look.title ?? title.name) : tier?.look.title,
    frame: {
      light,
      deep,
      glow: has("glow"),
      shimmer: has("shimmer"),
      halo: has("halo"),
      crown: has("crown"),
    },
    trinkets: [...bySlot.values()].filter(
      (item) => !item.default && !CARD_SLOTS.includes(item.slot),
    ),
  };
}

/** What stands in for a picture: the first character of the name, as a reader counts them. */
export const initialOf = (name: string): string =>
  [
    ...new Intl.Segmenter().segment(/[\p{L}\p{N}].*/u.exec(name)?.[0] ?? name),
  ][0]?.segment.toUpperCase() ?? "";
