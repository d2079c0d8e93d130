import type { ReactNode } from "react";
import { Loaded, Money, useRead, useStrings } from "guildhall/web";
import { AmountField, amountOf, StaffAction, useMay } from "guildhall/web";
import { strings } from "./strings.ts";

const VAULT = "GET /v1/vault";
const ADJUST = { route: "POST /v1/staff/vault", stale: [VAULT, "GET /v1/staff/economy"] } as const;

/** What the vault's balance is made of now, and the ways to change it. */
export function Vault(): ReactNode {
  const t = useStrings(strings);
  const may = useMay();
  return (
    <Loaded of={useRead(VAULT, {})}>
      {(vault) => (
        <>
          <dl className="economy-vault">
            {(["free", "jackpot", "reserved"] as const).map((part) => (
              <div key={part}>
                <dt>{t.say(part)}</dt>
                <dd>
                  <Money amount={vault[part]} currency="cookies" />
                </dd>
              </div>
            ))}
          </dl>
          {may("admin") && (
            <div className="row">
              {(["topUp", "drain"] as const).map((way) => (
                <StaffAction
                  key={way}
                  {...ADJUST}
                  title={t.say(`${way}Title`)}
                  label={t.say(way)}
                  danger={way === "drain"}
                  input={(valueOf) => ({
                    amount: amountOf(valueOf("amount")) * (way === "drain" ? -1 : 1),
                  })}
                >
                  <AmountField
                    name="amount"
                    label={t.say("amount")}
                    hint={t.say(`${way}Hint`, { free: vault.free })}
                  />
                </StaffAction>
              ))}
            </div>
          )}
        </>
      )}
    </Loaded>
  );
}
