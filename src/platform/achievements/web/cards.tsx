import type { ReactNode } from "react";
import { Link } from "wouter";
import { Bundle, Icon, ItemArt, Medallion, ProgressBar, RarityTag, tint } from "guildhall/web";
import { useRarities, useStrings, type RowOf } from "guildhall/web";
import { strings } from "./strings.ts";
import "./achievements.css";

export type Achievement = RowOf<"GET /v1/players/{id}/achievements">;

interface PlaqueProps {
  of: Pick<Achievement, "name" | "description" | "icon"> & { rarity?: string };
  won: boolean;
  children?: ReactNode;
}

function Plaque({
  of: { name, description, icon, rarity },
  won,
  children,
}: PlaqueProps): ReactNode {
  const { color } = useRarities()(rarity ?? "");
  return (
    <li className="plaque" data-won={won} style={tint(color)}>
      <Medallion icon={icon} color={color} size={64} dim={!won} />
      <div>
        <p className="plaque-line">
          <strong>{name}</strong>
          {rarity && <RarityTag rarity={rarity} />}
        </p>
        {description && <p className="dim">{description}</p>}
        {children}
      </div>
    </li>
  );
}

export function AchievementCard({ achievement }: { achievement: Achievement }): ReactNode {
  const t = useStrings(strings);
  const { name, rarity, progress, goal, fraction, gives, items, unlockedAt } = achievement;
  const { color } = useRarities()(rarity);
  // The items that it is sure to bring are shown larger.
  const others = Object.entries(gives).filter(
    ([id, amount]) => amount !== 1 || !items.includes(id),
  );
  return (
    <Plaque of={achievement} won={unlockedAt !== null}>
      <ProgressBar value={fraction} label={name} color={color} />
      <p className="plaque-line">
        {unlockedAt ? (
          <span>
            <Icon name="check-mark" color="var(--good)" />{" "}
            {t.say("unlockedOn", { date: t.date(unlockedAt) })}
          </span>
        ) : (
          <span className="dim">
            <Icon name="padlock" label={t.say("locked")} />{" "}
            {t.say("fraction", { part: progress, whole: goal })}
          </span>
        )}
        <Bundle of={Object.fromEntries(others)} />
        {items.map((item) => (
          <span key={item} className="plaque-prize">
            <ItemArt item={item} /> {t.name("item", item)}
          </span>
        ))}
      </p>
    </Plaque>
  );
}

export function BadgeCard({ badge, owner }: RowOf<"GET /v1/badges">): ReactNode {
  const t = useStrings(strings);
  const secret = { name: t.say("hidden"), description: t.say("hiddenText"), icon: "uncertainty" };
  return (
    <Plaque of={badge ?? secret} won={owner !== null}>
      {owner ? (
        <p className="plaque-line">
          {owner.id === null ? (
            <span>{owner.name}</span>
          ) : (
            <Link href={`/p/${owner.id}`}>
              <bdi>{owner.name}</bdi>
            </Link>
          )}
          {t.date(owner.at)}
        </p>
      ) : (
        badge && <p>{t.say("unclaimed")}</p>
      )}
    </Plaque>
  );
}
