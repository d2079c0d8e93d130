import { useEffect } from "react";
import { createSavedStore, useMeIfAny, useStore } from "../kit/index.ts";

const remembered = createSavedStore("equipped");

/** Keeps what the player wears, for a game with no connection. */
export function useRememberEquipped(): void {
  const worn = new URLSearchParams(useMeIfAny()?.equipped).toString();
  useEffect(() => remembered.set(worn), [worn]);
}

/** The id of what the player wears in a slot. */
export function useEquipped(slot: string): string | undefined {
  const me = useMeIfAny();
  const saved = useStore(remembered);
  return me ? me.equipped[slot] : (new URLSearchParams(saved ?? "").get(slot) ?? undefined);
}
