import { useState, type ReactNode } from "react";
import { Link, useLocation, useParams, useSearchParams } from "wouter";
import { Avatar, Boundary, defineStrings, Empty, Icon, Loaded, PageHeader } from "guildhall/web";
import { ShowMore, Tabs, useContributions, useMe, usePaged, useRead } from "guildhall/web";
import { Button, LinkButton, useFeature, useRealm, useStrings, type RowOf } from "guildhall/web";
import { customBoards } from "./api.ts";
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
    everyone: "Everyone",
    friends: "Friends",
    among: "Whom to rank",
    noFriendScores: "Neither you nor a friend has a score here yet.",
    findFriends: "Find friends",
    level: "Level {level, number}",
  },
  fa: {
    title: "رده‌بندی",
    subtitle: "نام‌هایی که در تالار بر سر زبان‌هاست.",
    boards: "جدول‌ها",
    empty: "هنوز کسی امتیازی ندارد. صدر جدول منتظر شماست.",
    own: "رتبهٔ شما",
    unranked: "هنوز در این جدول نیستید.",
    everyone: "همه",
    friends: "دوستان",
    among: "رده‌بندی میان",
    noFriendScores: "شما و دوستانتان هنوز اینجا امتیازی ندارید.",
    findFriends: "پیدا کردن دوست",
    level: "سطح {level, number}",
  },
});

export default function Leaderboards(): ReactNode {
  const t = useStrings(strings);
  const custom = useContributions(customBoards);
  const boards = [
    ...useRealm().boards,
    ...custom.map(({ id, icon }) => ({ id, icon, name: t.name("board", id) })),
  ];
  const wanted = useParams().board;
  const [, navigate] = useLocation();
  const board = boards.find(({ id }) => id === wanted) ?? boards[0];
  const Custom = custom.find(({ id }) => id === board?.id)?.Board;
  const [query] = useSearchParams();
  const [among, setAmong] = useState(query.get("among") === "friends" ? "friends" : "everyone");
  const hasSwitch = useFeature("friends") && !Custom;
  const Ranking = hasSwitch && among === "friends" ? FriendsBoard : Board;
  return (
    <>
      <PageHeader icon="podium-winner" title={t.say("title")} subtitle={t.say("subtitle")}>
        {hasSwitch && (
          <div className="row" role="group" aria-label={t.say("among")}>
            {(["everyone", "friends"] as const).map((each) => (
              <Button
                key={each}
                size="small"
                variant={each === among ? "primary" : "secondary"}
                aria-pressed={each === among}
                onClick={() => setAmong(each)}
              >
                {t.say(each)}
              </Button>
            ))}
          </div>
        )}
      </PageHeader>
      {board && (
        <Tabs
          label={t.say("boards")}
          tabs={boards.map(({ id, name, icon }) => ({ id, label: name, icon }))}
          value={board.id}
          onChange={(id) => navigate(`/leaderboards/${id}`, { replace: true })}
        >
          {!Custom && <PeriodPanels board={board.id} />}
          {Custom ? (
            <Boundary>
              <Custom />
            </Boundary>
          ) : (
            <Ranking board={board.id} icon={board.icon} />
          )}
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
            <Places places={places} icon={icon} />
            <ShowMore list={list} />
          </>
        )
      }
    </Loaded>
  );
}

function FriendsBoard({ board, icon }: { board: string; icon: string }): ReactNode {
  const t = useStrings(strings);
  const list = usePaged("GET /v1/players/{id}/leaderboards/{board}/friends", { board, limit: 100 });
  return (
    <Loaded of={list}>
      {(places) => (
        <>
          {places.length === 0 ? (
            <Empty icon={icon} title={t.say("noFriendScores")} />
          ) : (
            <Places places={places} icon={icon} />
          )}
          <ShowMore list={list} />
          {places.length < 2 && (
            <LinkButton href="/friends" className="show-more" icon="three-friends">
              {t.say("findFriends")}
            </LinkButton>
          )}
        </>
      )}
    </Loaded>
  );
}

function Places({ places, icon }: { places: PlaceProps["place"][]; icon: string }): ReactNode {
  return (
    <Podium
      rows={places}
      keyOf={({ player }) => player.id}
      draw={(place, large) => <Place place={place} icon={icon} size={large ? 72 : undefined} />}
    />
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
