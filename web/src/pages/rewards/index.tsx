import type { ReactNode } from "react";
import { useWebs } from "../../kit/features/registry.ts";
import { defineStrings, PageHeader, Part, useStrings } from "../../kit/index.ts";
import { useClaimTotal } from "../../shell/counts.tsx";
import { GameLook } from "../home/Step.tsx";
import "./rewards.css";

const strings = defineStrings({
  en: {
    title: "Rewards",
    waiting:
      "{count, plural, =0 {You have claimed everything for now.} one {One reward waits for you.} other {# rewards wait for you.}}",
  },
  fa: {
    title: "پاداش‌ها",
    waiting: "{count, plural, =0 {فعلاً همه را گرفته‌اید.} other {# پاداش منتظر شماست.}}",
  },
});

/** The steps of every feature that has something to claim. */
export default function Rewards(): ReactNode {
  const t = useStrings(strings);
  const count = useClaimTotal();
  return (
    <>
      <PageHeader icon="present" title={t.say("title")} subtitle={t.say("waiting", { count })} />
      <ul className="steps rewards-steps">
        {useWebs().map(
          ({ feature, home }) =>
            home?.useClaimCount && (
              <GameLook key={feature} value={home.card}>
                <Part of={home.FirstSteps} />
                <Part of={home.Steps ?? (home.FirstSteps ? undefined : home.card?.Next)} />
              </GameLook>
            ),
        )}
      </ul>
    </>
  );
}
