import { useState, type ReactNode } from "react";
import { Loaded, Money, Panel, ProgressBar, ShowMore, StaffAction, Table } from "guildhall/web";
import { Tag, Tick, usePaged, useStrings, type RowOf } from "guildhall/web";
import { Rewards } from "./Rewards.tsx";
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
      <Rewards amounts={record.rewards} message="rewardsPaid">
        {(text) => <small>{text}</small>}
      </Rewards>
      <Rewards amounts={record.rewardsTaken} message="rewardsTaken">
        {(text) => <small>{text}</small>}
      </Rewards>
    </>
  );
}

function Reverse({ id, total, uncredited, currency, rewards, xp, added = 0 }: Import): ReactNode {
  const t = useStrings(strings);
  return (
    <StaffAction
      route="POST /v1/staff/imports/{import}/reversal"
      input={(valueOf) => ({
        import: id,
        partly: valueOf("partly") !== "",
        withRewards: valueOf("withRewards") !== "",
      })}
      stale={[IMPORTS]}
      title={t.say("reverseTitle")}
      label={t.say("reverse")}
      danger
    >
      <p>
        {t.say("reverseText", {
          amount: xp ? t.say("xpAmount", { total: added }) : t.money(total - uncredited, currency),
        })}
      </p>
      {!xp && <Tick name="partly">{t.say("partly")}</Tick>}
      <Rewards amounts={rewards} message="withRewards">
        {(text) => <Tick name="withRewards">{text}</Tick>}
      </Rewards>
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
                cell: ({ total, currency, xp }) =>
                  xp ? t.say("xpAmount", { total }) : <Money amount={total} currency={currency} />,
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
