import type { ReactNode } from "react";
import { defineStrings, LinkButton, Step, useRead, useStrings } from "guildhall/web";
import { PLANNER_COLOR, PLANS } from "./plans.ts";

const strings = defineStrings({
  en: { text: "{time} · {people, number} signed up", answer: "Answer", open: "Open" },
  fa: { text: "{time} · {people, number} نفر اسم نوشته‌اند", answer: "پاسخ", open: "دیدن" },
});

/** The next raid, if one is planned. */
export function PlannerStep(): ReactNode {
  const t = useStrings(strings);
  const plan = useRead(PLANS, { limit: 10 }).data?.data.find(({ status }) => status === "open");
  if (!plan) return null;
  const answered = plan.options.some(({ chosen }) => chosen);
  return (
    <Step
      icon="rally-the-troops"
      color={PLANNER_COLOR}
      title={t.isolate(plan.title)}
      text={t.say("text", { time: t.dateTime(plan.at), people: plan.coming })}
      waiting={answered}
    >
      <LinkButton href="/planner">{t.say(answered ? "open" : "answer")}</LinkButton>
    </Step>
  );
}
