import type { ReactNode } from "react";
import { Link } from "wouter";
import { Empty, Icon, LinkButton, Loaded, ShowMore } from "guildhall/web";
import { usePaged, useRead, useStrings, type RowOf } from "guildhall/web";
import { PAGE_SIZE, Podium } from "../../../../platform/leaderboards/web/api.ts";
import { OWN } from "./guild.ts";
import { Standard } from "./Standard.tsx";
import { strings } from "./strings.ts";

type Row = RowOf<"GET /v1/guilds">;

/** The guilds' tab of the Leaderboards page. */
export function GuildBoard(): ReactNode {
  const t = useStrings(strings);
  const list = usePaged("GET /v1/guilds", { limit: PAGE_SIZE });
  const name = useRead(OWN, {}).data?.guild?.id;
  const own = useRead("GET /v1/guilds", { name }, { enabled: name !== undefined }).data?.data[0];

  const draw = (
    { id, rank, banner, xp, level, size, places, ...guild }: Row,
    large: boolean,
  ): ReactNode => (
    <Link href={`/guilds/${id}`} className="place" data-rank={rank} data-own={id === name}>
      <span className="place-rank">{t.number(rank)}</span>
      <Standard banner={banner} size={large ? 120 : 48} />
      <span className="place-who">
        <bdi>{guild.name}</bdi>
        <small>{t.say(large ? "level" : "summary", { level, size, places })}</small>
      </span>
      <span className="place-score">
        <Icon name="upgrade" label={t.say("experience")} /> {t.number(xp)}
      </span>
    </Link>
  );

  return (
    <Loaded of={list}>
      {(rows) =>
        rows.length === 0 ? (
          <Empty icon="tattered-banner" title={t.say("none")}>
            <LinkButton href="/guild">{t.say("found")}</LinkButton>
          </Empty>
        ) : (
          <>
            {own && (
              <section className="places places-own">
                <h2>{t.say("yourGuild")}</h2>
                {draw(own, false)}
              </section>
            )}
            <Podium rows={rows} keyOf={({ id }) => id} draw={draw} />
            <ShowMore list={list} />
          </>
        )
      }
    </Loaded>
  );
}
