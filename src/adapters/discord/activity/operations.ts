// The activity settings that name a role or a channel. Each route checks the id with Discord.
import { z } from "zod";
import { activityIn, LevelUpMessage, ROW_LIMIT } from "../../../community/activity/index.ts";
import { activitySettings, Salary, Times } from "../../../community/activity/index.ts";
import type { ActivitySettings } from "../../../community/activity/index.ts";
import { Bundle, checkBundle, command, effect, isSame, Refusal } from "../../../engine/index.ts";
import { StaffReason, type Content, type EffectContext } from "../../../engine/index.ts";
import { Snowflake } from "../members.ts";
import { askDiscord } from "../port.ts";
import { roleIn, surveyOwnServer } from "../staff/reach.ts";

const InServer = z.strictObject({ server: Snowflake, reason: StaffReason });

export function settingsIn(content: Content): ActivitySettings {
  const settings = activityIn(content);
  if (!settings) throw new Refusal("unknown_feature", { id: "activity" });
  return settings;
}

/** Replaces one part of the settings, and logs `facts` under the message `staff_log.<name>`. */
function replace(
  ctx: EffectContext,
  { name, path, facts }: { name: string; path: string; facts: Record<string, unknown> },
  next: (current: ActivitySettings) => unknown,
): Promise<void> {
  return ctx.engine.contents.redefine(ctx, {
    command: command({
      name,
      summary: "Logs a change of the activity settings.",
      access: "staff",
      input: z.looseObject({}),
      run: () => ({}),
    }),
    input: facts,
    definitions: (content) => ({ [`settings.activity.${path}`]: next(settingsIn(content)) }),
    check: () => Promise.resolve(),
  });
}

function withinLimit<T>(rows: T[]): T[] {
  if (rows.length > ROW_LIMIT) throw new Refusal("too_many_activity_rows", { limit: ROW_LIMIT });
  return rows;
}

/** The name of a channel, category, forum or thread of the server. */
async function channelName(ctx: EffectContext, server: string, id: string): Promise<string> {
  const { channels, groups } = await surveyOwnServer(ctx, server);
  const all = [...channels, ...groups];
  const listed = all.find((channel) => channel.id === id);
  if (listed) return `#${listed.name}`;
  const place = await askDiscord(ctx, (api) => api.channelHolding(id));
  const parent = place?.server === server && all.find((channel) => channel.id === place.parent);
  if (!parent) throw new Refusal("unknown_channel", { id });
  return `#${parent.name} › ${id}`;
}

const roleName = async (ctx: EffectContext, server: string, id: string): Promise<string> =>
  `@${roleIn(await surveyOwnServer(ctx, server), id).name.replace(/^@/, "")}`;

/** A role or a channel that has been deleted can still be taken off a list. */
const orId = (id: string, mayBeGone: boolean) => (error: unknown) => {
  if (mayBeGone && error instanceof Refusal && /^unknown_(channel|discord_role)$/.test(error.code))
    return id;
  throw error;
};

export const readActivitySettings = effect({
  name: "read_activity_settings",
  summary: "Reads how the realm rewards chatting, talking and work.",
  route: "GET /v1/staff/discord/activity",
  access: "staff",
  result: z.object({
    settings: activitySettings.schema.nullable().describe("Null where the content leaves it out."),
  }),
  run: ({ content }) => ({ settings: activityIn(content) ?? null }),
});

export const setMultiplier = effect({
  name: "set_activity_multiplier",
  summary: "Multiplies the activity XP of a role's holders, or in a channel or category.",
  route: "PUT /v1/staff/discord/activity/multipliers/{target}",
  access: "staff",
  input: InServer.extend({
    of: z.enum(["roles", "channels"]),
    target: Snowflake,
    times: Times.nullable().describe("0 earns nothing. Null removes the multiplier."),
  }),
  async run(ctx, { server, of, target: id, times, reason }) {
    const nameOf = of === "roles" ? roleName : channelName;
    const name = await nameOf(ctx, server, id).catch(orId(id, times === null));
    const log = times === null ? "remove_activity_multiplier" : "set_activity_multiplier";
    const facts = { name, times, reason };
    await replace(ctx, { name: log, path: `multipliers.${of}`, facts }, ({ multipliers }) => {
      const others = multipliers[of].filter((row) => row.id !== id);
      return times === null ? others : withinLimit([...others, { id, times }]);
    });
    return {};
  },
});

export const setSalary = effect({
  name: "set_salary",
  summary: "Lets a role's holders collect an amount with /work, which this switches on.",
  route: "PUT /v1/staff/discord/activity/salaries/{role}",
  access: "staff",
  input: InServer.extend({
    role: Snowflake,
    amount: z.int().min(0).max(1e12).describe("0 removes the salary."),
    hours: Salary.shape.hours.default(24).describe("The wait between two collections."),
  }),
  async run(ctx, { server, role, amount, hours, reason }) {
    const { currency, work } = settingsIn(ctx.content);
    const name = await roleName(ctx, server, role).catch(orId(role, amount === 0));
    if (amount > 0 && !ctx.content.currencies.has(currency)) {
      throw new Refusal("unknown_currency", { id: currency });
    }
    const facts = { name, amount, currency, hours, reason };
    const log = amount === 0 ? "remove_salary" : "set_salary";
    await replace(ctx, { name: log, path: "salaries", facts }, ({ salaries }) => {
      const others = salaries.filter((row) => row.role !== role);
      return amount === 0 ? others : withinLimit([...others, { role, amount, hours }]);
    });
    if (amount > 0 && !work.on)
      await ctx.override({ key: "activity.work.on", value: true, reason });
    return {};
  },
});

export const setLevelUp = effect({
  name: "set_level_up",
  summary: "Sets where and how activity level-ups are announced, and what each gives.",
  route: "PUT /v1/staff/discord/activity/level-up",
  access: "staff",
  input: InServer.extend({
    announce: z.enum(["here", "channel", "off"]).optional(),
    channel: Snowflake.optional(),
    message: LevelUpMessage.optional().describe("Empty brings back the built-in words."),
    gives: Bundle.optional(),
  }),
  async run(ctx, { server, announce, channel, message, gives, reason }) {
    const old = settingsIn(ctx.content).levelUp;
    if (gives) checkBundle(ctx.content, gives, "gives");
    if (announce === "channel" && !channel && !old.channel)
      throw new Refusal("no_level_up_channel");
    if (channel && channel !== old.channel) {
      const { channels } = await surveyOwnServer(ctx, server);
      const found = channels.find(({ id }) => id === channel);
      if (!found) throw new Refusal("unknown_channel", { id: channel });
      if (!found.postable) throw new Refusal("cannot_post");
    }

    if (gives && !isSame(gives, old.gives)) {
      const change = { name: "set_level_reward", path: "levelUp.gives", facts: { gives, reason } };
      await replace(ctx, change, () => gives);
    }
    for (const [key, value] of Object.entries({ channel, message, announce })) {
      if (value === undefined || value === old[key as keyof typeof old]) continue;
      await ctx.override({ key: `activity.levelUp.${key}`, value, reason });
    }
    return {};
  },
});

export const activityOperations = [
  readActivitySettings,
  setMultiplier,
  setSalary,
  setLevelUp,
] as const;
