/** What one check found. A warning works, but is likely not what the owner wants. */
export interface Finding {
  status: "ok" | "warning" | "problem";
  subject: string;
  detail: string;
  fix?: string;
}

export interface Verdicts {
  ok: (detail: string) => Finding;
  warning: (detail: string, fix: string) => Finding;
  problem: (detail: string, fix: string) => Finding;
}

export const about = (subject: string): Verdicts => ({
  ok: (detail) => ({ status: "ok", subject, detail }),
  warning: (detail, fix) => ({ status: "warning", subject, detail, fix }),
  problem: (detail, fix) => ({ status: "problem", subject, detail, fix }),
});
