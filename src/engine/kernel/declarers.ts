// Which feature declared each part of the content.
import type { ContentProvider } from "../content/definitions.ts";
import type { ContentSource } from "../content/schema.ts";
import { gather } from "../content/source.ts";
import { isTree } from "../content/trees.ts";
import type { Feature } from "./feature.ts";

const known = new WeakMap<readonly Feature[], ReadonlyMap<string, Feature>>();

/** The paths of definitions, such as `items.picture7`, with each rung of a ladder. */
const pathsIn = (content: ContentSource = {}): string[] =>
  Object.entries(content).flatMap(([section, table]) =>
    Object.entries<unknown>(isTree(table) ? table : {}).flatMap(([id, definition]) => {
      const goals = isTree(definition) && Array.isArray(definition.goals) ? definition.goals : [];
      return [id, ...goals.map((goal) => `${id}_${goal}`)].map((each) => `${section}.${each}`);
    }),
  );

function listDeclarers(features: readonly Feature[]): Map<string, Feature> {
  const declared = gather(features);
  // A plugin's hook may count on a content file, which is not at hand here.
  const derived = (feature: Feature): ContentSource | undefined =>
    feature.builtIn ? feature.deriveContent?.({ declared, own: {}, merged: declared }) : undefined;
  const rowsOf = (contentOf: typeof derived): [string, Feature][] =>
    features.flatMap((each) =>
      pathsIn(contentOf(each)).map((path): [string, Feature] => [path, each]),
    );
  return new Map([...rowsOf(derived), ...rowsOf(({ content }) => content)]);
}

/** Undefined for what a maker or staff added. */
export function declarerOf(features: readonly Feature[], path: string): Feature | undefined {
  if (!known.has(features)) known.set(features, listDeclarers(features));
  return known.get(features)?.get(path);
}

/** Whether a feature passes a test, or needs one that does, directly or not. */
export const isOrNeeds = <F extends ContentProvider>(
  features: readonly F[],
  feature: F,
  test: (feature: F) => boolean,
): boolean =>
  test(feature) ||
  features.some((other) => feature.needs?.includes(other.id) && isOrNeeds(features, other, test));
