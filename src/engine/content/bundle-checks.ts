// What a schema cannot see in bundles and loot tables.
import { kindOfPart, partsWithin, rangeOf, type Bundle, type PartKind } from "./bundles.ts";
import type { Checks } from "./checks.ts";
import type { ParsedContent } from "./schema.ts";

/** The most rolls that one bundle may take, counting the tables that tables name. */
const ROLL_LIMIT = 1000;
/** The exact odds follow every combination of a table's pity counters. */
const PITY_LIMITS = { drops: 3, product: 100_000 };
const KIND_NAMES = { currency: "a currency", item: "an item", xp: "XP", loot: "a loot table" };

export class BundleChecks {
  readonly #content: ParsedContent;
  readonly #checks: Pick<Checks, "report" | "refer">;
  readonly #tables: Parameters<typeof kindOfPart>[0];
  readonly #ids: object;
  /** The most rolls that one roll of a table leads to. Infinity while it is being counted. */
  readonly #rolls = new Map<string, number>();

  constructor(content: ParsedContent, checks: Pick<Checks, "report" | "refer">) {
    const { currencies, items, loot } = content;
    const idsOf = (section: object): Set<string> => new Set(Object.keys(section));
    this.#content = content;
    this.#checks = checks;
    this.#tables = { currencies: idsOf(currencies), items: idsOf(items), loot: idsOf(loot) };
    this.#ids = { ...currencies, ...items, xp: true, ...loot };
  }

  kindOf(id: string): PartKind | undefined {
    return kindOfPart(this.#tables, id);
  }

  reward(path: string[], bundle: Bundle = {}, subject = "player"): void {
    this.#parts(path, bundle, subject);
    const rolls = this.#rollsOf(bundle);
    if (rolls > ROLL_LIMIT && rolls < Infinity) {
      this.#checks.report(path, `this can take ${rolls} rolls, and the most is ${ROLL_LIMIT}`);
    }
  }

  cost(path: string[], cost: Bundle): void {
    this.#parts(path, cost, "player");
    for (const id of Object.keys(cost)) {
      const kind = this.kindOf(id);
      if (kind === "loot" || kind === "xp") {
        this.#checks.report(
          [...path, id],
          `a cost is currencies and items, not ${KIND_NAMES[kind]}`,
        );
      }
      if (kind === "item" && this.#content.items[id]?.default) {
        this.#checks.report([...path, id], "everyone has this item, so it cannot be paid");
      }
    }
  }

  /** Whether giving a bundle can come to XP, also through its tables and second copies. */
  canGiveXp(bundle: Bundle): boolean {
    const { loot, items } = this.#content;
    const open = (part: string): Bundle[] =>
      this.kindOf(part) === "item"
        ? [items[part]?.duplicate ?? {}]
        : (loot[part]?.drops.map(({ gives }) => gives) ?? []);
    return partsWithin(bundle, open).some((part) => this.kindOf(part) === "xp");
  }

  lootTables(): void {
    const { report } = this.#checks;
    for (const [id, { drops }] of Object.entries(this.#content.loot)) {
      const path = ["loot", id];
      const kind = this.kindOf(id);
      if (kind && kind !== "loot") report(path, `${KIND_NAMES[kind]} has this id`);
      const circle = this.#circleFrom(id);
      if (circle) report(path, `it leads back to itself: ${circle.join(" → ")}`);
      for (const [at, { gives }] of drops.entries()) {
        this.reward([...path, "drops", String(at), "gives"], gives);
      }

      const pities = drops.flatMap(({ pity }) => pity ?? []);
      const { drops: most, product } = PITY_LIMITS;
      if (pities.length > most) report(path, `at most ${most} drops of a table may have pity`);
      else if (pities.reduce((all, pity) => all * pity, 1) > product) {
        report(path, `its pities, multiplied together, may be ${product} at most`);
      } else if (pities.reduce((all, pity) => all + 1 / pity, 0) > 1) {
        report(path, "its pities promise more drops than there are rolls");
      }
    }
  }

  #parts(path: string[], bundle: Bundle, subject: string): void {
    const { report, refer } = this.#checks;
    for (const [id, amount] of Object.entries(bundle)) {
      refer([...path, id], "currency, item or loot table", id, this.#ids);
      const item = this.kindOf(id) === "item" ? this.#content.items[id] : undefined;
      if (!item) continue;
      if (rangeOf(amount).max > 1 && !item.consumable) {
        report([...path, id], `only a consumable comes in numbers; give ${id} "consumable: true"`);
      }
      if ((this.#content.slots[item.slot]?.subject ?? "player") !== subject) {
        report([...path, id], `name a ${subject}'s item`);
      }
    }
  }

  #tablesIn(bundle: Bundle): string[] {
    return Object.keys(bundle).filter((id) => this.kindOf(id) === "loot");
  }

  #rollsOf(bundle: Bundle): number {
    return this.#tablesIn(bundle).reduce((sum, id) => {
      if (!this.#rolls.has(id)) {
        this.#rolls.set(id, Infinity);
        const inner = this.#content.loot[id]?.drops.map(({ gives }) => this.#rollsOf(gives));
        this.#rolls.set(id, 1 + Math.max(...(inner ?? [])));
      }
      return sum + (rangeOf(bundle[id] ?? 0).max * (this.#rolls.get(id) ?? 0) || 0);
    }, 0);
  }

  #circleFrom(first: string): string[] | undefined {
    if (this.#rollsOf({ [first]: 1 }) < Infinity) return undefined;
    const routes = new Map([[first, [first]]]);
    for (const [id, route] of routes) {
      for (const { gives } of this.#content.loot[id]?.drops ?? []) {
        for (const next of this.#tablesIn(gives)) {
          if (next === first) return [...route, first];
          if (!routes.has(next)) routes.set(next, [...route, next]);
        }
      }
    }
    return undefined;
  }
}
