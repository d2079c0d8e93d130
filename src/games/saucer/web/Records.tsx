import { useState, type ReactNode } from "react";
import { Loaded, Medallion, Panel, ProgressBar, Tabs, useAll, useRarities } from "guildhall/web";
import { useRead, useStrings, useTranslator, type Reply, type RowOf } from "guildhall/web";
import type { Room } from "./rooms.ts";
import { strings } from "./strings.ts";
import "./records.css";

type Page = Reply<"GET /v1/players/{id}/cookies/profile">["pages"][number];
type Achievement = RowOf<"GET /v1/players/{id}/achievements">;

interface PrizeProps {
  prize: { name: string; description?: string; icon: string; rarity: string };
  won: boolean;
  children?: ReactNode;
}

function Prize({ prize, won, children }: PrizeProps): ReactNode {
  const { color } = useRarities()(prize.rarity);
  return (
    <li className="saucer-prize" data-won={won}>
      <Medallion icon={prize.icon} color={color} dim={!won} />
      <div>
        <strong>{prize.name}</strong>
        <p className="dim">{prize.description}</p>
        {children}
      </div>
    </li>
  );
}

function Badges(): ReactNode {
  const words = useTranslator();
  const description = words.say("badges.hidden");
  const blank = { name: "???", description, icon: "uncertainty", rarity: "common" };
  return (
    <Loaded of={useAll("GET /v1/badges", {})}>
      {(badges) => (
        <ul className="grid">
          {badges.map(({ badge, owner }, place) => (
            <Prize key={place} prize={badge ?? blank} won={owner !== null}>
              {badge && (
                <small>
                  {owner
                    ? words.say("badges.owner", { player: owner.name })
                    : words.say("badges.unclaimed")}
                </small>
              )}
            </Prize>
          ))}
        </ul>
      )}
    </Loaded>
  );
}

function Category({ page, achievements }: { page: Page; achievements: Achievement[] }): ReactNode {
  const words = useTranslator();
  return (
    <>
      <dl className="saucer-stats">
        {page.stats.map(({ id, name, value }) => (
          <div key={id}>
            <dt>{name}</dt>
            <dd>{words.number(value)}</dd>
          </div>
        ))}
      </dl>
      <ul className="grid">
        {achievements
          .filter(({ category, badge }) => category === page.id && !badge)
          .map((each) => (
            <Prize key={each.id} prize={each} won={each.unlockedAt !== null}>
              {each.unlockedAt ? (
                <small>{words.say("achievements.unlocked")}</small>
              ) : (
                <ProgressBar value={each.fraction} label={each.name} />
              )}
            </Prize>
          ))}
      </ul>
    </>
  );
}

function Book({ pages }: { pages: Page[] }): ReactNode {
  const t = useStrings(strings);
  const words = useTranslator();
  const [tab, setTab] = useState(pages[0]?.id ?? "badges");
  const achievements = useAll("GET /v1/players/{id}/achievements", {}).data ?? [];
  const counted = new Set(pages.flatMap((page) => page.achievements));
  const unlocked = achievements.filter(
    ({ id, unlockedAt }) => unlockedAt && counted.has(id),
  ).length;
  const summary = words.say("achievements.summary", { unlocked, total: counted.size });
  const page = pages.find(({ id }) => id === tab);
  const tabs = pages.map(({ id, name, icon }) => ({ id, label: name, icon }));
  const badges = { id: "badges", label: words.say("badges.title"), icon: "ribbon-medal" };
  return (
    <>
      <Panel title={t.say("collection")} icon="book-pile" action={summary}>
        <ProgressBar value={unlocked} max={counted.size} label={summary} />
      </Panel>
      <div className="stack saucer-book">
        <Tabs label={t.say("collection")} tabs={[...tabs, badges]} value={tab} onChange={setTab}>
          {page ? <Category page={page} achievements={achievements} /> : <Badges />}
        </Tabs>
      </div>
    </>
  );
}

export const records: Room = {
  id: "records",
  title: { en: "Stats and badges", fa: "آمار و نشان‌ها" },
  icon: "laurels-trophy",
  color: "#ffc845",
  Pitch: function Pitch() {
    return useStrings(strings).say("recordsPitch");
  },
  Inside: function Records() {
    const profile = useRead("GET /v1/players/{id}/cookies/profile", {});
    return <Loaded of={profile}>{({ pages }) => <Book pages={pages} />}</Loaded>;
  },
};
