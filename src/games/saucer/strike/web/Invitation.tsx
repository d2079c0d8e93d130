import type { ReactNode } from "react";
import { useLocation } from "wouter";
import { Button, Money, useCommand, useRead, useStrings } from "guildhall/web";
import { CAREER, ENCOUNTER, hrefOf } from "./game.ts";
import { strings } from "./strings.ts";

/** Takes up a friend's invitation, in the role that the party is shortest of. */
export default function JoinParty({ place }: { place: string }): ReactNode {
  const t = useStrings(strings);
  const [, navigate] = useLocation();
  const commitment = useRead(CAREER, {}).data?.rules.commitment;
  const join = useCommand("PUT /v1/players/{id}/strikes/{encounter}", {
    stale: [ENCOUNTER, CAREER],
  });
  if (commitment === undefined) return null;

  async function enlist(): Promise<void> {
    // The party's page comes first, since it shows the outcome even if the reply is lost.
    navigate(hrefOf(place));
    await join.send({ encounter: place, maxPrice: commitment });
  }

  return (
    <Button variant="primary" pending={join.pending} onClick={enlist}>
      {t.say("joinFor")} <Money amount={commitment} currency="cookies" />
    </Button>
  );
}
