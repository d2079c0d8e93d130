import { chatCommand, layout, paging, param, Refusal, type Button, type Chat } from "guildhall/sdk";
import type { ChatFeature, Draft, Field } from "guildhall/sdk";
import { describeOdds } from "../loot/index.ts";
import { sayGained, useButtons } from "../shop/index.ts";
import { readOffers, readShops, takeOffer } from "./operations.ts";
import { isListed } from "./terms/rotation.ts";
import { sayLimits, sayRequirement } from "./rules/wording.ts";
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

const back = ({ t }: Chat): Button => ({ label: t.say("feature.offers"), command: "offers" });

function sayTerms(chat: Chat, view: OfferView): string[] {
  const { t } = chat;
  const { status, sale } = view;
  const cost = layout.sayBundle(chat, view.cost);
  const price = cost ? t.say("offers.cost", { cost }) : t.say("offers.free");
  return [
    t.say("offers.gives", { gives: layout.sayBundle(chat, view.gives) }),
    sale ? `${price} · 🏷️ ${t.say("offers.sale", { percent: sale.percent })}` : price,
    status === "open" ? sayLimits(t, view).join(" · ") : t.say(`offers.${status}`),
  ].filter(Boolean);
}

async function showOffer(chat: Chat, id: string): Promise<Draft> {
  const { t, now } = chat;
  const view = (await offersOf(chat)).find((each) => each.id === id);
  if (!view) throw new Refusal("not_for_sale", { of: "offer", offer: id });
  const lacking = view.status === "open" && layout.sayBundle(chat, view.lacking);
  const lines = [
    view.description && layout.clip(view.description, 200),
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
    ...LOOK,
    title: layout.clip(view.name),
    text: lines.filter(Boolean).join("\n"),
    fields: await describeOdds(chat, view.gives),
    buttons: [[take, back(chat)].filter(({ command }) => layout.fitsButton(command))],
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
    const describe = (view: OfferView): Field => ({
      name: layout.clip(view.name),
      value: sayTerms(chat, view).join("\n"),
      inline: true,
      icon: view.icon,
    });
    const options = rows.map(({ id, name }) => ({
      label: layout.clip(name),
      command: `offers show ${id}`,
    }));
    return {
      ...LOOK,
      ...pages,
      title: t.say("feature.offers"),
      text: all.length > 0 ? shops.join("\n") : t.say("offers.none"),
      fields: rows.map(describe),
      selects: layout.menu(t.say("offers.pick"), options),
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
    const lines = [sayGained(chat, result.gained), paid && t.say("offers.paid", { paid })];
    return {
      ...LOOK,
      title: layout.clip(t.say("offers.taken", { offer: id }), 100),
      text: lines.filter(Boolean).join("\n"),
      fields: await describeOdds(chat, result.gained),
      buttons: [[...useButtons(chat, result.gained), back(chat)]],
    };
  },
});

export const offerScreens = [list, show, take];

export const shelf: ChatFeature["shelf"] = async (chat) => {
  const { t, content } = chat;
  const count = content.offers.size > 0 ? (await offersOf(chat)).length : 0;
  if (count === 0) return undefined;
  const value = t.say("offers.on_offer", { count });
  return { field: { name: t.say("feature.offers"), value, icon: LOOK.icon }, button: back(chat) };
};
