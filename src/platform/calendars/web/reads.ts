import { useAll, type RowOf } from "guildhall/web";

export const CALENDARS = "GET /v1/players/{id}/calendars";
export type Calendar = RowOf<typeof CALENDARS>;

export const useClaimCount = (): number =>
  useAll(CALENDARS, {}).data?.filter(({ status }) => status === "ready").length ?? 0;
