// What the realm's staff sell, and what the player has bought of it.
import type { ReactNode } from "react";
import { Icon, Panel, Tag, useRead, useStrings, useTranslator } from "guildhall/web";
import { sayPrizeStatus } from "../rules/wording.ts";
import { OfferGrid } from "./OfferGrid.tsx";
import { TimeLeft } from "./parts.tsx";
import { PERKS, useOffers } from "./reads.ts";
import { strings } from "./strings.ts";

const STATUS_COLORS = { waiting: "#ffc845", delivered: "#5fd483", refunded: "#a9b2d3" };
/** The bot gives a role within moments. */
const POLL_MS = 2000;

function Perks(): ReactNode {
  const t = useStrings(strings);
  const words = useTranslator();
  const { roles = [], prizes = [] } = useRead(PERKS, {}).data ?? {};
  useRead(PERKS, {}, { enabled: roles.some(({ waiting }) => waiting), refetchInterval: POLL_MS });
  if (roles.length + prizes.length === 0) return null;
  return (
    <Panel title={t.say("yours")} icon="knapsack">
      <ul className="offers-perks">
        {roles.map(({ role, name, waiting, until }) => (
          <li key={role}>
            <Icon name="ribbon-medal" />
            <bdi>{name}</bdi>
            {until && !waiting ? (
              <TimeLeft say="ends" until={until} />
            ) : (
              <Tag>{words.say(waiting ? "offers.on_its_way" : "offers.for_good")}</Tag>
            )}
          </li>
        ))}
        {prizes.map(({ id, name, status, paid }) => (
          <li key={id}>
            <Icon name="present" />
            <bdi>{name}</bdi>
            <Tag color={STATUS_COLORS[status]}>{sayPrizeStatus(words, { status, paid })}</Tag>
          </li>
        ))}
      </ul>
    </Panel>
  );
}

export function OwnersShelf(): ReactNode {
  const t = useStrings(strings);
  const offers = useOffers().data?.filter(({ byStaff }) => byStaff) ?? [];
  return (
    <>
      <OfferGrid offers={offers}>
        {(grid) =>
          offers.length > 0 && (
            <Panel title={t.say("fromStaff")} icon="crown">
              {grid}
            </Panel>
          )
        }
      </OfferGrid>
      <Perks />
    </>
  );
}
