import { chatCommand, layout, NOBODY, paging, param, texts } from "guildhall/sdk";
import type { Chat, Content, Draft, Field, InputOf, Param, ReplyOf } from "guildhall/sdk";
import type { Args } from "../../chat/index.ts";
import { inEveryLocale, isDefinedByStaff, PERIODS, plainText } from "../../engine/index.ts";
import type { Offer } from "../../engine/index.ts";
import { decidePrize, listPrizes, readOfferStock, restockOffer } from "../offers/index.ts";
import { sayPerk, staffParam, titleOf, usualCurrency } from "../offers/index.ts";
import { canBePriced, isStaffs, retireItem, setItem, setPrice } from "./items.ts";
import { retireOffer, setOffer } from "./offers.ts";
import { freeId } from "./rules/ids.ts";

const { extra, reasonOr, requirementParams, requirementsOf } = staffParam;

type Row = ReplyOf<typeof readOfferStock>["data"][number];
type Terms = InputOf<typeof setOffer>;

const reason = extra(param.phrase());
const currency = extra(param.currency());
const look = { emoji: extra(param.phrase()), description: extra(param.phrase()) };

const period = param.choice(({ t }) =>
  PERIODS.map((id) => ({ id, name: inEveryLocale(() => t.say("owners_shop.per", { per: id })) })),
);

const options = {
  currency,
  ...look,
  stock: extra(param.wholeNumber()),
  limit: extra(param.wholeNumber()),
  per: extra(period),
  ...requirementParams,
  reason,
};
const basics = { name: param.phrase(), price: param.exactAmount() };

const costOf = (price: number, id: string): Record<string, number> =>
  price > 0 ? { [id]: price } : {};

function describe(chat: Chat, row: Row): Field {
  const { t } = chat;
  const gives = layout.sayBundle(chat, row.gives);
  const cost = layout.sayBundle(chat, row.cost);
  const lines = [
    sayPerk(t, row),
    gives && t.say("offers.gives", { gives }),
    cost ? t.say("offers.cost", { cost }) : t.say("offers.free"),
    row.stock && t.say("owners_shop.stock", { left: row.stock.left, sold: row.stock.sold }),
    row.limit &&
      t.say("owners_shop.limit", { count: row.limit.count, per: row.limit.per ?? "ever" }),
    row.requires.length > 0 && t.say("owners_shop.requires", { count: row.requires.length }),
    !row.listed && `⚠️ ${t.say("owners_shop.not_listed")}`,
  ];
  return { name: titleOf(row), value: lines.filter(Boolean).join("\n"), inline: true };
}

const ownRows = async (chat: Chat): Promise<Row[]> =>
  (await paging.allRows((cursor) => chat.call(readOfferStock, { cursor, limit: 100 }))).filter(
    ({ byStaff, retired }) => byStaff && !retired,
  );

const navigation = ({ t }: Chat): NonNullable<Draft["buttons"]>[number] => [
  { label: t.say("feature.shop"), command: "shop" },
  { label: t.say("prizes.title"), command: "shop-admin prizes" },
];

const done = (chat: Chat, title: string, more?: Draft): Draft => ({
  title,
  icon: "shop",
  buttons: [navigation(chat)],
  ...more,
});

/** Lays the options that were given over an offer's terms. A stock or a limit of 0 removes it. */
async function save(chat: Chat, terms: Terms, given: Args<typeof options>): Promise<Draft> {
  const { t, content } = chat;
  const old = typeof terms.limit === "object" ? terms.limit : undefined;
  const count = given.limit ?? old?.count;
  const input = {
    ...terms,
    emoji: given.emoji ?? terms.emoji,
    description: given.description ?? terms.description,
    stock: (given.stock ?? terms.stock) || undefined,
    limit: count ? { count, per: given.per?.id ?? old?.per } : undefined,
    requires: requirementsOf(content, given, terms.requires),
    reason: reasonOr(chat, given.reason),
  };
  const { id, warning } = await chat.call(setOffer, input, NOBODY);
  return done(chat, t.say("owners_shop.saved", { name: t.isolate(terms.name) }), {
    text: warning ? `⚠️ ${warning}` : "",
    fields: (await ownRows(chat)).filter((row) => row.id === id).map((row) => describe(chat, row)),
  });
}

function create(
  chat: Chat,
  { name, price, ...given }: Args<typeof basics & typeof options>,
  goods: Pick<Terms, "gives" | "role" | "prize">,
): Promise<Draft> {
  const { content } = chat;
  const offer = freeId(name, "offer", (id) => content.offers.has(id));
  const cost = costOf(price, given.currency?.id ?? usualCurrency(content));
  return save(chat, { offer, name, cost, ...goods }, given);
}

const liveOffers = ({ content }: Chat): Offer[] =>
  [...content.offers.values()].filter(({ retired }) => !retired);

