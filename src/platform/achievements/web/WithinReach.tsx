import type { ReactNode } from "react";
import { defineStrings, LinkButton, Panel, useAll, useRealm, useStrings } from "guildhall/web";
import { AchievementCard } from "./cards.tsx";
import { nearestOf } from "./nearest.ts";

const strings = defineStrings({
  en: { nearest: "Within reach", all: "All achievements" },
  fa: { nearest: "در یک‌قدمی", all: "همهٔ دستاوردها" },
});

const NEAREST = 4;

export function WithinReach(): ReactNode {
  const t = useStrings(strings);
  const { data = [] } = useAll("GET /v1/players/{id}/achievements", {});
  const nearest = nearestOf(data, useRealm().rarities).slice(0, NEAREST);
  if (nearest.length === 0) return null;
  const all = (
    <LinkButton href="/achievements" size="small">
      {t.say("all")}
    </LinkButton>
  );
  return (
    <Panel title={t.say("nearest")} icon="trophy" action={all}>
      <ul className="grid plaques">
        {nearest.map((each) => (
          <AchievementCard key={each.id} achievement={each} />
        ))}
      </ul>
    </Panel>
  );
}
