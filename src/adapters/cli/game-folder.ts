import { isAbsolute, relative, sep } from "node:path";
import { DEFAULT_STATIC, isFolder, UsageError, type Settings } from "./settings.ts";

function holds(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}

/** The folder to serve at /game/, if there is one. Refuses one that would publish the database. */
export function gameFolderOf(settings: Pick<Settings, "static" | "data">): string | undefined {
  const folder = settings.static ?? [DEFAULT_STATIC].find(isFolder);
  if (folder === undefined || !holds(folder, settings.data)) return folder;
  throw new UsageError(
    `Anyone may read the game's folder, "${folder}", and it holds the data folder, "${settings.data}". Give the game's files a folder of their own.`,
  );
}
