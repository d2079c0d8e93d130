import { useDeferredValue, useState, type ReactNode } from "react";
import { Amounts, Empty, Loaded, PageHeader, Panel } from "guildhall/web";
import { ProgressBar, Tabs, useAll, useRealm, useStrings } from "guildhall/web";
import { AchievementCard, BadgeCard, type Achievement } from "./cards.tsx";
import { byNearness } from "./nearest.ts";
import { strings } from "./strings.ts";

// No category's id can hold a star.
const ALL = "*all";
const BADGES = "*badges";

/** These are drawn first, since all of them take a slow phone some seconds. */
const FIRST_SCREEN = 24;

const unlockedOf = (list: Achievement[]): Achievement[] =>
  list.filter(({ unlockedAt }) => unlockedAt);

export default function Achievements(): ReactNode {
  const t = useStrings(strings);
  const achievements = useAll("GET /v1/players/{id}/achievements", {});
  return (
    <>
      <PageHeader icon="trophy" title={t.say("title")} subtitle={t.say("subtitle")} />
      <Loaded of={achievements}>
        {(all) => (
          <>
            <Summary all={all} />
            <Shelves all={all} />
          </>
        )}
      </Loaded>
    </>
  );
}

function Summary({ all }: { all: Achievement[] }): ReactNode {
  const t = useStrings(strings);
  const [main] = useRealm().currencies;
  const unlocked = unlockedOf(all);
  const earned: Record<string, number> = main ? { [main.id]: 0 } : {};
  for (const [currency, amount] of unlocked.flatMap(({ reward }) => Object.entries(reward))) {
    earned[currency] = (earned[currency] ?? 0) + amount;
  }
  return (
    <Panel className="stack">
      <dl className="achievements-summary">
        <div>
          <dt>{t.say("unlockedCount")}</dt>
          <dd>{t.say("fraction", { part: unlocked.length, whole: all.length })}</dd>
        </div>
        <div>
          <dt>{t.say("earned")}</dt>
          <dd className="row">
            <Amounts amounts={earned} />
          </dd>
        </div>
      </dl>
      <ProgressBar value={unlocked.length} max={all.length} label={t.say("unlockedCount")} />
    </Panel>
  );
}

function Shelves({ all }: { all: Achievement[] }): ReactNode {
  const t = useStrings(strings);
  const { categories, rarities } = useRealm();
  const badges = useAll("GET /v1/badges", {}).data ?? [];
  const [tab, setTab] = useState(ALL);
  const drawn = useDeferredValue(Infinity, FIRST_SCREEN);
  const within = (id: string): Achievement[] =>
    all.filter(({ category }) => id === ALL || category === id);

  const tabs = [{ id: ALL, name: t.say("all"), icon: "laurels" }, ...categories]
    .filter(({ id }) => id === ALL || within(id).length > 0)
    .map(({ id, name, icon }) => {
      const badge = `${t.number(unlockedOf(within(id)).length)}/${t.number(within(id).length)}`;
      return { id, label: name, icon, badge };
    });
  const badgeTab = badges.length > 0 ? [{ id: BADGES, label: t.say("badges"), icon: "medal" }] : [];

  return (
    <Tabs label={t.say("categories")} tabs={[...tabs, ...badgeTab]} value={tab} onChange={setTab}>
      {tab === BADGES && <p className="dim">{t.say("badgesText")}</p>}
      {tab === ALL && all.length === 0 && <Empty icon="trophy" title={t.say("none")} />}
      <ul className="grid plaques">
        {tab === BADGES
          ? badges.map((row, index) => <BadgeCard key={row.badge?.id ?? index} {...row} />)
          : within(tab)
              .sort(byNearness(rarities))
              .slice(0, drawn)
              .map((each) => <AchievementCard key={each.id} achievement={each} />)}
      </ul>
    </Tabs>
  );
}
