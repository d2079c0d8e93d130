import { useEffect, useEffectEvent } from "react";
import type { Notice } from "../../../../src/sdk/client/index.ts";
import { onceRevealed } from "./spoilers.ts";

/** One line in the chat panel. */
export interface Announcement {
  icon: string;
  color?: string;
  text: string;
}

/** The app's own two: the achievements that a command's reply names, and lines for the chat. */
type AppNotice =
  Notice | { type: "unlocked"; data: string[] } | { type: "announced"; data: Announcement[] };
type DataOf<Type> = Extract<AppNotice, { type: Type }>["data"];

const listeners = new Set<(notice: AppNotice) => void>();

export const publish = (notice: AppNotice): void =>
  onceRevealed(() => listeners.forEach((listener) => listener(notice)));

export const announce = (...lines: Announcement[]): void =>
  publish({ type: "announced", data: lines });

/** Hears one type of the socket's notices, once no game is holding its result back. */
export function useNotice<Type extends AppNotice["type"]>(
  type: Type,
  handle: (data: DataOf<Type>) => void,
): void;
/** A plugin states the data of its own notices. */
export function useNotice<Data>(type: string, handle: (data: Data) => void): void;
export function useNotice(type: string, handle: (data: never) => void): void {
  const hear = useEffectEvent((notice: AppNotice) => {
    try {
      if (notice.type === type) handle(notice.data as never);
    } catch (error) {
      // The other listeners must still hear it.
      reportError(error);
    }
  });
  useEffect(() => {
    const listener = (notice: AppNotice): void => hear(notice);
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }, []);
}
