// After a change of curve everyone keeps their XP, and their stored level has to follow.
import { command, defineDocument, defineJob, effect, kindOf, query, z } from "guildhall/sdk";
import type { QueryContext } from "guildhall/sdk";
import { subjects } from "../../engine/index.ts";
import { activitySettings, isOn } from "./settings.ts";
import { alignLevel } from "./xp.ts";

const AT_ONCE = 250;
const ONLY = "realm";

/** The curve that stored levels follow. Without it, the standard one. */
export const levelledBy = defineDocument({
  kind: "built_in_activity_curve",
  version: 1,
  schema: z.string(),
});

function curveNameOf(ctx: QueryContext): string {
  const { curve, customCurve } = ctx.settings(activitySettings);
  return curve === "custom" ? JSON.stringify(customCurve) : curve;
}

const isOutdated = async (ctx: QueryContext): Promise<boolean> =>
  ((await ctx.get(levelledBy, ONLY)) ?? "standard") !== curveNameOf(ctx);

export const relevelling = defineJob({
  kind: "built_in_activity_levels",
  silent: true,
  state: z.object({ after: z.string() }),
  async step(ctx, state) {
    // The curve may change again while the job runs, which starts it over.
    const after = (await isOutdated(ctx)) ? "" : state.after;
    ctx.put(levelledBy, ONLY, curveNameOf(ctx));
    const keys = await ctx.scan(subjects, { after, limit: AT_ONCE });
    await ctx.preload(keys);
    for (const key of keys) if (kindOf(key) === "player") await alignLevel(ctx, key);
    return { state: { after: keys.at(-1) ?? after }, done: keys.length < AT_ONCE };
  },
});

const isDue = async (ctx: QueryContext): Promise<boolean> =>
  (await isOutdated(ctx)) && (await ctx.readJob(relevelling))?.done !== false;

const readIsDue = query({
  name: "is_activity_relevelling_due",
  summary: "Tells whether stored activity levels follow an earlier curve.",
  access: "system",
  result: z.boolean(),
  run: isDue,
});

export const startRelevelling = command({
  name: "start_activity_relevelling",
  summary: "Begins to work out every activity level anew.",
  access: "system",
  async run(ctx) {
    if (await isDue(ctx)) await ctx.startJob(relevelling, { after: "" });
    return {};
  },
});

export const followCurve = effect({
  name: "follow_activity_curve",
  summary: "Notices that the curve of activity levels has changed.",
  access: "system",
  async run(ctx) {
    if (isOn(ctx.settings(activitySettings)) && (await ctx.call(readIsDue, {}))) {
      await ctx.call(startRelevelling, {});
    }
    return {};
  },
});
