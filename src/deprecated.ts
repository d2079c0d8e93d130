// Names that `guildhall` has exported, and that now have another name or are internal.
import * as engine from "./engine/index.ts";
import type { DocumentType, Feature, Page, PageRequest, QueryContext } from "./engine/index.ts";

/** @deprecated Use `ArgumentError`. */
export { ArgumentError as Unclear } from "./chat/index.ts";
/** @deprecated It is internal. */
export { validateEvent as findMisfit } from "./engine/index.ts";
/** @deprecated It is internal. */
export const sourceOf = (
  features: readonly Feature[],
  own: unknown,
): ReturnType<typeof engine.sourceOf> => engine.sourceOf(features, own);
/** @deprecated `guildhall init` writes the schema. */
export const contentJsonSchema = (features: readonly Feature[]): Record<string, unknown> =>
  engine.contentJsonSchema(features);
export const pageOfList: <T>(
  ctx: QueryContext,
  type: DocumentType<T>,
  list: string,
  page: PageRequest,
) => Promise<Page<T>> = engine.pageOfList;
