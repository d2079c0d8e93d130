import { useState, type ReactNode } from "react";
import { AmountField, amountOf, defineStrings, PagedTable, Panel, PlayerLink } from "guildhall/web";
import { sayBundle, StaffAction, Tick, usePaged, useStrings, useTranslator } from "guildhall/web";
import { Field, PlayerField, useSearch } from "guildhall/web";
import type { RowOf } from "guildhall/web";
import { OrderStatus, usePrice } from "./goods.tsx";
import { strings as packStrings } from "./strings.ts";

const LISTS = ["GET /v1/flagged-orders", "GET /v1/orders"] as const;
type Order = RowOf<(typeof LISTS)[number]>;

const strings = defineStrings({
  en: {
    flagged: "Orders that need you",
    all: "All orders",
    noneFlagged: "Nothing needs you",
    none: "No order yet",
    search: "Number or receipt",
    noneFound: "No order matches",
    order: "Order",
    player: "Player",
    status: "Status",
    price: "Price",
    receipt: "Receipt {receipt}",
    proDays: "{count, plural, one {# day} other {# days}} of Pro",
    mismatch: "The payment did not match the order. Check it with the provider.",
    shortfall: "Refunded, but {owed} had been spent and could not be taken back.",
    undelivered: "Paid, but {owed} could not be given.",
    clear: "Clear the flag",
    clearText: "This only takes the order off the list. It moves no money.",
    soFar: "Recorded so far: {returned} of {price}.",
    lower: "Lower the total, and give the buyer that share of the goods back",
    refund: "Record a refund",
    refundText:
      "Zarinpal does not report refunds. Recording one takes back that share of the goods.",
    returned: "All that has gone back, in Toman",
  },
  fa: {
    flagged: "سفارش‌هایی که رسیدگی می‌خواهند",
    all: "همهٔ سفارش‌ها",
    noneFlagged: "چیزی رسیدگی نمی‌خواهد",
    none: "هنوز سفارشی نیست",
    search: "شماره یا رسید",
    noneFound: "سفارشی پیدا نشد",
    order: "سفارش",
    player: "بازیکن",
    status: "وضعیت",
    price: "قیمت",
    receipt: "رسید {receipt}",
    proDays: "{count, number} روز اشتراک",
    mismatch: "پرداخت با سفارش نمی‌خواند. آن را در درگاه بررسی کنید.",
    shortfall: "بازپرداخت شد، اما {owed} خرج شده بود و پس گرفته نشد.",
    undelivered: "پرداخت شد، اما {owed} تحویل نشد.",
    clear: "برداشتن پرچم",
    clearText: "فقط سفارش را از این فهرست برمی‌دارد و پولی جابه‌جا نمی‌کند.",
    soFar: "تا اینجا ثبت شده: {returned} از {price}.",
    lower: "جمع کم شود و همان سهم از کالا به خریدار برگردد",
    refund: "ثبت بازپرداخت",
    refundText: "زرین‌پال بازپرداخت را گزارش نمی‌کند. با ثبت آن، همان سهم از کالا پس گرفته می‌شود.",
    returned: "کل مبلغ برگشته، به تومان",
  },
});

export default function Orders(): ReactNode {
  const t = useStrings(strings);
  const [player, setPlayer] = useState<string | null>();
  const [typed, setTyped] = useState("");
  const search = useSearch(typed) || undefined;
  return (
    <>
      <Panel className="stack" title={t.say("flagged")} icon="flying-flag" color="var(--bad)">
        <OrderTable route={LISTS[0]} label={t.say("flagged")} empty={t.say("noneFlagged")} />
      </Panel>
      <Panel className="stack" title={t.say("all")} icon="shopping-bag">
        <div className="staff-filters">
          <PlayerField onPick={setPlayer} />
          <Field
            type="search"
            label={t.say("search")}
            maxLength={255}
            autoComplete="off"
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
        </div>
        {player !== null && (
          <OrderTable
            route={LISTS[1]}
            filter={{ player, search }}
            label={t.say("all")}
            empty={t.say((player ?? search) ? "noneFound" : "none")}
          />
        )}
      </Panel>
    </>
  );
}

function OrderTable(props: {
  route: (typeof LISTS)[number];
  filter?: { player?: string; search?: string };
  label: string;
  empty: string;
}): ReactNode {
  const { route, filter, ...table } = props;
  const words = useTranslator();
  const t = useStrings(strings);
  const packs = useStrings(packStrings);
  const priceOf = usePrice();
  function sayOwed({ goods, bundle, owed, owedParts }: Order): string {
    const parts = Object.entries(owedParts).map(([id, units]) => [id, Math.abs(units)] as const);
    if (bundle) return sayBundle(words, parts.length > 0 ? Object.fromEntries(parts) : bundle);
    const count = Math.abs(owed);
    return "currency" in goods ? t.money(count, goods.currency) : t.say("proDays", { count });
  }
  return (
    <PagedTable
      {...table}
      list={usePaged(route, { ...filter, limit: 25 })}
      columns={[
        {
          title: t.say("order"),
          cell: (order) => (
            <>
              {t.name("product", order.product)}
              <small>
                {packs.say("order", { id: order.id })} · {t.dateTime(order.createdAt)}
              </small>
              {order.receipt && (
                <small>{t.say("receipt", { receipt: t.isolate(order.receipt) })}</small>
              )}
              {order.flag && <small>{t.say(order.flag, { owed: sayOwed(order) })}</small>}
            </>
          ),
        },
        {
          title: t.say("player"),
          cell: (order) => (
            <PlayerLink id={order.player} name={order.playerName} frozen={order.playerFrozen} />
          ),
        },
        {
          title: t.say("status"),
          cell: (order) => <OrderStatus order={order} />,
        },
        { title: t.say("price"), numeric: true, cell: ({ charge }) => priceOf(charge) },
        { cell: (order) => <OrderActions order={order} /> },
      ]}
    />
  );
}

const RIALS_IN_TOMAN = 10;

/** The field takes the total of all refunds, so a second part typed by itself would lower it. */
function RefundFields({ order: { charge, returned } }: { order: Order }): ReactNode {
  const t = useStrings(strings);
  const priceOf = usePrice();
  const [typed, setTyped] = useState("");
  const soFar = { returned: priceOf({ ...charge, amount: returned }), price: priceOf(charge) };
  return (
    <>
      <p>{t.say("refundText")}</p>
      <AmountField
        name="toman"
        label={t.say("returned")}
        hint={t.say("soFar", soFar)}
        onChange={({ target }) => setTyped(target.value)}
        zero
      />
      {amountOf(typed) * RIALS_IN_TOMAN < returned && <Tick name="lower">{t.say("lower")}</Tick>}
    </>
  );
}

function OrderActions({ order }: { order: Order }): ReactNode {
  const t = useStrings(strings);
  const { id, flag, provider, status } = order;
  return (
    <>
      {provider === "zarinpal" && (status === "paid" || status === "refunded") && (
        <StaffAction
          route="PUT /v1/orders/{order}/refund"
          input={(valueOf) => ({
            order: id,
            returned: amountOf(valueOf("toman")) * RIALS_IN_TOMAN,
            lower: valueOf("lower") !== "",
          })}
          stale={LISTS}
          title={t.say("refund")}
        >
          <RefundFields order={order} />
        </StaffAction>
      )}
      {flag && (
        <StaffAction
          route="DELETE /v1/flagged-orders/{order}"
          input={{ order: id }}
          stale={LISTS}
          title={t.say("clear")}
        >
          <p>{t.say("clearText")}</p>
        </StaffAction>
      )}
    </>
  );
}
