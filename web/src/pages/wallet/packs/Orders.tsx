import type { ReactNode } from "react";
import { Link } from "wouter";
import { Panel, ShowMore, Tag, usePaged, useStrings } from "../../../kit/index.ts";
import { STATUS_COLORS, usePrice } from "./goods.tsx";
import { strings } from "./strings.ts";

export function Orders(): ReactNode {
  const t = useStrings(strings);
  const priceOf = usePrice();
  const orders = usePaged("GET /v1/players/{id}/orders", { limit: 10 });
  if (!orders.data?.length) return null;
  return (
    <Panel title={t.say("orders")} icon="scroll-unfurled">
      <ol className="wallet-history packs-orders">
        {orders.data.map(({ id, product, status, createdAt, charge }) => (
          <li key={id}>
            <Link href={`/wallet/packs?order=${id}`} replace>
              {t.name("product", product)}
            </Link>
            <Tag color={STATUS_COLORS[status]}>{t.say(status)}</Tag>
            <time dateTime={createdAt}>{t.dateTime(createdAt)}</time>
            <small>
              <bdi>{priceOf(charge)}</bdi>
            </small>
          </li>
        ))}
      </ol>
      <ShowMore list={orders} />
    </Panel>
  );
}
