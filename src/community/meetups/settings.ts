import { defineSettings, z } from "guildhall/sdk";

const Count = z.int().positive();
const Seconds = z.int().nonnegative();

export const meetupSettings = defineSettings({
  id: "meetups",
  // prettier-ignore
  labels: {
    "plans.reminderSeconds": { en: "Reminder before a plan starts", fa: "یادآوری پیش از شروع قرار" },
    "plans.moveSeconds": { en: "Cooldown for moving a plan", fa: "زمان انتظار جابه‌جایی قرار" },
    "plans.perAuthor": { en: "Most open plans of one player", fa: "سقف قرارهای باز هر بازیکن" },
    "plans.perRealm": { en: "Most open plans in all", fa: "سقف همهٔ قرارهای باز" },
    "plans.people": { en: "Most people in a plan", fa: "سقف نفرات هر قرار" },
    "pokes.cooldownSeconds": { en: "Poke cooldown", fa: "زمان انتظار سقلمه" },
    "pokes.restSeconds": { en: "Rest after being poked", fa: "مدت آرامش پس از سقلمه خوردن" },
  },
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
