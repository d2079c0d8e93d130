import { BALANCE_LIMIT, defineSettings, schemas, settingsOf, z, type Content } from "guildhall/sdk";
import type { ContentProblem } from "guildhall/sdk";
import { Bundle, findBundleProblems, rangeOf } from "../../engine/index.ts";

export const Days = z.int().positive().max(3650);

export const Goods = z.union([
  z.strictObject({
    currency: schemas.ContentId.describe(
      "The currency that the pack gives, which must be buyable.",
    ),
    amount: z.int().positive().max(BALANCE_LIMIT).describe("How much of it the pack gives."),
  }),
  z.strictObject({ proDays: Days.describe("The days of the Pro plan that it gives.") }),
]);

const isGoods = (gives: object): gives is z.output<typeof Goods> =>
  "proDays" in gives || ("currency" in gives && typeof gives.currency === "string");

const Product = z.strictObject({
  name: schemas.Wording.describe("What the pack is called."),
  gives: z.union([
    ...Goods.options,
    Bundle.refine((bundle) => Object.keys(bundle).length > 0, "it must give something").describe(
      "A bundle, whose currencies must be buyable.",
    ),
  ]),
  price: z
    .strictObject({
      toman: z
        .int()
        .min(100)
        .max(100_000_000)
        .optional()
        .describe("The price in Toman, through Zarinpal."),
      cents: z
        .int()
        .min(50)
        .max(99_999_999)
        .optional()
        .describe("The price in US cents, through Stripe."),
    })
    .refine(({ toman, cents }) => (toman ?? cents) !== undefined, "give toman, cents or both"),
});
export type Product = z.output<typeof Product>;

/** What an order for a product holds. Of a bundle, `goods` is the first part at its least. */
export function contentsOf({ gives }: Product): { goods: z.output<typeof Goods>; bundle?: Bundle } {
  if (isGoods(gives)) return { goods: gives };
  const [[currency, amount]] = Object.entries(gives) as [[string, Bundle[string]]];
  return { goods: { currency, amount: Math.max(1, rangeOf(amount).min) }, bundle: gives };
}

export const bundlesSold = (content: Content): Bundle[] =>
  Object.values(settingsOf(content, paymentSettings).products).flatMap((product) => {
    const { bundle } = contentsOf(product);
    return bundle ? [bundle] : [];
  });

const pack = (
  [en, fa]: [string, string],
  [amount, currency]: [number, string],
  price: Product["price"],
): z.input<typeof Product> => ({ name: { en, fa }, gives: { currency, amount }, price });

export const paymentSettings = defineSettings({
  id: "payments",
  labels: {
    ordersPerHour: { en: "Most orders an hour by one player", fa: "سقف سفارش هر بازیکن در ساعت" },
  },
  schema: z.strictObject({
    products: z.record(schemas.ContentId, Product),
    ordersPerHour: z
      .int()
      .positive()
      .max(1000)
      .describe("How many orders one player may place in an hour, paid or not."),
  }),
  defaults: {
    // prettier-ignore
    products: {
      starter_pack: pack(["Starter Pack", "بستهٔ آغازین"], [50_000, "coins"], { toman: 95_000, cents: 199 }),
      merchant_pack: pack(["Merchant’s Pack", "بستهٔ بازرگان"], [140_000, "coins"], { toman: 240_000, cents: 499 }),
      noble_pack: pack(["Noble’s Pack", "بستهٔ اعیانی"], [320_000, "coins"], { toman: 480_000, cents: 999 }),
      royal_pack: pack(["Royal Pack", "بستهٔ شاهانه"], [750_000, "coins"], { toman: 950_000, cents: 1999 }),
      cash_fold: pack(["Fold of Cash", "چند برگ اسکناس"], [500, "cash"], { toman: 145_000, cents: 299 }),
      cash_bundle: pack(["Bundle of Cash", "دستهٔ اسکناس"], [1200, "cash"], { toman: 290_000, cents: 599 }),
      cash_stack: pack(["Stack of Cash", "کپهٔ اسکناس"], [2750, "cash"], { toman: 580_000, cents: 1199 }),
      cash_hoard: pack(["Hoard of Cash", "گنج اسکناس"], [6500, "cash"], { toman: 1_200_000, cents: 2499 }),
      pro: { name: { en: "Pro Plan", fa: "اشتراک حرفه‌ای" }, gives: { proDays: 30 }, price: { toman: 190_000, cents: 399 } },
    },
    ordersPerHour: 10,
  },
  // Every realm sells through the operator's accounts with the providers.
  fileOnly: ["products"],
  names: ({ products }) =>
    Object.fromEntries(Object.entries(products).map(([id, { name }]) => [`product.${id}`, name])),
});

function checkCurrency(content: Content, id: string, path: string[]): ContentProblem[] {
  const currency = content.currencies.get(id);
  if (currency?.buyable) return [];
  const message = currency ? `the currency "${id}" is not buyable` : `there is no currency "${id}"`;
  return [{ path, message }];
}

export const checkProducts = (content: Content): ContentProblem[] =>
  Object.entries(settingsOf(content, paymentSettings).products).flatMap(([id, product]) => {
    const path = ["settings", "payments", "products", id, "gives"];
    const { goods, bundle } = contentsOf(product);
    if ("proDays" in goods) return [];
    if (!bundle) return checkCurrency(content, goods.currency, [...path, "currency"]);
    const money = Object.keys(bundle).filter((part) => content.currencies.has(part));
    return [
      ...findBundleProblems(content, bundle, path),
      ...money.flatMap((part) => checkCurrency(content, part, [...path, part])),
    ];
  });
