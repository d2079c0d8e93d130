import type { ReactNode } from "react";
import { Link, useLocation, useParams } from "wouter";
import { Icon, Panel, ProgressBar, Tabs, tint, useFeature } from "guildhall/web";
import { useMe, useStrings, useTranslator } from "guildhall/web";
import type { LobbyView, RecordView } from "../index.ts";
import { Likeness } from "./art.tsx";
import { Collection } from "./Collection.tsx";
import { Daily } from "./Daily.tsx";
import { AgainstComputer, WithFriends } from "./friendly.tsx";
import { HowToPlay } from "./HowToPlay.tsx";
import { Leagues } from "./Leagues.tsx";
import { Marquee } from "./Marquee.tsx";
import { useClimb } from "./ranks.ts";
import { History } from "./replay/History.tsx";
import { strings } from "./strings.ts";
import type { Seating } from "./whereabouts.ts";
import "./lobby.css";

const TABS = [
  { id: "play", icon: "card-play" },
  { id: "daily", icon: "sunrise" },
  { id: "history", icon: "backward-time" },
  { id: "collection", icon: "card-random" },
  { id: "rules", icon: "book-cover" },
] as const;

function Standing({ record }: { record: RecordView }): ReactNode {
  const t = useStrings(strings);
  const me = useMe();
  const { rating, place, wins, abandoned, kots } = record;
  const losses = record.losses - abandoned;
  const { rank, goal, fraction } = useClimb(rating);
  return (
    <section className="hokm-standing" style={tint(rank.color)}>
      <Likeness avatar={me.equipped.avatar} image={me.image} />
      <div>
        <p>
          <strong>
            <Icon name="rank-3" /> {rank.name[t.locale]}
          </strong>
          <b>{t.say("rating", { rating })}</b>
          <Link href="/leaderboards/hokm_rating">
            {place === null ? t.say("board") : t.say("place", { place })}
          </Link>
        </p>
        <ProgressBar label={goal} value={fraction} color={rank.color} />
        <p className="dim">
          <small>{t.say("record", { wins, losses, kots, abandoned })}</small>
          <small>{goal}</small>
        </p>
      </div>
    </section>
  );
}

export function Lobby({ lobby, hear }: Seating & { lobby: LobbyView }): ReactNode {
  const t = useStrings(strings);
  const words = useTranslator();
  const [, navigate] = useLocation();
  const wanted = useParams().tab;
  const hasCosmetics = useFeature("hokm_cosmetics");
  const tabs = TABS.filter(({ id }) => id !== "collection" || hasCosmetics);
  const tab = tabs.find(({ id }) => id === wanted)?.id ?? "play";
  return (
    <>
      <Marquee title={t.say("title")}>
        <p className="hokm-online">{words.say("hokm.online", lobby.online)}</p>
      </Marquee>
      <Tabs
        label={t.say("sections")}
        tabs={tabs.map((each) => ({ ...each, label: t.say(each.id) }))}
        value={tab}
        onChange={(id) => navigate(id === "play" ? "/hokm" : `/hokm/${id}`, { replace: true })}
      >
        {tab === "play" && (
          <>
            <Standing record={lobby.record} />
            <Leagues lobby={lobby} hear={hear} />
            <div className="hokm-friendly">
              <AgainstComputer hear={hear} />
              <WithFriends hear={hear} />
            </div>
            <p className="dim">{t.say("unranked", { left: lobby.unrankedLeft })}</p>
          </>
        )}
        {tab === "daily" && <Daily hear={hear} />}
        {tab === "history" && <History />}
        {tab === "collection" && <Collection />}
        {tab === "rules" && (
          <Panel className="stack">
            <HowToPlay />
          </Panel>
        )}
      </Tabs>
    </>
  );
}
