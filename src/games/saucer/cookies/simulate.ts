import { between, chance, pick, settingsOf } from "guildhall/sdk";
import type { Habit, SimulatedPlayer, SimulationContext } from "guildhall/sdk";
import { cookieSettings } from "./settings.ts";
import { COOKIES, readVault } from "./vault.ts";
import { APPROACHES } from "./rules/heist.ts";

const HEIST_CHANCE = 0.2;
const THEFT_CHANCE = 0.1;
const GIFT_CHANCE = 0.05;

export function simulate({ attempt, totals, content, players, random }: SimulationContext): Habit {
  return {
    flows: { heist: "Heists", fine: "Fines" },
    vault: {
      opening: settingsOf(content, cookieSettings).vaultOpening,
      refusal: "vault_too_low",
      read: () => attempt(players[0] as SimulatedPlayer, readVault, {}),
    },

    async arrive({ player }) {
      await attempt(player, "POST /v1/players/{id}/bakery", {});
    },

    async leave({ player }) {
      const { heist, recover } = settingsOf(content, cookieSettings);
      const held = (): number => totals.balance(player.key, COOKIES);
      if (held() < recover.below) await attempt(player, "POST /v1/players/{id}/recoveries", {});
      if (chance(random, HEIST_CHANCE) && held() >= heist.needs) {
        const approach = pick(random, APPROACHES);
        await attempt(player, "POST /v1/players/{id}/heists", { approach });
      }

      const { id: other } = pick(random, players);
      if (other === player.id) return;
      if (chance(random, THEFT_CHANCE)) {
        await attempt(player, "POST /v1/players/{id}/thefts", { target: other });
      }
      const amount = Math.floor((held() * between(random, 1, 10)) / 100);
      if (chance(random, GIFT_CHANCE) && amount > 0) {
        const gift = { to: other, currency: COOKIES, amount };
        await attempt(player, "POST /v1/players/{id}/transfers", gift);
      }
    },
  };
}
