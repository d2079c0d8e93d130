import type { ReactNode } from "react";
import { Link } from "wouter";
import { Avatar, CardBack, Countdown, defineStrings, FeatureButton } from "guildhall/web";
import { LinkButton, Loaded, Panel, useCommand, useMe, useRead, useRealm } from "guildhall/web";
import { useStrings, useTranslator, type Reply } from "guildhall/web";
import { PER_POINT, PER_TRICK } from "../rules/daily.ts";
import { Toranj } from "./art.tsx";
import { figures } from "./table/places.ts";
import type { Seating } from "./whereabouts.ts";
import "./daily.css";

const DAILY = "GET /v1/players/{id}/hokm/daily";
const BOARD = "hokm_daily";
const PLACES_SHOWN = 10;

const strings = defineStrings({
  en: {
    title: "Today’s deal",
    terms:
      "{rounds, plural, one {# round} other {# rounds}}, one try. Everyone gets the same cards and the same bots, so only the play differs.",
    start: "Play today’s deal",
    score: "Your score",
    place: "No. {place, number} today",
    review: "Replay and review",
    next: "Next deal in",
    board: "Today’s best",
    whole: "The whole board",
    nobody: "Nobody has played it yet. Set the score to beat.",
    scoring:
      "You score {point, number} for each point, and {trick, number} for each trick that you take or that leaves the other team short of seven.",
  },
  fa: {
    title: "دست امروز",
    terms:
      "{rounds, number} دور، فقط یک بار. ورق‌ها و ربات‌ها برای همه یکی است؛ فرق فقط در بازی شماست.",
    start: "بازی دست امروز",
    score: "نمرهٔ شما",
    place: "نفر {place, number} امروز",
    review: "بازپخش و تحلیل",
    next: "تا دست بعدی",
    board: "برترین‌های امروز",
    whole: "همهٔ جدول",
    nobody: "هنوز کسی بازی نکرده است. اولین رکورد را شما بزنید.",
    scoring:
      "هر امتیاز {point, number} نمره دارد. هر دستی که بگیرید و هر دستی که حریف از هفت کم بیاورد {trick, number} نمره دارد.",
  },
});

function Invitation({
  daily,
  hear,
}: Pick<Seating, "hear"> & { daily: Reply<typeof DAILY> }): ReactNode {
  const t = useStrings(strings);
  const server = useTranslator();
  const start = useCommand("POST /v1/players/{id}/hokm/daily", { stale: [DAILY], announced: true });
  return (
    <>
      <span className="hokm-daily-cards" aria-hidden>
        {[-2, -1, 0, 1, 2].map((along) => (
          <span key={along} style={figures({ along })}>
            <CardBack />
          </span>
        ))}
      </span>
      <p>{t.say("terms", { rounds: daily.rounds })}</p>
      {daily.status === "locked" ? (
        <strong>{server.say("refusal.hokm_daily_locked", daily.newcomer)}</strong>
      ) : (
        <FeatureButton
          feature="hokm"
          variant="primary"
          size="large"
          pending={start.pending}
          onClick={async () => hear((await start.send({}))?.result)}
        >
          {t.say("start")}
        </FeatureButton>
      )}
    </>
  );
}

function Result({ daily: { score, place, match } }: { daily: Reply<typeof DAILY> }): ReactNode {
  const t = useStrings(strings);
  return (
    <>
      <p className="hokm-daily-score">
        <small>{t.say("score")}</small>
        <b>{t.number(score ?? 0)}</b>
        {place !== null && t.say("place", { place })}
      </p>
      <LinkButton href={`/hokm/history/${match}`} variant="primary" icon="magnifying-glass">
        {t.say("review")}
      </LinkButton>
    </>
  );
}

function Board(): ReactNode {
  const t = useStrings(strings);
  const me = useMe();
  const board = useRead("GET /v1/leaderboards/{board}", { board: BOARD, limit: PLACES_SHOWN });
  const whole = <Link href={`/leaderboards/${BOARD}`}>{t.say("whole")}</Link>;
  return (
    <Panel title={t.say("board")} icon="podium-winner" action={whole}>
      <Loaded of={board}>
        {({ data }) =>
          data.length === 0 ? (
            <p className="dim">{t.say("nobody")}</p>
          ) : (
            <ol className="hokm-daily-board">
              {data.map(({ rank, player, score }) => (
                <li key={player.id} data-own={player.id === me.id}>
                  <b>{t.number(rank)}</b>
                  <Avatar
                    name={player.name}
                    equipped={player.equipped}
                    image={player.image}
                    size={32}
                  />
                  <bdi>{player.name}</bdi>
                  <strong>{t.number(score)}</strong>
                </li>
              ))}
            </ol>
          )
        }
      </Loaded>
    </Panel>
  );
}

export function Daily({ hear }: Pick<Seating, "hear">): ReactNode {
  const t = useStrings(strings);
  const hasBoard = useRealm().boards.some(({ id }) => id === BOARD);
  return (
    <Loaded of={useRead(DAILY, {})}>
      {(daily) => (
        <>
          <div className="hokm-friendly">
            <section className="hokm-carpet hokm-daily">
              <Toranj />
              <h2 className="gilded">{t.say("title")}</h2>
              {daily.status === "played" ? (
                <Result daily={daily} />
              ) : (
                <Invitation daily={daily} hear={hear} />
              )}
              <small>
                {t.say("next")} <Countdown until={daily.endsAt} />
              </small>
            </section>
            {hasBoard && <Board />}
          </div>
          <p className="dim">{t.say("scoring", { point: PER_POINT, trick: PER_TRICK })}</p>
        </>
      )}
    </Loaded>
  );
}
