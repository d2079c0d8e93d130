export const COMMON = "^src/common/";
export const WEB = "(^|/)web/";

/** Server code under `from` may import itself and what is `allowed`, counting imports of types. */
export const only = (name, from, allowed) => ({
  name,
  severity: "error",
  from: { path: from, pathNot: WEB },
  to: { path: "^(src|web)/", pathNot: [from, ...allowed] },
});
