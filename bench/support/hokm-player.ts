import { createClient, type Connection, type Notice } from "../../src/sdk/client/index.ts";

type Table = Extract<Notice, { type: "hokm_table" }>["data"];

export interface Seated {
  isOpen: boolean;
  /** As the socket last told it. */
  table: Table | undefined;
  /** How many milliseconds each move took to be answered. */
  waits: number[];
  failures: unknown[];
  queue(): Promise<unknown>;
  leave(): void;
}

/**
 * Opens a socket, and on each turn that it tells of plays the first legal card. Moves may go to
 * another server than the socket's.
 */
export function seatPlayer(
  connection: Connection,
  thinkingMs: number,
  movesUrl = connection.url,
): Promise<Seated> {
  const client = createClient({ ...connection, url: movesUrl });
  let thinking: NodeJS.Timeout | undefined;

  async function move({ id: table, match }: Table): Promise<void> {
    if (!match) return;
    const [card] = match.legal;
    const choice = card ? { card } : { trump: "S" as const };
    const began = performance.now();
    const route = "POST /v1/players/{id}/hokm/tables/{table}/moves";
    await client.call(route, { table, turn: match.turn, ...choice });
    seated.waits.push(performance.now() - began);
  }

  function hear(notice: Notice): void {
    if (notice.type !== "hokm_table") return;
    const [last, table] = [seated.table?.match?.turn, (seated.table = notice.data)];
    if (table.match?.toAct !== table.seat || table.match.turn === last) return;
    const fail = (error: unknown): void => void seated.failures.push(error);
    thinking = setTimeout(() => void move(table).catch(fail), thinkingMs);
  }

  let opened: (seated: Seated) => void;
  const stop = createClient(connection).listen({
    onNotice: hear,
    onStatus(status) {
      seated.isOpen = status === "ready";
      if (seated.isOpen) opened(seated);
    },
  });
  const seated: Seated = {
    isOpen: false,
    table: undefined,
    waits: [],
    failures: [],
    queue: () => client.call("PUT /v1/players/{id}/hokm/queue", { league: "starter" }),
    leave: () => (clearTimeout(thinking), stop()),
  };
  return new Promise((resolve) => (opened = resolve));
}
