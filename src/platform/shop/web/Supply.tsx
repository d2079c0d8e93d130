import type { ReactNode } from "react";
import { Button, playSound, useCommand, useMe, useStrings, Warning } from "guildhall/web";
import type { Item } from "guildhall/web";
import { heldOf } from "./ownership.ts";
import { strings } from "./strings.ts";

const BUNDLES = [1, 5, 10];

interface SupplyProps {
  item: Item;
  /** How many a purchase would buy. */
  count: number;
  onCount: (count: number) => void;
}

/** How many of a consumable the player holds, a way to use one, and how many to buy. */
export function Supply({ item, count, onCount }: SupplyProps): ReactNode {
  const t = useStrings(strings);
  const held = heldOf(useMe(), item);
  const uses = useCommand("POST /v1/players/{id}/items/{item}/uses", { quiet: true });

  async function spend(): Promise<void> {
    if (await uses.send({ item: item.id })) playSound("win");
  }

  return (
    <>
      <div className="shop-supply row">
        <strong role="status">
          <span key={held}>{t.say("holding", { count: held })}</span>
        </strong>
        <Button disabled={held === 0} pending={uses.pending} onClick={spend}>
          {t.say("use")}
        </Button>
      </div>
      {uses.refusal && <Warning>{uses.refusal}</Warning>}
      {item.prices.length > 0 && (
        <div className="row" role="group" aria-label={t.say("howMany")}>
          {t.say("howMany")}
          {BUNDLES.map((size) => (
            <Button
              key={size}
              size="small"
              variant={size === count ? "primary" : "ghost"}
              aria-pressed={size === count}
              onClick={() => onCount(size)}
            >
              {t.number(size)}
            </Button>
          ))}
        </div>
      )}
    </>
  );
}
