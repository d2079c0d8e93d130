import { useState, type ReactNode } from "react";
import { CurrencyField, Field, Panel, PlayerField, SelectField, useMay } from "guildhall/web";
import { useCatalog, useRealm, useStrings } from "guildhall/web";
import { Audit } from "./Audit.tsx";
import { Entries } from "./Entries.tsx";
import { useKinds } from "./kinds.ts";
import { strings } from "./strings.ts";

/** The start of a day by the reader's clock, or of one that many days later. */
function startOf(day: string, later = 0): string | undefined {
  const start = new Date(`${day}T00:00`);
  start.setDate(start.getDate() + later);
  return /^\d{4}-/.test(day) ? start.toISOString() : undefined;
}

export default function Ledger(): ReactNode {
  const t = useStrings(strings);
  const any = { id: "", name: t.say("any") };
  const { data: catalog = [] } = useCatalog();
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
            options={[any, ...useKinds()]}
            onChange={onChange}
          />
          <CurrencyField
            options={[any, ...useRealm().currencies]}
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
          <Field
            name="from"
            type="date"
            max="9998-12-31"
            label={t.say("from")}
            onChange={onChange}
          />
          <Field
            name="until"
            type="date"
            max="9998-12-31"
            label={t.say("until")}
            onChange={onChange}
          />
        </div>
        {player !== null && (
          <Entries
            search={{
              player,
              kind: kind || undefined,
              currency: (item === "" && currency) || undefined,
              item: item || undefined,
              from: startOf(from),
              before: startOf(until, 1),
              limit: 25,
            }}
          />
        )}
      </Panel>
      {useMay()("admin") && <Audit />}
    </>
  );
}
