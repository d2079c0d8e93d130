import { chance, pick, type DemoScript } from "guildhall/sdk";

const PLANS = [
  { title: "Boss fight: all hands", time: "in 40m" },
  {
    title: "Card night",
    time: "tomorrow 20:00",
    options: ["✅ Going", "🤔 Maybe", "🤝 Need a partner"],
  },
  { title: "Weekend marathon", time: "in 3d 2h", options: ["🌅 Early shift", "🌙 Late shift"] },
];

export const demo: DemoScript = {
  settings: { meetups: { pokes: { cooldownSeconds: 20, restSeconds: 20 } } },

  async finish({ bots, random }) {
    for (const details of PLANS) {
      const made = await pick(random, bots).attempt("POST /v1/players/{id}/plans", details);
      const options = (details.options ?? ["tank", "healer", "dps"]).map((_label, at) => at + 1);
      for (const bot of bots) {
        if (!made || !chance(random, 0.6)) continue;
        await bot.attempt("PUT /v1/players/{id}/plans/{plan}/options/{option}", {
          plan: made.result.id,
          option: pick(random, options),
          chosen: true,
        });
      }
    }
  },
};
