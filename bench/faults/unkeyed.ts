import assert from "node:assert/strict";
import type { Store } from "../../src/engine/index.ts";
import { API_KEY } from "../support/server.ts";

const PLAYER = "p0";

/** Grants with no idempotency key, each sent once. One that gets no answer may have run, but not twice. */
export class UnkeyedGrants {
  /** Whether each was answered, by the note that it carries. */
  readonly #sent = new Map<string, boolean>();

  async send(url: string): Promise<void> {
    const reason = `unkeyed ${this.#sent.size}`;
    this.#sent.set(reason, false);
    const response = await fetch(`${url}/v1/players/${PLAYER}/grants`, {
      method: "POST",
      headers: { authorization: `Bearer ${API_KEY}`, "content-type": "application/json" },
      body: JSON.stringify({ currency: "cash", amount: 1, reason }),
    }).catch(() => undefined);
    await response?.body?.cancel();
    assert.ok([200, 503, undefined].includes(response?.status), `${reason}: ${response?.status}`);
    this.#sent.set(reason, response?.status === 200);
  }

  async check(store: Store): Promise<void> {
    const runs = new Map<string | null, number>();
    const entries = await store.reader("default").entries(0, Number.MAX_SAFE_INTEGER);
    for (const { note } of entries) runs.set(note, (runs.get(note) ?? 0) + 1);
    assert.ok([...this.#sent.values()].includes(true), "No unkeyed grant was answered");
    for (const [note, isAnswered] of this.#sent) {
      const count = runs.get(note) ?? 0;
      assert.ok(count === 1 || (count === 0 && !isAnswered), `${note} ran ${count} times`);
    }
  }
}
