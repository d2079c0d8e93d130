import { useSyncExternalStore } from "react";

/** A value that lives outside React, and that components can follow with `useStore`. */
export interface Store<T> {
  get: () => T;
  set: (value: T) => void;
  subscribe: (listener: () => void) => () => void;
}

export function createStore<T>(value: T): Store<T> {
  const listeners = new Set<() => void>();
  return {
    get: () => value,
    set(next) {
      if (Object.is(next, value)) return;
      value = next;
      for (const listener of [...listeners]) listener();
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}

export interface SavedStore extends Store<string | null> {
  /** Gives what is stored now, which another tab may have changed without this one hearing yet. */
  reload: () => string | null;
}

/** A string that this browser remembers, and that its tabs agree on. Null forgets it. */
export function createSavedStore(name: string): SavedStore {
  const key = `guildhall.${name}`;
  const store = createStore<string | null>(null);
  let isStored = true;
  const withStorage = (work: () => void): void => {
    try {
      work();
    } catch {
      // A browser that blocks storage still plays, until the tab closes.
      isStored = false;
    }
  };
  const reload = (): string | null => {
    if (isStored) withStorage(() => store.set(localStorage.getItem(key)));
    return store.get();
  };
  reload();
  addEventListener("storage", reload);
  return {
    ...store,
    reload,
    set(value) {
      withStorage(() =>
        value === null ? localStorage.removeItem(key) : localStorage.setItem(key, value),
      );
      store.set(value);
    },
  };
}

export const useStore = <T>(store: Store<T>): T => useSyncExternalStore(store.subscribe, store.get);
