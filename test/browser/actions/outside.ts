// Actions that involve a payment provider or Discord.
import { expect } from "vitest";
import { SERVER } from "../../support/discord.ts";
import { buyerOf } from "../../support/payments.ts";
import { ANN } from "../../support/discord-bot.ts";
import { button, entries, inDialog, inMain, newPlayer } from "./controls.ts";
import { byStaff } from "./staff.ts";

export const payments = {
  "a checkout": {
    route: "POST /v1/players/{id}/orders",
    stage: (_server, player) => ({
      path: "/wallet/packs",
      ready: (page) => inMain(page, /^Buy Starter Pack/),
      count: async () => (await player.call("GET /v1/players/{id}/orders")).data.length,
      shows: /^Pay$/,
      check: (page, { url }) => expect(url).toContain(page.url()),
    }),
  },
  "a refund": byStaff("PUT /v1/orders/{order}/refund", async (server) => {
    const buyer = buyerOf(await newPlayer(server));
    const order = await buyer.order("zarinpal");
    server.zarinpal.pay(order);
    await buyer.confirm(order);
    return {
      path: "/staff/orders",
      opener: "Record a refund",
      fields: { "All that has gone back, in Toman": "9500" },
      count: entries(buyer, "order_refund"),
      check: (page) =>
        page
          .getByText(/9,500 Toman/)
          .first()
          .waitFor(),
    };
  }),
};

let roles = 0;

export const discord = {
  "a Discord role": {
    route: "POST /v1/players/{id}/offers/{offer}",
    playerId: () => `discord:${ANN.id}`,
    async stage(server, player) {
      const { id: role } = server.discord.servers.get(SERVER).addRole(`Role ${++roles}`);
      const name = new RegExp(`^Role ${roles}:`);
      const terms = { kind: "sale", currency: "coins", amount: 250 };
      await server.call("PUT /v1/staff/discord/rewards/{role}", { role, server: SERVER, terms });
      return {
        path: "/shop",
        async ready(page) {
          await button(page, name).click();
          return inDialog(page, "Take it");
        },
        count: entries(player, "role_purchase"),
        shows: "The role is on its way",
      };
    },
  },
};
