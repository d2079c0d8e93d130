import { useAll, useSignedIn, type Read, type RowOf } from "../kit/index.ts";

export type Item = RowOf<"GET /v1/catalog">;

/** Every item of the realm. A visitor who has not signed in gets none. */
export const useCatalog = (): Read<Item[]> =>
  useAll("GET /v1/catalog", {}, { enabled: useSignedIn() });
