import type { ReactNode } from "react";
import { Loaded, Money, Panel, PlayerLink, ShowMore, Table, usePaged } from "guildhall/web";
import { useStrings, type RowOf } from "guildhall/web";
import { FUNNEL_DAYS, LEAST_FEEDERS } from "../rules/funnels.ts";
import { strings } from "./strings.ts";

const FUNNELS = "GET /v1/staff/funnels";
const FEEDERS_SHOWN = 5;

function Feeders({ feeders }: Pick<RowOf<typeof FUNNELS>, "feeders">): ReactNode {
  const t = useStrings(strings);
  const rows = feeders.map(({ player, amount, gifts, kept }) => (
    <li key={player.id}>
      <PlayerLink {...player} /> <small>{t.say("feeder", { amount, gifts, kept })}</small>
    </li>
  ));
  return (
    <div className="economy-feeders">
      <ul>{rows.slice(0, FEEDERS_SHOWN)}</ul>
      {rows.length > FEEDERS_SHOWN && (
        <details>
          <summary>{t.say("moreFeeders", { count: rows.length - FEEDERS_SHOWN })}</summary>
          <ul>{rows.slice(FEEDERS_SHOWN)}</ul>
        </details>
      )}
    </div>
  );
}

export function Funnels(): ReactNode {
  const t = useStrings(strings);
  const list = usePaged(FUNNELS, { limit: 20 });
  return (
    <Panel title={t.say("funnels")} icon="funnel" className="economy-panel">
      <p className="dim">{t.say("funnelsHint", { least: LEAST_FEEDERS, days: FUNNEL_DAYS })}</p>
      <Loaded of={list}>
        {(rows) => (
          <Table
            label={t.say("funnels")}
            rows={rows}
            keyOf={({ player, currency }) => `${currency} ${player.id}`}
            empty={t.say("noFunnels")}
            columns={[
              { title: t.say("collector"), cell: ({ player }) => <PlayerLink {...player} /> },
              { title: t.say("feeders"), cell: ({ feeders }) => <Feeders feeders={feeders} /> },
              {
                title: t.say("collected"),
                numeric: true,
                cell: ({ amount, currency }) => <Money {...{ amount, currency }} />,
              },
            ]}
          />
        )}
      </Loaded>
      <ShowMore list={list} />
    </Panel>
  );
}
