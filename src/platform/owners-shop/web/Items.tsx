import { useState, type ReactNode } from "react";
import {
  AmountField,
  amountOf,
  Amounts,
  BundleField,
  bundleOf,
  CurrencyField,
} from "guildhall/web";
import { Field, PagedTable, Panel, StaffAction, Tick, usePaged, useSearch } from "guildhall/web";
import { useStrings, useTranslator, type RowOf } from "guildhall/web";
import { titleOf } from "../../shop/web/title.ts";
import { LookFields, lookOf } from "./LookFields.tsx";
import { useNewId } from "./new-id.ts";
import { strings } from "./strings.ts";

const ITEMS = "GET /v1/staff/items";
const stale = [ITEMS, "GET /v1/staff/offers"] as const;

type Item = RowOf<typeof ITEMS>;

const priceOf = (valueOf: (name: string) => string): Record<string, number> =>
  valueOf("price") ? { [valueOf("currency")]: amountOf(valueOf("price")) } : {};

function PriceFields({ item }: { item?: Item }): ReactNode {
  const t = useStrings(strings);
  const [currency, amount] = Object.entries(item?.price ?? {})[0] ?? [];
  return (
    <div className="offers-pair">
      <AmountField
        name="price"
        label={t.say("price")}
        placeholder={t.say("notSold")}
        required={false}
        defaultValue={amount}
      />
      <CurrencyField defaultValue={currency} />
    </div>
  );
}

function Editor({ item }: { item?: Item }): ReactNode {
  const t = useStrings(strings);
  const words = useTranslator();
  const { idFor, forget } = useNewId("item", (id) =>
    ["item", "currency", "loot"].some((kind) => words.hasName(kind, id)),
  );
  return (
    <StaffAction
      route="PUT /v1/staff/items/{item}"
      input={(valueOf) => {
        const gives = bundleOf(valueOf("gives"));
        return {
          item: item?.id ?? idFor(valueOf("name")),
          ...lookOf(valueOf),
          price: priceOf(valueOf),
          gives: Object.keys(gives).length > 0 ? gives : undefined,
          tradable: valueOf("tradable") !== "",
        };
      }}
      stale={stale}
      title={item ? t.isolate(item.name) : t.say("newItem")}
      label={t.say(item ? "change" : "newItem")}
      confirm={t.say("save")}
      variant={item ? undefined : "primary"}
      afterwards={forget}
    >
      <LookFields initial={item} />
      <PriceFields item={item} />
      <BundleField label={t.say("useGives")} optional initial={item?.gives} />
      <Tick name="tradable" defaultChecked={item?.tradable}>
        {t.say("tradable")}
      </Tick>
    </StaffAction>
  );
}

function Actions({ item }: { item: Item }): ReactNode {
  const t = useStrings(strings);
  const common = { stale, title: t.isolate(item.name) };
  if (item.byStaff) {
    return (
      <>
        <Editor item={item} />
        {!item.retired && (
          <StaffAction
            {...common}
            route="DELETE /v1/staff/items/{item}"
            input={{ item: item.id }}
            label={t.say("retire")}
            danger
          >
            <p>{t.say("retireText")}</p>
          </StaffAction>
        )}
      </>
    );
  }
  const route = "PUT /v1/staff/items/{item}/price";
  return (
    <>
      <StaffAction
        {...common}
        route={route}
        input={(valueOf) => ({ item: item.id, price: priceOf(valueOf) })}
        label={t.say("setPrice")}
      >
        <PriceFields item={item} />
      </StaffAction>
      {item.repriced && (
        <StaffAction
          {...common}
          route={route}
          input={{ item: item.id, price: null }}
          label={t.say("usualPrice")}
        />
      )}
    </>
  );
}

export function Items(): ReactNode {
  const t = useStrings(strings);
  const words = useTranslator();
  const [typed, setTyped] = useState("");
  const list = usePaged(ITEMS, { search: useSearch(typed), limit: 10 });
  return (
    <Panel title={t.say("items")} icon="swap-bag" action={<Editor />}>
      <Field
        type="search"
        label={t.say("find")}
        maxLength={200}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <PagedTable
        label={t.say("items")}
        empty={t.say("noItems")}
        list={list}
        columns={[
          {
            title: t.say("item"),
            cell: (item) => (
              <>
                <bdi>{titleOf(item)}</bdi>
                <small>{item.retired ? t.say("retired") : words.name("slot", item.slot)}</small>
              </>
            ),
          },
          {
            title: t.say("price"),
            cell: ({ price }) =>
              Object.keys(price).length > 0 ? <Amounts amounts={price} /> : t.say("notSold"),
          },
          { cell: (item) => <Actions item={item} /> },
        ]}
      />
    </Panel>
  );
}
