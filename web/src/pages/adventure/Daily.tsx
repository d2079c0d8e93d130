import type { ReactNode } from "react";
import { Button, Icon, Money, Panel, playSound, useCommand, useStrings } from "../../kit/index.ts";
import { CHANGES, useGame } from "./game.ts";
import { strings } from "./strings.ts";

export function Daily(): ReactNode {
  const t = useStrings(strings);
  const { readyAt, streak, week } = useGame().state.daily;
  const claim = useCommand("POST /v1/players/{id}/daily", CHANGES);
  const button = (
    <Button
      variant="primary"
      pending={claim.pending}
      readyAt={readyAt}
      onClick={async () => (await claim.send({})) && playSound("coin")}
    >
      {t.say("claim")}
    </Button>
  );
  return (
    <Panel title={t.say("daily", { streak })} icon="present" action={button}>
      <ol className="hunt-week">
        {week.map(({ streak: day, coins, cash }) => (
          <li key={day} data-claimed={day <= streak} data-next={day === streak + 1}>
            <small>{t.say("day", { day })}</small>
            <Icon
              name={day <= streak ? "check-mark" : cash > 0 ? "locked-chest" : "present"}
              label={day <= streak ? t.say("claimed") : undefined}
            />
            <span>
              <Money amount={coins} /> {cash > 0 && <Money amount={cash} currency="cash" />}
            </span>
          </li>
        ))}
      </ol>
    </Panel>
  );
}
