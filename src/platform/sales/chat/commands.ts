import { announcer, chatCommand, layout, type Button, type Draft } from "guildhall/sdk";
import { type Audience } from "../../../chat/index.ts";
import { readRecurringSales, type SaleView } from "../../recurring-sales/index.ts";
import { buyMenu, readWares } from "../../shop/index.ts";
import { END_IS_NEWS, type SaleEnded, type SaleStarted } from "../calendar.ts";
import { readSale } from "../operations.ts";
import { percentOff } from "../rules/discounts.ts";

const LOOK = { icon: "price-tag", color: "#ff5470" };
const DEALS = 9;

const shopButton = ({ t }: Audience): Button => ({ label: t.say("feature.shop"), command: "shop" });

const SCHEDULED = 5;

function sayRun(
  { t, now }: Audience,
  { id, percent, running, startsAt, endsAt }: SaleView,
): string {
  const wait = layout.secondsUntil(running ? endsAt : startsAt, now);
  return t.say(running ? "sales.run_on" : "sales.run_next", { sale: id, percent, wait });
}

function proclaim(audience: Audience, sale: SaleStarted): Draft | undefined {
  const { t, now } = audience;
  const wait = layout.secondsUntil(sale.endsAt, now);
  if (wait <= 0) return undefined;
  const deals: Button = { label: t.say("sales.see"), command: "sale", style: "primary" };
  return {
    ...LOOK,
    title: t.say("sales.started"),
    text: `${t.say("sales.pitch", { percent: sale.percent })}\n${t.say("chat.sale_ends", { wait })}`,
    buttons: [[deals, shopButton(audience)]],
  };
}

export const saleScreen = chatCommand({
  name: "sale",
  aliases: ["blackfriday", "deals", "حراج"],
  params: {},
  async run(chat) {
    const { t } = chat;
    const { sale } = await chat.call(readSale, {});
    const { data: runs } = await chat.call(readRecurringSales, { limit: SCHEDULED });
    const schedule = runs.map((run) => sayRun(chat, run));
    const title = t.say(sale || runs.length === 0 ? "feature.sales" : "sales.title");
    const frame = { ...LOOK, title, buttons: [[shopButton(chat)]] };
    if (!sale && !runs.some(({ running }) => running)) {
      return { ...frame, text: schedule.join("\n") || t.say("sales.none") };
    }

    const deals = (await readWares(chat))
      .flatMap((ware) => {
        const cut = ware.prices.find(({ was }) => was);
        return cut && !ware.owned ? { ...ware, prices: [cut], percent: percentOff(cut) } : [];
      })
      .sort((a, b) => b.percent - a.percent)
      .slice(0, DEALS);
    const timeLeft = sale ? [layout.saySaleEnd(chat, [{ until: sale.endsAt }])] : [];
    const lead = t.say(deals.length > 0 ? "sales.best" : "sales.nothing_left");
    return {
      ...frame,
      text: [...timeLeft, ...schedule, lead].join("\n"),
      fields: deals.map(({ name, percent, prices, look, rarity }) => ({
        name: t.say("sales.deal", { name, percent }),
        value: layout.sayPrices(chat, prices),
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
    screen: (audience, [sale]) => proclaim(audience, sale),
  }),
  announcer<SaleEnded>({
    type: "black_friday_end",
    screen: ({ t, now }, [{ endedAt }]) =>
      now - Date.parse(endedAt) < END_IS_NEWS
        ? { icon: LOOK.icon, title: t.say("sales.ended"), text: t.say("sales.farewell") }
        : undefined,
  }),
];
