import { useState, type ReactNode } from "react";
import { Amounts, defineStrings, FeatureButton, Icon, Reveal, Step } from "guildhall/web";
import { useCommand, useCountdown, useRead, useStrings } from "guildhall/web";
import { CHANGES, STATE, type State } from "./game.ts";
import "./daily.css";

const strings = defineStrings({
  en: {
    daily: "Claim your daily reward",
    streak: "Day {streak, number} claimed",
    today: "Waiting for you:",
    tomorrow: "Tomorrow:",
    claim: "Claim",
    claimed: "Claimed",
    day: "Day {day, number}",
  },
  fa: {
    daily: "پاداش روزانه‌تان را بگیرید",
    streak: "پاداش روز {streak, number} را گرفتید",
    today: "منتظر شماست:",
    tomorrow: "پاداش فردا:",
    claim: "دریافت",
    claimed: "دریافت شده",
    day: "روز {day, number}",
  },
});

const amountsOf = ({ coins, cash }: State["daily"]["next"]): Record<string, number> =>
  cash > 0 ? { coins, cash } : { coins };

function Reward(reward: State["daily"]["next"]): ReactNode {
  return <Amounts amounts={amountsOf(reward)} />;
}

function Week({ streak, week }: State["daily"]): ReactNode {
  const t = useStrings(strings);
  return (
    <ol className="daily-week">
      {week.map(({ streak: day, ...reward }) => (
        <li key={day} data-claimed={day <= streak} data-next={day === streak + 1}>
          <small>{t.say("day", { day })}</small>
          <Icon
            name={day <= streak ? "check-mark" : reward.cash > 0 ? "locked-chest" : "present"}
            label={day <= streak ? t.say("claimed") : undefined}
          />
          <span>
            <Reward streak={day} {...reward} />
          </span>
        </li>
      ))}
    </ol>
  );
}

export function useClaimCount(): number {
  const daily = useRead(STATE, {}).data?.daily;
  return useCountdown(daily?.readyAt) === 0 && daily ? 1 : 0;
}

/** The daily reward as a step, and with `week` the days of its streak under it. */
export function Daily({ week }: { week?: boolean }): ReactNode {
  const t = useStrings(strings);
  const daily = useRead(STATE, {}).data?.daily;
  const claim = useCommand("POST /v1/players/{id}/daily", CHANGES);
  const waiting = useCountdown(daily?.readyAt) > 0;
  const [paid, setPaid] = useState<State["daily"]["next"]>();
  if (!daily) return null;
  return (
    <>
      <Step
        icon="open-treasure-chest"
        title={waiting ? t.say("streak", { streak: daily.streak }) : t.say("daily")}
        text={
          <>
            {t.say(waiting ? "tomorrow" : "today")} <Reward {...daily.next} />
          </>
        }
        waiting={waiting}
      >
        <FeatureButton
          feature="adventure"
          variant="primary"
          pending={claim.pending}
          readyAt={daily.readyAt}
          onClick={async () => setPaid((await claim.send({}))?.result)}
        >
          {t.say("claim")}
        </FeatureButton>
        {paid && (
          <Reveal
            title={t.say("streak", { streak: paid.streak })}
            gained={amountsOf(paid)}
            onClose={() => setPaid(undefined)}
          />
        )}
      </Step>
      {week && (
        <li>
          <Week {...daily} />
        </li>
      )}
    </>
  );
}
