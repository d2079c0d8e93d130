import { chatCommand, layout, paging, param, Refusal, type Button, type Chat } from "guildhall/sdk";
import type { ChatFeature, Draft, Field } from "guildhall/sdk";
import { sayEmoji } from "../../chat/index.ts";
import { isDefinedByStaff } from "../../engine/index.ts";
import { describeOdds } from "../loot/index.ts";
import { sayGained, titleOf, useButtons, type ShopSections } from "../shop/index.ts";
import { readOffers, readShops, takeOffer } from "./operations.ts";
import { readPerks } from "./prizes/operations.ts";
import { isListed } from "./terms/rotation.ts";
import { iconOf, sayLimits, sayPerk, sayPrizeStatus, sayRequirement } from "./rules/wording.ts";
import type { OfferView } from "./views.ts";

const LOOK = { icon: "trade", color: "#5fd4a0" };

const offersOf = (chat: Chat): Promise<OfferView[]> =>
  paging.allRows((cursor) => chat.call(readOffers, { cursor, limit: 100 }));

/** Suggests those on sale, but understands any, so that the refusal can say why not. */
const offer = {
  ...param.choice(({ content, now }) =>
    [...content.offers.values()].filter((each) => isListed(content, each, now)),
  ),
  read: (chat: Chat, text: string) =>
    param.choice(({ content }) => content.offers.values()).read(chat, text),
};

const quote = {
  ...param.oneWord(param.phrase()),
  fits: (word: string) => /^q[\da-f]{10}$/.test(word),
};

const toOffers = ({ t }: Chat): Button => ({ label: t.say("feature.offers"), command: "offers" });

const isStaffs = ({ content }: Chat, id: string): boolean =>
  isDefinedByStaff(content, `offers.${id}`);

/** Members find staff's offers in the shop, so that is where they go back to. */
const back = (chat: Chat, id: string): Button =>
  isStaffs(chat, id) ? { label: chat.t.say("feature.shop"), command: "shop" } : toOffers(chat);

/** Its own icon, or else the picture of the first item that it gives. */
function lookOf(chat: Chat, id: string): Pick<Draft, "icon" | "color" | "thumbnail"> {
  const offer = chat.content.offers.get(id);
  const icon = offer && iconOf(offer);
  if (icon) return { ...LOOK, icon };
  const { items, currencies } = chat.content;
  const item = Object.keys(offer?.gives ?? {}).find(
    (part) => items.has(part) && !currencies.has(part),
  );
  return { ...LOOK, thumbnail: item ? layout.itemPicture(chat, item) : undefined };
}

function sayTerms(chat: Chat, view: OfferView): string[] {
  const { t } = chat;
  const { status, sale } = view;
  const cost = layout.sayBundle(chat, view.cost);
  const price = cost ? t.say("offers.cost", { cost }) : t.say("offers.free");
  const gives = layout.sayBundle(chat, view.gives);
  return [
    sayPerk(t, view),
    gives && t.say("offers.gives", { gives }),
    sale ? `${price} · 🏷️ ${t.say("offers.sale", { percent: sale.percent })}` : price,
    status === "open" ? sayLimits(t, view).join(" · ") : t.say(`offers.${status}`),
  ].filter(Boolean);
}

const describe = (chat: Chat, view: OfferView): Field => ({
  name: titleOf(view),
  value: sayTerms(chat, view).join("\n"),
  inline: true,
  icon: view.icon,
});

const offerMenu = ({ t }: Chat, views: OfferView[]): NonNullable<Draft["selects"]> =>
  layout.menu(
    t.say("offers.pick"),
    views.map(({ id, name }) => ({ label: layout.clip(name), command: `offers show ${id}` })),
  );

async function showOffer(chat: Chat, id: string): Promise<Draft> {
  const { t, now } = chat;
  const view = (await offersOf(chat)).find((each) => each.id === id);
  if (!view) throw new Refusal("not_for_sale", { of: "offer", offer: id });
  const lacking = view.status === "open" && layout.sayBundle(chat, view.lacking);
  const lines = [
    view.description && layout.clip(sayEmoji(view.description), 200),
    ...sayTerms(chat, view),
    ...view.requires.map((each) => `${each.met ? "✅" : "🔒"} ${sayRequirement(t, each)}`),
    view.until && t.say("offers.ends", { wait: layout.secondsUntil(view.until, now) }),
    lacking && t.say("offers.lacking", { lacking }),
  ];
  const take: Button = {
    label: t.say("offers.take"),
    command: `offers take ${id} 1 ${view.quote}`,
    style: "primary",
    disabled: view.status !== "open" || Boolean(lacking),
  };
  return {
    ...lookOf(chat, id),
    title: titleOf(view),
    text: lines.filter(Boolean).join("\n"),
    fields: await describeOdds(chat, view.gives),
    buttons: [[take, back(chat, id)].filter(({ command }) => layout.fitsButton(command))],
  };
}

