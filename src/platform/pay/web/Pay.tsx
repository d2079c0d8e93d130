import { useState, type ReactNode } from "react";
import {
  AmountField,
  amountOf,
  Button,
  defineStrings,
  Dialog,
  Form,
  playSound,
} from "guildhall/web";
import {
  toast,
  useCard,
  useCommand,
  useMe,
  useRealm,
  useStrings,
  useTranslator,
} from "guildhall/web";

const strings = defineStrings({
  en: { pay: "Pay", payTo: "Pay {player}", held: "You have {money}." },
  fa: { pay: "پرداخت", payTo: "پرداخت به {player}", held: "{money} دارید." },
});

interface PaymentProps {
  to: { id: string; name: string };
  currency: string;
  onClose: () => void;
}

function Payment({ to, currency, onClose }: PaymentProps): ReactNode {
  const [t, words] = [useStrings(strings), useTranslator()];
  const held = useMe().balances[currency] ?? 0;
  const give = useCommand("POST /v1/players/{id}/transfers", { quiet: true });

  async function submit(amount: number): Promise<void> {
    if (!(await give.send({ to: to.id, currency, amount }))) return;
    playSound("coin");
    const title = words.say("pay.paid", { player: to.name, money: t.money(amount, currency) });
    toast({ tone: "good", icon: "present", title });
    onClose();
  }

  return (
    <Dialog title={t.say("payTo", { player: to.name })} icon="present" onClose={onClose}>
      <Form onSubmit={(valueOf) => submit(amountOf(valueOf("amount")))} refusal={give.refusal}>
        <AmountField
          name="amount"
          label={t.name("currency", currency)}
          hint={t.say("held", { money: t.money(held, currency) })}
          data-autofocus
        />
        <Button type="submit" variant="primary" pending={give.pending}>
          {t.say("pay")}
        </Button>
      </Form>
    </Dialog>
  );
}

export default function Pay({ player }: { player: string }): ReactNode {
  const t = useStrings(strings);
  const [isOpen, setOpen] = useState(false);
  const [me, to] = [useMe(), useCard(player).data];
  const currency = useRealm().currencies.find(({ transferable }) => transferable);
  if (!to || !currency || player === me.id) return null;
  return (
    <>
      <Button icon="present" onClick={() => setOpen(true)}>
        {t.say("pay")}
      </Button>
      {isOpen && <Payment to={to} currency={currency.id} onClose={() => setOpen(false)} />}
    </>
  );
}
