// Some fields of a document can grow large and seldom change, as a player's items do. Once they are
// large they get a row of their own, which is written only when they change.
import { stringifyDocument } from "./document-encoding.ts";
import type { CachedDocument, StoredType } from "./documents.ts";
import type { DocumentKey, Reader, StoredDocument } from "./port.ts";

/** In characters of JSON. */
const LARGE = 2048;
/** How the JSON of a document with an overflow row ends. */
const MARK = ',"overflow":true}';

type Fields = Record<string, unknown>;

export const overflowKey = ({ kind, id }: DocumentKey): DocumentKey => ({
  kind: `${kind}/overflow`,
  id,
});

export const hasOverflow = (type: StoredType, stored: StoredDocument | undefined): boolean =>
  type.overflow !== undefined && stored?.data.endsWith(MARK) === true;

export async function loadOverflow(
  reader: Reader,
  stored: StoredDocument,
): Promise<StoredDocument | undefined> {
  return (await reader.load([overflowKey(stored)]))[0];
}

/** A document's data with the fields from its overflow row. */
export function withOverflow(data: unknown, overflow: StoredDocument): unknown {
  const { overflow: _mark, ...rest } = data as Fields;
  return { ...rest, ...(JSON.parse(overflow.data) as Fields) };
}

/** A document's data as it is stored, with its overflow row if that has to be written. */
export function encode(
  type: StoredType,
  value: unknown,
  before: CachedDocument,
): { data: string; overflow?: StoredDocument } {
  const { overflow: fields = [], schema, version } = type;
  const whole = before.overflowSize > 0 ? undefined : stringifyDocument(schema, value);
  if (whole !== undefined && (fields.length === 0 || whole.length <= LARGE)) return { data: whole };

  const [rest, was] = [{ ...(value as Fields) }, before.value as Fields];
  const isStored = whole === undefined && fields.every((field) => rest[field] === was[field]);
  const part = isStored ? "" : JSON.stringify(Object.fromEntries(fields.map((f) => [f, rest[f]])));
  if (whole !== undefined && part.length <= LARGE) return { data: whole };

  for (const field of fields) rest[field] = undefined;
  const data = JSON.stringify(rest).slice(0, -1) + MARK;
  if (isStored) return { data };
  return { data, overflow: { ...overflowKey(before), version, data: part, listings: "[]" } };
}
