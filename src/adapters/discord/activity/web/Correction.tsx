import { useState, type ReactNode } from "react";
import { AmountField, amountOf, Loaded, Panel, PlayerField, SelectField } from "guildhall/web";
import { StaffAction, useRead, useStrings } from "guildhall/web";
import { strings } from "./strings.ts";

const READ = "GET /v1/players/{id}/activity";
/** Each gives the same outcome when it is sent twice. */
const MODES = ["set", "level"] as const;

function Member({ player }: { player: string }): ReactNode {
  const t = useStrings(strings);
  return (
    <Loaded of={useRead(READ, {}, { player })}>
      {({ name, xp, level }) => (
        <div className="row">
          <p>{t.say("standing", { name: t.isolate(name), xp, level })}</p>
          <StaffAction
            route="POST /v1/staff/players/{id}/activity"
            player={player}
            input={(valueOf) => ({
              mode: MODES.find((mode) => mode === valueOf("mode")) ?? MODES[0],
              amount: amountOf(valueOf("amount")),
            })}
            stale={[READ]}
            {...{ title: t.say("correct"), label: t.say("change"), confirm: t.say("save") }}
          >
            <SelectField
              name="mode"
              label={t.say("what")}
              options={MODES.map((id) => ({ id, name: t.say(id === "set" ? "xp" : "level") }))}
            />
            <AmountField name="amount" label={t.say("to")} hint={t.say("correctHint")} zero />
          </StaffAction>
        </div>
      )}
    </Loaded>
  );
}

export function Correction(): ReactNode {
  const t = useStrings(strings);
  const [player, setPlayer] = useState<string | null>();
  return (
    <Panel icon="quill" title={t.say("correct")}>
      <div className="stack">
        <PlayerField onPick={setPlayer} />
        {player && <Member player={player} />}
      </div>
    </Panel>
  );
}
