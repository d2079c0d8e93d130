import type { ReactNode } from "react";
import { AmountField, amountOf, CurrencyField, Empty, Loaded, StaffAction } from "guildhall/web";
import { useMay, useRead, useStrings, useTranslator } from "guildhall/web";
import {
  DurationField,
  durationOf,
  RequirementFields,
} from "../../../../platform/offers/web/api.ts";
import { requirementsOf } from "../../../../platform/offers/web/api.ts";
import { Pot, Wins } from "../../web/parts.tsx";
import { strings } from "../../web/strings.ts";

const LOTTERY = "GET /v1/staff/lottery";
const stale = [LOTTERY] as const;

function Start({ currencies }: { currencies: string[] }): ReactNode {
  const t = useStrings(strings);
  const words = useTranslator();
  return (
    <StaffAction
      route="POST /v1/staff/lottery"
      input={(valueOf) => ({
        ticketPrice: amountOf(valueOf("ticketPrice")),
        currency: valueOf("currency"),
        every: durationOf(valueOf, "every") ?? "",
        firstDrawIn: durationOf(valueOf, "first"),
        maxTickets: amountOf(valueOf("maxTickets")),
        feePercent: amountOf(valueOf("feePercent")),
        requires: requirementsOf(valueOf),
      })}
      stale={stale}
      title={t.say("start")}
      variant="primary"
    >
      <div className="offers-pair">
        <AmountField name="ticketPrice" label={t.say("ticketPrice")} />
        <CurrencyField
          options={currencies.map((id) => ({ id, name: words.name("currency", id) }))}
        />
      </div>
      <DurationField name="every" label={t.say("every")} initial="1d" />
      <DurationField name="first" label={t.say("first")} placeholder={t.say("asUsual")} />
      <div className="offers-pair">
        <AmountField name="maxTickets" label={t.say("maxTickets")} defaultValue={100} />
        <AmountField name="feePercent" label={t.say("feePercent")} defaultValue={10} zero />
      </div>
      <RequirementFields />
    </StaffAction>
  );
}

export default function LotterySection(): ReactNode {
  const t = useStrings(strings);
  const words = useTranslator();
  const isAdmin = useMay()("admin");
  return (
    <Loaded of={useRead(LOTTERY, {})}>
      {({ round, wins, currencies }) => (
        <div className="stack">
          {round ? (
            <Pot round={round}>
              {isAdmin && (
                <StaffAction
                  route="DELETE /v1/staff/lottery"
                  input={{}}
                  stale={stale}
                  title={t.say("stop")}
                  danger
                >
                  <p>{t.say("stopText")}</p>
                </StaffAction>
              )}
            </Pot>
          ) : (
            <Empty icon="ticket" title={words.say("refusal.no_lottery")}>
              {isAdmin && <Start currencies={currencies} />}
            </Empty>
          )}
          <Wins wins={wins} />
        </div>
      )}
    </Loaded>
  );
}
