import { strikeIn } from "../../support/strike.ts";
import { openChat } from "../../support/navigation.ts";
import { button, entries, inDialog, inMain, newPlayer } from "./controls.ts";
import { byStaff } from "./staff.ts";

const OWN = "/v1/players/{id}";
const figure = (amount) => Math.abs(amount).toLocaleString("en");

const verdictOf = ({ result: { wager, payout } }) =>
  payout === wager
    ? /back/
    : new RegExp(`You ${payout > wager ? "win" : "lose"} ${figure(payout - wager)}`);

/** An action that is one button of a page, and makes one ledger entry. */
const onePress = (route, path, name, reasons, shows, prepare) => ({
  route,
  async stage(server, player) {
    await prepare?.(server, player);
    return { path, ready: (page) => inMain(page, name), count: entries(player, ...reasons), shows };
  },
});

const round = (game, name, shows = verdictOf, prepare = undefined) =>
  onePress(`POST ${OWN}/${game}`, `/saucer/${game.split("/")[0]}`, name, ["wager"], shows, prepare);

const played = (game, input) => (_server, player) =>
  player.call(`POST ${OWN}/${game}`, { wager: 10, ...input });

/** Every hand is 11 against 9, so it stays open. */
const stackDeck = (server) => server.rig.cards("5S 9D 6H 8C");
async function deal(server, player) {
  stackDeck(server);
  return (await player.call(`POST ${OWN}/blackjack`, { wager: 10 })).result;
}

const withRival = (route, ready, reasons, shows) => ({
  route,
  async stage(server, player) {
    const rival = await newPlayer(server);
    const row = async (page) => {
      await page.getByLabel("Player’s name").fill(rival.id);
      await page.keyboard.press("Enter");
      await page.getByText("Players by that name").waitFor();
      return page
        .locator(".saucer-rival")
        .filter({ has: page.getByText(rival.id, { exact: true }) });
    };
    return {
      path: "/saucer/players",
      ready: async (page) => ready(page, await row(page)),
      count: entries(player, ...reasons),
      shows,
    };
  },
});

const gift = (typed) =>
  withRival(
    `POST ${OWN}/transfers`,
    async (page, row) => {
      await button(row, "Give").click();
      await page.getByRole("dialog").getByRole("textbox").fill(typed);
      return inDialog(page, "Give");
    },
    ["gift"],
    /You gave .+ 1,000 cookies/,
  );

