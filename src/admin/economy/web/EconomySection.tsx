import { useState, type ComponentType, type ReactNode } from "react";
import { CurrencyField, Loaded, Panel, Part, SelectField, Table } from "guildhall/web";
import { useContributions, useRead, useRealm, useStrings, vaultPanels } from "guildhall/web";
import type { Reply } from "guildhall/web";
import { DayChart, type Series } from "./DayChart.tsx";
import { Flows } from "./Flows.tsx";
import { Funnels } from "./Funnels.tsx";
import { sayDay, strings } from "./strings.ts";
import "./economy.css";

const HEALTH = "GET /v1/staff/economy";
const PERIODS = [7, 30, 90, 365];
const LEAST_DAYS = 7;

type Health = Reply<typeof HEALTH>;
type Day = Health["days"][number];
type Figure = Exclude<keyof Day, "date">;

const COLORS: Record<Figure, string> = {
  supply: "var(--gold)",
  sources: "var(--good)",
  sinks: "var(--bad)",
  vault: "var(--ember)",
  active: "#8fb8ff",
};

/** Without the days before the realm had any money. */
function sinceTheStart(days: Day[]): Day[] {
  const first = days.findIndex(({ supply, vault, sources }) => supply + vault + sources > 0);
  return days.slice(-Math.max(LEAST_DAYS, first < 0 ? 0 : days.length - first));
}

function Figures({ days, figures }: { days: Day[]; figures: Figure[] }): ReactNode {
  const t = useStrings(strings);
  return (
    <details className="economy-figures">
      <summary>{t.say("figures")}</summary>
      <Table
        label={t.say("figures")}
        rows={days.toReversed()}
        keyOf={({ date }) => date}
        empty={t.say("noFlow")}
        columns={[
          { title: t.say("day"), cell: ({ date }) => sayDay(t.locale, date) },
          ...figures.map((figure) => ({
            title: t.say(figure),
            numeric: true,
            cell: (day: Day) => t.number(day[figure]),
          })),
        ]}
      />
    </details>
  );
}

function Growth({ opening, amount }: Health["growth"]): ReactNode {
  const t = useStrings(strings);
  const way = amount > 0 ? "up" : amount < 0 ? "down" : "level";
  const change = t.say("growth", { way, change: Math.abs(amount) });
  const share = opening > 0 && amount !== 0 && t.percent(Math.abs(amount) / opening);
  return (
    <p>
      <strong>{change}</strong>{" "}
      {share && <span className="dim">{t.say("growthShare", { share, opening })}</span>}
    </p>
  );
}

function Charts({ health, Vault }: { health: Health; Vault?: ComponentType }): ReactNode {
  const t = useStrings(strings);
  const days = sinceTheStart(health.days);
  const dates = days.map(({ date }) => date);
  const seriesOf = (figure: Figure, name: string): Series => ({
    name,
    color: COLORS[figure],
    values: days.map((day) => day[figure]),
  });
  const single = (
    figure: "supply" | "vault" | "active",
    icon: string,
    more?: ReactNode,
  ): ReactNode => (
    <Panel title={t.say(figure)} icon={icon} color={COLORS[figure]} className="economy-panel">
      <DayChart
        title={t.say(figure)}
        dates={dates}
        series={[seriesOf(figure, t.say(`${figure}Name`))]}
        shape={figure === "active" ? "bars" : "area"}
      />
      {more}
    </Panel>
  );
  const ways = ["sources", "sinks"] as const;
  const most = Math.max(...ways.map((way) => health[way][0]?.amount ?? 0));
  return (
    <>
      {health.counting && <p role="status">{t.say("counting")}</p>}
      <div className="economy-grid">
        {single("supply", "two-coins", <Growth {...health.growth} />)}
        <Panel title={t.say("flows")} icon="scales" className="economy-panel">
          <DayChart
            title={t.say("flows")}
            dates={dates}
            series={ways.map((way) => seriesOf(way, t.say(way)))}
            shape="bars"
          />
        </Panel>
        {ways.map((way) => (
          <Panel
            key={way}
            title={t.say(way)}
            icon={way === "sources" ? "receive-money" : "pay-money"}
            color={COLORS[way]}
            className="economy-panel"
          >
            <p className="dim">{t.say(`${way}Hint`)}</p>
            <Flows flows={health[way]} most={most} />
          </Panel>
        ))}
        {Vault && single("vault", "bank", <Part of={Vault} />)}
        {single("active", "three-friends")}
      </div>
      <Figures
        days={days}
        figures={["supply", ...ways, ...(Vault ? (["vault"] as const) : []), "active"]}
      />
    </>
  );
}

export default function Economy(): ReactNode {
  const t = useStrings(strings);
  const { currencies } = useRealm();
  const vaults = useContributions(vaultPanels);
  const [currency, setCurrency] = useState(vaults[0]?.currency ?? currencies[0]?.id ?? "");
  const [days, setDays] = useState(30);
  const health = useRead(HEALTH, { currency, days }, { refetchInterval: 30_000 });
  return (
    <>
      <div className="staff-filters">
        <CurrencyField value={currency} onChange={({ target }) => setCurrency(target.value)} />
        <SelectField
          label={t.say("period")}
          options={PERIODS.map((days) => ({ id: String(days), name: t.say("lastDays", { days }) }))}
          value={days}
          onChange={({ target }) => setDays(Number(target.value))}
        />
      </div>
      <Loaded of={health}>
        {(data) => (
          <Charts health={data} Vault={vaults.find((each) => each.currency === currency)?.Panel} />
        )}
      </Loaded>
      <Funnels />
    </>
  );
}