const list = chatCommand({
  name: "offers",
  aliases: ["پیشنهادها"],
  params: { offer: param.optional(offer), page: param.optional(param.wholeNumber()) },
  async run(chat, { offer: named, page }) {
    if (named) return showOffer(chat, named.id);
    const { t, now } = chat;
    const all = await offersOf(chat);
    const shops = (await chat.call(readShops, { limit: 10 })).data.map(({ id, endsAt }) =>
      t.say("offers.rotates", { shop: id, wait: layout.secondsUntil(endsAt, now) }),
    );
    const { rows, ...pages } = layout.pageThrough(chat, all, { command: "offers", page, size: 6 });
    return {
      ...LOOK,
      ...pages,
      title: t.say("feature.offers"),
      text: all.length > 0 ? shops.join("\n") : t.say("offers.none"),
      fields: rows.map((view) => describe(chat, view)),
      selects: offerMenu(chat, rows),
    };
  },
});

const show = chatCommand({
  name: "offers show",
  params: { offer },
  run: (chat, { offer: { id } }) => showOffer(chat, id),
});

const take = chatCommand({
  name: "offers take",
  params: { offer, count: param.optional(param.wholeNumber()), quote: param.internal(quote) },
  async run(chat, { offer: { id }, ...terms }) {
    const { t } = chat;
    const { result } = await chat.call(takeOffer, { offer: id, ...terms });
    const paid = layout.sayBundle(chat, result.paid);
    const outcome = result.awaits
      ? t.say(`offers.awaits_${result.awaits}`)
      : sayGained(chat, result.gained);
    const inventory = result.awaits
      ? [{ label: t.say("shop.inventory"), command: "inventory" }]
      : [];
    const isBought = paid !== "" && isStaffs(chat, id);
    const lines = [outcome, paid && t.say("offers.paid", { paid })];
    return {
      ...lookOf(chat, id),
      title: layout.clip(t.say(isBought ? "offers.bought" : "offers.taken", { offer: id }), 100),
      text: lines.filter(Boolean).join("\n"),
      fields: await describeOdds(chat, result.gained),
      buttons: [[...useButtons(chat, result.gained), ...inventory, back(chat, id)]],
    };
  },
});

export const offerScreens = [list, show, take];

export const shelf: ChatFeature["shelf"] = async (chat) => {
  const { t, content } = chat;
  const count = content.offers.size > 0 ? (await offersOf(chat)).length : 0;
  if (count === 0) return undefined;
  const value = t.say("offers.on_offer", { count });
  return {
    field: { name: t.say("feature.offers"), value, icon: LOOK.icon },
    button: toOffers(chat),
  };
};

/** More than these would crowd out the rest of the shop. The menu and `.offers` have the others. */
const FEATURED = 9;

export const shopSections: ShopSections = {
  async featured(chat) {
    const own = chat.content.offers.size > 0 ? (await offersOf(chat)).filter((o) => o.byStaff) : [];
    const fields = own.slice(0, FEATURED).map((view) => describe(chat, view));
    return { fields, selects: offerMenu(chat, own) };
  },

  goods: (chat) =>
    [...chat.content.offers.values()]
      .filter((each) => isStaffs(chat, each.id) && isListed(chat.content, each, chat.now))
      .map(({ id, name }) => ({ id, name, show: () => showOffer(chat, id) })),

  async bought(chat) {
    const { t, now } = chat;
    const { roles, prizes } = await chat.call(readPerks, {});
    const roleLines = roles.map(({ name, waiting, until }) => {
      const left = until && t.say("offers.time_left", { wait: layout.secondsUntil(until, now) });
      const status = waiting ? t.say("offers.on_its_way") : (left ?? t.say("offers.for_good"));
      return `${layout.clip(name, 40)} · ${status}`;
    });
    const prizeLines = prizes.map((prize) => {
      const title = titleOf({ ...prize, name: layout.clip(prize.name, 40) });
      return `${title} · ${sayPrizeStatus(t, prize)}`;
    });
    return [
      { name: t.say("offers.roles"), value: roleLines.join("\n"), icon: "ribbon-medal" },
      { name: t.say("prizes.title"), value: prizeLines.slice(0, 10).join("\n"), icon: "present" },
    ].filter(({ value }) => value !== "");
  },
};
