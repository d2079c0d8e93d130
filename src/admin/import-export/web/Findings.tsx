import type { ReactNode } from "react";
import { Money, Table, useStrings, useTranslator } from "guildhall/web";
import type { Report } from "./check.ts";
import { strings } from "./strings.ts";

/** What a dry run found in a file. */
export function Findings(props: {
  reading: NonNullable<Report["reading"]>;
  /** Left out for a file of XP. */
  currency?: string;
}): ReactNode {
  const t = useStrings(strings);
  const words = useTranslator();
  const { currency } = props;
  const { accounts, total, rejected, rows, bad, warnings, columns } = props.reading;
  return (
    <>
      <dl className="import-sums">
        <div>
          <dt>{t.say("accounts")}</dt>
          <dd>{t.number(accounts)}</dd>
        </div>
        <div>
          <dt>{t.say("total")}</dt>
          <dd>
            {currency ? <Money amount={total} currency={currency} /> : t.say("xpAmount", { total })}
          </dd>
        </div>
        <div data-bad={rejected > 0}>
          <dt>{t.say("rejected")}</dt>
          <dd>{t.number(rejected)}</dd>
        </div>
      </dl>
      {rows.length > 0 && (
        <Table
          label={t.say("sample")}
          rows={rows}
          keyOf={({ id }) => id}
          empty={t.say("sample")}
          columns={[
            { title: t.say("id"), cell: ({ id }) => <bdi>{id}</bdi> },
            { title: t.say("name"), cell: ({ name }) => name && <bdi>{name}</bdi> },
            {
              title: t.say(currency ? "balance" : "xp"),
              numeric: true,
              cell: ({ amount }) => t.number(amount),
            },
            ...(columns.level
              ? [
                  {
                    title: t.say("level"),
                    numeric: true,
                    cell: ({ level }: { level: number }) => t.number(level),
                  },
                ]
              : []),
          ]}
        />
      )}
      {rejected + warnings.length > 0 && (
        <ul className="import-notes" tabIndex={0} aria-label={t.say("rejected")}>
          {warnings.map(({ code, params }, at) => (
            <li key={at}>{words.say(`import.warning.${code}`, params)}</li>
          ))}
          {bad.map(({ line, fault, value }, at) => (
            <li key={`bad ${at}`} data-bad>
              {words.say("import.line", {
                line,
                cause: words.say(`import.bad.${fault}`, { value: words.isolate(value) }),
              })}
            </li>
          ))}
          {rejected > bad.length && <li>{t.say("moreBad", { count: rejected - bad.length })}</li>}
        </ul>
      )}
    </>
  );
}
