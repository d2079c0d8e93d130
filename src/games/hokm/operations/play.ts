import { command, find, inventory, Refusal, schemas, z, type CommandContext } from "guildhall/sdk";
import { holdsSticker } from "../bots.ts";
import { carryOn, withMove } from "../flow.ts";
import { publish, tellTable } from "../notices.ts";
import { PHRASES } from "../rules/phrases.ts";
import type { Move } from "../rules/round.ts";
import { seatView } from "../rules/view.ts";
import { Card, Suit, TableView } from "../schemas.ts";
import { hokmSettings } from "../settings.ts";
import { amendSitter, isInPlay, ownMatch, ownTable, visitors } from "../state.ts";
import { isAway, viewTable } from "../views.ts";
import { notePresence } from "./lobby.ts";
import { AtTable } from "./tables.ts";

const MoveFields = z.object({
  card: Card.optional(),
  trump: Suit.optional(),
  discard: z
    .array(Card)
    .max(3)
    .optional()
    .describe("With two players: the hakem's three, or the other's two."),
  keep: z.boolean().optional().describe("With two players: whether to keep the offered card."),
});

function moveIn(fields: z.output<typeof MoveFields>): Move {
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  if (given.length === 1) return Object.fromEntries(given) as Move;
  const cause = "give one of card, trump, discard and keep";
  throw new Refusal("invalid_input", { field: "card", cause });
}

/** Stickers and phrases share one cooldown. */
const startCooldown = (ctx: CommandContext): Promise<void> =>
  ctx.useCooldown("hokm_sticker", ctx.settings(hokmSettings).stickerSeconds);

export const playMove = command({
  name: "play_hokm_move",
  summary: "Names trump, plays a card, discards or draws, in answer to a turn.",
  route: "POST /v1/players/{id}/hokm/tables/{table}/moves",
  access: "self",
  uses: [visitors],
  input: AtTable.extend({ turn: z.int(), ...MoveFields.shape }),
  result: TableView,
  async run(ctx, { table: id, turn, ...fields }) {
    const move = moveIn(fields);
    const { table, seat } = await ownTable(ctx, id);
    if (!table.match) throw new Refusal("match_not_running");
    if (!isInPlay(table) || table.match.turn !== turn) throw new Refusal("stale_turn");
    await notePresence(ctx);
    const present = amendSitter(table, seat, { missed: 0 });
    return viewTable(ctx, await carryOn(ctx, withMove(ctx, present, seat, move)), seat);
  },
});

export const takeSeatBack = command({
  name: "return_to_hokm_table",
  summary: "Takes the player's seat back from the bot that holds it.",
  route: "POST /v1/players/{id}/hokm/tables/{table}/return",
  access: "self",
  uses: [visitors],
  input: AtTable,
  result: TableView,
  async run(ctx, input) {
    const { table, seat } = await ownMatch(ctx, input.table);
    await notePresence(ctx);
    const sitter = table.seats[seat];
    const back = amendSitter(table, seat, { missed: 0, locale: ctx.locale });
    // Only a seat that a bot was about to play gets a clock, so returning never buys time.
    const resumes = sitter && isAway(ctx, sitter) && seatView(table.match, seat).toAct === seat;
    return viewTable(ctx, resumes ? await carryOn(ctx, back) : publish(ctx, back), seat);
  },
});

export const sendSticker = command({
  name: "send_hokm_sticker",
  summary: "Shows the table a sticker from a pack that the player owns.",
  route: "POST /v1/players/{id}/hokm/tables/{table}/stickers",
  access: "self",
  input: AtTable.extend({ pack: schemas.Reference, sticker: schemas.Reference }),
  async run(ctx, { table: id, pack, sticker }) {
    const { table, seat } = await ownTable(ctx, id);
    const item = find(ctx.content.items, "item", pack);
    if (!holdsSticker(item, sticker)) throw new Refusal("unknown_sticker", { id: sticker });
    if (!inventory.owns(await ctx.subject(), item)) throw new Refusal("not_owned", { item: pack });
    await startCooldown(ctx);
    tellTable(ctx, table, "hokm_sticker", { table: id, seat, pack, sticker });
    return {};
  },
});

export const sayPhrase = command({
  name: "say_hokm_phrase",
  summary: "Says a quick phrase to the table.",
  route: "POST /v1/players/{id}/hokm/tables/{table}/phrases",
  access: "self",
  input: AtTable.extend({ phrase: z.enum(PHRASES) }),
  async run(ctx, { table: id, phrase }) {
    const { table, seat } = await ownTable(ctx, id);
    await startCooldown(ctx);
    tellTable(ctx, table, "hokm_phrase", { table: id, seat, phrase });
    return {};
  },
});
