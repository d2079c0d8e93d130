import { use } from "react";
import { RealmContext } from "../api/contexts.ts";
import { createSavedStore, createStore, useStore } from "../store.ts";
import type { ExtensionPoint, Page, Web } from "./define.ts";

/** The built-in features and the plugins that have loaded, by `order`. */
export const registered = createStore<Web[]>([]);

export const register = (...webs: Web[]): void =>
  registered.set([...registered.get(), ...webs].sort((a, b) => a.order - b.order));

/** The ids of the plugins that have neither loaded nor failed. */
export const pendingPlugins = createStore<string[]>([]);

/** The features of the realm when it was last reached, between spaces. */
export const knownFeatures = createSavedStore("features");

/** With `closed`, also the features that staff switched off, in which a game can be finished. */
interface Scope {
  closed?: boolean;
}

function useFeatureIds({ closed }: Scope): string[] {
  const realm = use(RealmContext);
  const known = useStore(knownFeatures);
  if (!realm) return known?.split(" ") ?? [];
  return closed ? [...realm.features, ...realm.closed] : realm.features;
}

/** What the features of this realm have declared. */
export function useWebs(scope: Scope = {}): Web[] {
  const ids = useFeatureIds(scope);
  return useStore(registered).filter(({ feature }) => !feature || ids.includes(feature));
}

export const usePages = (scope?: Scope): Page[] => useWebs(scope).flatMap(({ pages }) => pages);

export const useSections = (): Web["sections"] =>
  useWebs({ closed: true })
    .flatMap(({ sections }) => sections)
    .sort((a, b) => a.order - b.order);

/** What the realm's features have added to an extension point, each with its feature's id. */
export const useContributions = <Value extends object>(
  wanted: ExtensionPoint<Value>,
  scope?: Scope,
): (Value & { feature: string })[] =>
  useWebs(scope).flatMap(({ feature = "", contributions = [] }) =>
    contributions
      .filter(({ point }) => point === wanted)
      .map(({ value }) => ({ feature, ...(value as Value) })),
  );

/** While true, an address that matches nothing may yet turn out to be a plugin's. */
export function useIsLoadingPlugins(): boolean {
  const ids = useFeatureIds({ closed: true });
  return useStore(pendingPlugins).some((id) => ids.includes(id));
}
