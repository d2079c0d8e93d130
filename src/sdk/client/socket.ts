import type { Announcement, StaffRole } from "../../engine/index.ts";
import type { Notices } from "../index.ts";
import type { BoardClosed, PrizeWon } from "../../platform/leaderboards/index.ts";
import type { RunStarted } from "../../platform/recurring-sales/index.ts";
import type { SaleEnded, SaleStarted } from "../../platform/sales/index.ts";
import { addressOf, backOff, type Connection } from "./request.ts";

/** The platform's notices, and those that games and plugins add to `Notices`. */
export type Notice =
  | { [Type in keyof Notices]: { type: Type; data: Notices[Type] } }[keyof Notices]
  | { type: "balances"; data: Record<string, number> }
  | { type: "content_changed"; data: object }
  | { type: "achievement_unlocked"; data: Announcement }
  | { type: "black_friday_start"; data: SaleStarted }
  | { type: "black_friday_end"; data: SaleEnded }
  | { type: "sale_started"; data: RunStarted }
  | { type: "quest_done"; data: { quest: string } }
  | { type: "board_closed"; data: BoardClosed }
  | { type: "prize_won"; data: PrizeWon }
  | { type: "staff_role"; data: { role: StaffRole | null } }
  | { type: "frozen"; data: { frozen: boolean } }
  | { type: "image_removed"; data: object }
  | { type: "order_changed"; data: { order: string } }
  | { type: "plan_reminder"; data: { title: string; at: string } }
  | { type: "plan_moved"; data: { title: string; at: string } }
  | { type: "plan_changed"; data: { title: string; at: string } }
  | { type: "plan_cancelled"; data: { title: string; at: string } }
  | { type: "poked"; data: { player: string; note?: string; count: number; times: number } }
  | { type: "poke_bounced"; data: { player: string } }
  | { type: "level_reached"; data: { level: number } };

/** `refused` is final: the credential is wrong or revoked, or it or the page may not listen. */
export type SocketStatus = "ready" | "reconnecting" | "refused";

export interface Listeners {
  onNotice(notice: Notice): void;
  /** Notices sent while the socket was down are not repeated, so fetch afresh on `ready`. */
  onStatus?(status: SocketStatus): void;
}

const REFUSALS = [4401, 4403];

type SocketClass = typeof import("ws").WebSocket;

/** Node 20 has no WebSocket of its own. The two agree in all that is used here. */
const socketClass = async (): Promise<SocketClass> =>
  (globalThis as unknown as { WebSocket?: SocketClass }).WebSocket ??
  (await import("ws")).WebSocket;

export function listen(connection: Connection, listeners: Listeners): () => void {
  const url = addressOf(connection, "/v1/realtime").href.replace(/^http/, "ws");
  let socket: InstanceType<SocketClass> | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let failures = 0;
  let stopped = false;

  function connect(Socket: SocketClass): void {
    if (stopped) return;
    const mine = (socket = new Socket(url));
    mine.onopen = () => mine.send(JSON.stringify({ token: connection.token ?? "" }));
    // Every error is followed by a close, which is where it is dealt with.
    mine.onerror = () => undefined;
    mine.onmessage = ({ data }) => {
      const message = JSON.parse(data as string) as Notice | { type: "ready" } | { type: "error" };
      if (stopped || message.type === "error") return;
      if (message.type !== "ready") return listeners.onNotice(message);
      failures = 0;
      listeners.onStatus?.("ready");
    };
    mine.onclose = ({ code }) => {
      if (stopped) return;
      const isRefused = REFUSALS.includes(code);
      if (!isRefused) timer = setTimeout(() => connect(Socket), backOff(failures++));
      listeners.onStatus?.(isRefused ? "refused" : "reconnecting");
    };
  }

  void socketClass().then(connect);
  return () => {
    stopped = true;
    clearTimeout(timer);
    socket?.close();
  };
}
