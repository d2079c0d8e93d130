import { useState, type ReactNode } from "react";
import { Loaded, Money, Panel, ProgressBar, ShowMore, Tag } from "../../../kit/index.ts";
import { usePaged, useStrings, type RowOf } from "../../../kit/index.ts";
import { StaffAction, Table } from "../parts/index.ts";
import { strings } from "./strings.ts";

const IMPORTS = "GET /v1/staff/imports";
type Import = RowOf<typeof IMPORTS>;

const isUnderWay = ({ status }: Import): boolean => status === "running" || status === "reversing";

function State({ record }: { record: Import }): ReactNode {
  const t = useStrings(strings);
  const { status, done, accounts, uncredited, unrecovered } = record;
  const color = { imported: "var(--good)", reversed: "var(--text-dim)" }[status as string];
  return (
    <>
      <Tag color={color}>{t.say(status)}</Tag>
      {isUnderWay(record) && (
        <small>
          {t.say("progress", { done, accounts })}
          <ProgressBar value={done} max={accounts} label={t.say(status)} />
        </small>
      )}
      {uncredited > 0 && <small>{t.say("uncredited", { amount: uncredited })}</small>}
      {unrecovered > 0 && <small>{t.say("unrecovered", { amount: unrecovered })}</small>}
    </>
  );
}

function Reverse({ id, total, uncredited, currency }: Import): ReactNode {
  const t = useStrings(strings);
  return (
    <StaffAction
      route="POST /v1/staff/imports/{import}/reversal"
      input={(valueOf) => ({ import: id, partly: valueOf("partly") !== "" })}
      stale={[IMPORTS]}
      title={t.say("reverseTitle")}
      label={t.say("reverse")}
      danger
    >
      <p>{t.say("reverseText", { amount: t.money(total - uncredited, currency) })}</p>
      <label className="moving-tick">
        <input type="checkbox" name="partly" />
        {t.say("partly")}
      </label>
    </StaffAction>
  );
}

export function PastImports(): ReactNode {
  const t = useStrings(strings);
  const [isWatching, setWatching] = useState(false);
  const list = usePaged(IMPORTS, { limit: 20 }, { refetchInterval: isWatching ? 1000 : undefined });
  if (isWatching !== (list.data?.some(isUnderWay) ?? false)) setWatching(!isWatching);
  return (
    <Panel title={t.say("past")} icon="hourglass">
      <Loaded of={list}>
        {(rows) => (
          <Table
            label={t.say("past")}
            rows={rows}
            keyOf={({ id }) => id}
            empty={t.say("noImports")}
            columns={[
              { title: t.say("when"), cell: ({ at }) => t.dateTime(at) },
              {
                title: t.say("accounts"),
                numeric: true,
                cell: ({ accounts }) => t.number(accounts),
              },
              {
                title: t.say("total"),
                numeric: true,
                cell: ({ total, currency }) => <Money amount={total} currency={currency} />,
              },
              { title: t.say("state"), cell: (record) => <State record={record} /> },
              { cell: (record) => record.status === "imported" && <Reverse {...record} /> },
            ]}
          />
        )}
      </Loaded>
      <ShowMore list={list} />
    </Panel>
  );
}
