import { defineSettings, z } from "guildhall/sdk";

export const blackjackSettings = defineSettings({
  id: "blackjack",
  group: "saucer",
  labels: {
    idleSeconds: { en: "Time until an idle blackjack hand stands", fa: "مهلت دست رهاشدهٔ بلک‌جک" },
  },
  schema: z.strictObject({
    decks: z.int().min(1).max(8).describe("How many decks are in the shoe."),
    naturalPays: z.number().min(1).max(10).describe("What a natural wins, to one."),
    idleSeconds: z.int().positive().describe("After this long, an open hand stands by itself."),
  }),
  defaults: { decks: 6, naturalPays: 1.5, idleSeconds: 3600 },
  danger: ({ naturalPays }) =>
    naturalPays > 1.5
      ? "a natural that pays more than 1.5 to 1 can give skilled players the edge, and drain the vault"
      : undefined,
});
