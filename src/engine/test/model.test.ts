import fc from "fast-check";
import { expect, test } from "vitest";
import { Refusal } from "../../index.ts";
import { onBothDatabases } from "../../../test/support/databases.ts";
import { codeOf, openWorkshop, pay, script } from "../../../test/support/workshop.ts";

const PLAYERS = ["ann", "bob", "cat"];
const PRICES = { hat: 30, cape: 120 };
/** Goal and reward. The first reward can reach the second goal. */
const MILESTONES = [
  [100, 60],
  [150, 500],
];

const content = {
  items: {
    hat: { name: "Hat", slot: "wear", price: { gems: 30 } },
    cape: { name: "Cape", slot: "wear", price: { gems: 120 } },
  },
  achievements: {
    hoard: {
      name: "Hoard",
      balance: "gems",
      goals: [100, 150],
      rewards: [{ gems: 60 }, { gems: 500 }],
    },
  },
};

const FAULTS = {
  refuses: () => Promise.reject(new Refusal("no_thanks")),
  throws: () => Promise.reject(new Error("fault")),
  unstorable: (ctx) =>
    ctx.transfer({ from: "mint", to: ctx.self, currency: "gems", amount: 1, reason: null }),
};

const faulty = script(async (ctx, { fault }) => {
  await pay(ctx, 1000);
  await ctx.grantItem("cape");
  await ctx.settle();
  await FAULTS[fault](ctx);
});

const player = fc.constantFrom(...PLAYERS);
const move = fc.record({
  player,
  key: fc.option(fc.constantFrom("k1", "k2", "k3", "k4"), { nil: undefined, freq: 2 }),
  act: fc.oneof(
    fc.record({ type: fc.constant("grant"), amount: fc.constantFrom(-200, -20, 10, 45, 95) }),
    fc.record({ type: fc.constant("give"), to: player, amount: fc.constantFrom(5, 50, 300) }),
    fc.record({ type: fc.constant("buy"), item: fc.constantFrom("hat", "cape") }),
    fc.record({ type: fc.constant("fault"), fault: fc.constantFrom(...Object.keys(FAULTS)) }),
  ),
});

/** The same rules with no batches, overlays or database. */
function createModel() {
  const players = Object.fromEntries(PLAYERS.map((id) => [id, { gems: 0, items: [], goals: [] }]));
  const keys = new Map();

  function change(who, amount) {
    who.gems += amount;
    for (const [goal, reward] of MILESTONES) {
      if (who.gems < goal || who.goals.includes(goal)) continue;
      who.goals.push(goal);
      who.gems += reward;
    }
    return "ok";
  }

  function apply(who, { type, amount, to, item, fault }) {
    if (type === "fault") return fault === "refuses" ? "no_thanks" : "fault";
    if (type === "give" && players[to] === who) return "gift_to_self";
    if (type === "buy" && who.items.includes(item)) return "already_owned";
    const cost = { grant: -amount, give: amount, buy: PRICES[item] }[type];
    if (cost > who.gems) return "insufficient_funds";
    if (type === "give") change(players[to], amount);
    if (type === "buy") who.items.push(item);
    return change(who, -cost);
  }

  function run({ player: id, key, act }) {
    const request = JSON.stringify([id, act]);
    const first = keys.get(key);
    if (first) return first.request === request ? first.code : "idempotency_mismatch";
    const code = apply(players[id], act);
    if (key && code !== "fault") keys.set(key, { request, code });
    return code;
  }
  return { players, run };
}

onBothDatabases("random commands, refusals and faults", (kind) => {
  test("end as a simple model does, with a clean audit", async () => {
    const hall = await openWorkshop({ kind, content });
    const seen = new Set();
    let realms = 0;

    const property = fc.asyncProperty(
      fc.array(fc.array(move, { maxLength: 12 }), { maxLength: 5, size: "max" }),
      async (batches) => {
        const realm = `r${realms++}`;
        await hall.engine.openRealm(realm);
        await Promise.all(PLAYERS.map((id) => hall.join(id, id, realm)));
        const model = createModel();

        const send = async ({ player: id, key, act: { type, ...input } }) => {
          const [operation, fields] = {
            grant: ["POST /v1/players/{id}/grants", { currency: "gems" }],
            give: ["POST /v1/players/{id}/transfers", { currency: "gems" }],
            buy: ["POST /v1/players/{id}/purchases", {}],
            fault: [faulty, {}],
          }[type];
          const reply = hall.call(operation, { ...fields, ...input }, { realm, player: id, key });
          return codeOf(
            reply.catch((error) =>
              Promise.reject(error instanceof Refusal ? error : new Error("fault")),
            ),
          );
        };

        for (const batch of batches) {
          const codes = await Promise.all(batch.map(send));
          expect(codes).toEqual(batch.map(model.run));
          for (const code of codes) seen.add(code);
        }
        for (const [id, { gems, items, goals }] of Object.entries(model.players)) {
          const real = await hall.as(id, realm).read();
          expect(real.balances.gems).toBe(gems);
          expect(real.items.filter((item) => item in PRICES).sort()).toEqual(items.sort());
          expect(real.stats.achievements ?? 0).toBe(goals.length);
        }
        expect(await hall.engine.audit(realm)).toMatchObject({ ok: true, problems: [] });
      },
    );

    await fc.assert(property, { seed: 2030, numRuns: 60 });
    expect([...seen].sort().join(" ")).toBe(
      "already_owned fault gift_to_self idempotency_mismatch insufficient_funds no_thanks ok",
    );
  });
});
