import { command, defineDocument, find, idOf, kindOf, paging } from "guildhall/sdk";
import { playerKey, query, Refusal, schemas, toInstant, z, type Page } from "guildhall/sdk";
import type { PageRequest, QueryContext, Reaction } from "guildhall/sdk";
import { playerIdsIn } from "../../chat/index.ts";
import { cutPage, holderOf, isSaved, ListCursor, readCursor } from "../../engine/index.ts";
import { requireHigherRole, staffMembers } from "../../engine/index.ts";
import { Role } from "./roles.ts";

const NEWEST = "players:newest";

/** By subject key. A document of its own, so that the player's later writes never touch the list. */
export const arrivals = defineDocument({
  kind: "arrival",
  version: 1,
  schema: z.int().describe("The id of the command that made the player."),
  listings: (command) => [[NEWEST, -command]],
});

/** Imported players are left out: they are not new to the community, and would bury those who are. */
export const noteArrival: Reaction = (ctx, { subject, data }) => {
  if (kindOf(subject) === "player" && data.origin !== "import") ctx.put(arrivals, subject, ctx.id);
};

async function newest(ctx: QueryContext, { limit, cursor }: PageRequest): Promise<Page<string>> {
  const rows = await ctx.list(NEWEST, { after: readCursor(ListCursor, cursor), limit: limit + 1 });
  const { data, next } = cutPage(rows, limit, ({ sort, id }) => ({ sort, id }));
  return { data: data.map(({ id }) => id), next };
}

/** The player with that very id, or that Discord id, comes before the names. */
async function matching(ctx: QueryContext, text: string, page: PageRequest): Promise<Page<string>> {
  const exact = (await playerIdsIn(ctx, text)).map(playerKey);
  const { data, next } = await ctx.namedFrom("player", text, page);
  const others = data.filter((key) => !exact.includes(key));
  return { data: page.cursor === undefined ? [...exact, ...others] : others, next };
}

export const findPlayers = query({
  name: "find_players",
  summary: "Finds players by id or by the start of their name. With no search, lists the newest.",
  route: "GET /v1/staff/players",
  access: "staff",
  role: "moderator",
  input: paging.Request.extend({ search: z.string().trim().max(128).optional() }),
  result: paging.pageOf(
    z.object({
      id: z.string(),
      name: z.string(),
      createdAt: schemas.Instant,
      saved: z.boolean().describe("False for a guest who has no way to sign in again."),
      frozen: z.boolean().optional().describe("True while staff keep the player from playing."),
      role: Role.nullable(),
      balances: schemas.Amounts,
    }),
  ),
  async run(ctx, { search, ...page }) {
    const { data: keys, next } = await (search ? matching(ctx, search, page) : newest(ctx, page));
    await ctx.preload(keys);
    const players = await ctx.subjects(keys);
    const members = await ctx.getMany(staffMembers, keys.map(idOf));
    const data = [];
    for (const [index, key] of keys.entries()) {
      const player = players[index];
      if (!player) continue;
      data.push({
        id: idOf(key),
        name: player.name,
        createdAt: toInstant(player.createdAt),
        saved: isSaved(player),
        frozen: player.frozen,
        role: members[index]?.role ?? null,
        balances: await ctx.balances(key),
      });
    }
    return { data, next };
  },
});

export const renamePlayer = command({
  name: "rename_player",
  summary: "Changes a player's name.",
  route: "PUT /v1/staff/players/{id}/name",
  access: "staff",
  role: "moderator",
  scope: "players",
  input: z.strictObject({ name: schemas.Name, reason: schemas.StaffReason }),
  async run(ctx, { name }) {
    await requireHigherRole(ctx);
    await ctx.noteInStaffLog({ was: (await ctx.subject()).name });
    await ctx.updateSubject({ name });
    return {};
  },
});

const ItemChange = z.strictObject({
  item: schemas.Reference,
  count: z.int().positive().max(1_000_000).default(1).describe("Above 1 only for a consumable."),
  reason: schemas.StaffReason,
});

function holderOfItem(ctx: QueryContext, item: string): Promise<string> {
  const { items, slots } = ctx.content;
  return holderOf(ctx, find(slots, "slot", find(items, "item", item).slot));
}

export const giveItem = command({
  name: "give_item",
  summary: "Gives a player an item, even one that is not for sale.",
  route: "POST /v1/staff/players/{id}/items",
  access: "staff",
  scope: "grants",
  input: ItemChange,
  async run(ctx, { item, count }) {
    if (await ctx.grantItem(item, await holderOfItem(ctx, item), count)) return {};
    throw new Refusal("item_held", { item, player: (await ctx.subject()).name });
  },
});

export const takeItem = command({
  name: "take_item",
  summary: "Takes an item from a player, and out of its slot. Nothing is refunded.",
  route: "DELETE /v1/staff/players/{id}/items/{item}",
  access: "staff",
  scope: "grants",
  input: ItemChange,
  async run(ctx, { item, count }) {
    await ctx.takeItem(item, await holderOfItem(ctx, item), count);
    return {};
  },
});
