// All that one player can do in one of the realm's days with no key, no purchase and no other player.
import { DateTime } from "luxon";
import { DAY, HOUR, ITEM, levelOf, millisecondsOf } from "../../engine/index.ts";
import { oddsOf, type Bundle, type Content, type PERIODS } from "../../engine/index.ts";
import { add, assetOf, stepsOf, type Assets, type Gains, type Step } from "../steps.ts";
import { CLIMB, MostGains } from "./gains.ts";
import { liesAbout } from "./lies.ts";

/**
 * On the `best` day every roll is the luckiest, and all that is paid once or seldom falls due. An
 * `average` day has average luck, its share of what comes each week or season, and nothing one-off.
 */
export type DayKind = "best" | "average";

type Period = (typeof PERIODS)[number];

export const reportsOf = (type: string): string => `reports:${type}`;

/** A day has 25 hours when the clocks go back. */
function longestDay(zone: string): number {
  const { year } = DateTime.now();
  const offsets = Array.from(
    { length: 12 },
    (_, month) => DateTime.fromObject({ year, month: month + 1 }, { zone }).offset,
  );
  return DAY + ((Math.max(...offsets) - Math.min(...offsets)) / 60) * HOUR;
}

export class Day {
  readonly steps: Step[] = [];
  /** What the player has when the day begins. */
  readonly supply: Assets = new Map();
  readonly #content: Content;
  readonly #isBest: boolean;
  readonly #length: number;

  constructor(content: Content, kind: DayKind) {
    this.#content = content;
    this.#isBest = kind === "best";
    this.#length = this.#isBest ? longestDay(content.realm.timeZone) : DAY;
    this.#addHoldings();
    this.#addReports();
    this.#addTrades();
    this.#addPayments();
    this.#addGoals();
    this.#addTracks();
    this.#addLevels();
  }

  #gains(): MostGains {
    return new MostGains(this.#content, this.#isBest);
  }

