import type { ReactNode } from "react";
import { Link, useLocation, useParams } from "wouter";
import { Avatar } from "../../../../web/src/card/index.ts";
import { defineStrings, Empty, Icon, Loaded, PageHeader } from "../../../../web/src/kit/index.ts";
import { ShowMore, Tabs, useFeature, useMe, usePaged } from "../../../../web/src/kit/index.ts";
import { useRead, useRealm, useStrings, type RowOf } from "../../../../web/src/kit/index.ts";
import { GuildBoard } from "../../../games/adventure/guilds/web/Board.tsx";
import { PeriodPanels } from "./Period.tsx";
import { PAGE_SIZE, Podium } from "./Podium.tsx";

const strings = defineStrings({
  en: {
    title: "Leaderboards",
    subtitle: "The names that the hall sings of.",
    boards: "Boards",
    empty: "Nobody has a score yet. The top place is there for the taking.",
    own: "Your place",
    unranked: "You are not on this board yet.",
    level: "Level {level, number}",
  },
  fa: {
    title: "رده‌بندی",
    subtitle: "نام‌هایی که در تالار بر سر زبان‌هاست.",
    boards: "جدول‌ها",
    empty: "هنوز کسی امتیازی ندارد. صدر جدول منتظر شماست.",
    own: "رتبهٔ شما",
    unranked: "هنوز در این جدول نیستید.",
    level: "سطح {level, number}",
  },
});

const GUILDS = "guilds";

export default function Leaderboards(): ReactNode {
  const t = useStrings(strings);
  const guilds = { id: GUILDS, name: t.name("board", GUILDS), icon: "knight-banner" };
  const boards = [...useRealm().boards, ...(useFeature(GUILDS) ? [guilds] : [])];
  const wanted = useParams().board;
  const [, navigate] = useLocation();
  const board = boards.find(({ id }) => id === wanted) ?? boards[0];
  return (
    <>
      <PageHeader icon="podium-winner" title={t.say("title")} subtitle={t.say("subtitle")} />
      {board && (
        <Tabs
          label={t.say("boards")}
          tabs={boards.map(({ id, name, icon }) => ({ id, label: name, icon }))}
          value={board.id}
          onChange={(id) => navigate(`/leaderboards/${id}`, { replace: true })}
        >
          {board !== guilds && <PeriodPanels board={board.id} />}
          {board === guilds ? <GuildBoard /> : <Board board={board.id} icon={board.icon} />}
        </Tabs>
      )}
    </>
  );
}

function Board({ board, icon }: { board: string; icon: string }): ReactNode {
  const t = useStrings(strings);
  const list = usePaged("GET /v1/leaderboards/{board}", { board, limit: PAGE_SIZE });
  const own = useRead("GET /v1/players/{id}/leaderboards/{board}", { board }).data;
  return (
    <Loaded of={list}>
      {(places) =>
        places.length === 0 ? (
          <Empty icon={icon} title={t.say("empty")} />
        ) : (
          <>
            {own && (
              <section className="places places-own" aria-label={t.say("own")}>
                <h2>{t.say("own")}</h2>
                {own.place ? <Place place={own.place} icon={icon} /> : <p>{t.say("unranked")}</p>}
              </section>
            )}
            <Podium
              rows={places}
              keyOf={({ player }) => player.id}
              draw={(place, large) => (
                <Place place={place} icon={icon} size={large ? 72 : undefined} />
              )}
            />
            <ShowMore list={list} />
          </>
        )
      }
    </Loaded>
  );
}

interface PlaceProps {
  place: RowOf<"GET /v1/leaderboards/{board}">;
  icon: string;
  size?: number;
}

function Place({ place: { rank, player, score }, icon, size = 40 }: PlaceProps): ReactNode {
  const t = useStrings(strings);
  const own = useMe().id === player.id;
  return (
    <Link href={`/p/${player.id}`} className="place" data-rank={rank} data-own={own}>
      <span className="place-rank">{t.number(rank)}</span>
      <Avatar name={player.name} equipped={player.equipped} image={player.image} size={size} />
      <span className="place-who">
        <bdi>{player.name}</bdi>
        <small>{t.say("level", { level: player.level })}</small>
      </span>
      <span className="place-score">
        <Icon name={icon} /> {t.number(score)}
      </span>
    </Link>
  );
}
