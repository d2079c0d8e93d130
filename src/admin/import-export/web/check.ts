import { useEffect, useState } from "react";
import { api, type Input, type Reply } from "guildhall/web";

const CHECK = "POST /v1/staff/import-checks";

export type Report = Reply<typeof CHECK>;
/** How to read a file. What is left out, the server works out. */
export type Choices = Omit<Input<typeof CHECK>, "file"> & { currency: string };

interface Check {
  /** The last one that arrived, which is out of date while `pending`. */
  report: Report | undefined;
  error: unknown;
  pending: boolean;
}

/** A dry run of a file, made again whenever the choices change. */
export function useCheck(file: File, choices: Choices): Check {
  const [last, setLast] = useState<{ choices?: Choices; report?: Report; error?: unknown }>({});
  useEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    api.call(CHECK, { file, ...choices }, { signal }).then(
      (report) => signal.aborted || setLast({ choices, report }),
      (error: unknown) => signal.aborted || setLast(({ report }) => ({ choices, report, error })),
    );
    return () => leaving.abort();
  }, [file, choices]);
  return { report: last.report, error: last.error, pending: last.choices !== choices };
}
