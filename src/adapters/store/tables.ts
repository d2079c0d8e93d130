import type { Entry, ListRow, StoredDocument } from "../../engine/index.ts";
import type { StoredEvent, StoredNotice, StoredReply } from "../../engine/index.ts";
import type { Table } from "./database.ts";
import type { BucketCount } from "./ranks.ts";

export const documents: Table<StoredDocument> = {
  name: "documents",
  columns: { kind: "text", id: "text", version: "bigint", data: "text", listings: "text" },
  key: ["kind", "id"],
};

export const lists: Table<ListRow> = {
  name: "lists",
  columns: { list: "text", sort: "float8", id: "text" },
};

export const tallies: Table<BucketCount> = {
  name: "tallies",
  columns: { list: "text", bits: "bigint", bucket: "float8", count: "bigint" },
  key: ["list", "bits", "bucket"],
  adds: true,
};

export const entries: Table<Entry> = {
  name: "entries",
  columns: {
    id: "bigint",
    at: "bigint",
    command: "text",
    commandId: "bigint",
    actor: "text",
    reason: "text",
    note: "text",
    currency: "text",
    amount: "bigint",
    source: "text",
    target: "text",
    sourceBalance: "bigint",
    targetBalance: "bigint",
  },
};

export const events: Table<StoredEvent> = {
  name: "events",
  columns: { id: "bigint", at: "bigint", subject: "text", type: "text", data: "text" },
};

export const notices: Table<StoredNotice> = {
  name: "notices",
  columns: { id: "bigint", at: "bigint", recipient: "text", type: "text", data: "text" },
};

export const replies: Table<StoredReply> = {
  name: "replies",
  columns: { key: "text", at: "bigint", digest: "text", outcome: "text" },
};
