// The database's side of an archive run. Each step is one short transaction, and the audit holds
// between any two, since entries are carried forward in the transaction that deletes them.
import { ARCHIVE, archiveFileId, archiveFiles, archives, carried } from "../../ledger/archive.ts";
import type { Archive, ArchiveFile } from "../../ledger/archive.ts";
import { holderOfAccount } from "../../ledger/inventories.ts";
import { decode, DocumentCache, type StoredType } from "../../ledger/storage/documents.ts";
import type { Reader, Store, StoredDocument, Trimming } from "../../ledger/storage/port.ts";
import { contentJob } from "../deploy/job.ts";
import type { Feature } from "../feature.ts";
import { jobs } from "../jobs.ts";
import { carriedPostingsOf, Carrying } from "./carrying.ts";
import { isEntry, nextRows, type Stretch } from "./rows.ts";
import { everyDocumentPage } from "../../ledger/storage/paging.ts";

/** A run cannot go on, and has lost nothing. The message says why. */
export class ArchiveError extends Error {
  override readonly name = "ArchiveError";
}

const NOTHING_ARCHIVED: Archive = { until: 0, at: 0, deleted: 0, sequence: 0, events: {} };

export const readArchive = async (reader: Reader): Promise<Archive> =>
  (await new DocumentCache(reader).get(archives, ARCHIVE)) ?? NOTHING_ARCHIVED;

/** Oldest first. */
export async function listArchiveFiles(reader: Reader): Promise<ArchiveFile[]> {
  const files: ArchiveFile[] = [];
  for await (const page of everyDocumentPage(reader, archiveFiles.kind)) {
    files.push(...page.map((row) => decode(archiveFiles, row)));
  }
  return files;
}

const stored = <T>(type: StoredType<T>, id: string, value: T): StoredDocument => ({
  kind: type.kind,
  id,
  version: type.version,
  data: JSON.stringify(type.schema.parse(value)),
  listings: "[]",
});

function trim(
  store: Store,
  realm: string,
  decide: (reader: Reader, sequence: number) => Promise<Trimming>,
): Promise<void> {
  if (!store.trimLogs) throw new ArchiveError("this store cannot be archived");
  return store.trimLogs(realm, decide);
}

/** A change of content reads stored events, from the first one that its plan saw. */
export async function checkNoContentJob(reader: Reader): Promise<void> {
  if ((await new DocumentCache(reader).get(jobs, contentJob.kind))?.done !== false) return;
  throw new ArchiveError('a change of content is under way; let "guildhall apply" finish it first');
}

/** Records a file that is whole and on the disk. From then on, its rows may be deleted. */
export const recordFile = (
  store: Store,
  realm: string,
  file: ArchiveFile,
  eventTypes: Stretch["eventTypes"],
): Promise<void> =>
  trim(store, realm, async (reader, sequence) => {
    const before = await readArchive(reader);
    if (before.until !== file.after || before.deleted !== file.after) {
      throw new ArchiveError("another run has archived it meanwhile");
    }
    await checkNoContentJob(reader);
    const events = new Map(Object.entries(before.events));
    for (const [type, fields] of Object.entries(eventTypes)) {
      events.set(type, [...new Set([...(events.get(type) ?? []), ...fields])]);
    }
    const archive = {
      ...before,
      until: file.until,
      at: Math.max(before.at, file.at),
      sequence,
      events: Object.fromEntries(events),
    };
    const record = stored(archiveFiles, archiveFileId(file.until), file);
    return { documents: [stored(archives, ARCHIVE, archive), record] };
  });

/** Deletes the next rows of a recorded file, and carries its entries forward. True if more are left. */
export async function deleteNextRows(
  store: Store,
  realm: string,
  { until }: ArchiveFile,
  carriers: readonly Feature[],
): Promise<boolean> {
  let deleted = until;
  await trim(store, realm, async (reader) => {
    const archive = await readArchive(reader);
    // Another run has finished this file and begun the next.
    if (archive.until !== until) return { documents: [] };
    const rows = await nextRows(reader, { after: archive.deleted, until });
    deleted = rows.at(-1)?.id ?? until;

    const postings = rows.filter(isEntry).flatMap(carriedPostingsOf);
    const holders = [...new Set(postings.map(({ account }) => holderOfAccount(account)))];
    const cache = new DocumentCache(reader);
    await cache.load(holders.map((id) => ({ kind: carried.kind, id })));
    const before = await Promise.all(holders.map((id) => cache.get(carried, id)));
    const carrying = new Carrying(new Map(holders.map((id, at) => [id, before[at]])));
    for (const posting of postings) carrying.add(posting, carriers);

    const figures = [...carrying.figures()].map(([id, value]) => stored(carried, id, value));
    return {
      documents: [stored(archives, ARCHIVE, { ...archive, deleted }), ...figures],
      range: { after: archive.deleted, until: deleted },
    };
  });
  return deleted < until;
}
