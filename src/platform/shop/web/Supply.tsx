import { useState, type ReactNode } from "react";
import { Button, playSound, useCommand, useMe, useStrings, Warning } from "guildhall/web";
import { Bundle, BundleOdds, Reveal, type Item } from "guildhall/web";
import { heldOf } from "./ownership.ts";
import { strings } from "./strings.ts";

const BUNDLES = [1, 5, 10];
/** The most that one request may use. */
const AT_ONCE = 100;

interface Opened {
  gained: Record<string, number>;
  left: number;
  /** Counts the openings in a row, so that each is played from its start. */
  turn: number;
}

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
  const uses = useCommand("POST /v1/players/{id}/items/{item}/uses", {
    quiet: true,
    hold: item.gives !== undefined,
  });
  const [opened, setOpened] = useState<Opened>();
  const all = Math.min(held, AT_ONCE);

  async function spend(count?: number): Promise<void> {
    const reply = await uses.send({ item: item.id, count });
    if (item.gives) setOpened(reply && { ...reply.result, turn: (opened?.turn ?? 0) + 1 });
    else if (reply) playSound("win");
  }

  return (
    <>
      {opened && (
        <Reveal
          key={opened.turn}
          title={item.name}
          from={item.id}
          gained={opened.gained}
          onShown={uses.reveal}
          onClose={() => setOpened(undefined)}
        >
          {opened.left > 0 && (
            <Button pending={uses.pending} onClick={() => spend()}>
              {t.say("openNext")}
            </Button>
          )}
        </Reveal>
      )}
      <div className="shop-supply row">
        <strong role="status">
          <span key={held}>{t.say("holding", { count: held })}</span>
        </strong>
        {item.ingredient ? (
          <small className="dim">{t.say("ingredientText")}</small>
        ) : (
          <Button
            variant={item.gives && held > 0 ? "primary" : "secondary"}
            disabled={held === 0}
            pending={uses.pending}
            onClick={() => spend()}
          >
            {t.say(item.gives ? "open" : "use")}
          </Button>
        )}
        {item.gives && all > 1 && (
          <Button pending={uses.pending} onClick={() => spend(all)}>
            {t.say("openAll", { count: all })}
          </Button>
        )}
      </div>
      {uses.refusal && <Warning>{uses.refusal}</Warning>}
      {item.gives && (
        <>
          <div className="row">
            {t.say("holds")} <Bundle of={item.gives} />
          </div>
          <BundleOdds of={item.gives} />
        </>
      )}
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
