import { chatCommand, layout, param, type Bundle, type Chat, type Content } from "guildhall/sdk";
import type { Field, Option } from "guildhall/sdk";
import { itemIdOf, kindOfPart, partsWithin } from "../../engine/index.ts";
import { sayChance } from "../../i18n/index.ts";
import { readOwnOdds, type OwnDrop } from "./operations.ts";

/** What a screen that sells or opens something has room for. `loot` pages through the rest. */
const TABLES_SHOWN = 3;
const DROPS_SHOWN = 6;
const LINE_LIMIT = 80;

/** The tables that a bundle rolls, by itself or through the chests and tables in it. */
export function tablesIn(content: Content, bundle: Bundle): string[] {
  const isTable = (part: string): boolean => kindOfPart(content, part) === "loot";
  function open(part: string): Bundle[] {
    if (isTable(part)) return content.loot.get(part)?.drops.map(({ gives }) => gives) ?? [];
    return content.currencies.has(part) ? [] : [content.items.get(itemIdOf(part))?.gives ?? {}];
  }
  return partsWithin(bundle, open).filter(isTable);
}

function sayDrop(chat: Chat, { gives, chance, overall, pity, dueIn }: OwnDrop): string {
  const { t } = chat;
  const [plain, share] = [sayChance(t, chance), sayChance(t, overall)];
  const line = [
    layout.clip(layout.sayBundle(chat, gives) || t.say("loot.nothing"), LINE_LIMIT),
    plain,
    share !== plain && t.say("loot.overall", { share }),
    pity && dueIn && t.say("loot.due", { pity, dueIn }),
  ];
  return line.filter(Boolean).join(" · ");
}

/** The odds of all that a bundle may roll, for a screen that sells or opens it. */
export async function describeOdds(chat: Chat, bundle: Bundle = {}): Promise<Field[]> {
  const { t } = chat;
  const fields: Field[] = [];
  for (const table of tablesIn(chat.content, bundle).slice(0, TABLES_SHOWN)) {
    const { drops } = await chat.call(readOwnOdds, { table });
    const lines = drops.slice(0, DROPS_SHOWN).map((drop) => sayDrop(chat, drop));
    const count = drops.length - DROPS_SHOWN;
    if (count > 0) lines.push(`${t.say("loot.more", { count })}: .loot ${table}`);
    const name = `🎲 ${layout.clip(t.name("loot", table))}`;
    fields.push({ name, value: lines.join("\n"), icon: "rolling-dices" });
  }
  return fields;
}

/** Each table, and each item that rolls one. */
function sourcesOf({ content }: Chat): (Option & { gives?: Bundle })[] {
  const chests = [...content.items.values()].filter(
    ({ id, gives = {} }) => !content.loot.has(id) && tablesIn(content, gives).length > 0,
  );
  return [...chests, ...content.loot.values()];
}

export const odds = chatCommand({
  name: "loot",
  aliases: ["شانسها"],
  params: {
    of: param.optional(param.choice(sourcesOf)),
    page: param.optional(param.wholeNumber()),
  },
  async run(chat, { of, page }) {
    const { t } = chat;
    const options = sourcesOf(chat).map(({ id, name }) => ({
      label: layout.clip(name[t.locale]),
      command: `loot ${id}`,
    }));
    const screen = { icon: "rolling-dices", selects: layout.menu(t.say("loot.pick"), options) };
    if (!of) return { ...screen, title: t.say("loot.odds") };

    const title = layout.clip(of.name[t.locale]);
    if (of.gives) {
      const text = t.say("loot.holds", { contents: layout.sayBundle(chat, of.gives) });
      return { ...screen, title, text, fields: await describeOdds(chat, of.gives) };
    }
    const { drops } = await chat.call(readOwnOdds, { table: of.id });
    const { rows, ...paging } = layout.pageThrough(chat, drops, { command: `loot ${of.id}`, page });
    const lines = rows.map((drop) => sayDrop(chat, drop));
    if (drops.filter(({ pity }) => pity).length > 1) lines.push(t.say("loot.rarest_first"));
    return { ...screen, ...paging, title, text: lines.join("\n") };
  },
});