export const saucer = {
  slots: round("slots", /^Spin/, ({ result }) => new RegExp(result.reels.join(".+"), "i")),
  "slots, run back": round("slots/replays", /^Run It Back/, verdictOf, played("slots")),
  roulette: {
    route: `POST ${OWN}/roulette/spins`,
    stage: (_server, player) => ({
      path: "/saucer/roulette",
      ready: async (page) => (await inMain(page, /^Red/).click(), inMain(page, /^Spin/)),
      count: entries(player, "wager"),
      shows: verdictOf,
    }),
  },
  "roulette, run back": round(
    "roulette/replays",
    /^Run It Back/,
    verdictOf,
    played("roulette", { bet: "odd" }),
  ),
  blackjack: round("blackjack", /^Deal/, "11 against 9", stackDeck),
  "blackjack, run back": round(
    "blackjack/replays",
    /^Run It Back/,
    "11 against 9",
    async (server, player) => {
      const { id, turn } = await deal(server, player);
      await player.call(`POST ${OWN}/blackjack/{hand}`, { hand: id, turn, action: "stand" });
      stackDeck(server);
    },
  ),
  "blackjack, doubled": round(
    "blackjack/{hand}",
    /^Double/,
    "You win 20",
    async (server, player) => {
      await deal(server, player);
      server.rig.cards("TD");
    },
  ),
  bakery: onePress(`POST ${OWN}/bakery`, "/saucer/bakery", "Collect", ["bakery"], "still warm"),
  "a fresh start": onePress(
    `POST ${OWN}/recoveries`,
    "/saucer/bakery",
    "fresh start",
    ["recovery"],
    "takes pity",
    async (_server, player) => {
      const { balances } = await player.call(`POST ${OWN}/bakery`);
      await player.grant(-balances.cookies, "cookies");
    },
  ),
  heist: onePress(
    `POST ${OWN}/heists`,
    "/saucer/heist",
    "Smash",
    ["heist", "fine"],
    ({ result }) => new RegExp(`[a-z] ${figure(result.amount)}\\b`),
  ),
  theft: withRival(
    `POST ${OWN}/thefts`,
    (_page, row) => button(row, /^Steal/),
    ["theft", "fine"],
    ({ result }) => (result.success ? "You slipped away" : "caught you"),
  ),
  "a gift": gift("1000"),
  // Another tab shows the new balance at once, and half of that is another gift.
  "a gift of half": { ...gift("half"), oneTab: true },
  "leading a Strike": onePress(
    `POST ${OWN}/strikes`,
    "/strike",
    "Lead a party",
    ["strike_commitment"],
    "4 more recruits",
  ),
  "joining a Strike": {
    route: `PUT ${OWN}/strikes/{encounter}`,
    async stage(server, player) {
      const { id } = await strikeIn(server).open((await newPlayer(server)).id);
      return {
        path: `/strike/${id}`,
        ready: (page) => inMain(page, "Join as Healer"),
        count: entries(player, "strike_commitment"),
        shows: "3 more recruits",
      };
    },
  },
  "another Strike": {
    route: `POST ${OWN}/strikes/{encounter}/rematch`,
    async stage(server, player) {
      const strike = strikeIn(server);
      const { id } = await strike.open(player.id);
      for (const role of ["healer", "dps", "dps", "dps"])
        await strike.join((await newPlayer(server)).id, id, role);
      await strike.begin(player.id, id);
      await strike.playOut(id);
      return {
        path: `/strike/${id}`,
        ready: (page) => inMain(page, "Fight again"),
        count: entries(player, "strike_commitment"),
        shows: "4 more recruits",
      };
    },
  },
};

const give = (server, { id }, route, input) => server.call(route, input, { player: id });

const bought = (path, open, shows) => ({
  route: `POST ${OWN}/purchases`,
  stage: (_server, player) => ({
    path,
    ready: async (page) => (await open(page), button(page.getByRole("dialog"), /^Buy for/)),
    count: entries(player, "purchase"),
    shows,
  }),
});

const founded = (_server, player) =>
  player.call(`POST ${OWN}/guild`, { name: `Owls of ${player.id}` });

