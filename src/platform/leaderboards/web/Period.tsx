import type { ReactNode } from "react";
import { Link } from "wouter";
import {
  Amounts,
  Avatar,
  Bundle,
  defineStrings,
  Icon,
  Panel,
  useCountdown,
  useRead,
} from "guildhall/web";
import { sayBundle, useStrings, useTranslator, type Reply } from "guildhall/web";
import "./period.css";

const strings = defineStrings({
  en: {
    left: "Ends in {wait}",
    ties: "Players who tie split the prizes of the places that they fill, rounded down. Items that cannot be split go to those listed first.",
  },
  fa: {
    left: "{wait} تا پایان",
    ties: "هم‌امتیازها جایزهٔ رتبه‌هایی را که پر می‌کنند میان خود تقسیم می‌کنند و سهم‌ها به پایین گرد می‌شود. وسیله‌ای که تقسیم نشود به کسی می‌رسد که در فهرست بالاتر است.",
  },
});

const PERIOD = "GET /v1/leaderboards/{board}/period";
type Period = NonNullable<Reply<typeof PERIOD>["period"]>;

/** The time left, the prizes and the last winners of a board that ends. */
export function PeriodPanels({ board }: { board: string }): ReactNode {
  const period = useRead(PERIOD, { board }).data?.period;
  if (!period) return null;
  return (
    <div className="period-panels">
      <Stakes board={board} period={period} />
      {period.last && <Winners last={period.last} />}
    </div>
  );
}

function Stakes({
  board,
  period: { endsAt, places },
}: {
  board: string;
  period: Period;
}): ReactNode {
  const t = useStrings(strings);
  const words = useTranslator();
  const wait = useCountdown(endsAt);
  if (!endsAt) return <Panel title={words.say("top.over")} icon="checkered-flag" />;
  return (
    <Panel title={words.name("board", board)} icon="sands-of-time">
      <p role="timer" className="period-left">
        {t.say("left", { wait })}
      </p>
      {places.length > 0 && (
        <>
          <ol className="period-prizes" aria-label={words.say("top.prizes")}>
            {places.map(({ from, to, gives }) => (
              <li key={from} data-rank={from}>
                <span>
                  <Icon name="trophy-cup" />{" "}
                  {from === to ? t.number(from) : words.say("bundle.range", { min: from, max: to })}
                </span>
                <Bundle of={gives} />
              </li>
            ))}
          </ol>
          <small className="dim">{t.say("ties")}</small>
        </>
      )}
    </Panel>
  );
}

function Winners({ last }: { last: NonNullable<Period["last"]> }): ReactNode {
  const t = useTranslator();
  // Midnight belongs to the day after the one that was won.
  const lastMoment = new Date(Date.parse(last.endedAt) - 1).toISOString();
  const date = <small className="dim">{t.date(lastMoment)}</small>;
  return (
    <Panel title={t.say("top.last")} icon="laurel-crown" action={date}>
      <ol className="period-winners">
        {last.winners.map(({ rank, player, score, prize, gives }) => (
          <li key={player.id}>
            <Link href={`/p/${player.id}`} className="place">
              <span className="place-rank">{t.number(rank)}</span>
              <Avatar
                name={player.name}
                equipped={player.equipped}
                image={player.image}
                size={32}
              />
              <span className="place-who">
                <bdi>{player.name}</bdi>
                <small>{t.number(score)}</small>
              </span>
              {Object.keys(gives).every((part) => part in prize) ? (
                <Amounts amounts={prize} signed />
              ) : (
                <small className="period-won">{sayBundle(t, gives)}</small>
              )}
            </Link>
          </li>
        ))}
      </ol>
    </Panel>
  );
}
