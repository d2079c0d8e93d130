import { defineSettings, z } from "guildhall/sdk";

const Count = z.int().positive();
const Seconds = z.int().nonnegative();

export const meetupSettings = defineSettings({
  id: "meetups",
  schema: z.strictObject({
    plans: z.strictObject({
      reminderSeconds: Seconds.describe("How long before the start its people are reminded."),
      moveSeconds: Seconds.describe("Between two changes of time by one author."),
      perAuthor: Count.describe("How many open plans one player may have."),
      perRealm: Count.max(100).describe("How many open plans the realm may have."),
      people: Count.max(2000).describe("How many people one plan holds."),
    }),
    pokes: z.strictObject({
      gapSeconds: Count.describe("Between the messages of one poke."),
      cooldownSeconds: Seconds.describe("The wait between one player's pokes."),
      restSeconds: Seconds.describe("How long nobody else may poke the same player."),
    }),
  }),
  defaults: {
    plans: { reminderSeconds: 900, moveSeconds: 30, perAuthor: 5, perRealm: 100, people: 500 },
    pokes: { gapSeconds: 4, cooldownSeconds: 300, restSeconds: 60 },
  },
});