const ownOffer = param.choice((chat) =>
  liveOffers(chat).filter(({ id }) => isDefinedByStaff(chat.content, `offers.${id}`)),
);

const list = chatCommand({
  name: "shop-admin list",
  staff: true,
  params: { page: param.optional(param.wholeNumber()) },
  async run(chat, { page }) {
    const { t } = chat;
    const all = await ownRows(chat);
    const { rows, buttons, footer } = layout.pageThrough(chat, all, {
      command: "shop-admin list",
      page,
      size: 9,
    });
    return done(chat, t.say("feature.owners_shop"), {
      text: all.length === 0 ? t.say("owners_shop.empty") : "",
      fields: rows.map((row) => describe(chat, row)),
      buttons: [...buttons, navigation(chat)],
      footer,
    });
  },
});

const sellBundle = chatCommand({
  name: "shop-admin sell-bundle",
  staff: true,
  params: { ...basics, gives: staffParam.bundle(), ...options },
  run: (chat, { gives, ...args }) => create(chat, args, { gives }),
});

const sellRole = chatCommand({
  name: "shop-admin sell-role",
  staff: true,
  params: { role: staffParam.role(), ...basics, lasts: extra(staffParam.duration()), ...options },
  run: (chat, { role, lasts, ...args }) => create(chat, args, { role: { id: role, lasts } }),
});

const sellPrize = chatCommand({
  name: "shop-admin sell-prize",
  staff: true,
  params: { ...basics, ...options },
  run: (chat, args) => create(chat, args, { prize: true }),
});

const edit = chatCommand({
  name: "shop-admin edit",
  staff: true,
  params: {
    offer: ownOffer,
    name: extra(basics.name),
    price: extra(basics.price),
    gives: extra(staffParam.bundle()),
    lasts: extra(staffParam.duration()),
    ...options,
  },
  run(chat, { offer: old, name, price, gives, lasts, ...given }) {
    const { content, t } = chat;
    const { id, emoji, prize, role, stock, limit, requires, until } = old;
    const [paidIn, amount = 0] = Object.entries(old.cost)[0] ?? [];
    const isRepriced = price !== undefined || given.currency !== undefined;
    const unit = given.currency?.id ?? paidIn ?? usualCurrency(content);
    const terms = {
      ...{ offer: id, emoji, prize, stock, limit, requires, until },
      name: name ?? old.name[t.locale],
      description: old.description?.[t.locale],
      cost: isRepriced ? costOf(price ?? amount, unit) : old.cost,
      gives: gives ?? old.gives,
      role: role && { id: role.id, lasts: lasts ?? role.lasts },
    };
    return save(chat, terms, given);
  },
});

const restock = chatCommand({
  name: "shop-admin restock",
  staff: true,
  params: {
    offer: param.choice((chat) => liveOffers(chat).filter(({ stock }) => stock)),
    count: param.wholeNumber(),
    reason,
  },
  async run(chat, { offer: { id: offer }, count, reason }) {
    const input = { offer, count, reason: reasonOr(chat, reason) };
    const { left } = (await chat.call(restockOffer, input, NOBODY)).result;
    return done(chat, chat.t.say("owners_shop.restocked", { offer, left }));
  },
});

const retire = chatCommand({
  name: "shop-admin retire",
  staff: true,
  params: { offer: param.choice(liveOffers), reason },
  async run(chat, { offer: { id, name }, reason }) {
    await chat.call(retireOffer, { offer: id, reason: reasonOr(chat, reason) }, NOBODY);
    return done(chat, chat.t.say("owners_shop.retired", { name: name[chat.t.locale] }));
  },
});

const ownItems = ({ content }: Chat): Content["items"] =>
  new Map([...content.items].filter(([, item]) => isStaffs(content, item)));

const item = chatCommand({
  name: "shop-admin item",
  staff: true,
  params: {
    name: param.phrase(),
    price: extra(basics.price),
    currency,
    ...look,
    gives: extra(staffParam.bundle()),
    reason,
  },
  async run(chat, { name, price, currency, emoji, description, gives, reason }) {
    const { t, content } = chat;
    const { items, currencies, loot } = content;
    const old = [...ownItems(chat).values()].find((each) =>
      texts.isSame(each.name[t.locale], name),
    );
    const isTaken = (id: string): boolean => [items, currencies, loot].some((all) => all.has(id));
    const unit = currency?.id ?? Object.keys(old?.price ?? {})[0] ?? usualCurrency(content);
    const input = {
      item: old?.id ?? freeId(name, "item", isTaken),
      name,
      emoji: emoji ?? old?.emoji,
      description: description ?? old?.description?.[t.locale],
      price: price === undefined ? old?.price : costOf(price, unit),
      gives: gives ?? old?.gives,
      tradable: old?.tradable,
      reason: reasonOr(chat, reason),
    };
    await chat.call(setItem, input, NOBODY);
    return done(chat, t.say("owners_shop.saved", { name: t.isolate(name) }), {
      text: sayPrice(chat, input.price),
    });
  },
});

