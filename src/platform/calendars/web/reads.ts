import type { RowOf } from "guildhall/web";

export const CALENDARS = "GET /v1/players/{id}/calendars";
export type Calendar = RowOf<typeof CALENDARS>;
