import type { ReactNode } from "react";
import { Button, Money, Panel, playSound, toast, useCommand, useRead } from "guildhall/web";
import { useStrings, useTranslator } from "guildhall/web";
import { strings } from "./strings.ts";

const WORK = "GET /v1/players/{id}/work";

export function Work(): ReactNode {
  const [t, words] = [useStrings(strings), useTranslator()];
  const { currency = "", jobs = [] } = useRead(WORK, {}).data ?? {};
  const work = useCommand("POST /v1/players/{id}/work", { stale: [WORK] });
  if (jobs.length === 0) return null;
  const [readyAt] = jobs.map((job) => job.readyAt ?? "").sort();

  async function collect(): Promise<void> {
    const reply = await work.send({});
    if (!reply) return;
    const money = t.money(reply.result.amount, currency);
    playSound("coin");
    toast({ tone: "good", icon: "receive-money", title: words.say("activity.paid", { money }) });
  }

  return (
    <Panel icon="receive-money" title={t.say("work")}>
      <ul className="activity-rows">
        {jobs.map(({ role, roleName, min, max, seconds }) => (
          <li key={role}>
            <span className="activity-row-name">
              {role
                ? t.say("salary", { name: t.isolate(roleName ?? t.say("someRole")) })
                : t.say("wage")}
              <small className="dim">
                {t.say(min < max ? "range" : "every", { min, max, wait: seconds })}
              </small>
            </span>
            <Money amount={max} currency={currency} />
          </li>
        ))}
      </ul>
      <Button variant="primary" pending={work.pending} readyAt={readyAt || null} onClick={collect}>
        {t.say("collect")}
      </Button>
    </Panel>
  );
}
