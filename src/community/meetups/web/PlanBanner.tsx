import type { ReactNode } from "react";
import { Button, defineStrings, useCommand, useFeature } from "guildhall/web";
import { useRead, useStrings, useTranslator } from "guildhall/web";

const NEWS = "GET /v1/players/{id}/plan-news";

const strings = defineStrings({ en: { seen: "Got it" }, fa: { seen: "متوجه شدم" } });

/** Stands over every page until the player has seen what became of a plan that they answered. */
export function PlanBanner(): ReactNode {
  const t = useStrings(strings);
  const words = useTranslator();
  const [news] = useRead(NEWS, {}, { enabled: useFeature("meetups") }).data?.data ?? [];
  const seen = useCommand("DELETE /v1/players/{id}/plan-news/{plan}", { stale: [NEWS] });
  if (!news) return null;
  const changes = news.changes.map((type) => words.say(`notice.${type}`));
  return (
    <p className="ribbon" role="status">
      {[...changes, t.isolate(news.title), t.dateTime(news.at)].join(" · ")}{" "}
      <Button size="small" pending={seen.pending} onClick={() => seen.send({ plan: news.plan })}>
        {t.say("seen")}
      </Button>
    </p>
  );
}
