import { Fragment, type ReactNode } from "react";
import { Button, Loaded, Money, PartyName, ShowMore, StaffAction, Table, Tag } from "guildhall/web";
import { Tick, useMay, usePaged, useRead, useStrings, type Input, type RowOf } from "guildhall/web";
import { PLAYER_PAGE } from "../players/reads.ts";
import { strings } from "./strings.ts";

const ENTRIES = "GET /v1/staff/entries";
type Entry = RowOf<typeof ENTRIES>;

interface EntriesProps {
  search: Input<typeof ENTRIES>;
  /** The time zone to tell times in. The default is the reader's. */
  zone?: string;
}

/** What a search of the ledger finds. One player's entries are shown from their side. */
export function Entries({ search, zone }: EntriesProps): ReactNode {
  const t = useStrings(strings);
  const isAdmin = useMay()("admin");
  const entries = usePaged(ENTRIES, search);
  const { searchedTo, archivedUntil } = entries.lastPage ?? {};
  const isOwn = search.player !== undefined;
  const gains = ({ target }: Entry): boolean =>
    target.kind === "player" && target.id === search.player;

  const ownAmount = (entry: Entry): ReactNode => (
    <>
      <Moved entry={entry} amount={entry.amount * (gains(entry) ? 1 : -1)} signed />
      <small>
        {t.say("after", { balance: entry[gains(entry) ? "target" : "source"].balance ?? 0 })}
      </small>
    </>
  );
  return (
    <>
      <Loaded of={entries}>
        {(rows) => (
          <Table
            label={t.say("title")}
            rows={rows}
            keyOf={({ id }) => id}
            empty={t.say(searchedTo ? "noneYet" : "none")}
            columns={[
              { title: t.say("entry"), cell: (entry) => <Cause entry={entry} zone={zone} /> },
              isOwn && {
                title: t.say("other"),
                cell: (entry) => <PartyName {...entry[gains(entry) ? "source" : "target"]} />,
              },
              !isOwn && { title: t.say("source"), cell: ({ source }) => <PartyName {...source} /> },
              !isOwn && { title: t.say("target"), cell: ({ target }) => <PartyName {...target} /> },
              {
                title: t.say("amount"),
                numeric: true,
                cell: (entry) =>
                  isOwn ? ownAmount(entry) : <Moved entry={entry} amount={entry.amount} />,
              },
              isAdmin && { cell: (entry) => entry.reversible && <Reverse entry={entry} /> },
            ]}
          />
        )}
      </Loaded>
      {archivedUntil && (
        <p className="dim">{t.say("archived", { date: t.dateTime(archivedUntil, zone) })}</p>
      )}
      {searchedTo ? (
        <div className="row">
          <p className="dim">{t.say("searchedTo", { date: t.dateTime(searchedTo, zone) })}</p>
          <Button size="small" pending={entries.loadingMore} onClick={entries.loadMore}>
            {t.say("further")}
          </Button>
        </div>
      ) : (
        <ShowMore list={entries} />
      )}
    </>
  );
}

function Moved(props: { entry: Entry; amount: number; signed?: boolean }): ReactNode {
  const { entry, amount, signed } = props;
  const t = useStrings(strings);
  if (entry.item === null)
    return <Money currency={entry.currency} amount={amount} signed={signed} />;
  return (
    <span>
      <bdi>{(signed && amount > 0 ? "+" : "") + t.number(amount)}</bdi> ×{" "}
      {t.name("item", entry.item)}
    </span>
  );
}

function Cause({ entry, zone }: { entry: Entry; zone?: string }): ReactNode {
  const { id, at, label, note, actor, reversed } = entry;
  const t = useStrings(strings);
  return (
    <>
      <bdi>{label}</bdi> {reversed && <Tag color="var(--bad)">{t.say("reversed")}</Tag>}
      {note !== null && (
        <small>
          <PartyName {...actor} />: <bdi>{note}</bdi>
        </small>
      )}
      <small>
        <time dateTime={at}>{t.dateTime(at, zone)}</time> · {t.say("number", { id })}
      </small>
    </>
  );
}

/** The achievement rewards that came with an entry, and the choice to take them back too. */
function Rewards({ entry }: { entry: number }): ReactNode {
  const t = useStrings(strings);
  return (
    <Loaded of={useRead("GET /v1/staff/entries/{entry}/reversal", { entry })}>
      {({ rewards }) =>
        rewards.length > 0 && (
          <>
            <p>{t.say("rewards")}</p>
            <dl className="staff-facts">
              {rewards.map(({ entry: id, achievement, amount, currency }) => (
                <Fragment key={id}>
                  <dt>{t.name("achievement", achievement)}</dt>
                  <dd>
                    <Money amount={amount} currency={currency} />
                  </dd>
                </Fragment>
              ))}
            </dl>
            <Tick name="withRewards">{t.say("withRewards")}</Tick>
          </>
        )
      }
    </Loaded>
  );
}

function Reverse({ entry }: { entry: Entry }): ReactNode {
  const t = useStrings(strings);
  return (
    <StaffAction
      route="POST /v1/staff/entries/{entry}/reversal"
      input={(valueOf) => ({ entry: entry.id, withRewards: valueOf("withRewards") !== "" })}
      stale={PLAYER_PAGE}
      title={t.say("reverseTitle", { id: entry.id })}
      label={t.say("reverse")}
      variant="ghost"
      danger
    >
      <p>{t.say("reverseText")}</p>
      <dl className="staff-facts">
        <dt>{t.say("amount")}</dt>
        <dd>
          <Money amount={entry.amount} currency={entry.currency} />
        </dd>
        <dt>{t.say("source")}</dt>
        <dd>
          <PartyName {...entry.target} />
        </dd>
        <dt>{t.say("target")}</dt>
        <dd>
          <PartyName {...entry.source} />
        </dd>
      </dl>
      <Rewards entry={entry.id} />
    </StaffAction>
  );
}
