import { readdir } from "node:fs/promises";
import { ArchiveError, listArchiveFiles, readArchive, Refusal } from "../../../engine/index.ts";
import { StoreUnavailable, toInstant, verifyArchive, type Engine } from "../../../engine/index.ts";
import { ARCHIVE_SUFFIX, prefixOf, readRecordedFile } from "../../store/archive-file.ts";
import { describeMissing } from "../plans.ts";
import { printable } from "../printable.ts";
import { knownRealms, type Report } from "../reports.ts";
import { archiveRealm, type Archived, type ArchiveOptions } from "./run.ts";

type Counts = Pick<Archived, "entries" | "events">;

const sayCount = (count: number, one: string, many: string): string =>
  `${count.toLocaleString("en")} ${count === 1 ? one : many}`;

const sayCounts = ({ entries, events }: Counts): string =>
  `${sayCount(entries, "entry", "entries")} and ${sayCount(events, "event", "events")}`;

const sumOf = (all: readonly Counts[]): Counts => ({
  entries: all.reduce((sum, { entries }) => sum + entries, 0),
  events: all.reduce((sum, { events }) => sum + events, 0),
});

const textOf = (lines: readonly string[]): string => lines.map(printable).join("\n");

function describe(archived: Archived, isDry: boolean): string[] {
  const { realm, resumed, file, entries, events, heldBack } = archived;
  const lines = [
    resumed && `${isDry ? "would finish" : "finished"} the earlier run of ${resumed}`,
    entries + events > 0 && `${sayCounts(archived)} ${isDry ? "would go" : `went to ${file}`}`,
    heldBack && `some old rows stay, since ${heldBack}`,
  ];
  return lines.flatMap((line) => (line ? `${realm}: ${line}.` : []));
}

/** A realm that cannot be archived holds up no other. */
export async function archive(
  engine: Engine,
  only: string | undefined,
  options: ArchiveOptions,
): Promise<Report> {
  const [realms, problems] = [[] as Archived[], [] as { realm: string; detail: string }[]];
  for (const realm of await knownRealms(engine, only)) {
    try {
      realms.push(await archiveRealm(engine, realm, options));
    } catch (error) {
      const isExpected = [ArchiveError, Refusal, StoreUnavailable].some((c) => error instanceof c);
      if (!isExpected) throw error;
      problems.push({ realm, detail: (error as Error).message });
    }
    engine.realms.sweep();
  }
  const [dryRun, before, sum] = [!options.folder, toInstant(options.before), sumOf(realms)];
  const text = textOf([
    ...realms.flatMap((each) => describe(each, dryRun)),
    ...problems.map(({ realm, detail }) => `${realm}: stopped, with nothing lost: ${detail}.`),
    `${dryRun ? "Would archive" : "Archived"} ${sayCounts(sum)} from before ${before}.`,
  ]);
  return { json: { dryRun, before, ...sum, realms, problems }, text, failed: problems.length > 0 };
}

export async function listFiles(engine: Engine, only: string | undefined): Promise<Report> {
  const data = [];
  for (const realm of await knownRealms(engine, only)) {
    const reader = engine.store.reader(realm);
    const { deleted } = await readArchive(reader);
    for (const { name, sha256, after, until, at, ...counts } of await listArchiveFiles(reader)) {
      const file = { name, sha256, after, until, at: toInstant(at), ...sumOf([counts]) };
      data.push({ realm, ...file, finished: until <= deleted });
    }
  }
  const lines = data.map(
    (file) =>
      `${file.name}  ${sayCounts(file)}, up to ${file.at}${file.finished ? "" : "  (unfinished)"}`,
  );
  return { json: { data }, text: textOf(lines) || "Nothing is archived." };
}

export async function verify(
  engine: Engine,
  only: string | undefined,
  folder: string,
): Promise<Report> {
  const present = (await readdir(folder)).filter((name) => name.endsWith(ARCHIVE_SUFFIX));
  const problems = [];
  const [files, unrecorded, unchecked] = [[] as Counts[], [] as string[], new Set<string>()];
  for (const realm of await knownRealms(engine, only)) {
    const found = await engine.store.snapshot(realm, (reader) =>
      verifyArchive({
        reader,
        features: engine.features,
        read: (file, onRow) => readRecordedFile(folder, file, onRow),
      }),
    );
    const [names, prefix] = [new Set(found.files.map(({ name }) => name)), prefixOf(realm)];
    files.push(...found.files);
    problems.push(...found.problems.map((problem) => ({ realm, ...problem })));
    unrecorded.push(...present.filter((name) => name.startsWith(prefix) && !names.has(name)));
    for (const id of found.unchecked) unchecked.add(id);
  }
  const ok = problems.length === 0;
  const text = textOf([
    ...problems.map(({ realm, code, detail }) => `${realm}: ${code}: ${detail}`),
    ...unrecorded.map((name) => `${name} is not on record, so no row was deleted for it here.`),
    ...(unchecked.size > 0
      ? [`Not everything was checked. ${describeMissing([...unchecked])}`]
      : []),
    ok
      ? `The files agree with what is carried forward. Files checked: ${files.length}, with ${sayCounts(sumOf(files))}.`
      : "The check found problems.",
  ]);
  const json = { ok, files: files.length, problems, unrecorded, unchecked: [...unchecked] };
  return { json, text, failed: !ok };
}
