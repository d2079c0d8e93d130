import { createContext, use, type CSSProperties } from "react";
import type { Reply } from "../../../../src/sdk/client/index.ts";
import type { Me } from "./cache.ts";

export type Realm = Reply<"GET /v1/realm">;

export const RealmContext = createContext<Realm | undefined>(undefined);
export const MeContext = createContext<Me | undefined>(undefined);

/** An offline page has none. */
export const useRealmIfAny = (): Realm | undefined => use(RealmContext);

export function useRealm(): Realm {
  const realm = useRealmIfAny();
  if (!realm) throw new Error("useRealm was called before the realm had loaded");
  return realm;
}

/** The signed-in player as they are shown. On a public page there may be none. */
export const useMeIfAny = (): Me | undefined => use(MeContext);

export function useMe(): Me {
  const me = useMeIfAny();
  if (!me) throw new Error("useMe was called with nobody signed in");
  return me;
}

export const useFeature = (id: string): boolean => useRealm().features.includes(id);

/** A style that sets `--tint`, the colour that panels, medallions, tags and bars take. */
export const tint = (color: string | undefined): CSSProperties =>
  ({ "--tint": color }) as CSSProperties;

/** Looks up a rarity's name and colour. */
export function useRarities(): (id: string) => Realm["rarities"][number] {
  const { rarities } = useRealm();
  return (id) => rarities.find((each) => each.id === id) ?? { id, name: id, color: "#a8b0c0" };
}
