import type { ReactNode } from "react";
import { defineStrings, Loaded, Panel, StaffAction, useRead, useStrings } from "guildhall/web";

const SALE = "GET /v1/sales";

const strings = defineStrings({
  en: {
    title: "Black Friday",
    running: "It is on until {date}, with up to {share} off.",
    next: "It is not on. The next one starts by itself on {date}; players are not told.",
    idle: "It is not on, and none is planned.",
    start: "Start it now",
    end: "End it now",
    startText: "Prices fall at once, and the whole realm is told.",
  },
  fa: {
    title: "جمعهٔ سیاه",
    running: "تا {date} با تخفیف تا {share} برقرار است.",
    next: "برقرار نیست. بعدی در {date} خودبه‌خود آغاز می‌شود؛ بازیکنان خبر ندارند.",
    idle: "برقرار نیست و برنامه‌ای هم برایش نیست.",
    start: "همین حالا آغاز شود",
    end: "همین حالا تمام شود",
    startText: "قیمت‌ها بی‌درنگ پایین می‌آید و همهٔ قلمرو خبردار می‌شود.",
  },
});

export default function Sales(): ReactNode {
  const t = useStrings(strings);
  const action = { input: {}, stale: [SALE], size: "medium", icon: "price-tag" } as const;
  return (
    <Panel title={t.say("title")} icon="price-tag">
      <Loaded of={useRead(SALE, {})}>
        {({ sale, nextAt }) =>
          sale ? (
            <div className="staff-line">
              <p>
                {t.say("running", {
                  date: t.dateTime(sale.endsAt),
                  share: t.percent(sale.percent / 100),
                })}
              </p>
              <StaffAction {...action} route="DELETE /v1/sales" title={t.say("end")} danger />
            </div>
          ) : (
            <div className="staff-line">
              <p>{nextAt ? t.say("next", { date: t.dateTime(nextAt) }) : t.say("idle")}</p>
              <StaffAction
                {...action}
                route="POST /v1/sales"
                title={t.say("start")}
                variant="primary"
              >
                <p>{t.say("startText")}</p>
              </StaffAction>
            </div>
          )
        }
      </Loaded>
    </Panel>
  );
}
