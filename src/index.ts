export { z } from "zod";
export * from "./chat/index.ts";
export * from "./engine/index.ts";
export type { PaymentOptions } from "./features/payments/index.ts";
export { createGuildhall } from "./guildhall.ts";
export type { Api, CallOptions, Guildhall, GuildhallOptions } from "./guildhall.ts";
export { defineGame, holdRound, openRound, Played } from "./features/saucer/index.ts";
export { settleRound, showRound, Wager } from "./features/saucer/index.ts";
