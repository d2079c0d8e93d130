import type { ChatFeature } from "../../src/chat/index.ts";

/** By kind, such as `operation` or `content stats`, the names that a maker cannot also use. */
export type Names = Record<string, string[]>;

/** `content` has the sections of the content that a realm gets with no file. */
export function describeNames(
  features: readonly ChatFeature[],
  documents: readonly { kind: string }[],
  content: Record<string, unknown>,
): Names {
  const operations = features.flatMap((feature) => feature.operations ?? []);
  const chat = features.flatMap((feature) => feature.chat ?? []);
  const names: Names = {
    feature: features.map(({ id }) => id),
    operation: operations.map(({ name }) => name),
    route: operations.flatMap(({ route }) => route ?? []),
    document: documents.map(({ kind }) => kind),
    message: features.flatMap(({ strings }) => Object.keys(strings?.en ?? {})),
    chat: chat.flatMap(({ name, aliases = [] }) => [name, ...aliases]),
  };
  for (const [section, definitions] of Object.entries(content)) {
    names[`content ${section}`] = Object.keys(definitions as object);
  }
  return Object.fromEntries(
    Object.entries(names).map(([kind, all]) => [kind, [...new Set(all)].sort()]),
  );
}
