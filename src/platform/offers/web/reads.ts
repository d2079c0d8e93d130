import { useAll, type Read, type RowOf } from "guildhall/web";

export const OFFERS = "GET /v1/players/{id}/offers";
export const PERKS = "GET /v1/players/{id}/perks";
export type Offer = RowOf<typeof OFFERS>;

export const useOffers = (): Read<Offer[]> => useAll(OFFERS, {});

export const isEmpty = (bundle: object): boolean => Object.keys(bundle).length === 0;

export const isGift = ({ status, cost }: Offer): boolean => status === "open" && isEmpty(cost);

export const useClaimCount = (): number => useOffers().data?.filter(isGift).length ?? 0;
