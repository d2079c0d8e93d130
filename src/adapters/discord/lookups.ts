// How far the bot has come in looking up the members whom an import brought in.
import { z } from "zod";
import { defaultPlayerOf, userInId } from "../../chat/index.ts";
import { MemberReport, members, storeReport } from "../../chat/index.ts";
import { command, defineDocument, idOf, Name, playerKey } from "../../engine/index.ts";
import { query, subjects, type JobType } from "../../engine/index.ts";

/** As many as Discord gives for one request. */
const MEMBERS_AT_ONCE = 100;
/** Each takes a request of its own. */
const ACCOUNTS_AT_ONCE = 10;
const SCANNED_AT_ONCE = 500;
const FIRST_KEY = playerKey(defaultPlayerOf(""));

const Progress = z.object({
  /** The id of the import that started it. */
  import: z.string(),
  /** Those who are in the server come first, and then the accounts of those who have left. */
  stage: z.enum(["members", "accounts", "done"]),
  /** The key of the last player who was dealt with. */
  after: z.string(),
});
type Progress = z.output<typeof Progress>;

/** By server. */
export const lookups = defineDocument({
  kind: "built_in_discord_lookup",
  version: 1,
  schema: Progress,
});

/** The gateway closes on an id that is too large to be one, which a spreadsheet may hold. */
const fitsDiscord = (user: string): boolean => BigInt(user) < 2n ** 63n;

/** An adapter imports no feature, and reading a job takes only its kind. */
const IMPORT = { kind: "import" } as JobType;
const ImportJob = z.object({ done: z.literal(true), state: z.object({ id: z.string() }) });

export const nextLookup = query({
  name: "next_member_lookup",
  summary: "Lists the next imported members to look up, if the last import has left any.",
  access: "system",
  input: z.strictObject({ server: z.string() }),
  result: z
    .object({ stage: Progress.shape.stage, users: z.array(z.string()), next: Progress })
    .optional(),
  async run(ctx, { server }) {
    const id = ImportJob.safeParse(await ctx.readJob(IMPORT)).data?.state.id;
    if (id === undefined) return undefined;
    const stored = await ctx.get(lookups, server);
    const start: Progress = { import: id, stage: "members", after: FIRST_KEY };
    const { stage, after } = stored?.import === id ? stored : start;
    if (stage === "done") return undefined;

    const scanned = await ctx.scan(subjects, { after, limit: SCANNED_AT_ONCE });
    const keys = scanned.filter((key) => key.startsWith(FIRST_KEY));
    const known = await ctx.getMany(members, keys.map(idOf));
    const limit = stage === "members" ? MEMBERS_AT_ONCE : ACCOUNTS_AT_ONCE;
    const unknown = keys
      .filter((_key, at) => (stage === "members" ? !known[at]?.servers[server] : !known[at]))
      .slice(0, limit);
    const last = unknown.length === limit ? unknown.at(-1) : keys.at(-1);
    const next: Progress = last
      ? { import: id, stage, after: last }
      : { ...start, stage: stage === "members" ? "accounts" : "done" };
    return {
      stage,
      users: unknown.flatMap((key) => userInId(idOf(key)) ?? []).filter(fitsDiscord),
      next,
    };
  },
});

export const storeLookup = command({
  name: "store_member_lookup",
  summary: "Stores what Discord said of some imported members, and how far the bot has come.",
  access: "system",
  input: z.strictObject({
    server: z.string(),
    found: z.array(z.object({ user: z.string(), name: Name, report: MemberReport.optional() })),
    next: Progress,
  }),
  async run(ctx, { server, found, next }) {
    const players = await ctx.subjects(found.map(({ user }) => playerKey(defaultPlayerOf(user))));
    await ctx.getMany(
      members,
      found.map(({ user }) => defaultPlayerOf(user)),
    );
    for (const [at, { user, name, report }] of found.entries()) {
      const player = defaultPlayerOf(user);
      // They may have been deleted while Discord was asked.
      if (!players[at]) continue;
      if (players[at].name === user) await ctx.updateSubject({ name }, playerKey(player));
      if (report) await storeReport(ctx, report, player);
    }
    ctx.put(lookups, server, next);
    return {};
  },
});
