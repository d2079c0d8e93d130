import { type RowOf } from "guildhall/web";

export const PLANS = "GET /v1/players/{id}/plans";
export const POKES = "GET /v1/players/{id}/pokes";
export const PLANNER_COLOR = "#6fd3e8";

export type Plan = RowOf<typeof PLANS>;
export type Person = Plan["author"];
