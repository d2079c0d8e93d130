import type { ReactNode } from "react";
import { defineStrings, LinkButton, useFeature, useMe, useStrings } from "guildhall/web";

const strings = defineStrings({
  en: { short: "Get {missing, number} more at the Bakery" },
  fa: { short: "{missing, number} کلوچهٔ دیگر از نانوایی بگیرید" },
});

/** For a player who has too few cookies to join a party. */
export function BakeryLink({ commitment }: { commitment: number }): ReactNode {
  const t = useStrings(strings);
  const missing = commitment - (useMe().balances.cookies ?? 0);
  const hasBakery = useFeature("saucer");
  if (missing <= 0 || !hasBakery) return null;
  return (
    <LinkButton href="/saucer/bakery" variant="primary" icon="chef-toque">
      {t.say("short", { missing })}
    </LinkButton>
  );
}
