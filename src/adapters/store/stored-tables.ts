export interface StoredTable {
  table: string;
  /** Its primary key, by which it is read a page at a time. */
  key: readonly string[];
  /** The migration that made it. */
  since: number;
  only?: string;
  rowsAtOnce?: number;
}

/** Every table but the list of migrations, whose count is in a backup's header. */
export const STORED_TABLES: readonly StoredTable[] = [
  // A lease names a process of the old install, which would keep the new one waiting.
  { table: "install", key: ["key"], since: 1, only: "key not like 'lease:%'" },
  { table: "realms", key: ["id"], since: 1 },
  // A document may hold an image.
  { table: "documents", key: ["realm", "kind", "id"], since: 1, rowsAtOnce: 200 },
  { table: "lists", key: ["realm", "list", "sort", "id"], since: 1 },
  { table: "tallies", key: ["realm", "list", "bits", "bucket"], since: 1 },
  { table: "entries", key: ["realm", "id"], since: 1 },
  { table: "events", key: ["realm", "id"], since: 1 },
  { table: "notices", key: ["realm", "id"], since: 1 },
  { table: "replies", key: ["realm", "key"], since: 1 },
];

/** Those whose rows each belong to a realm. */
export const REALM_TABLES = STORED_TABLES.filter(({ key }) => key[0] === "realm");
