import { readdirSync } from "node:fs";
import { listFeatures } from "./features.js";
import { COMMON, WEB } from "./rule.js";

const ENTRY_POINTS = ["^web/src/index\\.ts$", "^src/sdk/(rules|art)\\.ts$"];

const forbid = (name, from, to) => ({ name, severity: "error", from, to });

function gameRules({ name }) {
  const folder = `src/games/${name}/`;
  const needs = listFeatures()
    .filter((feature) => feature.folder.startsWith(folder))
    .flatMap((feature) => feature.needs.map((need) => `^${need}web/api\\.ts$`));
  return [
    forbid(
      `${name}-pages-import-entry-points`,
      { path: `^${folder}(web|.*/web)/` },
      { pathNot: [`^${folder}`, ...ENTRY_POINTS, ...needs, "node_modules/(react|wouter)/"] },
    ),
    forbid(
      `no-other-page-imports-${name}`,
      { path: WEB, pathNot: `^${folder}` },
      { path: `^${folder}` },
    ),
  ];
}

export const webRules = [
  ...readdirSync("src/games", { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .flatMap(gameRules),
  forbid("shell-imports-no-page", { path: "^web/" }, { path: "^src/.*/web/" }),
  forbid("pages-import-the-kit-whole", { path: "^src/" }, { path: "^web/", pathNot: ENTRY_POINTS }),
  forbid(
    "web-imports-client-and-pure-rules",
    { path: WEB },
    {
      path: "^src/",
      pathNot: [
        ...[WEB, COMMON, "/rules/", ...ENTRY_POINTS, "^src/sdk/client/index\\.ts$"],
        "^src/i18n/(translator|amounts|bundles)\\.ts$",
        // Plain numbers, such as the rate limit that the app paces itself by.
        "^src/adapters/http/defaults\\.ts$",
        "^src/admin/import-export/limits\\.ts$",
      ],
      dependencyTypesNot: ["type-only"],
    },
  ),
];
