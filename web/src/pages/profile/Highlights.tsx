import type { ReactNode } from "react";
import { LinkButton, Loaded, Medallion, Panel, ProgressBar, useAll } from "../../kit/index.ts";
import { useMe, useRarities, useStrings, type RowOf, useRefreshOn } from "../../kit/index.ts";
import { strings } from "./strings.ts";

const ACHIEVEMENTS = "GET /v1/players/{id}/achievements";
const SHOWN = 6;

type Achievement = RowOf<typeof ACHIEVEMENTS>;

/** The newest unlocks, then those that are nearest. */
const byInterest = (a: Achievement, b: Achievement): number =>
  (b.unlockedAt ?? "").localeCompare(a.unlockedAt ?? "") || b.fraction - a.fraction;

export function Highlights(): ReactNode {
  const t = useStrings(strings);
  const rarityOf = useRarities();
  const achievements = useAll(ACHIEVEMENTS, {});
  useRefreshOn(ACHIEVEMENTS, useMe().stats.achievements);
  const count = achievements.data?.length;
  if (count === 0) return null;
  const all = count && (
    <LinkButton href="/achievements" size="small">
      {t.say("all", { count })}
    </LinkButton>
  );
  return (
    <Panel title={t.say("achievements")} icon="trophy" action={all}>
      <Loaded of={achievements}>
        {(rows) => (
          <ul className="profile-highlights grid">
            {[...rows]
              .sort(byInterest)
              .slice(0, SHOWN)
              .map(({ id, name, icon, rarity, unlockedAt, fraction, progress, goal }) => (
                <li key={id}>
                  <Medallion icon={icon} color={rarityOf(rarity).color} dim={!unlockedAt} />
                  <div>
                    <strong>{name}</strong>
                    <small className="dim">
                      {unlockedAt
                        ? t.say("unlocked", { date: t.date(unlockedAt) })
                        : t.say("progress", { progress, goal })}
                    </small>
                    {!unlockedAt && <ProgressBar label={name} value={fraction} />}
                  </div>
                </li>
              ))}
          </ul>
        )}
      </Loaded>
    </Panel>
  );
}
