import type { ReactNode } from "react";
import { Embers, Icon, Loaded, Money, ProgressBar, Tag, Torch, useAll } from "guildhall/web";
import { useStrings } from "guildhall/web";
import { AchievementCard } from "../../../../platform/achievements/web/api.ts";
import { ACHIEVEMENTS, type Guild } from "./guild.ts";
import { Standard } from "./Standard.tsx";
import { strings } from "./strings.ts";
import "./guild.css";

/** The header of a guild's page: its banner, name, level and stats. */
export function Hearth({ guild, compact }: { guild: Guild; compact?: boolean }): ReactNode {
  const t = useStrings(strings);
  const { name, banner, level, levelProgress, size, places, raidsWon, attackBonus } = guild;
  const { into, span } = levelProgress;
  return (
    <header className="guild-hearth" data-compact={compact}>
      <Embers />
      <Torch />
      <Standard banner={banner} size="var(--standard)" />
      <div className="guild-hearth-words">
        <h1 className="gilded">
          <bdi>{name}</bdi>
        </h1>
        <p className="guild-level">
          <strong>{t.say("level", { level })}</strong>
          <small>{span ? t.say("xp", { into, span }) : t.say("topLevel")}</small>
        </p>
        <ProgressBar value={span ? into / span : 1} label={t.say("level", { level })} />
        <p className="row guild-figures">
          <Tag>
            <Icon name="three-friends" /> {t.say("size", { size, places })}
          </Tag>
          <Tag>
            <Icon name="locked-chest" label={t.say("bank")} /> <Money amount={guild.bank} />
          </Tag>
          <Tag>
            <Icon name="crossed-swords" /> {t.say("raidsWon", { count: raidsWon })}
          </Tag>
          {attackBonus > 0 && (
            <Tag color="var(--good)">
              <Icon name="upgrade" /> {t.say("bonus", { percent: attackBonus })}
            </Tag>
          )}
        </p>
      </div>
      <Torch />
    </header>
  );
}

export function Trophies({ guild }: { guild: Guild }): ReactNode {
  const t = useStrings(strings);
  return (
    <Loaded of={useAll(ACHIEVEMENTS, { guild: guild.id })}>
      {(all) => (
        <>
          <p className="dim">
            {t.say("unlocked", {
              count: all.filter(({ unlockedAt }) => unlockedAt).length,
              total: all.length,
            })}
          </p>
          <ul className="grid plaques">
            {all.map((each) => (
              <AchievementCard key={each.id} achievement={each} />
            ))}
          </ul>
        </>
      )}
    </Loaded>
  );
}