function sayPrice(chat: Chat, price: Record<string, number> = {}): string {
  const cost = layout.sayMoney(chat, price);
  return cost ? chat.t.say("offers.cost", { cost }) : chat.t.say("owners_shop.not_listed");
}

const dropItem = chatCommand({
  name: "shop-admin retire-item",
  staff: true,
  params: { item: param.choice((chat) => ownItems(chat).values()), reason },
  async run(chat, { item: { id, name }, reason }) {
    await chat.call(retireItem, { item: id, reason: reasonOr(chat, reason) }, NOBODY);
    return done(chat, chat.t.say("owners_shop.retired", { name: name[chat.t.locale] }));
  },
});

/** An amount, `off` for not for sale, or `default` for the content's own price. */
const newPrice: Param<number | null> = {
  read(chat, text) {
    if (texts.isSame(text, "default")) return null;
    return texts.isSame(text, "off") ? 0 : basics.price.read(chat, text);
  },
};

const reprice = chatCommand({
  name: "shop-admin price",
  staff: true,
  params: {
    item: param.choice(({ content }) => [...content.items.values()].filter(canBePriced)),
    newPrice,
    currency,
    reason,
  },
  async run(chat, { item, newPrice: amount, currency, reason }) {
    const { t, content } = chat;
    const unit = currency?.id ?? Object.keys(item.price)[0] ?? usualCurrency(content);
    const price = amount === null ? null : costOf(amount, unit);
    await chat.call(setPrice, { item: item.id, price, reason: reasonOr(chat, reason) }, NOBODY);
    return done(chat, t.say("owners_shop.saved", { name: item.name[t.locale] }), {
      text: price ? sayPrice(chat, price) : t.say("owners_shop.usual_price"),
    });
  },
});

const QUEUE_SHOWN = 15;

async function showQueue(chat: Chat, text = ""): Promise<Draft> {
  const { t } = chat;
  const { data, next } = await chat.call(listPrizes, { limit: QUEUE_SHOWN });
  const menuOf = (verb: string): NonNullable<Draft["selects"]> =>
    layout.menu(
      t.say(`owners_shop.${verb}`),
      data.map(({ id, name, playerName }) => ({
        label: layout.clip(`${playerName} · ${name}`, 90),
        description: `#${id}`,
        command: `shop-admin ${verb} ${id}`,
      })),
    );
  return {
    title: t.say("owners_shop.queue"),
    icon: "present",
    text: [text, data.length === 0 && t.say("owners_shop.no_prizes")].filter(Boolean).join("\n"),
    fields: data.map((prize) => ({
      name: titleOf(prize),
      value: [
        `${t.isolate(prize.playerName)} (${prize.player.replace(/^discord:/, "")})`,
        prize.playerFrozen && t.say("owners_shop.frozen"),
        prize.offer === null ? t.say("owners_shop.won") : layout.sayBundle(chat, prize.paid),
        t.say("owners_shop.waited", { wait: -layout.secondsUntil(prize.at, chat.now) }),
      ]
        .filter(Boolean)
        .join("\n"),
      inline: true,
    })),
    selects: [...menuOf("deliver"), ...menuOf("refund")],
    footer: next ? t.say("owners_shop.more_prizes") : undefined,
  };
}

const queue = chatCommand({
  name: "shop-admin prizes",
  staff: true,
  params: {},
  run: (chat) => showQueue(chat),
});

/** Suggests those that wait, and takes any id, so that a second press is told what happened. */
const prize: Param<string> = {
  read: (_chat, text) => plainText(text).replace(/^#/, ""),
  suggest: async (chat) =>
    (await chat.call(listPrizes, { limit: 25 })).data.map(({ id, name, playerName }) => ({
      value: id,
      label: `${playerName} · ${name}`,
    })),
};

const settling = (
  [
    ["deliver", "delivered"],
    ["refund", "refunded"],
  ] as const
).map(([verb, outcome]) =>
  chatCommand({
    name: `shop-admin ${verb}`,
    staff: true,
    params: { prize, reason },
    async run(chat, { prize, reason }) {
      const input = { prize, outcome, reason: reasonOr(chat, reason) };
      const { name } = (await chat.call(decidePrize, input, NOBODY)).result;
      return showQueue(chat, chat.t.say("owners_shop.settled", { name, outcome }));
    },
  }),
);

export const staffCommands = [
  ...[list, sellBundle, sellRole, sellPrize, edit, restock, retire],
  ...[item, dropItem, reprice, queue, ...settling],
];
