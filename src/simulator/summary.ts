import { headlinesOf } from "./headlines.ts";
import type { Outcome } from "./outcome.ts";
import { counted } from "./wording.ts";

/** A name from a content file must not steer the terminal. */
const plain = (text: string): string => text.replace(/\p{Cc}/gu, " ");

/** For a terminal: one column for each run, and then what each found. */
export function summarise(runs: readonly [Outcome, ...Outcome[]]): string {
  const [{ players, days, seed }] = runs;
  const rows = [
    ["", ...runs.map(({ label }) => label)],
    ...headlinesOf(runs).map(({ name, values }) => [name, ...values]),
  ];
  const widthOf = (column: number): number =>
    Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const table = rows.map((row) =>
    row
      .map((cell, column) => cell[column === 0 ? "padEnd" : "padStart"](widthOf(column)))
      .join("   "),
  );
  const findings = runs.flatMap(({ label, findings }) =>
    findings.map(({ level, text }) => `${level}${runs.length > 1 ? ` (${label})` : ""}: ${text}`),
  );
  const scale = `${counted(players, "player")} for ${counted(days, "day")}, seed ${seed}`;
  return [scale, "", ...table, "", ...findings].map(plain).join("\n").trimEnd();
}
