import { Icon, Loaded, Medallion, ProgressBar, Tag, tint, useRarities } from "../kit/index.ts";
import { useRead, useRealm, useTranslator, type Read, type Reply } from "../kit/index.ts";
import type { ReactNode } from "react";
import { outfitOf } from "../../../src/platform/profile/rules/outfit.ts";
import { framed, Portrait } from "./Avatar.tsx";
import "./card.css";

const CARD = "GET /v1/players/{id}/card";
const STAT_LIMIT = 4;

export type Card = Reply<typeof CARD>;

/** A player's card. One's own is fetched again whenever something on it may have changed. */
export function useCard(playerId: string): Read<Card> {
  return useRead(CARD, {}, { player: playerId });
}

interface ProfileCardProps {
  playerId: string;
  /** An item to try on, such as a row of the catalog. */
  preview?: Card["worn"][number];
  /** Leaves out the stats, badges and medals. */
  compact?: boolean;
}

export function ProfileCard({ playerId, ...props }: ProfileCardProps): ReactNode {
  return <Loaded of={useCard(playerId)}>{(card) => <Face card={card} {...props} />}</Loaded>;
}

function Face(props: Omit<ProfileCardProps, "playerId"> & { card: Card }): ReactNode {
  const { card, preview, compact } = props;
  const t = useTranslator();
  const rarityOf = useRarities();
  const { picture, title, frame, trinkets } = outfitOf(card.worn.concat(preview ?? []));
  const image = preview?.slot === "picture" ? null : card.image;
  const { into, span } = card.levelProgress;
  const hasTwoLevels = useRealm().features.includes("activity");
  const level = t.say(hasTwoLevels ? "card.game_level" : "card.level", { level: card.level });
  return (
    <article
      className="profile-card framed"
      aria-label={t.say("card.of", { player: card.name })}
      {...framed(frame)}
    >
      {frame.halo && <span className="profile-card-halo" />}
      <div className="profile-card-head">
        <Portrait
          name={card.name}
          picture={picture?.id}
          image={image}
          frame={frame}
          size="var(--portrait)"
        />
        <div className="profile-card-words">
          <p className="profile-card-name">
            <bdi>{card.name}</bdi>
          </p>
          {title && <p className="profile-card-title">{title}</p>}
          <p className="row">
            {card.ranks.map(({ id, name, icon, color }) => (
              <Tag key={id} color={color}>
                <Icon name={icon} />
                <span>{name}</span>
              </Tag>
            ))}
            {trinkets.map(({ id, name, rarity, look }) => (
              <Tag key={id} color={look.colors[0] ?? rarityOf(rarity).color}>
                {look.icon && <Icon name={look.icon} />}
                <span>{name}</span>
              </Tag>
            ))}
          </p>
        </div>
      </div>
      <div>
        <p className="profile-card-level row">
          <strong>{level}</strong>
          {card.rank !== null && <strong>{t.say("card.rank", { rank: card.rank })}</strong>}
          <small>
            {span === null ? t.say("card.top_level") : t.say("card.xp", { into, span })}
          </small>
        </p>
        <ProgressBar label={level} value={span === null ? 1 : into / span} color={frame.light} />
      </div>
      {!compact && <Record card={card} />}
    </article>
  );
}

function Record({ card: { stats, badges, medals } }: { card: Card }): ReactNode {
  const t = useTranslator();
  // Medals shrink as they multiply, so that a full collection takes little more room than a few.
  const size = Math.round(Math.min(48, Math.max(26, 250 / Math.sqrt(medals.length))));
  return (
    <>
      {stats.length > 0 && (
        <dl className="profile-card-stats">
          {stats.slice(0, STAT_LIMIT).map(({ id, name, value }) => (
            <div key={id}>
              <dt>{name}</dt>
              <dd>{t.compact(value)}</dd>
            </div>
          ))}
        </dl>
      )}
      {badges.length > 0 && (
        <ul
          className="profile-card-badges row"
          aria-label={t.say("card.badges", { count: badges.length })}
        >
          {badges.map(({ id, name, icon, color }) => (
            <li key={id} style={tint(color)}>
              <Icon name={icon} /> {name}
            </li>
          ))}
        </ul>
      )}
      <div>
        <small>{t.say("card.medals", { count: medals.length })}</small>
        <ul className="profile-card-medals" style={{ fontSize: size }}>
          {medals.map(({ id, name, icon, rarity, color }) => (
            <li key={id} title={`${name} · ${t.name("rarity", rarity)}`}>
              <Medallion icon={icon} color={color} size={size} />
              <span className="visually-hidden">{name}</span>
            </li>
          ))}
        </ul>
      </div>
    </>
  );
}
