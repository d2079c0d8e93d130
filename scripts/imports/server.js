import { listFeatures } from "./features.js";
import { COMMON, only, WEB } from "./rule.js";

const ENGINE = "^src/engine/index\\.ts$";
const CHAT = "^src/chat/index\\.ts$";
const I18N = "^src/i18n/index\\.ts$";
const SDK = "^src/sdk/(art|index|rules)\\.ts$";
/** A painter runs on a worker thread, and must not load a whole feature to get these. */
const CANVAS = "^src/platform/profile/png/(sheet|lettering)\\.ts$";
const GAMES = "^src/games/";

const adapter = (name, allowed) =>
  only(`${name}-knows-no-feature`, `^src/adapters/${name}/`, [ENGINE, ...allowed]);

export const serverRules = [
  only("i18n-knows-engine", "^src/i18n/", [ENGINE, COMMON]),
  only("proofs-know-engine", "^src/proofs/", [ENGINE]),
  only("chat-knows-engine", "^src/chat/", [ENGINE, I18N]),
  // The commit thread takes the storage port alone, so that it does not load the whole engine.
  adapter("store", [COMMON, "^src/engine/ledger/storage/"]),
  adapter("threads", []),
  adapter("peers", []),
  adapter("webhooks", []),
  adapter("plugins", [CHAT, "^src/adapters/threads/"]),
  adapter("content-file", ["^src/adapters/plugins/index", "^src/(platform/icons|proofs)/index"]),
  adapter("http", [CHAT, I18N, "^src/adapters/plugins/pages"]),
  adapter("discord", [
    ...[CHAT, I18N],
    // A role that is sold is an offer.
    "^src/platform/(offers|owners-shop)/index",
    // Messages and calls earn activity XP, and staff tune that and import files from Discord.
    "^src/(community/activity|admin/settings|admin/import-export)/index",
  ]),
  ...listFeatures().map(({ id, folder, nested, needs }) =>
    only(`${id}-knows-what-it-needs`, `^${folder}${nested.map((it) => `(?!${it})`).join("")}`, [
      ...[`^${folder}`, SDK, ...needs.map((need) => `^${need}index\\.ts$`)],
      ...(folder.match(GAMES) ? [] : [ENGINE, COMMON, CHAT, I18N, "^src/proofs/index", CANVAS]),
    ]),
  ),
  {
    name: "games-import-no-package",
    severity: "error",
    from: { path: GAMES, pathNot: WEB },
    to: { pathNot: "^src/" },
  },
  {
    name: "game-rules-run-in-a-browser",
    severity: "error",
    from: { path: `${GAMES}.+/rules/` },
    to: { path: "^src/sdk/index\\.ts$" },
  },
  {
    name: "only-the-list-names-a-game",
    severity: "error",
    from: { pathNot: [GAMES, WEB] },
    to: { path: `${GAMES}.+/` },
  },
  {
    name: "client-imports-only-types",
    severity: "error",
    from: { path: "^src/sdk/client/" },
    to: { path: "^src/", pathNot: "^src/sdk/client/", dependencyTypesNot: ["type-only"] },
  },
  {
    name: "rules-are-pure",
    severity: "error",
    from: { path: "^(src/.+)/rules/" },
    to: {
      pathNot: ["^$1/rules/", COMMON, "^src/sdk/(art|rules)\\.ts$"],
      dependencyTypesNot: ["type-only"],
    },
  },
  { name: "server-imports-no-page", severity: "error", from: { pathNot: WEB }, to: { path: WEB } },
];
