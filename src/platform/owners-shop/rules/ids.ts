/** Short enough for a button to carry it beside a quote. */
const STEM_LIMIT = 24;
const RESERVED = ["xp", "constructor"];

/** A content id that reads like a name, such as `movie_night`, or like `fallback` for one in another script. */
export function freeId(name: string, fallback: string, isTaken: (id: string) => boolean): string {
  const letters = name.normalize("NFKD").toLowerCase().replace(/\p{M}/gu, "");
  const words = letters.match(/[a-z0-9]+/g) ?? [];
  const stem =
    words
      .join("_")
      .replace(/^[^a-z]+/, "")
      .slice(0, STEM_LIMIT) || fallback;
  let id = stem;
  for (let number = 2; isTaken(id) || RESERVED.includes(id); number++) id = `${stem}_${number}`;
  return id;
}
