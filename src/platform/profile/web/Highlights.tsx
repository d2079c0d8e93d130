import type { ReactNode } from "react";
import { LinkButton, Loaded, Medallion, Panel, ProgressBar, useAll } from "guildhall/web";
import { useRarities, useRealm, useStrings } from "guildhall/web";
import type { Achievement } from "../../achievements/web/cards.tsx";
import { nearestOf } from "../../achievements/web/nearest.ts";
import { strings } from "./strings.ts";

const ACHIEVEMENTS = "GET /v1/players/{id}/achievements";
const SHOWN = 6;
const NEWEST = 3;

/** The newest unlocks, then those that are nearest, and older unlocks once few are left. */
function highlightsOf(rows: Achievement[], rarities: { id: string }[]): Achievement[] {
  const unlocked = rows
    .filter(({ unlockedAt }) => unlockedAt)
    .sort((a, b) => (b.unlockedAt ?? "").localeCompare(a.unlockedAt ?? ""));
  const newest = unlocked.splice(0, NEWEST);
  return [...newest, ...nearestOf(rows, rarities), ...unlocked].slice(0, SHOWN);
}

export function Highlights(): ReactNode {
  const t = useStrings(strings);
  const rarityOf = useRarities();
  const { rarities } = useRealm();
  const achievements = useAll(ACHIEVEMENTS, {});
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
            {highlightsOf(rows, rarities).map(
              ({ id, name, icon, rarity, unlockedAt, fraction, progress, goal }) => (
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
              ),
            )}
          </ul>
        )}
      </Loaded>
    </Panel>
  );
}