export const shopping = {
  "a picture": bought("/shop", (page) => inMain(page, /^Castle\b.* 1,000/).click(), /^Equip$/),
  "a consumable": bought(
    "/shop/supplies",
    (page) => inMain(page, /Firework/).click(),
    "You have 1",
  ),
  "using a consumable": {
    route: `POST ${OWN}/items/{item}/uses`,
    async stage(_server, player) {
      await player.call(`POST ${OWN}/purchases`, { item: "firework", count: 3 });
      return {
        path: "/shop/supplies",
        ready: async (page) => (await inMain(page, /Firework/).click(), inDialog(page, "Use one")),
        count: async () => -(await player.read()).stock.firework,
        shows: "You have 2",
      };
    },
  },
  "an offer": {
    route: `POST ${OWN}/offers/{offer}`,
    async stage(_server, player) {
      await player.call(`POST ${OWN}/purchases`, { item: "firework", count: 3 });
      return {
        path: "/offers",
        ready: async (page) => (
          await inMain(page, /^Three crates:/).click(),
          inDialog(page, "Take it")
        ),
        count: entries(player, "offer"),
        shows: "+3",
      };
    },
  },
  restocking: byStaff("POST /v1/staff/offers/{offer}/restocks", () => ({
    path: "/staff/offers",
    opener: /^Restock$/,
    fields: { "How many to add": "5" },
  })),
  "a weapon": onePress(
    `POST ${OWN}/purchases`,
    "/adventure/armoury",
    /Buy Oak Club/,
    ["purchase"],
    "With Hound",
  ),
  "a hunt": onePress(
    `POST ${OWN}/hunts`,
    "/adventure",
    /^Hunt/,
    ["hunt"],
    ({ result }) => new RegExp(result.animal.replaceAll("_", "."), "i"),
  ),
  "scouting a foe": {
    route: `POST ${OWN}/battles/scouting`,
    stage: async (_server, player) => ({
      path: "/adventure/battle",
      ready: (page) => inMain(page, "Scout a foe"),
      count: async () =>
        Number((await player.call(`GET ${OWN}/adventure`)).battle.scouted !== null),
      shows: /Pick the tactic/,
    }),
  },
  "a lootbox": {
    route: `POST ${OWN}/lootboxes`,
    async stage(server, player) {
      await give(server, player, `POST ${OWN}/lootboxes/grants`, { count: 3 });
      return {
        path: "/adventure",
        ready: (page) => inMain(page, /^Open$/),
        count: async () => -(await player.call(`GET ${OWN}/adventure`)).lootboxes,
        shows: /Open another.*2/,
      };
    },
  },
  "selling an animal": {
    route: `POST ${OWN}/animal-sales`,
    async stage(server, player) {
      await give(server, player, `POST ${OWN}/animals`, { animal: "red_fox", count: 3 });
      return {
        path: "/adventure/zoo",
        ready: async (page) => (await inMain(page, /Red Fox/).click(), inDialog(page, /Sell one/)),
        count: entries(player, "animal_sale"),
        shows: /Sold/,
      };
    },
  },
  "founding a guild": {
    route: `POST ${OWN}/guild`,
    stage: (_server, player) => ({
      path: "/guild",
      async ready(page) {
        await page.getByLabel("Its name").fill(`Owls of ${player.id}`);
        return inMain(page, /Found for/);
      },
      count: entries(player, "guild_founding"),
      shows: "1 of 20 members",
    }),
  },
  "a deposit": onePress(
    `POST ${OWN}/guild/deposits`,
    "/guild",
    /Deposit.*200/,
    ["guild_deposit"],
    /Deposited/,
    founded,
  ),
  "a raid": {
    route: `POST ${OWN}/guild/raids`,
    async stage(server, player) {
      await founded(server, player);
      await player.call(`POST ${OWN}/guild/deposits`, { amount: 5000 });
      const bank = async () => (await player.call(`GET ${OWN}/guild`)).guild.bank;
      const [{ cost }] = (await server.call("GET /v1/guild-rules", {})).bosses;
      return {
        path: "/guild/raid",
        ready: (page) => inMain(page, /^Raid /),
        count: async () => (5000 - (await bank())) / cost,
        shows: /^Attack/,
      };
    },
  },
  "the ranked queue": {
    route: `PUT ${OWN}/hokm/queue`,
    stage: (_server, player) => ({
      path: "/hokm",
      ready: (page) => inMain(page, "Play in the Starter League"),
      count: async () => (await player.call(`GET ${OWN}/hokm`)).leagues[0].waiting,
      shows: "Looking for players",
    }),
  },
  "a chat command": {
    route: `POST ${OWN}/chat`,
    async stage(server, player) {
      const text = `.cookies give ${(await newPlayer(server)).id} half`;
      return {
        path: "/settings",
        async ready(page) {
          await (await openChat(page)).fill(text);
          return button(page.locator(".chat-composer"), "Send");
        },
        count: entries(player, "gift"),
        shows: /You gave .+ 1,000 cookies/,
      };
    },
  },
  "a chat button": {
    route: `POST ${OWN}/chat`,
    stage: (_server, player) => ({
      path: "/settings",
      async ready(page) {
        await (await openChat(page)).fill(".slots");
        await button(page.locator(".chat-composer"), "Send").click();
        return button(page.locator(".screen"), /^50$/);
      },
      count: entries(player, "wager"),
      shows: ({ text }) => text.split("\n").at(-1),
    }),
  },
};
