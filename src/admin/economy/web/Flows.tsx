import type { ReactNode } from "react";
import { useStrings, type Reply } from "guildhall/web";
import { strings } from "./strings.ts";

type Flow = Reply<"GET /v1/staff/economy">["sources"][number];

const FLOWS_SHOWN = 9;

const sumOf = (flows: readonly Flow[]): number =>
  flows.reduce((sum, { amount }) => sum + amount, 0);

/** A bar for each reason. Sources and sinks are given the same `most`, so that they compare. */
export function Flows({ flows, most }: { flows: readonly Flow[]; most: number }): ReactNode {
  const t = useStrings(strings);
  if (flows.length === 0) return <p>{t.say("noFlow")}</p>;
  const others = { reason: "", label: t.say("others"), amount: sumOf(flows.slice(FLOWS_SHOWN)) };
  const shown = flows.length > FLOWS_SHOWN + 1 ? [...flows.slice(0, FLOWS_SHOWN), others] : flows;
  return (
    <ul className="economy-flows">
      {shown.map(({ reason, label, amount }) => (
        <li key={reason}>
          <bdi>{label}</bdi>
          <b>{t.number(amount)}</b>
          <small>{t.percent(Math.round((100 * amount) / sumOf(flows)) / 100)}</small>
          <i style={{ width: `${Math.min(100, (100 * amount) / most)}%` }} />
        </li>
      ))}
    </ul>
  );
}
