import { refresh, useNotice, useRead, type Reply, type RowOf } from "guildhall/web";

export const INBOX = "GET /v1/players/{id}/inbox";
export type Message = RowOf<typeof INBOX>;

/** The counts, and the newest message. */
export const useSummary = (): Reply<typeof INBOX> | undefined => useRead(INBOX, { limit: 1 }).data;

export const useUnread = (): number => useSummary()?.unread ?? 0;

export const useClaimCount = (): number => useSummary()?.waiting ?? 0;

export function useNotices(): void {
  useNotice("inbox_changed", () => refresh(INBOX));
}
