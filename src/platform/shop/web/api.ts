// What other features' pages may import.
export { BuyButtons, earningLinks, FittingRoom } from "./FittingRoom.tsx";
export { owns } from "./ownership.ts";
export { SaleSticker } from "./Sale.tsx";
export { Shelf, useFittingRoom } from "./Shelf.tsx";
export { Chests } from "./Chests.tsx";
