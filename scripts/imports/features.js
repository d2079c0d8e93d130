import { readdirSync, readFileSync } from "node:fs";

/** Each built-in feature's folder, with the folders of the features that it declares it needs. */
export function listFeatures() {
  const features = readdirSync("src", { recursive: true })
    .map((path) => `src/${path.replaceAll("\\", "/")}`)
    .filter((path) => /^src\/(platform|community|admin|games)\/.*\/index\.ts$/.test(path))
    .flatMap((path) => {
      const source = readFileSync(path, "utf8");
      const id = /defineFeature\(\{\s*id: "(\w+)"/.exec(source)?.[1];
      const needs = /needs: (\[[^\]]*\])/.exec(source)?.[1].match(/\w+/g) ?? [];
      return id ? { id, needs, folder: path.replace(/index\.ts$/, "") } : [];
    });
  const folderOf = (need) => features.find(({ id }) => id === need).folder;
  const within = (outer) =>
    features.flatMap(
      ({ folder }) => (folder.startsWith(outer) && folder.slice(outer.length)) || [],
    );
  return features.map(({ id, folder, needs }) => ({
    id,
    folder,
    nested: within(folder),
    needs: needs.map(folderOf),
  }));
}
