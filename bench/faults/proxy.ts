import { once } from "node:events";
import { connect, createServer, type AddressInfo } from "node:net";
import { join } from "node:path";

export interface Proxy {
  url: string;
  /** Resolves once a commit's connection is cut: before the database hears it, or after. */
  cutNextCommit(when: "before" | "after"): Promise<void>;
  close(): void;
}

/** Stands on loopback between Guildhall and a PostgreSQL for tests. */
export async function startProxy(databaseUrl: string): Promise<Proxy> {
  const url = new URL(databaseUrl);
  const [folder, port] = [url.searchParams.get("host"), Number(url.port || 5432)];
  const target = folder
    ? { path: join(folder, `.s.PGSQL.${port}`) }
    : { host: url.hostname, port, noDelay: true };
  let trap: { when: "before" | "after"; sprung: () => void } | undefined;

  const server = createServer({ noDelay: true }, (client) => {
    const database = connect(target);
    const cut = (): void => void [client.destroy(), database.destroy()];
    for (const socket of [client, database]) socket.on("error", cut).on("close", cut);
    database.pipe(client);
    client.on("data", (bytes: Buffer) => {
      if (!trap || !bytes.includes("commit\0")) return void database.write(bytes);
      const { when, sprung } = trap;
      trap = undefined;
      database.unpipe(client).on("close", sprung);
      if (when === "before") cut();
      else database.once("data", cut).resume().write(bytes);
    });
  }).listen(0, "127.0.0.1");
  await once(server, "listening");

  url.host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  url.searchParams.delete("host");
  return {
    url: url.href,
    cutNextCommit: (when) => new Promise((sprung) => (trap = { when, sprung })),
    close: () => void server.close(),
  };
}
