// How the ids of a content file narrow the client's types. `Ids` is `ContentIds`, as
// `guildhall types` has filled it.

/** The routes whose fields name content. Elsewhere a `table` or a `slot` is something else. */
type ContentRoute =
  | `${string} /v1/${"catalog" | "leaderboards" | "loot"}${string}`
  | `${string} /v1/players/{id}/${PlayersContent}${string}`;
type PlayersContent =
  | ("purchases" | "items" | "equipped" | "offers" | "loot" | "listings")
  | ("transfers" | "grants" | "calendars" | "passes" | "quests" | "leaderboards");

/** The kind of content whose id each field holds. */
interface Fields {
  item: "item";
  slot: "slot";
  offer: "offer";
  currency: "currency";
  board: "board";
  table: "loot";
  calendar: "calendar";
  pass: "pass";
  quest: "quest";
}

/** The kind of content that each list has, so that an id from one can be sent back. */
interface Lists {
  "GET /v1/catalog": "item";
  "GET /v1/players/{id}/offers": "offer";
  "GET /v1/players/{id}/calendars": "calendar";
  "GET /v1/players/{id}/passes": "pass";
  "GET /v1/players/{id}/quests": "quest";
  "GET /v1/players/{id}/achievements": "achievement";
}

type Of<Ids, Kind> = Ids[Kind & keyof Ids];
type Counts<Ids, Kind> = Record<Of<Ids, Kind> & string, number>;

/** Replaces the types of those fields that both have. */
type With<Value, Narrower> = {
  [Name in keyof Value]: Name extends keyof Narrower ? Narrower[Name] : Value[Name];
};

type Reports<Events> = {
  [Type in keyof Events]: Record<string, never> extends Events[Type]
    ? { type: Type; data?: Events[Type] }
    : { type: Type; data: Events[Type] };
}[keyof Events];

export type NarrowInput<Ids, R, Input> = [keyof Ids] extends [never]
  ? Input
  : R extends "POST /v1/players/{id}/events"
    ? Reports<Of<Ids, "events">>
    : R extends "POST /v1/events"
      ? { events: (Reports<Of<Ids, "events">> & { player: string })[] }
      : R extends ContentRoute
        ? With<Input, { [Name in keyof Fields]: Of<Ids, Fields[Name]> }>
        : Input;

interface Player<Ids> {
  balances: Counts<Ids, "currency">;
  items: Of<Ids, "item">[];
  stock: Partial<Counts<Ids, "item">>;
  stats: Partial<Counts<Ids, "stat">>;
}

interface Row<Ids, Kind> {
  id: Of<Ids, Kind>;
  slot: Of<Ids, "slot">;
}

export type NarrowReply<Ids, R, Reply> = [keyof Ids] extends [never]
  ? Reply
  : R extends `${"GET" | "PUT"} /v1/players/{id}`
    ? With<Reply, Player<Ids>>
    : [R, Reply] extends [keyof Lists, { data: (infer Each)[] }]
      ? With<Reply, { data: With<Each, Row<Ids, Of<Lists, R>>>[] }>
      : Reply extends { balances: unknown; unlocked: unknown }
        ? With<Reply, { balances: Counts<Ids, "currency">; unlocked: Of<Ids, "achievement">[] }>
        : Reply;
