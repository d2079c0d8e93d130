import type { ReactNode } from "react";
import { defineStrings, PagedTable, Panel, PlayerLink, Tag } from "guildhall/web";
import { usePaged, useStrings } from "guildhall/web";
import { LEAST_REPORTS, LISTED_DAYS } from "../rules/edge.ts";

const strings = defineStrings({
  en: {
    title: "Players at the limits’ edge",
    hint: "Your game reports these players’ results itself, and nearly all of their latest reports ({least, number} or more) were at a limit. They may be cheating, or very good. A player leaves the list after {days, number} days without a report.",
    none: "Nobody keeps to the edge.",
    player: "Player",
    seen: "What was seen",
    last: "Last report",
    frozen: "Frozen",
    max: "{field} at its highest",
    min: "{field} at its lowest",
    cooldown: "As soon as the cooldown ended",
    share: "{count, number} of the last {of, number} reports of {event}",
  },
  fa: {
    title: "بازیکنان لب مرز",
    hint: "نتیجهٔ این بازیکنان را خودِ بازی گزارش می‌کند و تقریباً همهٔ گزارش‌های اخیرشان ({least, number} یا بیشتر) لب مرز مجاز بوده است. شاید تقلب می‌کنند و شاید بسیار ماهرند. هر کس {days, number} روز گزارشی نفرستد از فهرست بیرون می‌رود.",
    none: "کسی لب مرز نمانده است.",
    player: "بازیکن",
    seen: "آنچه دیده شد",
    last: "آخرین گزارش",
    frozen: "مسدود",
    max: "{field} در بیشترین مقدار",
    min: "{field} در کمترین مقدار",
    cooldown: "درست در پایان زمان انتظار",
    share: "{count, number} از {of, number} گزارش اخیر {event}",
  },
});

export default function SuspectsSection(): ReactNode {
  const t = useStrings(strings);
  return (
    <Panel title={t.say("title")} icon="spy">
      <p className="dim">{t.say("hint", { least: LEAST_REPORTS, days: LISTED_DAYS })}</p>
      <PagedTable
        label={t.say("title")}
        empty={t.say("none")}
        list={usePaged("GET /v1/staff/suspects", { limit: 25 })}
        columns={[
          {
            title: t.say("player"),
            cell: ({ id, name, frozen }) => (
              <>
                <PlayerLink {...{ id, name }} />{" "}
                {frozen && <Tag color="#7de3ff">{t.say("frozen")}</Tag>}
              </>
            ),
          },
          {
            title: t.say("seen"),
            cell: ({ edges }) => (
              <div>
                {edges.map(({ event, limit, field, count, of }) => (
                  <div key={`${event} ${limit} ${field}`}>
                    {t.say(limit, { field })} <small>{t.say("share", { count, of, event })}</small>
                  </div>
                ))}
              </div>
            ),
          },
          { title: t.say("last"), cell: ({ lastAt }) => t.dateTime(lastAt) },
        ]}
      />
    </Panel>
  );
}
