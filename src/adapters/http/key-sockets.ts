import type { WebSocket } from "ws";
import { Refusal, type InstallRecords } from "../../engine/index.ts";
import { countRevocations } from "./api-keys.ts";
import type { Authenticate } from "./credentials.ts";

/**
 * The sockets that were opened with an API key. The command line revokes a key with no notice, so
 * each is asked about again, but only after some key has been revoked.
 */
export class KeySockets {
  readonly #records: InstallRecords;
  readonly #authenticate: Authenticate;
  /** `checkedAt` is the count of revocations at which the key was last found in force. */
  readonly #sockets = new Map<WebSocket, { key: string; checkedAt: number }>();
  #revocations = 0;

  constructor(records: InstallRecords, authenticate: Authenticate) {
    this.#records = records;
    this.#authenticate = authenticate;
  }

  /** The count at the last look. A key that is checked after this is read is in force as of it. */
  get revocations(): number {
    return this.#revocations;
  }

  add(socket: WebSocket, key: string, checkedAt: number): void {
    if (socket.readyState === socket.CLOSED) return;
    this.#sockets.set(socket, { key, checkedAt });
    socket.on("close", () => this.#sockets.delete(socket));
  }

  async closeRevoked(): Promise<void> {
    if (this.#sockets.size === 0) return;
    const revocations = (this.#revocations = await countRevocations(this.#records));
    for (const [socket, held] of [...this.#sockets]) {
      if (held.checkedAt === revocations) continue;
      try {
        await this.#authenticate(held.key);
        held.checkedAt = revocations;
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        socket.close(4401, "unauthorized");
      }
    }
  }
}
