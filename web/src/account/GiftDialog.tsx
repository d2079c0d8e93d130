import { useState, type ReactNode } from "react";
import { parseAmount, resolveAmount } from "../../../src/i18n/amounts.ts";
import type { CommandOptions } from "../kit/api/commands.ts";
import { Button, defineStrings, Dialog, Field, Form, playSound, toast } from "../kit/index.ts";
import { useCommand, useMe, useStrings } from "../kit/index.ts";

const strings = defineStrings({
  en: {
    held: "You have {money}. You can also type half or all.",
    notAnAmount: "Type an amount like 500, 2.5k, half or all.",
  },
  fa: {
    held: "{money} دارید. «نصف» یا «همه» هم می‌شود نوشت.",
    notAnAmount: "مبلغی مثل ۵۰۰ یا «نصف» یا «همه» بنویسید.",
  },
});

interface GiftProps extends Pick<CommandOptions, "stale"> {
  /** A player's id. */
  to: string;
  currency: string;
  title: string;
  /** The label of its button. */
  confirm: string;
  /** Words the toast that follows. */
  sayGiven: (amount: number) => string;
  onClose: () => void;
}

/** Asks how much of a currency to give another player, and gives it. */
export function GiftDialog(props: GiftProps): ReactNode {
  const { to, currency, title, confirm, sayGiven, stale, onClose } = props;
  const t = useStrings(strings);
  const held = useMe().balances[currency] ?? 0;
  // The hold keeps the shown balance, so that "half" is the same amount on a second press.
  const give = useCommand("POST /v1/players/{id}/transfers", { stale, quiet: true, hold: true });
  const [unclear, setUnclear] = useState(false);

  async function submit(typed: string): Promise<void> {
    const amount = resolveAmount(parseAmount(typed) ?? 0, held);
    setUnclear(amount === 0);
    if (amount === 0 || !(await give.send({ to, currency, amount }))) return;
    playSound("coin");
    toast({ tone: "good", icon: "present", title: sayGiven(amount) });
    onClose();
  }

  return (
    <Dialog title={title} icon="present" onClose={onClose}>
      <Form
        onSubmit={(valueOf) => submit(valueOf("amount"))}
        refusal={unclear ? t.say("notAnAmount") : give.refusal}
      >
        <Field
          name="amount"
          label={t.name("currency", currency)}
          hint={t.say("held", { money: t.money(held, currency) })}
          autoComplete="off"
          data-autofocus
        />
        <Button type="submit" variant="primary" pending={give.pending}>
          {confirm}
        </Button>
      </Form>
    </Dialog>
  );
}
