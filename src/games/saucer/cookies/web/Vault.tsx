import type { ReactNode } from "react";
import { defineStrings, Loaded, Money, useRead, useStrings } from "guildhall/web";
import { AmountField, amountOf, StaffAction, useMay } from "guildhall/web";
import "./vault.css";

const strings = defineStrings({
  en: {
    free: "Free now",
    jackpot: "Jackpot",
    reserved: "Reserved for open games",
    topUp: "Top up",
    topUpTitle: "Top up the vault",
    topUpHint: "These cookies are newly minted.",
    drain: "Drain",
    drainTitle: "Drain the vault",
    drainHint: "At most {free, number}. The less is free, the smaller the wagers that it covers.",
    amount: "Amount",
  },
  fa: {
    free: "آزاد در این لحظه",
    jackpot: "جک‌پات",
    reserved: "ذخیرهٔ بازی‌های باز",
    topUp: "واریز",
    topUpTitle: "واریز به خزانه",
    topUpHint: "این کلوچه‌ها تازه ساخته می‌شوند.",
    drain: "برداشت",
    drainTitle: "برداشت از خزانه",
    drainHint: "حداکثر {free, number}. هرچه موجودی آزاد کمتر باشد، سقف شرط‌ها پایین‌تر است.",
    amount: "مقدار",
  },
});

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
