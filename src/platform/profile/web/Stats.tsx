import type { ReactNode } from "react";
import { Icon, Panel, useCard, useRealm, useStrings } from "guildhall/web";
import { strings } from "./strings.ts";

export function Stats({ playerId }: { playerId: string }): ReactNode {
  const t = useStrings(strings);
  const { categories } = useRealm();
  const stats = useCard(playerId).data?.stats;
  if (!stats) return null;
  const groups = categories
    .map((group) => ({
      ...group,
      rows: stats.filter(({ category = "general" }) => category === group.id),
    }))
    .filter(({ rows }) => rows.length > 0);
  return (
    <Panel title={t.say("stats")} icon="histogram">
      {groups.length === 0 && <p className="dim">{t.say("noStats")}</p>}
      <div className="profile-stats">
        {groups.map(({ id, name, icon, rows }) => (
          <section key={id}>
            <h3>
              <Icon name={icon} /> {name}
            </h3>
            <dl>
              {rows.map((stat) => (
                <div key={stat.id}>
                  <dt>{stat.name}</dt>
                  <dd>{t.number(stat.value)}</dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
      </div>
    </Panel>
  );
}
