import { z } from "zod";
import { defineSettings } from "../../engine/index.ts";

const Count = z.int().positive();
const Seconds = z.int().nonnegative();

export const meetupSettings = defineSettings({
  id: "meetups",
  schema: z.strictObject({
    plans: z.strictObject({
      reminderSeconds: Seconds.describe("How long before the start its people are reminded."),
      moveSeconds: Seconds.describe("Between two changes of time by one author."),
      perAuthor: Count,
      perRealm: Count.max(100),
      people: Count.max(2000),
    }),
    pokes: z.strictObject({
      gapSeconds: Count.describe("Between the messages of one poke."),
      cooldownSeconds: Seconds,
      restSeconds: Seconds.describe("How long nobody else may poke the same player."),
    }),
  }),
  defaults: {
    plans: { reminderSeconds: 900, moveSeconds: 30, perAuthor: 5, perRealm: 100, people: 500 },
    pokes: { gapSeconds: 4, cooldownSeconds: 300, restSeconds: 60 },
  },
});
