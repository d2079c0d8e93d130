import { useEffect, useState } from "react";
import { api, refresh, toast, useNotice, useRead, useStrings } from "guildhall/web";
import type { LobbyView, TableView } from "../index.ts";
import { strings } from "./strings.ts";

export const LOBBY = "GET /v1/players/{id}/hokm";

const PRESENCE_MS = 30_000;
/** Reading it again also mends a table whose socket has gone quiet without closing. */
const LOBBY_MS = 10_000;

/** Replies, notices and reads of one table can overtake each other. */
function newer(held: TableView | null, heard: TableView): TableView {
  if (!held) return heard;
  if (held.id === heard.id) return heard.version > held.version ? heard : held;
  // A read that ran beside the join has a later `now`, and still shows the table before.
  if (heard.status === "over" && held.status !== "over") return held;
  return held.status === "over" || heard.now >= held.now ? heard : held;
}

export interface Seating {
  /** Takes in a view of the player's table, from wherever it came. */
  hear: (table: TableView | null | undefined) => void;
  /** Puts away a table that the player has left. */
  forget: (id: string) => void;
}

interface Whereabouts extends Seating {
  lobby: { data: LobbyView | undefined; error: Error | null; refetch: () => unknown };
  table: TableView | null;
}

/** Follows the lobby, and the table that the player sits at. */
export function useWhereabouts(): Whereabouts {
  const t = useStrings(strings);
  const read = useRead(LOBBY, {}, { refetchInterval: LOBBY_MS });
  const [table, setTable] = useState<TableView | null>(null);
  const [seen, setSeen] = useState<LobbyView>();
  const [left, setLeft] = useState<Record<string, number>>({});

  // A copy from an earlier visit may show a table that has long moved on.
  const data = read.isFetchedAfterMount ? read.data : undefined;
  if (data && data !== seen) {
    setSeen(data);
    if (data.table) setTable(newer(table, data.table));
    else if (table && (table.status === "over" || data.now > table.now)) setTable(null);
  }

  const hear: Seating["hear"] = (heard) => heard && setTable((held) => newer(held, heard));
  function forget(id: string): void {
    if (table?.id === id) setLeft({ [id]: table.version });
    refresh(LOBBY);
  }

  useNotice("hokm_table", hear);
  useNotice("hokm_left", ({ table: id }) => forget(id));
  useNotice("hokm_queue", ({ dropped }) => {
    if (dropped) toast({ tone: "bad", title: t.say("dropped", { why: dropped }) });
    refresh(LOBBY);
  });

  useEffect(() => {
    // A lost report is made good by the next.
    const report = (): void =>
      void api.call("POST /v1/players/{id}/hokm/presence", {}).catch(() => undefined);
    report();
    refresh(LOBBY);
    const timer = setInterval(report, PRESENCE_MS);
    return () => clearInterval(timer);
  }, []);

  // A waiting table can be joined again, and then has a higher version.
  const isLeft = table && table.version <= (left[table.id] ?? -1);
  return {
    lobby: { data, error: read.error, refetch: read.refetch },
    table: isLeft ? null : table,
    hear,
    forget,
  };
}
