// What the commands take from the operator's content file.
import { existsSync } from "node:fs";
import type { Feature } from "../../engine/index.ts";
import { knownFeatures, type GuildhallOptions } from "../../guildhall.ts";
import { describeMistake, readContentFile, readPlugins } from "../content-file/index.ts";

export const DEFAULT_CONTENT = "guildhall.yaml";

/** The file that was named, or else the usual one if it exists. */
export const findFile = (named: string | undefined): string | undefined =>
  named ?? [DEFAULT_CONTENT, "guildhall.yml", "guildhall.json"].find((file) => existsSync(file));

/** With no file, a start from another folder must not take a maker's game away. */
export async function contentOptionsOf(
  named: string | undefined,
  warn?: (warning: string) => void,
): Promise<Pick<GuildhallOptions, "content" | "keepContent" | "features">> {
  const file = findFile(named);
  if (file === undefined) return { keepContent: true };
  const { own, plugins, warnings } = await readContentFile(file, knownFeatures);
  for (const warning of warnings) warn?.(describeMistake(file, warning));
  return { content: own, features: plugins };
}

/** For a command that leaves each realm's content as it is stored. */
export async function pluginsOf(named: string | undefined): Promise<Feature[]> {
  const file = findFile(named);
  return file === undefined ? [] : readPlugins(file, knownFeatures);
}
