import { button, entries, fill, inDialog, inMain, newPlayer } from "./controls.ts";
import { byStaff } from "./staff.ts";

export const community = {
  "lottery tickets": {
    route: "POST /v1/players/{id}/lottery/tickets",
    async stage(server, player) {
      await server
        .call("POST /v1/staff/lottery", { ticketPrice: 10, every: "30d" })
        .catch((error) => {
          if (error.code !== "lottery_running") throw error;
        });
      return {
        path: "/lottery",
        ready: (page) => inMain(page, /^Buy 5/),
        count: entries(player, "lottery_ticket"),
        shows: "You bought 5 tickets",
      };
    },
  },
  "a payment": {
    route: "POST /v1/players/{id}/transfers",
    stage: async (server, player) => ({
      path: `/p/${(await newPlayer(server)).id}`,
      async ready(page) {
        await inMain(page, /^Pay$/).click();
        await fill(page, { Cookies: "100" });
        return inDialog(page, /^Pay$/);
      },
      count: entries(player, "gift"),
      shows: "You paid",
    }),
  },
  "a redraw": byStaff("POST /v1/staff/giveaways/{giveaway}/redraws", async (server, target) => {
    const terms = { name: target.id, gives: { coins: 5 }, lasts: "1d", requires: [] };
    const { id: giveaway } = await server.call("POST /v1/staff/giveaways", terms);
    for (const each of [target, await newPlayer(server), await newPlayer(server)]) {
      await each.call("PUT /v1/players/{id}/giveaways/{giveaway}", { giveaway });
    }
    await server.call("POST /v1/staff/giveaways/{giveaway}/end", { giveaway });
    return {
      path: "/staff/giveaways",
      opener: (page) =>
        button(page.getByRole("row", { name: new RegExp(`^${target.id}\\b`) }), "Redraw"),
      async count() {
        const { data } = await server.call("GET /v1/staff/log", {});
        return data.filter(
          ({ command, input }) => command.startsWith("redraw") && input.giveaway === giveaway,
        ).length;
      },
    };
  }),
};
