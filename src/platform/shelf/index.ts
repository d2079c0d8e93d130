// A daily shop of the built-in games' items. It is worked out from the items that a realm has.
import { defineFeature, type ContentSource } from "guildhall/sdk";
import { branchOf, cutBy, isSame, type Tree } from "../../engine/index.ts";
import { OFFER_TAKEN } from "../offers/index.ts";

const SHOP = "daily_shelf";
const SLOTS = ["picture", "aura", "weapon", "card_back", "card_front", "avatar"];
const PICKS = 4;
/** The least that Black Friday takes off, so that it stays the better sale. */
const PERCENT_OFF = 10;
/** In coins. What players save up for over weeks is never worth waiting for. */
const DEAREST = 20_000;
/** An item leaves the shelf when a content file changes any of these. */
const TERMS = ["price", "slot", "consumable", "retired", "default", "earned", "duplicate"];

type Offers = NonNullable<ContentSource["offers"]>;

function offersOf(declared: Tree, own: Tree, merged: Tree): Offers {
  const [usual, items] = [branchOf(declared, "items"), branchOf(merged, "items")];
  const offers: Offers = {};
  for (const id of Object.keys(usual)) {
    const item = branchOf(items, id);
    const slot = String(item.slot);
    const { coins } = branchOf(item, "price");
    const isShelved =
      SLOTS.includes(slot) &&
      TERMS.every((term) => isSame(item[term], branchOf(usual, id)[term])) &&
      (branchOf(branchOf(merged, "slots"), slot).subject ?? "player") === "player" &&
      // In a bundle, that id would mean the currency.
      !Object.hasOwn(branchOf(merged, "currencies"), id) &&
      branchOf(own, "offers")[`shelf_${id}`] !== null;
    if (!isShelved || typeof coins !== "number" || coins < 1 || coins > DEAREST) continue;
    offers[`shelf_${id}`] = {
      name: item.name as string,
      description: {
        en: `${PERCENT_OFF}% below the usual price`,
        fa: `${PERCENT_OFF.toLocaleString("fa")}٪ ارزان‌تر از همیشه`,
      },
      cost: { coins: cutBy(coins, PERCENT_OFF) },
      gives: { [id]: 1 },
    };
  }
  return offers;
}

export const shelf = defineFeature({
  id: "daily_shelf",
  needs: ["offers"],
  isUsed: ({ shops }) => shops.has(SHOP),
  deriveContent({ declared, own, merged }): ContentSource {
    const shops = branchOf(own, "shops");
    const isRemoved = [own.offers, own.shops, shops[SHOP]].includes(null);
    const isReplaced = isRemoved || "from" in branchOf(shops, SHOP);
    const offers = offersOf(declared, own, merged);
    const from = Object.keys(offers);
    if (isReplaced || from.length <= PICKS || OFFER_TAKEN in branchOf(merged, "events")) {
      return { shops: {} };
    }
    const name = { en: "Today’s shelf", fa: "ویترین امروز" };
    return { offers, shops: { [SHOP]: { name, every: "day", pick: PICKS, from } } };
  },
});
