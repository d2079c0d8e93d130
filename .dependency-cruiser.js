// Imports point one way. docs/architecture.md draws the same rules.
import { readdirSync, readFileSync } from "node:fs";

const only = (name, from, allowed) => ({
  name,
  severity: "error",
  from: { path: from },
  to: { path: "^(src|web)/", pathNot: [from, ...allowed] },
});

const ENGINE = "^src/engine/index\\.ts$";
const CHAT = "^src/chat/index\\.ts$";
const I18N = "^src/i18n/index\\.ts$";
/** The parts of the engine that also run in a browser, for pure rules to use. */
const PORTABLE = "^src/engine/(random|refusal|text)\\.ts$";

const featureRules = readdirSync("src/features", { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => {
    const declared = /needs: (\[[^\]]*\])/.exec(
      readFileSync(`src/features/${name}/index.ts`, "utf8"),
    );
    const needs = declared?.[1].match(/\w+/g) ?? [];
    const indexes = needs.map((need) => `^src/features/${need}/index\\.ts$`);
    return only(`${name}-knows-what-it-needs`, `^src/features/${name}/`, [
      ...[ENGINE, PORTABLE, CHAT, I18N],
      ...indexes,
    ]);
  });

export default {
  forbidden: [
    {
      name: "no-cycles",
      severity: "error",
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } },
    },
    { name: "no-unresolved", severity: "error", from: {}, to: { couldNotResolve: true } },
    only("engine-knows-nobody", "^src/engine/", []),
    {
      name: "engine-does-no-io",
      severity: "error",
      from: { path: "^src/engine/" },
      to: { dependencyTypes: ["core"], pathNot: "^(node:)?(crypto|timers/promises|util|v8)$" },
    },
    // The commit thread takes the port alone, so that it does not load the whole engine.
    only("store-knows-engine", "^src/store/", [
      ENGINE,
      "^src/engine/(port|document-map|order|refusal|tombstones)\\.ts$",
    ]),
    only("moving-knows-engine", "^src/moving/", [ENGINE]),
    only("threads-know-engine", "^src/threads/", [ENGINE]),
    only("content-file-knows-engine", "^src/content-file/", [ENGINE, "^src/features/icons/index"]),
    only("webhooks-know-engine", "^src/webhooks/", [ENGINE]),
    only("i18n-knows-engine", "^src/i18n/", [ENGINE, PORTABLE]),
    only("chat-knows-engine", "^src/chat/", [ENGINE, I18N]),
    only("http-knows-no-feature", "^src/http/", [ENGINE, CHAT, I18N]),
    only("discord-knows-no-feature", "^src/discord/", [ENGINE, CHAT, I18N]),
    only("simulator-knows-no-edge", "^src/simulator/", [
      ENGINE,
      "^src/(store/memory|threads/index|guildhall)\\.ts$",
      "^src/features/",
    ]),
    ...featureRules,
    {
      name: "client-imports-only-types",
      severity: "error",
      from: { path: "^src/client/" },
      to: { path: "^src/", pathNot: "^src/client/", dependencyTypesNot: ["type-only"] },
    },
    {
      name: "web-imports-client-and-pure-rules",
      severity: "error",
      from: { path: "^web/" },
      to: {
        path: "^src/",
        pathNot: [
          "^src/client/index\\.ts$",
          "^src/i18n/(translator|amounts)\\.ts$",
          // Plain figures, such as the rate limit that the app paces itself by.
          "^src/http/defaults\\.ts$",
          "^src/moving/limits\\.ts$",
          "^src/features/\\w+/rules/",
          PORTABLE,
        ],
        dependencyTypesNot: ["type-only"],
      },
    },
    {
      name: "rules-are-pure",
      severity: "error",
      from: { path: "^src/features/(\\w+)/rules/" },
      to: { pathNot: ["^src/features/$1/rules/", PORTABLE], dependencyTypesNot: ["type-only"] },
    },
  ],
  options: {
    exclude: "\\.test\\.ts$",
    doNotFollow: "node_modules",
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["import", "require", "node", "default", "types"],
    },
  },
};
