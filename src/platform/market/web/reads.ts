import type { Me, Reply, RowOf } from "guildhall/web";

export const LISTINGS = "GET /v1/listings";
export const OWN_LISTINGS = "GET /v1/players/{id}/listings";

export type Listing = RowOf<typeof LISTINGS>;
export type Terms = Reply<"GET /v1/market">;

export const heldBy = ({ stock, items }: Me, item: string): number =>
  stock[item] ?? Number(items.includes(item));
