import type { Feature } from "../engine/index.ts";
import { importJob } from "./job.ts";
import * as operations from "./operations.ts";
import { chunks, imports } from "./records.ts";
import { strings } from "./strings.ts";

export { EXPORT_FORMATS, exportRealm, EXPORTS, type ExportOptions } from "./export.ts";
export { applyImport, checkReading, importIdOf, reverseImport } from "./importing.ts";
export type { ImportOptions, ImportOutcome } from "./importing.ts";
export { listImports } from "./operations.ts";
export type { ImportRecord } from "./records.ts";

export const moving = {
  id: "moving",
  strings,
  documents: [imports, chunks],
  operations: Object.values(operations),
  jobs: [importJob],
} satisfies Feature;
