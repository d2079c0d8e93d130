import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { createClient, GuildhallError, type Client } from "../../src/sdk/client/index.ts";
import { between, pick, seededRandom, type Store } from "../../src/engine/index.ts";
import { API_KEY, enrol, OPENING_COOKIES, type Server } from "../support/server.ts";
import { UnkeyedGrants } from "./unkeyed.ts";

const PLAYERS = 12;
const LANES = 16;
/** A server that has not mended itself in this time has failed. */
const PATIENCE_MS = 90_000;

interface Purse {
  coins: number;
  cookies: number;
}

/**
 * Clients that grant, give and wager without a pause, retry under their keys until they have an
 * answer, and work out from the answers alone what every player must hold.
 */
export class Traffic {
  answered = 0;
  retries = 0;
  readonly #servers: readonly Server[];
  readonly #store: Store;
  readonly #random = seededRandom(1);
  readonly #expected = new Map<string, Purse>();
  readonly #unkeyed = new UnkeyedGrants();
  #keys = 0;
  #running = true;
  #lanes: Promise<unknown> = Promise.resolve();

  constructor(servers: readonly Server[], store: Store) {
    this.#servers = servers;
    this.#store = store;
  }

  async start(): Promise<void> {
    for (const { id } of await enrol(pick(this.#random, this.#servers), PLAYERS)) {
      const { coins } = await this.#read(id);
      this.#expected.set(id, { coins, cookies: OPENING_COOKIES });
    }
    const cookies = await this.#allCookies();
    this.#lanes = Promise.all([
      ...Array.from({ length: LANES }, () => this.#repeat(() => this.#command())),
      this.#repeat(() => this.#watch(cookies)),
      ...this.#servers.map((_, place) =>
        this.#repeat(() =>
          this.#unkeyed.send(this.#servers[place]?.url ?? "").then(() => sleep(2)),
        ),
      ),
    ]);
    // Whoever next waits on the lanes hears of a failure.
    this.#lanes.catch(() => (this.#running = false));
  }

  /** Resolves when more commands have been answered than can have been under way. */
  async flowing(): Promise<void> {
    const enough = this.answered + 4 * LANES;
    while (this.answered < enough) await Promise.race([sleep(10), this.#lanes]);
  }

  /** Resolves when a client has had to try again, which shows that a fault was felt. */
  async disturbed(): Promise<void> {
    const [{ retries, answered }, deadline] = [this, Date.now() + 30_000];
    while (this.retries === retries) {
      assert.ok(Date.now() < deadline, `${this.answered - answered} commands noticed no fault`);
      await Promise.race([sleep(5), this.#lanes]);
    }
  }

  /** Waits for every answer, and throws unless each command took effect exactly once. */
  async finish(): Promise<void> {
    this.#running = false;
    await this.#lanes;
    for (const [id, purse] of this.#expected) assert.deepEqual(await this.#read(id), purse, id);
    await this.#unkeyed.check(this.#store);
    const audit = await this.#insist((client) => client.call("GET /v1/audit", {}));
    assert.deepEqual([audit.ok, audit.problems], [true, []]);
  }

  abandon(): void {
    this.#running = false;
  }

  async #repeat(step: () => Promise<void>): Promise<void> {
    while (this.#running) await step();
  }

  async #command(): Promise<void> {
    const all = [...this.#expected];
    const [player, purse] = pick(this.#random, all);
    const [to, other] = pick(
      this.#random,
      all.filter(([id]) => id !== player),
    );
    const how = { player, key: `key-${this.#keys++}` };
    const amount = between(this.#random, 10, 19);
    const kind = pick(this.#random, ["grant", "gift", "wager"] as const);
    if (kind === "grant") {
      const grant = { currency: "coins", amount: 1 };
      await this.#insist((client) => client.call("POST /v1/players/{id}/grants", grant, how));
      purse.coins++;
    } else if (kind === "gift") {
      const gift = { to, currency: "cookies", amount };
      await this.#insist((client) => client.call("POST /v1/players/{id}/transfers", gift, how));
      purse.cookies -= amount;
      other.cookies += amount;
    } else {
      const { result } = await this.#insist((client) =>
        client.call("POST /v1/players/{id}/slots", { wager: amount }, how),
      );
      purse.cookies += result.payout - amount;
    }
    this.answered++;
  }

  /** No read ever finds a cookie made or lost, or misses a grant that was answered before it. */
  async #watch(cookies: number): Promise<void> {
    const [id, { coins }] = pick(this.#random, [...this.#expected]);
    assert.ok((await this.#read(id)).coins >= coins, `${id} lost a grant`);
    // The database may be down at this moment, which is no finding.
    assert.equal(await this.#allCookies().catch(() => cookies), cookies, "all cookies");
    await sleep(10);
  }

  async #allCookies(): Promise<number> {
    const accounts = await this.#store.reader("default").scan("account", "", 1000);
    const held = accounts.map(({ data }) => (JSON.parse(data) as Partial<Purse>).cookies ?? 0);
    return held.reduce((sum, amount) => sum + amount);
  }

  async #read(player: string): Promise<Purse> {
    const read = await this.#insist((client) =>
      client.call("GET /v1/players/{id}", {}, { player }),
    );
    return { coins: read.balances.coins ?? 0, cookies: read.balances.cookies ?? 0 };
  }

  /** Only a lost connection or a 503 is worth another try, on whichever server. */
  async #insist<T>(send: (client: Client) => Promise<T>): Promise<T> {
    const deadline = Date.now() + PATIENCE_MS;
    for (;;) {
      const { url } = pick(this.#random, this.#servers);
      try {
        return await send(createClient({ url, token: API_KEY, retries: 0 }));
      } catch (error) {
        const isPassing = error instanceof GuildhallError && [0, 503].includes(error.status);
        if (!isPassing || Date.now() > deadline) throw error;
        this.retries++;
        // Quicker tries would take the processor from the server that is starting.
        await sleep(250);
      }
    }
  }
}
