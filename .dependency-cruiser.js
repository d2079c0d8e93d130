// Imports point one way. docs/contributors/architecture.md draws the same rules.
import { engineRules } from "./scripts/imports/engine.js";
import { serverRules } from "./scripts/imports/server.js";
import { webRules } from "./scripts/imports/web.js";

export default {
  forbidden: [
    {
      name: "no-cycles",
      severity: "error",
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } },
    },
    { name: "no-unresolved", severity: "error", from: {}, to: { couldNotResolve: true } },
    ...engineRules,
    ...serverRules,
    ...webRules,
  ],
  options: {
    exclude: "\\.test\\.ts$|/test/",
    doNotFollow: "node_modules",
    tsPreCompilationDeps: true,
    tsConfig: { fileName: "tsconfig.json" },
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["import", "require", "node", "default", "types"],
    },
  },
};
