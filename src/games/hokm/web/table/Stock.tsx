// The middle of a two-player table, until both hands are drawn.
import type { ReactNode } from "react";
import { Button, CardBack, CardFace, useCardName, useStrings } from "guildhall/web";
import type { Card } from "../../rules/cards.ts";
import { strings } from "./strings.ts";

interface StockProps {
  size: number;
  /** The top card, while it is the player's to keep or burn. */
  offered: Card | null;
  /** What the player can do now. */
  children: ReactNode;
}

export function Stock({ size, offered, children }: StockProps): ReactNode {
  const t = useStrings(strings);
  const nameOf = useCardName();
  return (
    <div className="hokm-stock" role="group" aria-label={t.say("stock", { size })}>
      <span className="hokm-stock-pile" aria-hidden>
        <CardBack />
        <b>{t.number(size)}</b>
      </span>
      {offered && (
        <span key={offered} className="hokm-stock-top" role="img" aria-label={nameOf(offered)}>
          <CardFace card={offered} />
        </span>
      )}
      <div>{children}</div>
    </div>
  );
}

export function KeepOrBurn({ onChoose }: { onChoose: (keep: boolean) => void }): ReactNode {
  const t = useStrings(strings);
  return (
    <>
      <Button data-keep="false" onClick={() => onChoose(false)}>
        {t.say("burn")}
      </Button>
      <Button variant="primary" data-keep="true" autoFocus onClick={() => onChoose(true)}>
        {t.say("keep")}
      </Button>
    </>
  );
}
