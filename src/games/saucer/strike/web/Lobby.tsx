import { useState, type ReactNode } from "react";
import { Link } from "wouter";
import { Countdown, Icon, Loaded, PageHeader, Panel, ProgressBar, Tag, tint } from "guildhall/web";
import { useRead, useStrings, useTopic, useTranslator } from "guildhall/web";
import { BOSS_LOOKS, ROLE_LOOKS } from "../rules/looks.ts";
import { LOBBY_TOPIC } from "../rules/terms.ts";
import { BossArt } from "./art/BossArt.tsx";
import { Challenge } from "./Challenge.tsx";
import { ENCOUNTER, hrefOf, PARTIES, type Career, type Encounter } from "./game.ts";
import { strings } from "./strings.ts";
import "./lobby.css";

function PartyCard({ encounter, own }: { encounter: Encounter; own?: boolean }): ReactNode {
  const t = useStrings(strings);
  const words = useTranslator();
  const { id, boss, status, party, practice, leader, health, fullHealth, endsAt } = encounter;
  const name = t.name("boss", boss);
  return (
    <li>
      <Link href={hrefOf(id)} className="strike-card" style={tint(BOSS_LOOKS[boss].color)}>
        <BossArt boss={boss} />
        <div>
          <strong>
            {name} {own && <Tag>{practice ? words.say("strike.practice") : t.say("yours")}</Tag>}
          </strong>
          <span className="dim">
            <bdi>{party.find((each) => each.id === leader)?.name}</bdi> ·{" "}
            {words.say("strike.party_size", { status, count: party.length })}
          </span>
          {status === "recruiting" ? (
            <span className="row">
              {party.map(({ id, role }) => (
                <Icon key={id} name={ROLE_LOOKS[role].icon} color={ROLE_LOOKS[role].color} />
              ))}
              <Countdown until={endsAt} />
            </span>
          ) : (
            <ProgressBar
              value={health}
              max={fullHealth}
              label={t.say("health", { player: name })}
            />
          )}
        </div>
      </Link>
    </li>
  );
}

function Parties({ career }: { career: Career }): ReactNode {
  const t = useStrings(strings);
  const parties = useRead(PARTIES, { limit: 30 }, { refetchInterval: 5000 });
  const ownId = career.encounter ?? career.practice;
  const own = useRead(ENCOUNTER, { encounter: ownId ?? "" }, { enabled: ownId !== null }).data;
  useTopic(LOBBY_TOPIC, PARTIES);
  return (
    <Panel title={t.say("parties")} icon="three-friends">
      <Loaded of={parties}>
        {({ data }) =>
          data.length === 0 && !own ? (
            <p className="dim">{t.say("noParties")}</p>
          ) : (
            <ul className="grid strike-cards">
              {own && <PartyCard own encounter={data.find(({ id }) => id === ownId) ?? own} />}
              {data.map(
                (each) => each.id !== ownId && <PartyCard key={each.id} encounter={each} />,
              )}
            </ul>
          )
        }
      </Loaded>
    </Panel>
  );
}

function Rank({ career: { rank, wins, next } }: { career: Career }): ReactNode {
  const t = useStrings(strings);
  const toNext = next && t.say("toNext", { count: next.wins - wins, strike_rank: next.rank });
  return (
    <div className="strike-rank">
      <strong>{useTranslator().say("strike.rank", { strike_rank: rank, wins })}</strong>
      {toNext && <ProgressBar value={wins} max={next.wins} label={toNext} />}
      <small className="dim">{toNext}</small>
    </div>
  );
}

export function Lobby({ career }: { career: Career }): ReactNode {
  const t = useStrings(strings);
  const words = useTranslator();
  const { bosses, rules } = career;
  const [picked, pick] = useState(() => (bosses.find(({ beaten }) => !beaten) ?? bosses[0])?.id);
  const boss = bosses.find(({ id }) => id === picked);
  return (
    <>
      <PageHeader
        icon="sword-clash"
        title={words.say("feature.strike")}
        subtitle={words.say("strike.pitch", { commitment: rules.commitment })}
      >
        <Rank career={career} />
      </PageHeader>
      <Parties career={career} />
      <div className="strike-roster" role="group" aria-label={t.say("bosses")}>
        {bosses.map(({ id, beaten }) => (
          <button
            key={id}
            type="button"
            style={tint(BOSS_LOOKS[id].color)}
            aria-pressed={id === picked}
            aria-label={t.name("boss", id)}
            title={t.name("boss", id)}
            onClick={() => pick(id)}
          >
            <BossArt boss={id} />
            {beaten && <Icon name="laurel-crown" label={t.say("beaten")} />}
          </button>
        ))}
      </div>
      {boss && <Challenge boss={boss} career={career} />}
    </>
  );
}
