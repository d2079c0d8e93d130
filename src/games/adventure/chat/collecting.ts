import { amounts, ArgumentError, chatCommand, layout, param, type Chat } from "guildhall/sdk";
import type { Draft, Option, Param } from "guildhall/sdk";
import { claimDaily, hunt, openLootbox, sellAnimals } from "../operations/collecting.ts";
import { readAdventure } from "../operations/status.ts";
import { animalOf, priceOf } from "../rules/adventurer.ts";
import type { SaleRequest } from "../rules/sale.ts";
import { adventureSettings } from "../settings.ts";
import { action, animalOptions, colorOf, fitField, haulFields, sayAnimal } from "./wording.ts";
import { sayGrowth } from "./wording.ts";

export const dailyScreen = chatCommand({
  name: "daily",
  aliases: ["روزانه"],
  params: {},
  async run(chat) {
    const { t } = chat;
    const { streak, ...money } = (await chat.call(claimDaily, {})).result;
    const { cash, cashEvery } = chat.settings(adventureSettings).daily;
    const into = ((streak - 1) % cashEvery) + 1;
    return {
      title: t.say("adventure.daily.title"),
      icon: "present",
      frames: [t.say("adventure.daily.opening")],
      text: [
        t.say("adventure.daily.paid", { money: layout.sayMoney(chat, money), streak }),
        layout.progressBar(into, cashEvery, Math.min(cashEvery, 10)),
      ].join("\n"),
      footer: t.say("adventure.daily.hint", { cash, days: cashEvery }),
      buttons: [[action(chat, "hunt", "primary"), action(chat, "battle")]],
    };
  },
});

export const huntScreen = chatCommand({
  name: "hunt",
  aliases: ["شکار"],
  params: {},
  async run(chat) {
    const { t } = chat;
    const rules = chat.settings(adventureSettings);
    const { animal, rarity, first, growth, lootbox, cost } = (await chat.call(hunt, {})).result;
    const state = await chat.call(readAdventure, {});
    const lines = [
      t.say("adventure.hunt.caught", { catch: sayAnimal(chat, animal), rarity }),
      first && t.say("adventure.hunt.first"),
      growth && sayGrowth(chat, growth),
      lootbox && t.say("adventure.hunt.lootbox"),
      state.hunt.freshLeft === 0 && t.say("adventure.hunt.wary"),
    ];
    return {
      title: t.say("adventure.hunt.title"),
      icon: animalOf(rules, animal).icon,
      color: state.aura?.colors[0] ?? colorOf(chat, rarity),
      aura: state.aura ?? undefined,
      image: layout.iconPicture(animalOf(rules, animal).icon, {
        alt: sayAnimal(chat, animal),
        color: colorOf(chat, rarity),
        aura: state.aura?.id,
        shape: "wide",
      }),
      text: lines.filter(Boolean).join("\n"),
      footer: t.say("adventure.hunt.footer", { cost, price: priceOf(rules, animal) }),
      buttons: [
        [
          action(chat, "hunt", "primary"),
          ...(state.lootboxes > 0 ? [action(chat, "lootbox", "primary")] : []),
          ...(state.bestStrength > state.strength ? [action(chat, "team best")] : []),
          action(chat, "battle scout"),
          action(chat, "zoo"),
        ],
      ],
    };
  },
});

export const lootboxScreen = chatCommand({
  name: "lootbox",
  aliases: ["box", "lootbox open", "صندوقچه"],
  params: {},
  async run(chat) {
    const { t } = chat;
    const { left, ...haul } = (await chat.call(openLootbox, {})).result;
    return {
      title: t.say("adventure.lootbox.title"),
      icon: "open-treasure-chest",
      frames: [t.say("adventure.lootbox.opening")],
      fields: haulFields(chat, haul),
      footer: t.say("adventure.lootbox.left", { count: left }),
      buttons: [[action(chat, left > 0 ? "lootbox" : "hunt", "primary"), action(chat, "team")]],
    };
  },
});

