import fc from "fast-check";
import { expect, test } from "vitest";
import { DAY, Refusal } from "../../../engine/index.ts";
import { onBothDatabases, rawSql } from "../../../../test/support/databases.ts";
import { openHall } from "../../../../test/support/hall.ts";
import { script } from "../../../../test/support/workshop.ts";
import { ESCROW } from "../state.ts";
import { BUY, CANCEL, LIST, REVERSE, TRADING } from "./trading.ts";

const PLAYERS = ["ann", "bob", "cat"];
const START = { gold: 400, iron: 8, chest: 1, blade: 0 };
const OFFERS = {
  ore: { cost: { gold: 90 }, gives: { iron: 5 } },
  forge: { cost: { gold: 50, iron: 6 }, gives: { blade: 1 } },
};
const CHEST_PRICE = 60;

const goods = { slot: "materials", consumable: true, tradable: true };
const content = {
  ...TRADING,
  items: {
    ...TRADING.items,
    chest: { ...TRADING.items.chest, tradable: true, price: { gold: CHEST_PRICE } },
    blade: { name: "Blade", ...goods },
  },
  offers: { ore: { name: "Ore", ...OFFERS.ore }, forge: { name: "Forge", ...OFFERS.forge } },
  shops: {},
};

const FAULTS = {
  refuses: () => Promise.reject(new Refusal("no_thanks")),
  throws: () => Promise.reject(new Error("fault")),
  unstorable: (ctx) =>
    ctx.moveItem({ from: "mint", to: ctx.self, item: "iron", count: 1, reason: null }),
};

/** Rolls, pays and fills the escrow before it fails. */
const faulty = script(async (ctx, { fault }) => {
  await ctx.give({ gold: 1000, iron: 50, chest_drops: 2 }, { reason: "test" });
  await ctx.moveItem({ from: ctx.self, to: ESCROW, item: "iron", count: 7, reason: "test" });
  await FAULTS[fault](ctx);
});

const oneOf = fc.constantFrom;
const act = (type, fields = {}) => fc.record({ type: fc.constant(type), ...fields });
/** Which of the latest listings, open or not. */
const back = fc.nat(2);
const listing = act("list", {
  item: oneOf("iron", "iron", "chest", "blade"),
  count: oneOf(1, 1, 4, 0),
  price: oneOf(19, 70, 333),
});
const move = fc.record({
  player: oneOf(...PLAYERS),
  act: fc.oneof(
    act("purchase"),
    act("open"),
    act("offer", { offer: oneOf("ore", "forge") }),
    act("fault", { fault: oneOf(...Object.keys(FAULTS)) }),
    act("cancel", { back }),
    act("reverse", { back }),
    { arbitrary: listing, weight: 2 },
    { arbitrary: act("buy", { back }), weight: 3 },
  ),
});

/** The same rules with no ledger, batches or database. */
function createModel() {
  const holdings = Object.fromEntries(PLAYERS.map((id) => [id, { ...START }]));
  const lots = new Map();

  function add(id, bundle, sign = 1) {
    for (const [part, amount] of Object.entries(bundle)) holdings[id][part] += sign * amount;
    return "ok";
  }
  const lacking = (id, cost) => Object.keys(cost).find((part) => holdings[id][part] < cost[part]);
  function swap(id, cost, gives) {
    const part = lacking(id, cost);
    if (part) return part === "gold" ? "insufficient_funds" : "not_enough_items";
    add(id, cost, -1);
    return add(id, gives);
  }
  const close = (lot, status) => ((lot.status = status), add(lot.seller, lot.goods));

  const rules = {
    purchase: (id) => swap(id, { gold: CHEST_PRICE }, { chest: 1 }),
    offer: (id, { offer }) => swap(id, OFFERS[offer].cost, OFFERS[offer].gives),
    fault: (_id, { fault }) => (fault === "refuses" ? "no_thanks" : "fault"),
    // The roll is the engine's, and must be one of the table's drops.
    open(id, _act, { gained } = {}) {
      const isDrop = ({ gold, iron }) => (iron ? iron === 10 && !gold : gold >= 30 && gold <= 50);
      return gained && !isDrop(gained) ? "no_such_drop" : swap(id, { chest: 1 }, gained ?? {});
    },
    list(seller, { item, count, price }, result) {
      if (count === 0) return "invalid_input";
      const lot = { seller, goods: { [item]: count }, price, net: price - Math.floor(price / 20) };
      const code = swap(seller, lot.goods, {});
      if (code === "ok") lots.set(result?.listing, { ...lot, status: "open" });
      return code;
    },
    buy(buyer, { id }) {
      const lot = lots.get(id);
      if (lot?.status !== "open") return "listing_gone";
      if (lot.seller === buyer) return "own_listing";
      const code = swap(buyer, { gold: lot.price }, lot.goods);
      if (code !== "ok") return code;
      Object.assign(lot, { status: "sold", buyer });
      return add(lot.seller, { gold: lot.net });
    },
    cancel(player, { id }) {
      const lot = lots.get(id);
      if (lot?.status !== "open") return "listing_gone";
      return lot.seller === player ? close(lot, "returned") : "not_own_listing";
    },
    reverse(_player, { id }) {
      const lot = lots.get(id);
      if (lot?.status === "reversed") return "already_reversed";
      if (lot?.status !== "sold") return "unknown_trade";
      if (lacking(lot.buyer, lot.goods) || lacking(lot.seller, { gold: lot.net }))
        return "trade_stands";
      swap(lot.buyer, lot.goods, { gold: lot.price });
      add(lot.seller, { gold: -lot.net });
      return close(lot, "reversed");
    },
  };
  function expire() {
    for (const lot of lots.values()) if (lot.status === "open") close(lot, "returned");
  }
  return { holdings, lots, rules, expire };
}

