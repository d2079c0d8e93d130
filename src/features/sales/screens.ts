import { announcer, chatCommand, sayPrices, saySaleEnd } from "../../chat/index.ts";
import type { Audience, Button } from "../../chat/index.ts";
import { SECOND } from "../../engine/index.ts";
import { buyMenu, readWares } from "../shop/index.ts";
import { END_IS_NEWS, type SaleEnded, type SaleStarted } from "./calendar.ts";
import { readSale } from "./operations.ts";
import { percentOff } from "./rules/discounts.ts";

const LOOK = { icon: "price-tag", color: "#ff5470" };
const DEALS = 9;

const shopButton = ({ t }: Audience): Button => ({ label: t.say("feature.shop"), command: "shop" });

export const saleScreen = chatCommand({
  name: "sale",
  aliases: ["blackfriday", "deals", "حراج"],
  params: {},
  async run(chat) {
    const { t } = chat;
    const frame = { ...LOOK, title: t.say("feature.sales"), buttons: [[shopButton(chat)]] };
    const { sale } = await chat.call(readSale, {});
    if (!sale) return { ...frame, text: t.say("sales.none") };

    const deals = (await readWares(chat))
      .flatMap((ware) => {
        const cut = ware.prices.find(({ was }) => was);
        return cut && !ware.owned ? { ...ware, prices: [cut], percent: percentOff(cut) } : [];
      })
      .sort((a, b) => b.percent - a.percent)
      .slice(0, DEALS);
    const timeLeft = saySaleEnd(chat, [{ until: sale.endsAt }]);
    return {
      ...frame,
      text: `${timeLeft}\n${t.say(deals.length > 0 ? "sales.best" : "sales.nothing_left")}`,
      fields: deals.map(({ name, percent, prices, look, rarity }) => ({
        name: t.say("sales.deal", { name, percent }),
        value: sayPrices(chat, prices),
        inline: true,
        icon: look.icon,
        color: chat.content.rarities.get(rarity)?.color,
      })),
      selects: buyMenu(chat, deals),
    };
  },
});

export const announcers = [
  announcer<SaleStarted>({
    type: "black_friday_start",
    screen(audience, [{ endsAt, percent }]) {
      const { t, now } = audience;
      const wait = (Date.parse(endsAt) - now) / SECOND;
      if (wait <= 0) return undefined;
      const deals: Button = { label: t.say("sales.see"), command: "sale", style: "primary" };
      return {
        ...LOOK,
        title: t.say("sales.started"),
        text: `${t.say("sales.pitch", { percent })}\n${t.say("chat.sale_ends", { wait })}`,
        buttons: [[deals, shopButton(audience)]],
      };
    },
  }),
  announcer<SaleEnded>({
    type: "black_friday_end",
    screen: ({ t, now }, [{ endedAt }]) =>
      now - Date.parse(endedAt) < END_IS_NEWS
        ? { icon: LOOK.icon, title: t.say("sales.ended"), text: t.say("sales.farewell") }
        : undefined,
  }),
];
