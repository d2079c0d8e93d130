import { useState, type ReactNode } from "react";
import { Panel, useRealm, useStrings } from "guildhall/web";
import { CurrencyField, SelectField, StaffAction } from "guildhall/web";
import { strings } from "./strings.ts";

const EXPORTS = ["balances", "ledger"] as const;
const FORMATS = ["csv", "jsonl"] as const;

export function Exporter(): ReactNode {
  const t = useStrings(strings);
  const { currencies } = useRealm();
  const [what, setWhat] = useState<(typeof EXPORTS)[number]>("balances");
  const [format, setFormat] = useState<(typeof FORMATS)[number]>("csv");
  const [currency, setCurrency] = useState("");

  function save({ path, until }: { path: string; until: string }): void {
    const download = `guildhall-${what}-${until.slice(0, 10)}.${format}`;
    Object.assign(document.createElement("a"), { href: path, download }).click();
  }

  return (
    <Panel title={t.say("export")} icon="cloud-download">
      <div className="stack">
        <p className="dim">{t.say("exportHint")}</p>
        <div className="staff-filters">
          <SelectField
            label={t.say("what")}
            options={EXPORTS.map((id) => ({ id, name: t.say(id) }))}
            value={what}
            onChange={({ target }) => setWhat(target.value as typeof what)}
          />
          <CurrencyField
            options={[{ id: "", name: t.say("everyCurrency") }, ...currencies]}
            value={currency}
            onChange={({ target }) => setCurrency(target.value)}
          />
          <SelectField
            label={t.say("format")}
            options={FORMATS.map((id) => ({ id, name: t.say(id) }))}
            value={format}
            onChange={({ target }) => setFormat(target.value as typeof format)}
          />
          <StaffAction
            route="POST /v1/staff/exports"
            input={{ what, format, currency: currency || undefined }}
            title={t.say("download")}
            icon="cloud-download"
            size="medium"
            onDone={({ result }) => save(result)}
          />
        </div>
      </div>
    </Panel>
  );
}
