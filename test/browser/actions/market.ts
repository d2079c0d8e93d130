import { button, entries, fill, inDialog, inMain, newPlayer } from "./controls.ts";
import { byStaff } from "./staff.ts";

const LISTINGS = "POST /v1/players/{id}/listings";
const PURCHASES = "POST /v1/players/{id}/listings/{listing}/purchases";

const giveHoney = (server, { id }) =>
  server.call("POST /v1/players/{id}/items", { item: "honey", count: 7 }, { player: id });

async function listHoney(server) {
  const seller = await newPlayer(server);
  await giveHoney(server, seller);
  return (await seller.call(LISTINGS, { item: "honey", count: 7, price: 300 })).result.listing;
}

export const market = {
  "a listing": {
    route: LISTINGS,
    async stage(server, player) {
      await giveHoney(server, player);
      return {
        path: "/market",
        async ready(page) {
          await inMain(page, /^Sell$/).click();
          await fill(page, { "How many": "2", "Price for all": "90" });
          return inDialog(page, "Put up for sale");
        },
        count: async () => (await player.call("GET /v1/players/{id}/listings")).data.length,
        shows: "Up for sale: 2 × Wild honey",
      };
    },
  },
  "a trade": {
    route: PURCHASES,
    async stage(server, player) {
      await listHoney(server);
      return {
        path: "/market",
        ready: async (page) => (await inMain(page, /^Buy 7/).click(), inDialog(page, "Buy it")),
        count: entries(player, "trade"),
        shows: "+7",
      };
    },
  },
  "reversing a trade": byStaff("POST /v1/staff/trades/{trade}/reversal", async (server, buyer) => {
    await buyer.call(PURCHASES, { listing: await listHoney(server) });
    return {
      path: "/staff/market",
      opener: (page) => button(page.getByRole("tabpanel"), /^Reverse$/),
      count: entries(buyer, "trade_reversal"),
    };
  }),
};
