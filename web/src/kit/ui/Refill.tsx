import type { ReactNode } from "react";
import { useCountdown } from "../api/clock.ts";
import { useMe, useRealm } from "../api/contexts.ts";
import { useStrings } from "../i18n/words.ts";
import { strings } from "../strings.ts";

/** Follows the balance of a currency that refills: its cap, and the time to its next unit. */
export function Refill({ currency, brief }: { currency: string; brief?: boolean }): ReactNode {
  const t = useStrings(strings);
  const { refill } = useRealm().currencies.find(({ id }) => id === currency) ?? {};
  const { nextAt, fullAt } = useMe().refills[currency] ?? {};
  const [next, full] = [useCountdown(nextAt), useCountdown(fullAt)];
  if (!refill) return null;
  const wait = t.say("nextUnit", { amount: refill.amount, time: t.clock(next) });
  return (
    <>
      <span className="refill-cap">{t.say("cap", { cap: refill.upTo })}</span>
      {nextAt && (
        <small className="refill-wait" role="timer" aria-label={wait}>
          {brief ? t.clock(next) : `${wait} · ${t.say("fullIn", { time: t.clock(full) })}`}
        </small>
      )}
    </>
  );
}
