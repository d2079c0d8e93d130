import type { ReactNode } from "react";
import { Link } from "wouter";
import { Panel, ShowMore, usePaged, useStrings } from "guildhall/web";
import { OrderStatus, usePrice } from "./goods.tsx";
import { strings } from "./strings.ts";

export function Orders(): ReactNode {
  const t = useStrings(strings);
  const priceOf = usePrice();
  const orders = usePaged("GET /v1/players/{id}/orders", { limit: 10 });
  if (!orders.data?.length) return null;
  return (
    <Panel title={t.say("orders")} icon="scroll-unfurled">
      <ol className="wallet-history packs-orders">
        {orders.data.map((order) => (
          <li key={order.id}>
            <Link href={`/wallet/packs?order=${order.id}`} replace>
              {t.name("product", order.product)}
            </Link>
            <OrderStatus order={order} />
            <time dateTime={order.createdAt}>{t.dateTime(order.createdAt)}</time>
            <small>
              <bdi>{priceOf(order.charge)}</bdi>
            </small>
          </li>
        ))}
      </ol>
      <ShowMore list={orders} />
    </Panel>
  );
}
