import type { ReactNode } from "react";
import { Bundle, PagedTable, Panel, PlayerLink, StaffAction, usePaged } from "guildhall/web";
import { useStrings, useTranslator } from "guildhall/web";
import { strings } from "./strings.ts";

const PRIZES = "GET /v1/staff/prizes";

export function Prizes(): ReactNode {
  const t = useStrings(strings);
  const words = useTranslator();
  const title = words.say("owners_shop.queue");
  return (
    <Panel title={title} icon="present">
      <PagedTable
        label={title}
        empty={words.say("owners_shop.no_prizes")}
        list={usePaged(PRIZES, { limit: 10 })}
        columns={[
          {
            title: t.say("prize"),
            cell: ({ name, at }) => (
              <>
                <bdi>{name}</bdi>
                <small>{t.dateTime(at)}</small>
              </>
            ),
          },
          {
            title: t.say("member"),
            cell: (row) => (
              <PlayerLink id={row.player} name={row.playerName} frozen={row.playerFrozen} />
            ),
          },
          {
            title: t.say("paid"),
            cell: ({ offer, paid }) =>
              offer ? <Bundle of={paid} /> : words.say("owners_shop.won"),
          },
          {
            cell: ({ id, name }) =>
              (["delivered", "refunded"] as const).map((outcome) => (
                <StaffAction
                  key={outcome}
                  route="PUT /v1/staff/prizes/{prize}"
                  input={{ prize: id, outcome }}
                  stale={[PRIZES, "GET /v1/staff/offers"]}
                  title={t.isolate(name)}
                  label={t.say(outcome)}
                  variant={outcome === "delivered" ? "primary" : undefined}
                >
                  <p>{t.say(`${outcome}Text`)}</p>
                </StaffAction>
              )),
          },
        ]}
      />
    </Panel>
  );
}
