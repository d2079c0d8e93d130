import { createStore } from "./store.ts";

export interface Toast {
  title: string;
  text?: string;
  icon?: string;
  /** Makes the title a link to a page. */
  href?: string;
  /** `triumph` is for unlocks and new levels. */
  tone?: "good" | "bad" | "triumph";
}

const WAITING_LIMIT = 3;

export const toasts = createStore<(Toast & { id: number })[]>([]);
let lastId = 0;

export const dismissToast = (id: number): void =>
  toasts.set(toasts.get().filter((each) => each.id !== id));

/** Shows a passing message. A repeat replaces its twin. */
export function toast(given: Toast | string): void {
  const message = typeof given === "string" ? { title: given } : given;
  const id = ++lastId;
  const others = toasts
    .get()
    .filter(({ title, text }) => title !== message.title || text !== message.text);
  toasts.set([...others, { ...message, id }].slice(-WAITING_LIMIT));
}
