import { COMMON, only } from "./rule.js";

/** Each part may import only those before it. */
const PARTS = ["content", "ledger", "progression", "scheduler", "kernel"].map(
  (part) => `^src/engine/${part}/`,
);

export const engineRules = [
  only("common-knows-nobody", COMMON, []),
  only("engine-knows-nobody", "^src/engine/", [COMMON]),
  ...PARTS.map((part, at) =>
    only("engine-parts-are-ordered", part, [COMMON, ...PARTS.slice(0, at)]),
  ),
  {
    name: "engine-does-no-io",
    severity: "error",
    from: { path: "^src/(engine|common)/" },
    to: { dependencyTypes: ["core"], pathNot: "^(node:)?(crypto|timers/promises|util|v8)$" },
  },
];
