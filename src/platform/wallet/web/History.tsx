import { Suspense, type ReactNode } from "react";
import { Empty, entryDetails, Loaded, Money, Panel, ShowMore } from "guildhall/web";
import { useContributions, usePaged, useStrings } from "guildhall/web";
import { strings } from "./strings.ts";

const LEDGER = "GET /v1/players/{id}/ledger";

function EntryDetail({ reason, detail }: { reason: string; detail: string }): ReactNode {
  const drawn = useContributions(entryDetails, { closed: true }).find((it) => it.reason === reason);
  return (
    drawn && (
      <div className="wallet-detail">
        <Suspense>
          <drawn.Detail detail={detail} />
        </Suspense>
      </div>
    )
  );
}

export function History(): ReactNode {
  const t = useStrings(strings);
  const ledger = usePaged(LEDGER, { limit: 20, expand: "detail" });
  const archivedUntil = ledger.lastPage?.archivedUntil;
  return (
    <Panel className="stack">
      <Loaded of={ledger}>
        {(entries) =>
          entries.length === 0 ? (
            <Empty
              icon="scroll-unfurled"
              title={t.say(archivedUntil ? "nothingNew" : "noHistory")}
            />
          ) : (
            <ol className="wallet-history">
              {entries.map(({ id, at, label, amount, currency, balance, reason, detail }) => (
                <li key={id} data-gain={amount > 0}>
                  <bdi>{label}</bdi>
                  <Money amount={amount} currency={currency} signed />
                  <time dateTime={at}>{t.dateTime(at)}</time>
                  <small>{t.say("after", { balance })}</small>
                  {detail && <EntryDetail reason={reason} detail={detail} />}
                </li>
              ))}
            </ol>
          )
        }
      </Loaded>
      {archivedUntil && (
        <p className="dim">{t.say("archived", { date: t.dateTime(archivedUntil) })}</p>
      )}
      <ShowMore list={ledger} />
    </Panel>
  );
}
