import { useEffect, useEffectEvent } from "react";
import type { Notice } from "../../../../src/sdk/client/index.ts";
import { onceRevealed } from "./spoilers.ts";

/** `unlocked` is the app's own: the achievements that a command's reply names. */
type AppNotice = Notice | { type: "unlocked"; data: string[] };
type DataOf<Type> = Extract<AppNotice, { type: Type }>["data"];

const listeners = new Set<(notice: AppNotice) => void>();

export const publish = (notice: AppNotice): void =>
  onceRevealed(() => listeners.forEach((listener) => listener(notice)));

/** Hears one type of the socket's notices, once no game is holding its result back. */
export function useNotice<Type extends AppNotice["type"]>(
  type: Type,
  handle: (data: DataOf<Type>) => void,
): void {
  const hear = useEffectEvent((notice: AppNotice) => {
    if (notice.type === type) handle(notice.data as never);
  });
  useEffect(() => {
    const listener = (notice: AppNotice): void => hear(notice);
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }, []);
}
