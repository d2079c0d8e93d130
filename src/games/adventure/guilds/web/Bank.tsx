import { useState, type ReactNode } from "react";
import { Button, Dialog, Field, Form, Icon, LinkButton, Money, Panel } from "guildhall/web";
import { parseAmount, playSound, ProgressBar, resolveAmount, tint, toast } from "guildhall/web";
import { useCommand, useMe, useStrings, useTranslator, Warning } from "guildhall/web";
import { CHANGES, type Guild } from "./guild.ts";
import { strings } from "./strings.ts";

const PRESETS = [200, 1000, 10_000];
/** A deposit of more than this share of a player's coins is confirmed first. */
const LARGE_SHARE = 0.25;

/** The raid at a glance, and the bank that pays for it. */
export function Bank({ guild }: { guild: Guild }): ReactNode {
  const t = useStrings(strings);
  const words = useTranslator();
  const coins = useMe().balances.coins ?? 0;
  const deposit = useCommand("POST /v1/players/{id}/guild/deposits", CHANGES);
  const [large, setLarge] = useState<number>();

  async function pay(amount: number): Promise<void> {
    if (!(await deposit.send({ amount }))) return;
    playSound("coin");
    setLarge(undefined);
  }
  async function give(amount: number): Promise<void> {
    const isLarge = amount > coins * LARGE_SHARE && amount <= coins;
    if (isLarge && deposit.unanswered?.amount !== amount) setLarge(amount);
    else await pay(amount);
  }
  async function giveTyped(text: string): Promise<void> {
    const amount = parseAmount(text);
    if (amount !== undefined) return give(resolveAmount(amount, coins));
    toast({ tone: "bad", title: words.refusal({ code: "invalid_amount", params: { text } }) });
  }

  return (
    <>
      <RaidCall guild={guild} />
      <Panel title={t.say("bank")} icon="locked-chest" className="guild-inline guild-bank">
        <p className="guild-hoard">
          <Icon name="open-treasure-chest" />
          <Money key={guild.bank} amount={guild.bank} />
        </p>
        <p className="dim">{t.say("bankText")}</p>
        <div className="row">
          {PRESETS.map((amount) => (
            <Button
              key={amount}
              size="small"
              disabled={amount > coins}
              pending={deposit.pending}
              onClick={() => give(amount)}
            >
              {t.say("deposit")} <Money amount={amount} />
            </Button>
          ))}
        </div>
        <Form onSubmit={(valueOf) => giveTyped(valueOf("amount"))}>
          <Field
            name="amount"
            label={t.say("amount")}
            inputMode="numeric"
            autoComplete="off"
            required
          />
          <Button type="submit" pending={deposit.pending}>
            {t.say("deposit")}
          </Button>
        </Form>
      </Panel>
      {large !== undefined && (
        <Dialog title={t.say("bank")} icon="locked-chest" onClose={() => setLarge(undefined)}>
          <Warning>{t.say("depositLarge", { amount: large })}</Warning>
          <div className="row">
            {/* Once the deposit is sent, keeping the coins can no longer be promised. */}
            <Button
              data-autofocus
              disabled={deposit.pending || deposit.unanswered !== undefined}
              onClick={() => setLarge(undefined)}
            >
              {t.say("keepCoins")}
            </Button>
            <Button variant="primary" pending={deposit.pending} onClick={() => pay(large)}>
              {t.say("deposit")} <Money amount={large} />
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}

function RaidCall({ guild: { raid } }: { guild: Guild }): ReactNode {
  const t = useStrings(strings);
  const running = raid?.status === "running" ? raid : undefined;
  return (
    <Panel className="guild-call" style={tint(running?.boss.color)}>
      <Icon name={running?.boss.icon ?? "beast-eye"} />
      <div>
        <h2>{running?.boss.name ?? t.say("noRaid")}</h2>
        {running && (
          <ProgressBar
            value={running.health}
            max={running.boss.health}
            label={t.say("bossHealth")}
            color="#ff4d5e"
          />
        )}
        <LinkButton href="/guild/raid" size="small" variant={running ? "primary" : "secondary"}>
          {t.say(running ? "toRaid" : "toBosses")}
        </LinkButton>
      </div>
    </Panel>
  );
}
