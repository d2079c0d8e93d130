import { between, pick, type Random } from "../../src/engine/index.ts";

interface Offer {
  name: string;
  cost: Record<string, number>;
  gives: Record<string, number>;
}

/**
 * A tangled economy with no loop: each good has a hidden worth, and no offer gives more worth than it
 * takes. A quarter of them break even exactly. With `loopOf`, it gains a ring of that many offers
 * which returns one unit more than it took.
 */
export function generateEconomy(
  random: Random,
  size: { goods: number; offers: number; loopOf?: number },
): object {
  const goods = Array.from({ length: size.goods }, (_, at) => ({
    id: `good${at}`,
    worth: between(random, 1, 10 ** between(random, 1, 3)),
  }));
  const offers: Record<string, Offer> = {};
  for (let at = 0; at < size.offers; at++) {
    const [a, b, c] = [pick(random, goods), pick(random, goods), pick(random, goods)];
    const [count, loss] = [between(random, 1, 5), at % 4 === 0 ? 0 : between(random, 1, 20)];
    const cost = { [c.id]: between(random, 1, 3), [a.id]: count * b.worth + loss };
    if (at % 2 === 0 && c !== a) delete cost[c.id];
    offers[`offer${at}`] = { name: "Offer", cost, gives: { [b.id]: count * a.worth } };
  }

  const first = between(random, 0, size.goods - 1);
  const ring = Array.from(
    { length: size.loopOf ?? 0 },
    (_, at) => goods[(first + at) % size.goods],
  );
  for (const [at, from] of ring.entries()) {
    const to = ring[(at + 1) % ring.length];
    if (!from || !to) continue;
    const gives = { [to.id]: from.worth + Number(at === 0) };
    offers[`planted${at}`] = { name: "Planted", cost: { [from.id]: to.worth }, gives };
  }

  const [currencies, items] = [goods.slice(0, 4), goods.slice(4)];
  return {
    features: [],
    currencies: Object.fromEntries(currencies.map(({ id }) => [id, { name: id, start: 1 }])),
    slots: { goods: { name: "Goods" } },
    items: Object.fromEntries(
      items.map(({ id }) => [id, { name: id, slot: "goods", consumable: true }]),
    ),
    offers,
  };
}