function requestOf({ type, id, back: _back, ...input }) {
  return {
    purchase: ["POST /v1/players/{id}/purchases", { item: "chest" }],
    open: ["POST /v1/players/{id}/items/{item}/uses", { item: "chest" }],
    offer: ["POST /v1/players/{id}/offers/{offer}", input],
    fault: [faulty, input],
    list: [LIST, input],
    buy: [BUY, { listing: id }],
    cancel: [CANCEL, { listing: id }],
    reverse: [REVERSE, { trade: id, reason: "Test" }],
  }[type];
}

const fund = script((ctx) => ctx.give(START, { reason: "test" }));

onBothDatabases("random purchases, openings, crafts, trades, refusals and faults", (kind) => {
  test("end as a simple model does, and the audit names a planted duplicate", async () => {
    const hall = await openHall({ kind, content });
    const seen = new Set();
    let [realm, realms] = ["", 0];

    const send = ({ player, act }) =>
      hall
        .call(...requestOf(act), { realm, player: act.type === "reverse" ? undefined : player })
        .then(
          ({ result }) => ({ code: "ok", result }),
          (error) => ({ code: error instanceof Refusal ? error.code : "fault" }),
        );

    async function expectAlike(model) {
      for (const id of PLAYERS) {
        const { balances, stock } = await hall.as(id, realm).read();
        expect({ iron: 0, chest: 0, blade: 0, ...stock, gold: balances.gold }).toEqual(
          model.holdings[id],
        );
      }
      expect(await hall.engine.audit(realm)).toMatchObject({ ok: true, problems: [] });
    }

    const batch = fc.array(move, { minLength: 3, maxLength: 8 });
    const property = fc.asyncProperty(
      fc.array(batch, { minLength: 6, maxLength: 10 }),
      async (batches) => {
        realm = `r${realms++}`;
        await hall.engine.openRealm(realm);
        for (const player of PLAYERS) {
          await hall.join(player, player, realm);
          await hall.call(fund, {}, { realm, player });
        }
        const model = createModel();
        for (const moves of batches) {
          const ids = [...model.lots.keys()];
          const aimed = moves.map(({ player, act }) => ({
            player,
            act: { ...act, id: ids.at(-1 - act.back) ?? "1" },
          }));
          const replies = await Promise.all(aimed.map(send));
          for (const [at, { player, act }] of aimed.entries()) {
            const { code, result } = replies[at];
            expect(code, JSON.stringify(act)).toBe(model.rules[act.type](player, act, result));
            seen.add(code === "ok" ? act.type : code);
          }
        }
        await expectAlike(model);
        hall.clock.advance(7 * DAY);
        await hall.engine.fireTimers();
        model.expire();
        await expectAlike(model);
      },
    );
    await fc.assert(property, { seed: 2030, numRuns: 25, endOnFailure: true });
    expect([...seen].sort()).toEqual([
      ...["already_reversed", "buy", "cancel", "fault", "insufficient_funds", "invalid_input"],
      ...[
        "list",
        "listing_gone",
        "no_thanks",
        "not_enough_items",
        "not_own_listing",
        "offer",
        "open",
      ],
      ...["own_listing", "purchase", "reverse", "trade_stands", "unknown_trade"],
    ]);

    const where = `where realm = '${realm}' and kind = 'subject' and id = 'player:ann'`;
    const [{ data }] = await rawSql(hall.database, `select data from documents ${where}`);
    const ann = JSON.parse(data);
    const blades = ann.stock?.blade ?? 0;
    const planted = JSON.stringify({ ...ann, stock: { ...ann.stock, blade: blades + 1 } });
    await rawSql(hall.database, `update documents set data = '${planted}' ${where}`);
    const detail = `player:ann holds ${blades + 1} item:blade, but its entries add up to ${blades}.`;
    expect((await hall.engine.audit(realm)).problems).toEqual([{ code: "item_mismatch", detail }]);
  });
});
