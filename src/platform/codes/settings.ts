import { defineSettings, z } from "guildhall/sdk";

const Guesses = z.int().positive().max(1_000_000);

export const codeSettings = defineSettings({
  id: "codes",
  labels: {
    wrongPerPlayer: {
      en: "Most wrong codes an hour from one player",
      fa: "سقف کد نادرست هر بازیکن در ساعت",
    },
    wrongFromNewcomers: {
      en: "Most wrong codes an hour from all new guests together",
      fa: "سقف کد نادرست همهٔ مهمانان تازه در ساعت",
    },
  },
  schema: z.strictObject({
    wrongPerPlayer: Guesses.describe("How many wrong codes one player may try in an hour."),
    wrongFromNewcomers: Guesses.describe("The same for all new guests together."),
  }),
  defaults: { wrongPerPlayer: 10, wrongFromNewcomers: 100 },
});
