import type { FeatureDefinition } from "guildhall/sdk";
import { checkUpload, importUpload, listImports, takeImportBack } from "./console.ts";
import { demo } from "./demo.ts";
import { downloadExport, exportLinks, readExportLink, requestExport } from "./downloads.ts";
import { importJob } from "./job.ts";
import * as operations from "./operations.ts";
import { chunks, imports } from "./records.ts";
import { strings } from "./strings.ts";

export { EXPORT_FORMATS, exportRealm, EXPORTS, type ExportOptions } from "./export.ts";
export {
  applyImport,
  checkReading,
  importIdOf,
  previewLevels,
  reverseImport,
} from "./importing.ts";
export { finishImport } from "./importing.ts";
export type { ImportOptions, ImportOutcome, LevelsPreview } from "./importing.ts";
export { checkUpload, importUpload, listImports, takeImportBack };
export { IMPORT_LIMIT } from "./limits.ts";
export type { ImportRecord } from "./records.ts";
export { rewardsInNewRealm } from "./rewards.ts";
export { sizeVault } from "./vault.ts";
export { xpConverter } from "./levels.ts";

export const importExport = {
  id: "moving",
  strings,
  documents: [imports, chunks, exportLinks],
  privacy: { impersonal: [imports, chunks, exportLinks] },
  operations: [
    ...Object.values(operations),
    checkUpload,
    importUpload,
    listImports,
    takeImportBack,
    requestExport,
    readExportLink,
    downloadExport,
  ],
  jobs: [importJob],
  demo,
} satisfies FeatureDefinition;