  #step(takes: Iterable<[string, number]>, { assets: gives }: Gains, name = ""): void {
    if (gives.size === 0) return;
    const terms = { path: [], isRepeatable: true, isNew: true };
    this.steps.push({ name, takes: new Map(takes), gives, ...terms });
  }

  /** What a step takes so that it, and all that share its `id`, are taken only so often in a period. */
  #turn(id: string, period?: Period, times = 1): [string, number] {
    const days = { day: 1, week: 7, season: (365 / 12) * this.#content.calendar.seasonMonths };
    const share = period ? 1 / days[period] : 0;
    this.supply.set(`turn:${id}`, this.#isBest ? times : times * share);
    return [`turn:${id}`, 1];
  }

  #turnEvery(id: string, duration: string): [string, number] {
    const times = this.#length / millisecondsOf(duration);
    return this.#turn(id, "day", this.#isBest ? Math.ceil(times) : times);
  }

  #addHoldings(): void {
    const { currencies, items } = this.#content;
    for (const { id, start, refill } of currencies.values()) {
      const held = Math.max(start, refill?.upTo ?? 0);
      if (this.#isBest) add(this.supply, id, held);
      if (!refill) continue;
      const turn = this.#turnEvery(`refills.${id}`, refill.every);
      this.#step([turn], this.#gains().bundle({ [id]: refill.amount }));
    }
    for (const item of this.#isBest ? items.values() : []) {
      if (!item.consumable) add(this.supply, item.default ? ITEM + item.id : `gone:${item.id}`, 1);
    }
    this.#step([this.#turn("joining")], this.#gains().event("joined", {}));
  }

  #addReports(): void {
    const content = this.#content;
    for (const [type, rules] of content.eventRules) {
      if (rules.from !== "player") continue;
      const takes = Object.entries(rules.cost).map(([part, amount]): [string, number] => [
        assetOf(content, part),
        amount,
      ]);
      if (rules.cooldown) takes.push(this.#turnEvery(`events.${type}`, rules.cooldown));
      for (const { known, most } of liesAbout(content, type, rules)) {
        const gains = this.#gains().report(type, known, most);
        add(gains.assets, reportsOf(type), 1);
        for (const part of Object.keys(rules.cost)) {
          if (content.items.get(part)?.consumable === false) add(gains.assets, `gone:${part}`, 1);
        }
        this.#step(takes, gains, `report ${type}`);
      }
    }
  }

  /** Offers, purchases and uses. An offer's requirements, dates and shop are taken to allow it. */
  #addTrades(): void {
    for (const step of stepsOf(this.#content, () => this.#gains())) {
      const [section, id = ""] = step.path;
      if (section === "events") continue;
      const offer = section === "offers" ? this.#content.offers.get(id) : undefined;
      const { limit, stock } = offer ?? {};
      const takes = new Map(step.takes);
      if (limit) takes.set(...this.#turn(`limits.${id}`, limit.per, limit.count));
      if (stock) takes.set(...this.#turn(`stocks.${id}`, undefined, stock));
      this.steps.push({ ...step, takes, isRepeatable: true });
    }
  }

  #addPayments(): void {
    const { payoutsOn, loot } = this.#content;
    for (const { id, gives } of [...payoutsOn.values()].flat()) {
      this.#step([[`payout:${id}`, 1]], this.#gains().bundle(gives));
    }
    for (const table of loot.values()) {
      const drops = table.drops.map(({ gives }) => gives);
      const shares = oddsOf(table).map(({ overall }) => overall);
      this.#oneOf([[`roll:${table.id}`, 1]], drops, shares);
    }
  }

  /** On the best day it is whichever bundle suits, and otherwise each by its share. */
  #oneOf(takes: [string, number][], bundles: readonly Bundle[], shares: number[]): void {
    const mean = this.#gains();
    for (const [at, bundle] of bundles.entries()) {
      if (this.#isBest) this.#step(takes, this.#gains().bundle(bundle));
      else mean.bundle(bundle, shares[at]);
    }
    this.#step(takes, mean);
  }

  #goal(id: string, period: Period | undefined, gains: Gains): void {
    this.#step([[`toward:${id}`, 1], this.#turn(id, period)], gains);
  }

  #addGoals(): void {
    const { achievements, quests } = this.#content;
    for (const { id, gives, category, badge, collection } of achievements.values()) {
      const gains = this.#gains().bundle(gives);
      gains.event("achievement_unlocked", { achievement: id, category, badge });
      this.#goal(`achievements.${id}`, undefined, collection ? gains.collected(collection) : gains);
    }
    for (const { id, every, gives } of quests.values()) {
      const gains = this.#gains().bundle(gives).event("quest_claimed", { quest: id, every });
      this.#goal(`quests.${id}`, every, gains);
    }
  }

  #addTracks(): void {
    const { calendars, passes, boards } = this.#content;
    for (const { id, days, repeats } of calendars.values()) {
      const shares = days.map(() => 1 / days.length);
      this.#oneOf([this.#turn(`calendars.${id}`, repeats ? "day" : undefined)], days, shares);
    }
    // The premium item may have been spent on an earlier day.
    for (const { id, every, tiers } of passes.values()) {
      const gains = this.#gains();
      for (const { free, premium } of tiers) gains.bundle(free).bundle(premium);
      this.#goal(`passes.${id}`, every, gains);
    }
    for (const { id, every, until, gives = [] } of boards.values()) {
      // One period may end as the day begins, and the last one before it is over.
      const turn = this.#turn(`leaderboards.${id}`, every, every && until && this.#isBest ? 2 : 1);
      const entering = this.#gains().event("board_entered", { board: id });
      this.#step([this.#turn(`entries.${id}`, every, every || until ? 1 : 0)], entering);
      for (const prize of new Set(gives)) {
        const gains = this.#gains().bundle(prize);
        gains.report("prize_won", { board: id }, { rank: gives.length });
        this.#step([[`toward:leaderboards.${id}`, 1], turn], gains);
      }
    }
  }

  /** The day may begin one XP short of any level. Each further level takes its whole span. */
  #addLevels(): void {
    const { levels } = this.#content;
    // A curve may pass what a number holds exactly, and no XP goes beyond that.
    for (let xp = 0; xp < Number.MAX_SAFE_INTEGER;) {
      const { level, span } = levelOf(levels, xp);
      if (span === null) return;
      const gains = this.#gains().event("level_reached", { level: level + 1 });
      const turn = this.#turn(`levels.${level}`);
      this.#step([turn, [CLIMB, span]], gains);
      this.#step([turn, [CLIMB, 1], this.#turn("first level")], gains);
      xp += span;
    }
  }
}
