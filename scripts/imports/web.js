import { COMMON, WEB } from "./rule.js";

export const webRules = [
  {
    name: "web-imports-client-and-pure-rules",
    severity: "error",
    from: { path: WEB },
    to: {
      path: "^src/",
      pathNot: [
        ...[WEB, COMMON, "/rules/", "^src/sdk/(rules|client/index)\\.ts$"],
        "^src/i18n/(translator|amounts)\\.ts$",
        // Plain numbers, such as the rate limit that the app paces itself by.
        "^src/adapters/http/defaults\\.ts$",
        "^src/admin/import-export/limits\\.ts$",
      ],
      dependencyTypesNot: ["type-only"],
    },
  },
];
