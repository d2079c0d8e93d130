// A realm takes on a server's content when it is first used, which may be days after the start.
// Starts are numbered, and a realm's head records the latest that it has been brought up to. So a
// server never undoes what `apply`, or a server that started later, has done in the meantime.
import { raiseCounter, readCounter } from "../../ledger/storage/install-records.ts";
import type { InstallRecords } from "../../ledger/storage/port.ts";
import type { Head } from "./content-versions.ts";

const STARTS = "starts";

export const latestStart = (records: InstallRecords): Promise<number> =>
  readCounter(records, STARTS);

export const countStart = (records: InstallRecords): Promise<number> =>
  raiseCounter(records, STARTS);

export const isUpTo = (head: Head | undefined, start: number): boolean =>
  head !== undefined && (head.start ?? 0) >= start;
