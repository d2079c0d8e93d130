import { DateTime } from "luxon";
import { useState, type ReactNode } from "react";
import { CurrencyField, DateField, Panel, PlayerField, SelectField, useMay } from "guildhall/web";
import { useCatalog, useRead, useRealm, useStrings } from "guildhall/web";
import { Audit } from "./Audit.tsx";
import { Entries } from "./Entries.tsx";
import { strings } from "./strings.ts";

/** The start of a day of the realm, as the Economy counts them, or of one that many days later. */
const startOf = (day: string, zone: string, later = 0): string | undefined =>
  DateTime.fromISO(day, { zone }).plus({ days: later }).toUTC().toISO() ?? undefined;

export default function Ledger(): ReactNode {
  const t = useStrings(strings);
  const any = { id: "", name: t.say("any") };
  const { data: catalog = [] } = useCatalog();
  const { currencies, timeZone } = useRealm();
  const reasons = (useRead("GET /v1/staff/entry-reasons", {}).data?.data ?? []).map(
    ({ id, name, closed }) => ({ id, name: closed ? t.say("closed", { label: name }) : name }),
  );
  const [player, setPlayer] = useState<string | null>();
  const [{ kind, currency, item, from, until }, setFilters] = useState({
    kind: "",
    currency: "",
    item: "",
    from: "",
    until: "",
  });
  const onChange = ({ target }: { target: { name: string; value: string } }): void =>
    setFilters((filters) => ({ ...filters, [target.name]: target.value }));
  return (
    <>
      <Panel className="stack">
        <div className="staff-filters">
          <PlayerField onPick={setPlayer} />
          <SelectField
            name="kind"
            label={t.say("kind")}
            options={[any, ...reasons]}
            onChange={onChange}
          />
          <CurrencyField
            options={[any, ...currencies]}
            disabled={item !== ""}
            onChange={onChange}
          />
          <SelectField
            name="item"
            label={t.say("item")}
            options={[
              { id: "", name: t.say("money") },
              { id: "*", name: t.say("anyItem") },
              ...catalog,
            ]}
            onChange={onChange}
          />
          {(["from", "until"] as const).map((name) => (
            <DateField
              key={name}
              name={name}
              label={t.say(name)}
              onPick={(value) => onChange({ target: { name, value } })}
            />
          ))}
        </div>
        <small className="dim">{t.say("zone", { zone: t.isolate(timeZone) })}</small>
        {player !== null && (
          <Entries
            zone={timeZone}
            search={{
              player,
              kind: kind || undefined,
              currency: (item === "" && currency) || undefined,
              item: item || undefined,
              from: startOf(from, timeZone),
              before: startOf(until, timeZone, 1),
              limit: 25,
            }}
          />
        )}
      </Panel>
      {useMay()("admin") && <Audit />}
    </>
  );
}
