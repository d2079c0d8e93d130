import {
  everyDocumentPage,
  kindOf,
  nameList,
  type ListRow,
  type StoredDocument,
} from "../../engine/index.ts";
import type { Listing } from "../../engine/index.ts";
import type { Connection } from "./database.ts";
import { SqlReader } from "./reader.ts";
import { documents, lists } from "./tables.ts";

/** By kind of document, the name list that one belongs in. */
const NAME_LISTS: Record<string, (document: StoredDocument) => string> = {
  subject: ({ id, data }) => nameList(kindOf(id), (JSON.parse(data) as { name: string }).name),
  username: ({ id }) => nameList("username", id),
};

async function relistPage(
  connection: Connection,
  realm: string,
  page: readonly StoredDocument[],
  listOf: (document: StoredDocument) => string,
): Promise<void> {
  const changed: StoredDocument[] = [];
  const unlisted: ListRow[] = [];
  const listed: ListRow[] = [];
  for (const document of page) {
    const { id } = document;
    const listings = JSON.parse(document.listings) as Listing[];
    const before = listings.find(([list]) => list.startsWith("name:"));
    const list = listOf(document);
    if (before?.[0] === list) continue;

    if (before) unlisted.push({ list: before[0], sort: 0, id });
    listed.push({ list, sort: 0, id });
    const others = listings.filter((listing) => listing !== before);
    changed.push({ ...document, listings: JSON.stringify([[list, 0], ...others]) });
  }
  await connection.remove(lists, realm, ["list", "sort", "id"], unlisted);
  await connection.insert(lists, realm, listed);
  await connection.insert(documents, realm, changed);
}

/** Lists every player, guild and username under today's key for its name, a page at a time. */
export async function relistNames(connection: Connection): Promise<void> {
  for (const { id: realm } of await connection.query<{ id: string }>("select id from realms")) {
    const reader = new SqlReader(connection, realm);
    for (const [kind, listOf] of Object.entries(NAME_LISTS)) {
      for await (const page of everyDocumentPage(reader, kind)) {
        await relistPage(connection, realm, page, listOf);
      }
    }
  }
}
