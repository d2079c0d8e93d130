import { useAll, type RowOf } from "guildhall/web";

export const PASSES = "GET /v1/players/{id}/passes";
export type Pass = RowOf<typeof PASSES>;

export const hasParts = (bundle: object): boolean => Object.keys(bundle).length > 0;

export const useClaimCount = (): number =>
  useAll(PASSES, {}).data?.filter(({ due }) => hasParts(due)).length ?? 0;
