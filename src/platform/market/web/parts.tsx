// What the market's cards and dialogs share.
import type { ReactNode } from "react";
import { Icon, ItemArt, RarityTag, tint, useCatalog, useCountdown } from "guildhall/web";
import { useRarities, useStrings } from "guildhall/web";
import type { Listing } from "./reads.ts";
import { strings } from "./strings.ts";

const HOUR_SECONDS = 3600;

function useRarity(item: string): { rarity?: string; color?: string } {
  const rarityOf = useRarities();
  const rarity = useCatalog().data?.find(({ id }) => id === item)?.rarity;
  return { rarity, color: rarity && rarityOf(rarity).color };
}

/** An item in its frame, with how many there are. */
export function Stack({ item, count }: { item: string; count?: number }): ReactNode {
  const t = useStrings(strings);
  return (
    <span className="market-stack" style={tint(useRarity(item).color)} aria-hidden>
      <ItemArt item={item} />
      {count !== undefined && <b>{t.compact(count)}</b>}
    </span>
  );
}

/** The price of one, to a tenth where that matters. */
export function eachOf({ price, count }: Pick<Listing, "price" | "count">): number {
  const each = price / count;
  return each >= 100 ? Math.round(each) : Number(each.toPrecision(3));
}

/** A listing's card. Its `children` are its price and its button. */
export function Lot({ listing, children }: { listing: Listing; children?: ReactNode }): ReactNode {
  const t = useStrings(strings);
  const { item, count, seller, until } = listing;
  const { rarity, color } = useRarity(item);
  const seconds = useCountdown(until);
  return (
    <div className="market-lot" style={tint(color)}>
      <Stack item={item} count={count} />
      <div className="market-lot-words">
        <h3>{t.say("lot", { item, count })}</h3>
        <span>
          {rarity && <RarityTag rarity={rarity} />} <bdi>{seller.name}</bdi>
        </span>
        <span className="market-time">
          <Icon name="hourglass" label={t.say("ends")} />{" "}
          {seconds > HOUR_SECONDS ? t.duration(seconds) : t.clock(seconds)}
        </span>
      </div>
      {children && <div className="market-lot-deal">{children}</div>}
    </div>
  );
}

interface ItemChoiceProps {
  items: string[];
  chosen: string | undefined;
  onChoose: (item: string) => void;
  countOf?: (item: string) => number;
  /** What stands before the items. */
  children?: ReactNode;
}

export function ItemChoice(props: ItemChoiceProps): ReactNode {
  const { items, chosen, onChoose, countOf, children } = props;
  const t = useStrings(strings);
  return (
    <div className="market-choice" role="group" aria-label={t.say("item")}>
      {children}
      {items.map((item) => (
        <button
          key={item}
          type="button"
          aria-pressed={item === chosen}
          onClick={() => onChoose(item)}
        >
          <Stack item={item} />
          {t.name("item", item)}
          {countOf && <small>{t.number(countOf(item))}</small>}
        </button>
      ))}
    </div>
  );
}
