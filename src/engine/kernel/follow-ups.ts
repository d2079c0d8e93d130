import { SECOND } from "../../common/calendar.ts";
import { Refusal } from "../../common/refusal.ts";
import type { Engine } from "./engine.ts";
import { SYSTEM } from "./operations.ts";

const DELAY = 30 * SECOND;

/** Runs the features' `followUp` effects a while after a realm is written to, in its owner. */
export class FollowUps {
  readonly #engine: Engine;
  /** When each realm was first written to since its last follow-up. */
  readonly #written = new Map<string, number>();
  readonly #closing: AbortSignal;
  #running: Promise<void> | undefined;

  constructor(engine: Engine, closing: AbortSignal) {
    this.#engine = engine;
    this.#closing = closing;
    if (!engine.features.some(({ followUp }) => followUp)) return;
    engine.changes.follow((realm) => {
      if (!this.#written.has(realm)) this.#written.set(realm, engine.now());
    });
  }

  /** Runs those that are due, or joins the run that is under way. Never rejects. */
  run(): Promise<void> {
    return (this.#running ??= this.#runDue().finally(() => (this.#running = undefined)));
  }

  async idle(): Promise<void> {
    await this.#running;
  }

  async #runDue(): Promise<void> {
    const engine = this.#engine;
    const now = engine.now();
    // The clock may have been set back since.
    const due = [...this.#written].filter(([, at]) => Math.abs(now - at) >= DELAY);
    for (const [realm] of due) {
      if (this.#closing.aborted) return;
      this.#written.delete(realm);
      if (!engine.forwarding.owns(realm)) continue;
      await this.#followUp(realm).catch((error: unknown) => {
        if (!(error instanceof Refusal)) engine.onError(error);
      });
    }
  }

  async #followUp(realm: string): Promise<void> {
    for (const { followUp } of (await this.#engine.content(realm)).features) {
      if (followUp) await this.#engine.call(followUp, {}, { realm, caller: SYSTEM });
    }
  }
}
