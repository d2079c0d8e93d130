import { useState, type ReactNode } from "react";
import { Button, defineStrings, Field, PlayerField, playerIdsOf, useStrings } from "guildhall/web";

const strings = defineStrings({
  en: {
    another: "Add another player",
    ids: "Player ids",
    idsHint: "For a long list: up to 1,000, between commas or spaces.",
  },
  fa: {
    another: "افزودن بازیکنی دیگر",
    ids: "شناسهٔ بازیکنان",
    idsHint: "برای فهرست بلند: تا ۱٬۰۰۰ شناسه، با ویرگول یا فاصله میانشان.",
  },
});

export const recipientsOf = (valueOf: (name: string) => string): string[] => [
  ...new Set(playerIdsOf(`${valueOf("named")} ${valueOf("to")}`)),
];

/** Players found by name, and a list of ids. `recipientsOf` reads both from the form. */
export function Recipients(): ReactNode {
  const t = useStrings(strings);
  const [picks, setPicks] = useState<(string | null | undefined)[]>([undefined]);
  const named = picks.filter(Boolean).join(" ");
  return (
    <>
      {picks.map((_pick, place) => (
        <PlayerField key={place} onPick={(id) => setPicks((all) => all.with(place, id))} />
      ))}
      {picks.every(Boolean) && (
        <Button size="small" onClick={() => setPicks([...picks, undefined])}>
          {t.say("another")}
        </Button>
      )}
      <input type="hidden" name="named" value={named} />
      <Field
        name="to"
        label={t.say("ids")}
        hint={t.say("idsHint")}
        dir="ltr"
        autoComplete="off"
        required={named === ""}
      />
    </>
  );
}
