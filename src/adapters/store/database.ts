export type Value = string | number | null;
/** Bytes are an array, for PostgreSQL. */
export type Parameter = Value | Buffer;
export type ColumnType = "text" | "bigint" | "float8";

/** A table of a realm's rows. Its first column, `realm`, is implied. */
export interface Table<Row = never> {
  readonly name: string;
  /** By the row's property; the column has the same name in snake case. */
  readonly columns: Readonly<Record<keyof Row & string, ColumnType>>;
  /** With a key, writing a row that exists replaces it. Without one, rows are only ever added. */
  readonly key?: readonly (keyof Row & string)[];
  /** Set when writing a row that exists adds to its other columns instead. */
  readonly adds?: boolean;
}

/** Sends one statement. */
export type Step = () => Promise<unknown>;

/** The little that differs between SQLite and PostgreSQL. Parameters are written `?`. */
export interface Connection {
  query<Row>(sql: string, params?: readonly Parameter[]): Promise<Row[]>;
  /** The rows that match any of `keys`, in one statement. */
  select<Row, Key extends keyof Row & string>(
    table: Table<Row>,
    realm: string,
    by: readonly Key[],
    keys: readonly Pick<Row, Key>[],
  ): Promise<Row[]>;
  insert<Row>(table: Table<Row>, realm: string, rows: readonly Row[]): Promise<void>;
  remove<Row, Key extends keyof Row & string>(
    table: Table<Row>,
    realm: string,
    by: readonly Key[],
    keys: readonly Pick<Row, Key>[],
  ): Promise<void>;
  /** Runs steps in order. Where the database allows, none waits for the answer to the one before. */
  inOrder(steps: Step[]): Promise<void>;
  /** Runs several statements that have no parameters. Slow ones get hours instead of a minute. */
  script(sql: string, options?: { isSlow?: boolean }): Promise<void>;
}

export interface Dialect {
  /** Text that sorts by its bytes. */
  readonly text: string;
  readonly integer: string;
  readonly real: string;
  /** Ends the definition of a table whose rows are best kept in the order of their key. */
  readonly clustered: string;
  /** Ends a select that must hold its row until the commit. */
  readonly forUpdate: string;
  /** Makes processes that start together take turns at migrating. */
  readonly migrationLock: string;
  /** Set when the realms are spread over several nodes. */
  readonly sharding?: Sharding;
}

export interface Sharding {
  /** Fails unless a realm exists, and runs on that realm's node alone. */
  readonly requireRealm: string;
  /** Spreads the tables that are not spread yet. */
  distributeTables(connection: Connection): Promise<void>;
}

export interface Database {
  readonly dialect: Dialect;
  /** Sees only what is committed. */
  readonly reads: Connection;
  transaction<T>(work: (connection: Connection) => Promise<T>): Promise<T>;
  /** A transaction whose steps are known beforehand, and so takes a single round trip. */
  atOnce(steps: (connection: Connection) => Step[]): Promise<void>;
  snapshot<T>(work: (connection: Connection) => Promise<T>): Promise<T>;
  close(): Promise<void>;
}

export const columnOf = (property: string): string =>
  property.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

export const propertiesOf = <Row>(table: Table<Row>): (keyof Row & string)[] =>
  Object.keys(table.columns) as (keyof Row & string)[];

export const selectList = <Row>(table: Table<Row>): string =>
  propertiesOf(table)
    .map((property) => `${table.name}.${columnOf(property)} as "${property}"`)
    .join(", ");

/** An insert whose rows come from `source`, a `values` or a `select`. */
export function insertSql<Row>(table: Table<Row>, source: string): string {
  const { name, key, adds } = table;
  const properties = propertiesOf(table);
  const insert = `insert into ${name} (realm, ${properties.map(columnOf).join(", ")}) ${source}`;
  if (!key) return insert;
  const updates = properties
    .filter((property) => !key.includes(property))
    .map(columnOf)
    .map((column) => `${column} = ${adds ? `${name}.${column} + ` : ""}excluded.${column}`);
  const conflict = `on conflict (realm, ${key.map(columnOf).join(", ")})`;
  return `${insert} ${conflict} do update set ${updates.join(", ")}`;
}