async function showZoo(chat: Chat): Promise<Draft> {
  const { t } = chat;
  const rules = chat.settings(adventureSettings);
  const { zoo, zooScore, duplicates } = await chat.call(readAdventure, {});
  const counts = new Map(zoo.map(({ animal, count }) => [animal, count]));
  const all = Object.keys(rules.animals);
  const fields = Object.keys(rules.rarities).map((rarity) => {
    const kinds = all.filter((id) => animalOf(rules, id).rarity === rarity);
    const found = kinds.filter((id) => counts.has(id));
    const missing = kinds.filter((id) => !counts.has(id)).map((id) => t.name("animal", id));
    const parts = found.map((id) => `${sayAnimal(chat, id)} ×${t.number(counts.get(id) ?? 0)}`);
    if (missing.length > 0) parts.push(t.say("adventure.zoo.missing", { names: t.list(missing) }));
    return {
      name: t.say("adventure.zoo.shelf", { rarity, found: found.length, total: kinds.length }),
      value: fitField(parts, " · "),
      color: colorOf(chat, rarity),
    };
  });
  const sale = {
    label: t.say("adventure.sell.duplicates", duplicates),
    command: "sell duplicates",
    disabled: duplicates.count === 0,
  };
  return {
    title: t.say("adventure.zoo.title"),
    icon: "paw-print",
    text: t.say("adventure.zoo.summary", { found: zoo.length, total: all.length, score: zooScore }),
    fields: fields.slice(0, 24),
    buttons: [[action(chat, "hunt", "primary"), sale, action(chat, "team")]],
  };
}

export const zooScreen = chatCommand({
  name: "zoo",
  aliases: ["باغوحش", "باغ وحش"],
  params: {},
  run: showZoo,
});

type Wares = Option & { order: SaleRequest & { all?: true } };

const wares = param.choice((chat): Wares[] => [
  {
    id: "duplicates",
    name: { en: "Duplicates", fa: "تکراری‌ها" },
    aliases: ["duplicate", "dupes", "dups", "تکراری"],
    order: { duplicates: true },
  },
  { id: "all", name: { en: "All", fa: "همه" }, aliases: ["everything"], order: { all: true } },
  ...[...chat.content.rarities.values()].map(({ id, name }) => ({
    id,
    name,
    aliases: [`${name.en}s`, `${name.fa}ها`],
    order: { rarity: id },
  })),
  ...animalOptions(chat).map((option) => ({
    ...option,
    aliases: [option.name.en, option.name.en.replace(/.* /, "")].flatMap((name) =>
      ["", "s", "es"].map((plural) => name + plural),
    ),
    order: { animal: option.id },
  })),
]);

/** What to sell, with a number or `all` on either side of it. A bare animal means one. */
const saleOrder: Param<Wares["order"]> = {
  ...wares,
  async read(chat, text) {
    const words = text.split(" ");
    const isQuantity = (word = ""): boolean =>
      amounts.parse(word) === "all" || /\p{Nd}/u.test(word);
    const at = words.length > 1 ? [-1, 0].find((end) => isQuantity(words.at(end))) : undefined;
    const [typed] = at === undefined ? [] : words.splice(at, 1);
    const { order } = await wares.read(chat, words.join(" "));
    if (typed === undefined) return order.animal ? { ...order, count: 1 } : order;

    const count = amounts.parse(typed);
    if (count === "all") return order;
    if (typeof count !== "number" || !order.animal)
      throw new ArgumentError("invalid_sale_count", typed);
    return { ...order, count };
  },
};

export const sellScreen = chatCommand({
  name: "sell",
  aliases: ["فروش"],
  params: { what: param.optional(saleOrder) },
  async run(chat, { what }) {
    const { t } = chat;
    if (!what) return { ...(await showZoo(chat)), footer: t.say("adventure.sell.how") };
    const { sold, ...totals } = (await chat.call(sellAnimals, what)).result;
    const lots = sold.map(({ animal, count }) => `${sayAnimal(chat, animal)} ×${t.number(count)}`);
    return {
      title: t.say("adventure.sell.done", totals),
      icon: "receive-money",
      text: fitField(lots, " · "),
      buttons: [[action(chat, "hunt", "primary"), action(chat, "zoo"), action(chat, "weapons")]],
    };
  },
});
