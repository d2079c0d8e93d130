// Adds the files' entries up again, and compares that with what the realm has carried forward.
import { isDeepStrictEqual } from "node:util";
import { carried, type ArchiveFile, type Carried } from "../../ledger/archive.ts";
import { holderOfAccount } from "../../ledger/inventories.ts";
import { compareText } from "../../ledger/storage/order.ts";
import type { Reader, StoredDocument } from "../../ledger/storage/port.ts";
import { Findings, type Problem } from "../audit/findings.ts";
import { open } from "../audit/stream.ts";
import type { Feature } from "../feature.ts";
import { carriedPostingsOf, Carrying } from "./carrying.ts";
import { isEntry, type LogRow } from "./rows.ts";
import { ArchiveError, listArchiveFiles, readArchive } from "./steps.ts";

/** The files are read once for each so many holders, which bounds the memory. */
const HOLDERS_AT_ONCE = 20_000;

export interface ArchiveSource {
  /** One snapshot of the realm. */
  reader: Reader;
  features: readonly Feature[];
  /** @throws ArchiveError unless the file is whole, and is the one that was recorded. */
  read(file: ArchiveFile, onRow: (row: LogRow) => void): Promise<void>;
  holdersAtOnce?: number;
}

export interface Verification {
  files: ArchiveFile[];
  problems: Problem[];
  /** The features that are not loaded. Without them, the sums for features' audits are not compared. */
  unchecked: string[];
}

const FIGURES = ["lastEntry", "lastAt", "balances", "stated", "rewards", "problems"] as const;

function differences(kept: Carried = {}, due: Carried = {}, withTotals: boolean): string[] {
  const figures = withTotals ? [...FIGURES, "totals" as const] : FIGURES;
  return (["money", "items"] as const).flatMap((part) =>
    figures
      .filter((figure) => !isDeepStrictEqual(kept[part]?.[figure], due[part]?.[figure]))
      .map((figure) => `${part}.${figure}`),
  );
}

export async function verifyArchive(source: ArchiveSource): Promise<Verification> {
  const { reader, features, holdersAtOnce = HOLDERS_AT_ONCE } = source;
  const [{ until, deleted }, files] = [await readArchive(reader), await listArchiveFiles(reader)];
  const needed = new Set(files.flatMap(({ carriers }) => carriers));
  const unchecked = [...needed].filter((id) => !features.some((feature) => feature.id === id));
  const findings = new Findings();
  const { report } = findings;

  for (const [at, start] of [...files.map(({ after }) => after), until].entries()) {
    const end = files[at - 1]?.until ?? 0;
    if (end !== start)
      report("missing_record", `No file is on record for ids ${end + 1} to ${start}.`);
  }

  /** Undefined if a file is at fault, since every figure after it would then be off. */
  async function addUp(isWanted: (holder: string) => boolean): Promise<Carrying | undefined> {
    const carrying = new Carrying();
    let isSound = true;
    for (const file of files) {
      const carriers = features.filter(({ id }) => file.carriers.includes(id));
      try {
        await source.read(file, (row) => {
          for (const posting of isEntry(row) && row.id <= deleted ? carriedPostingsOf(row) : []) {
            if (isWanted(holderOfAccount(posting.account))) carrying.add(posting, carriers);
          }
        });
      } catch (error) {
        if (!(error instanceof ArchiveError)) throw error;
        report("bad_file", `${error.message}.`);
        isSound = false;
      }
    }
    return isSound ? carrying : undefined;
  }

  for (let next: string | undefined = ""; next !== undefined;) {
    const after: string = next;
    const page: StoredDocument[] = await reader.scan(carried.kind, after, holdersAtOnce);
    const last = page[holdersAtOnce - 1]?.id;
    const carrying = await addUp(
      (id) => compareText(id, after) > 0 && (last === undefined || compareText(id, last) <= 0),
    );
    if (!carrying) break;
    const due = carrying.figures();
    const kept = new Map(page.map((row) => [row.id, open(carried, row, report)]));
    for (const holder of new Set([...kept.keys(), ...due.keys()])) {
      const wrong = differences(kept.get(holder), due.get(holder), unchecked.length === 0);
      if (wrong.length === 0) continue;
      report("carried_mismatch", `For ${holder}, the files give another ${wrong.join(", ")}.`);
    }
    next = last;
  }
  return { files, problems: findings.audit.problems, unchecked };
}
