import { useEffect, useId, useState, type ReactNode } from "react";
import { AmountField, amountOf, CurrencyField, Dialog, Loaded, ProgressBar } from "guildhall/web";
import { playerIdsOf, refresh, SelectField, StaffAction, useRead, useStrings } from "guildhall/web";
import { MODES, type Mode } from "../../rules/adjustment.ts";
import { strings } from "./strings.ts";

export function PayMany(): ReactNode {
  const t = useStrings(strings);
  const id = useId();
  const [begun, setBegun] = useState<number>();
  return (
    <>
      <StaffAction
        route="POST /v1/staff/adjustments"
        icon="coins-pile"
        title={t.say("manyTitle")}
        label={t.say("many")}
        confirm={t.say("manyTitle")}
        input={(valueOf) => ({
          mode: valueOf("mode") as Mode,
          currency: valueOf("currency"),
          amount: amountOf(valueOf("amount")),
          players: playerIdsOf(valueOf("players")).map((id) => ({ id })),
        })}
        onDone={({ result }) => setBegun(result.id)}
      >
        <p className="dim">{t.say("manyText")}</p>
        <div className="staff-filters">
          <SelectField
            name="mode"
            label={t.say("mode")}
            options={MODES.map((mode) => ({ id: mode, name: t.say(mode) }))}
          />
          <CurrencyField />
          <AmountField name="amount" label={t.say("amount")} zero />
        </div>
        <div className="field">
          <label htmlFor={id}>{t.say("ids")}</label>
          <textarea id={id} className="input staff-ids" name="players" dir="ltr" required />
          <small>{t.say("idsHint")}</small>
        </div>
      </StaffAction>
      {begun !== undefined && <Progress adjustment={begun} onClose={() => setBegun(undefined)} />}
    </>
  );
}

function Progress({ adjustment, onClose }: { adjustment: number; onClose: () => void }): ReactNode {
  const t = useStrings(strings);
  const [done, setDone] = useState(false);
  const job = useRead(
    "GET /v1/staff/adjustments/{adjustment}",
    { adjustment },
    { refetchInterval: done ? undefined : 700 },
  );
  if (job.data?.done && !done) setDone(true);
  useEffect(() => {
    if (done) refresh("GET /v1/staff/players");
  }, [done]);
  return (
    <Dialog title={t.say("manyTitle")} icon="coins-pile" onClose={onClose}>
      <Loaded of={job}>
        {({ handled, total, skipped, skippedIds = [] }) => (
          <>
            <ProgressBar value={handled} max={total} label={t.say("manyTitle")} />
            <p role="status">{t.say("progress", { done: handled - skipped, total, skipped })}</p>
            {skipped > 0 && (
              <p className="dim" dir="ltr">
                {skippedIds.join(", ")}
                {skipped > skippedIds.length && ", …"}
              </p>
            )}
          </>
        )}
      </Loaded>
    </Dialog>
  );
}
