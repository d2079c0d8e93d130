import type { Condition, ContentSource } from "guildhall/sdk";

export const COLLECTION = "cookies";

type Words = readonly [name: string, description: string];
type Achievements = NonNullable<ContentSource["achievements"]>;
type Stats = NonNullable<ContentSource["stats"]>;

/** An achievement, written a language to a line. */
export interface Feat extends Condition {
  readonly icon: string;
  readonly rarity?: string;
  readonly badge?: boolean;
  readonly hidden?: boolean;
  readonly en: Words;
  readonly fa: Words;
}

/** The achievements of one category. All but badges and collectors join the cookie collection. */
export const feats = (category: string, written: Record<string, Feat>): Achievements =>
  Object.fromEntries(
    Object.entries(written).map(([id, { en, fa, ...feat }]) => [
      id,
      {
        ...feat,
        category,
        name: { en: en[0], fa: fa[0] },
        description: { en: en[1], fa: fa[1] },
        collection: (feat.badge ?? feat.collects) ? undefined : COLLECTION,
      },
    ]),
  );

/** A named stat: the events that it counts, or with `sum` or `highest` a field of them. */
export interface StatDefinition extends Pick<Stats[string], "on" | "where" | "among"> {
  readonly sum?: string;
  readonly highest?: string;
  readonly streak?: boolean;
  readonly en: string;
  readonly fa: string;
}

/** The stats on one page of the cookie profile. */
export const statsOf = (category: string, written: Record<string, StatDefinition>): Stats =>
  Object.fromEntries(
    Object.entries(written).map(([id, { en, fa, sum, highest, streak, ...events }]) => {
      const fold = sum ? "sum" : highest ? "highest" : streak ? "best_streak" : "count";
      return [id, { ...events, category, name: { en, fa }, fold, of: sum ?? highest }];
    }),
  );
