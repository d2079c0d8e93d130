import { describeApi } from "../../src/adapters/http/openapi.ts";
import { compileContent } from "../../src/engine/index.ts";
import { knownFeatures } from "../../src/guildhall.ts";
import { translatorOf } from "../../src/i18n/index.ts";
import { csharpSources } from "../csharp/generate.ts";
import { commandsPage } from "./commands.ts";
import { settingsPage } from "./settings.ts";

/** The text of each page and source file that is made from declarations, by its path. */
export function referencePages(): Record<string, string> {
  const features = knownFeatures();
  const content = compileContent(features);
  const t = translatorOf({ engine: { features }, content, locale: "en" });
  return {
    "docs/reference/settings.md": settingsPage(content, t),
    "docs/reference/commands.md": commandsPage(content, t),
    ...csharpSources(describeApi(features, "")),
  };
}
