import type { Connection } from "./database.ts";

/** Refuses a PostgreSQL database that would seem to work, and then fail on some names or scores. */
export async function checkPostgres(connection: Connection): Promise<void> {
  const [found] = await connection.query<{ encoding: string; sum: number }>(
    "select current_setting('server_encoding') as encoding, 0.1::float8 + 0.2::float8 as sum",
  );
  // SQL_ASCII converts nothing, so it keeps any text as it was sent.
  if (found?.encoding !== "UTF8" && found?.encoding !== "SQL_ASCII") {
    throw new Error(
      `its encoding, ${found?.encoding}, cannot hold every name. Create one with "createdb -E UTF8 -T template0"`,
    );
  }
  // A rounded score in a cursor would skip or repeat rows, and in a backup would not be found again.
  if (found.sum !== 0.1 + 0.2) {
    throw new Error(
      'it rounds the numbers that it sends. Run "alter role current_user set extra_float_digits = 3" as Guildhall\'s user',
    );
  }
}
