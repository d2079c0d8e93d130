import { type Reply } from "guildhall/web";

export type Encounter = Reply<"GET /v1/strikes/{encounter}">;
export type Member = Encounter["party"][number];
export type Career = Reply<"GET /v1/players/{id}/strike">;

export const ENCOUNTER = "GET /v1/strikes/{encounter}";
export const PARTIES = "GET /v1/strikes";
export const CAREER = "GET /v1/players/{id}/strike";

export const hrefOf = (encounter: string): string => `/strike/${encounter}`;
