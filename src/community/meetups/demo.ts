import { chance, pick } from "guildhall/sdk";
import type { Act } from "../../adapters/cli/demo/act.ts";

const PLANS = [
  { title: "Crumble Strike: all hands", time: "in 40m" },
  {
    title: "Hokm night",
    time: "tomorrow 20:00",
    options: ["✅ Going", "🤔 Maybe", "🤝 Need a partner"],
  },
  { title: "Dungeon marathon", time: "in 3d 2h", options: ["🌅 Early shift", "🌙 Late shift"] },
];

export const meetups: Act = {
  settings: { meetups: { pokes: { cooldownSeconds: 20, restSeconds: 20 } } },

  async finish({ cast, random }) {
    for (const details of PLANS) {
      const made = await pick(random, cast).attempt("POST /v1/players/{id}/plans", details);
      const options = (details.options ?? ["tank", "healer", "dps"]).map((_label, at) => at + 1);
      for (const actor of cast) {
        if (!made || !chance(random, 0.6)) continue;
        await actor.attempt("PUT /v1/players/{id}/plans/{plan}/options/{option}", {
          plan: made.result.id,
          option: pick(random, options),
          chosen: true,
        });
      }
    }
  },
};
