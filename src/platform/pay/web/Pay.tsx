import { useState, type ReactNode } from "react";
import { Button, defineStrings, GiftDialog, useCard, useMe, useRealm } from "guildhall/web";
import { useStrings, useTranslator } from "guildhall/web";

const strings = defineStrings({
  en: { pay: "Pay", payTo: "Pay {player}" },
  fa: { pay: "پرداخت", payTo: "پرداخت به {player}" },
});

export default function Pay({ player }: { player: string }): ReactNode {
  const [t, words] = [useStrings(strings), useTranslator()];
  const [isOpen, setOpen] = useState(false);
  const [me, to] = [useMe(), useCard(player).data];
  const currency = useRealm().currencies.find(({ transferable }) => transferable)?.id;
  if (!to || !currency || player === me.id) return null;
  return (
    <>
      <Button icon="present" onClick={() => setOpen(true)}>
        {t.say("pay")}
      </Button>
      {isOpen && (
        <GiftDialog
          to={to.id}
          currency={currency}
          title={t.say("payTo", { player: to.name })}
          confirm={t.say("pay")}
          sayGiven={(amount) =>
            words.say("pay.paid", { player: to.name, money: t.money(amount, currency) })
          }
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
