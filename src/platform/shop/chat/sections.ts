import type { Chat, Draft, Field, Option } from "guildhall/sdk";
import type { Menus } from "../../../chat/index.ts";

/** Something other than an item that `buy` knows by name. Its screen has the button that buys it. */
export interface Good extends Option {
  show(): Promise<Draft>;
}

/** What a feature that sells other things than items adds to the shop's screens. */
export interface ShopSections {
  /** It stands first in the shop. */
  featured(chat: Chat): Promise<{ fields: Field[]; selects: Menus }>;
  goods(chat: Chat): Good[];
  /** It stands first in the inventory. */
  bought(chat: Chat): Promise<Field[]>;
}

function sectionsOf({ features }: Chat): ShopSections[] {
  const sellers: readonly { id: string; shopSections?: ShopSections }[] = features;
  return sellers.flatMap(({ shopSections }) => shopSections ?? []);
}

export async function featuredIn(chat: Chat): ReturnType<ShopSections["featured"]> {
  const all = await Promise.all(sectionsOf(chat).map((each) => each.featured(chat)));
  return {
    fields: all.flatMap(({ fields }) => fields),
    selects: all.flatMap(({ selects }) => selects),
  };
}

/** An item keeps its id, so that a suggestion never buys another thing than it names. */
export const goodsIn = (chat: Chat): Good[] =>
  sectionsOf(chat)
    .flatMap((each) => each.goods(chat))
    .filter(({ id }) => !chat.content.items.has(id));

export const boughtElsewhere = async (chat: Chat): Promise<Field[]> =>
  (await Promise.all(sectionsOf(chat).map((each) => each.bought(chat)))).flat();
