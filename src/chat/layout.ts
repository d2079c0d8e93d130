import { pathIn, SECOND, type Bundle, type Price } from "../engine/index.ts";
import { sayBundle as sayWhole } from "../i18n/index.ts";
import type { Chat } from "./commands.ts";
import { sayEmoji } from "./emoji.ts";
import { fitsButton, type Button, type Draft, type Picture } from "./screen.ts";

export interface ChatPage<T> {
  rows: T[];
  /** Empty when everything fits on one page. */
  buttons: Button[][];
  footer: string | undefined;
}

/** One page of a long list. `command` is what the arrows type before the page's number. */
export function pageThrough<T>(
  { t }: Chat,
  all: readonly T[],
  { command, page = 1, size = 10 }: { command: string; page?: number; size?: number },
): ChatPage<T> {
  const pages = Math.max(1, Math.ceil(all.length / size));
  const shown = Math.min(Math.max(page, 1), pages);
  const rows = all.slice((shown - 1) * size, shown * size);
  if (pages === 1) return { rows, buttons: [], footer: undefined };
  const arrows = [
    { label: t.say("chat.previous"), command: `${command} ${shown - 1}`, disabled: shown === 1 },
    { label: t.say("chat.next"), command: `${command} ${shown + 1}`, disabled: shown === pages },
  ];
  return { rows, buttons: [arrows], footer: t.say("chat.page", { page: shown, pages }) };
}

export function progressBar(value: number, goal: number, width = 10): string {
  const full = Math.floor(Math.min(Math.max(value / goal, 0), 1) * width);
  return "▰".repeat(full) + "▱".repeat(width - full);
}

/** Such as "500 Coins and 25 Cash"; empty when there is none. */
export const sayMoney = ({ t }: Pick<Chat, "t">, money: Readonly<Record<string, number>>): string =>
  t.list(
    Object.entries(money)
      .filter(([, amount]) => amount > 0)
      .map(([currency, amount]) => t.money(amount, currency)),
  );

/** Such as "🍪 500 Cookies". */
export const sayBalance = (
  { t, content }: Pick<Chat, "t" | "content">,
  amount: number,
  currency: string,
): string =>
  `${sayEmoji(content.currencies.get(currency)?.emoji ?? "")} ${t.money(amount, currency)}`;

/** As much as one of a screen's fields can spare. */
const BUNDLE_LIMIT = 400;

/** Such as "30–50 Gold, 3 × Chest, and 20 XP"; empty when there is nothing in it. */
export const sayBundle = ({ t }: Pick<Chat, "t">, bundle: Bundle): string =>
  clip(sayWhole(t, bundle), BUNDLE_LIMIT);

/** Such as "750 Coins (was 1,000) or 5 Cash". */
export const sayPrices = ({ t }: Pick<Chat, "t">, prices: readonly Price[]): string =>
  t.list(
    prices.map(({ amount, currency, was }) =>
      was === undefined
        ? t.money(amount, currency)
        : t.say("chat.cut_price", { amount, currency, was }),
    ),
    "or",
  );

/** For a message's `wait`. */
export const secondsUntil = (instant: string, now: number): number =>
  (Date.parse(instant) - now) / SECOND;

/** How long the sale behind any of these prices still runs; empty when there is none. */
export function saySaleEnd(
  { t, now }: Pick<Chat, "t" | "now">,
  prices: readonly Pick<Price, "until">[],
): string {
  const until = prices.find((price) => price.until)?.until;
  return until ? t.say("chat.sale_ends", { wait: secondsUntil(until, now) }) : "";
}

/** An item's art, for a screen's `thumbnail`. */
export const itemPicture = ({ t, realm }: Pick<Chat, "t" | "realm">, item: string): Picture => ({
  path: pathIn(realm, `/v1/items/${item}/art.svg`),
  alt: t.name("item", item),
});

/** An icon as a picture. `aura` is the id of an item whose colours and effects surround it. */
export function iconPicture(
  icon: string,
  { alt = "", ...look }: { alt?: string; color?: string; aura?: string; shape?: "wide" } = {},
): Picture {
  const given = Object.entries<string | undefined>(look).filter(
    (entry): entry is [string, string] => entry[1] !== undefined,
  );
  return { path: `/v1/emblems/${icon}.svg?${new URLSearchParams(given).toString()}`, alt };
}

export type Menus = NonNullable<Draft["selects"]>;
export type MenuOption = Menus[number]["options"][number];

const OPTION_LIMIT = 25;
const LABEL_LIMIT = 60;

/** As many of the options as a menu can carry. With none, there is no menu. */
export function menu(placeholder: string, all: readonly MenuOption[]): Menus {
  const options = all.filter(({ command }) => fitsButton(command)).slice(0, OPTION_LIMIT);
  return options.length > 0 ? [{ placeholder, options }] : [];
}

/** A name of 32 emoji is longer than a button or a field's line can spare. */
export function clip(text: string, limit = LABEL_LIMIT): string {
  if (text.length <= limit) return text;
  return `${text.slice(0, limit - 1).replace(/\p{Cs}$/u, "")}…`;
}
