export type { Outcome, Scale } from "./outcome.ts";
export { renderReport } from "./report/page.ts";
export { simulate, type Run } from "./run.ts";
export { summarise } from "./summary.ts";
