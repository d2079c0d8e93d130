import type { ReactNode } from "react";
import { Button, defineStrings, Panel, useExplain } from "guildhall/web";
import { useRead, useStrings, Warning } from "guildhall/web";

const strings = defineStrings({
  en: {
    title: "Audit",
    text: "Checks every balance against its entries, and every reward, badge and reserve. A large realm takes minutes.",
    run: "Run the audit",
    clean: "Everything adds up.",
  },
  fa: {
    title: "حسابرسی",
    text: "هر موجودی را با سندهایش می‌سنجد، و هر پاداش، نشان و ذخیره را. در قلمرو بزرگ چند دقیقه طول می‌کشد.",
    run: "اجرای حسابرسی",
    clean: "همه‌چیز با هم می‌خواند.",
  },
});

export function Audit(): ReactNode {
  const t = useStrings(strings);
  const explain = useExplain();
  const { data, error, isFetching, refetch } = useRead("GET /v1/audit", {}, { enabled: false });
  return (
    <Panel className="stack" title={t.say("title")} icon="scales">
      <div className="staff-line">
        <p className="dim">{t.say("text")}</p>
        <Button pending={isFetching} onClick={() => refetch()}>
          {t.say("run")}
        </Button>
      </div>
      {error && <Warning>{explain(error)}</Warning>}
      {!isFetching && data?.ok && <p role="status">{t.say("clean")}</p>}
      {data?.problems.map(({ detail }, index) => (
        <Warning key={index}>
          <bdi>{detail}</bdi>
        </Warning>
      ))}
    </Panel>
  );
}
