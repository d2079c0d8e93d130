import { chatCommand, layout, NOBODY, param } from "guildhall/sdk";
import type { Button, Chat, Field, Param } from "guildhall/sdk";
import { browseListings, buyListing, cancelListing, createListing } from "./operations.ts";
import { readMarket, readOwnListings, tradableItems } from "./operations.ts";
import { reverseTrade } from "./staff.ts";
import type { ListingView } from "./views.ts";

const LOOK = { icon: "scales", color: "#f2a65a" };
/** One row of buttons acts on them. */
const PAGE_SIZE = 5;

const item = param.choice(({ content }) => tradableItems(content));

/** A listing's number, also with the # that screens put before it. */
const number: Param<string> = {
  kind: "integer",
  read: async (chat, text) => String(await param.wholeNumber().read(chat, text.replace(/^#/, ""))),
};

const links = ({ t }: Chat): Button[] => [
  { label: t.say("feature.market"), command: "market" },
  { label: t.say("market.mine"), command: "market mine" },
];

const describe = ({ t, now }: Chat, { seller, until, ...lot }: ListingView): Field => ({
  name: layout.clip(`#${lot.id} · ${t.say("market.lot", lot)}`, 100),
  value: t.say("market.terms", {
    ...lot,
    player: seller.name,
    wait: layout.secondsUntil(until, now),
  }),
});

const browse = chatCommand({
  name: "market",
  aliases: ["بازار"],
  params: { item: param.optional(item) },
  async run(chat, { item }) {
    const { t, content } = chat;
    const { feePercent } = await chat.call(readMarket, {});
    const { data } = await chat.call(browseListings, { item: item?.id });
    const rows = data.slice(0, 2 * PAGE_SIZE);
    const purchases = rows.map(({ id }) => ({
      label: t.say("market.buy", { id }),
      command: `market buy ${id}`,
    }));
    const options = tradableItems(content)
      .slice(0, 25)
      .map(({ id, name }) => ({ label: layout.clip(name[t.locale]), command: `market ${id}` }));
    const buttons = [purchases.slice(0, PAGE_SIZE), purchases.slice(PAGE_SIZE), links(chat)];
    return {
      ...LOOK,
      title: t.say("feature.market"),
      text: t.say(rows.length === 0 ? "market.none" : item ? "market.cheapest" : "market.newest"),
      fields: rows.map((row) => describe(chat, row)),
      buttons: buttons.filter((row) => row.length > 0),
      selects: layout.menu(t.say("market.pick"), options),
      footer: t.say("market.how_to_sell", { usage: layout.usageOf(sell), percent: feePercent }),
    };
  },
});

const mine = chatCommand({
  name: "market mine",
  private: true,
  params: { page: param.optional(param.wholeNumber()) },
  async run(chat, { page }) {
    const { t } = chat;
    const { data } = await chat.call(readOwnListings, {});
    const paged = layout.pageThrough(chat, data, { command: "market mine", page, size: PAGE_SIZE });
    const cancels = paged.rows.map(({ id }) => ({
      label: t.say("market.cancel", { id }),
      command: `market cancel ${id}`,
    }));
    return {
      ...LOOK,
      title: t.say("market.mine"),
      text: data.length === 0 ? t.say("market.none_of_yours") : "",
      fields: paged.rows.map((row) => describe(chat, row)),
      buttons: [cancels, ...paged.buttons, links(chat).slice(0, 1)].filter((row) => row.length > 0),
      footer: paged.footer,
    };
  },
});

const sell = chatCommand({
  name: "market sell",
  params: { item, count: param.wholeNumber(), price: param.exactAmount() },
  async run(chat, { item: { id: item }, count, price }) {
    const { currency } = await chat.call(readMarket, {});
    const { listing: id, fee } = (await chat.call(createListing, { item, count, price })).result;
    const text = chat.t.say("market.listed", { id, item, count, price, currency, fee });
    return { ...LOOK, text, buttons: [links(chat)] };
  },
});

const buy = chatCommand({
  name: "market buy",
  params: { listing: number },
  async run(chat, { listing }) {
    const { paid, gained } = (await chat.call(buyListing, { listing })).result;
    const words = { gained: layout.sayBundle(chat, gained), paid: layout.sayMoney(chat, paid) };
    return { ...LOOK, text: chat.t.say("market.bought", words), buttons: [links(chat)] };
  },
});

const cancel = chatCommand({
  name: "market cancel",
  private: true,
  params: { listing: number },
  async run(chat, { listing }) {
    const { inInbox } = (await chat.call(cancelListing, { listing })).result;
    const text = chat.t.say(inInbox ? "market.cancelled_to_inbox" : "market.cancelled");
    return { ...LOOK, text, buttons: [links(chat)] };
  },
});

const reverse = chatCommand({
  name: "market reverse",
  staff: true,
  params: { trade: number, reason: param.phrase() },
  async run(chat, { trade, reason }) {
    const { result } = await chat.call(reverseTrade, { trade, reason }, NOBODY);
    return { ...LOOK, text: chat.t.say("market.reversed", result) };
  },
});

export const marketCommands = [browse, mine, sell, buy, cancel, reverse];
