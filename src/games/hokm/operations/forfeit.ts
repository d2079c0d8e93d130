import { command, Refusal, SECOND, z, type CommandContext } from "guildhall/sdk";
import { finish } from "../flow.ts";
import { publish, tell, tellTable } from "../notices.ts";
import { partnerOf, rivalOf, teamOf, type Seat, type Team } from "../rules/seats.ts";
import { TableView, Team as TeamNumber } from "../schemas.ts";
import { hokmSettings } from "../settings.ts";
import { isInPlay, ownMatch, peopleAt, tables, type RunningTable, type Table } from "../state.ts";
import { isAway, viewTable } from "../views.ts";
import { AtTable } from "./tables.ts";

const voteTimer = ({ id }: Table, team: Team): string => `hokm:${id}:vote:${team}`;

/** Opens a team's vote, or with no deadline closes it. The other team hears nothing. */
function setVote(ctx: CommandContext, table: Table, seat: Seat, expiresAt?: number): Table {
  const team = teamOf(seat);
  const votes: Table["votes"] = [...table.votes];
  votes[team] = expiresAt === undefined ? null : { by: seat, expiresAt };
  if (expiresAt === undefined) ctx.cancel(voteTimer(table, team));
  else {
    const input = { table: table.id, team };
    ctx.schedule(voteTimer(table, team), { at: expiresAt, command: lapseVote, input });
  }
  const status = votes[team] ? "asked" : "declined";
  for (const person of peopleAt(table)) {
    if (teamOf(person.seat) !== team) continue;
    tell(ctx, person.player, "forfeit", { table: table.id, seat, status });
  }
  return publish(ctx, { ...table, votes });
}

/** A bot agrees at once, and so does the bot that holds the seat of a partner who has gone. */
function needsConsent(ctx: CommandContext, { seats }: Table, seat: Seat): boolean {
  const partner = seats[partnerOf(seat)];
  return Boolean(partner?.player && !isAway(ctx, partner));
}

function giveUp(ctx: CommandContext, table: RunningTable, by: Seat): Promise<Table> {
  tellTable(ctx, table, "forfeit", { table: table.id, seat: by, status: "forfeited" });
  return finish(ctx, table, rivalOf(teamOf(by)), true);
}

export const lapseVote = command({
  name: "lapse_hokm_vote",
  summary: "Takes a partner's silence for a no, unless a bot has taken their seat meanwhile.",
  access: "system",
  input: AtTable.extend({ team: TeamNumber }),
  async run(ctx, input): Promise<Record<string, never>> {
    const table = await ctx.get(tables, input.table);
    const vote = table?.votes[input.team];
    if (!table || !vote || !isInPlay(table)) return {};
    if (needsConsent(ctx, table, vote.by)) setVote(ctx, table, partnerOf(vote.by));
    else await giveUp(ctx, table, vote.by);
    return {};
  },
});

export const forfeit = command({
  name: "forfeit_hokm_match",
  summary: "Asks to give a match up, or answers a partner who asks.",
  route: "POST /v1/players/{id}/hokm/tables/{table}/forfeit",
  access: "self",
  whileFrozen: true,
  input: AtTable.extend({
    agree: z.boolean().default(true).describe("False declines, or withdraws one's own request."),
  }),
  result: TableView,
  async run(ctx, { table: id, agree }) {
    const { table, seat } = await ownMatch(ctx, id);
    const team = teamOf(seat);
    const stored = table.votes[team];
    const vote = stored && stored.expiresAt > ctx.now ? stored : null;
    if (!agree) {
      if (!stored) throw new Refusal("no_forfeit_asked");
      return viewTable(ctx, setVote(ctx, table, seat), seat);
    }
    if (vote?.by !== partnerOf(seat) && needsConsent(ctx, table, seat)) {
      if (vote) return viewTable(ctx, table, seat);
      const expiresAt = ctx.now + ctx.settings(hokmSettings).forfeitSeconds * SECOND;
      return viewTable(ctx, setVote(ctx, table, seat, expiresAt), seat);
    }
    return viewTable(ctx, await giveUp(ctx, table, vote?.by ?? seat), seat);
  },
});
