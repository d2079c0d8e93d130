import { effect, schemas, z } from "guildhall/sdk";
import { translatorOf } from "../../i18n/index.ts";
import { changeSettings, SettingValue, SettingView, viewSettings } from "../settings/index.ts";
import { recommendedFor, settingsIn, STEPS } from "./steps.ts";

const VALUE_LIMIT = 20;

export const readSetup = effect({
  name: "read_setup",
  summary: "Lists the few settings that a new community chooses first, step by step.",
  route: "GET /v1/staff/setup",
  access: "staff",
  result: z.object({
    steps: z.array(z.object({ id: z.enum(STEPS), settings: z.array(SettingView) })),
    recommended: z
      .record(z.string(), z.boolean())
      .describe("The values that most communities want, and this one lacks."),
  }),
  async run(ctx) {
    const content = await ctx.engine.content(ctx.realm);
    const t = translatorOf(ctx);
    const relabel = (view: SettingView): SettingView => {
      const own = `setup.label.${view.key}`;
      return t.has(own) ? { ...view, label: t.say(own) } : view;
    };
    const steps = await Promise.all(
      STEPS.map(async (id) => ({
        id,
        settings: (await viewSettings(ctx, settingsIn(content, id))).map(relabel),
      })),
    );
    const views = steps.flatMap(({ settings }) => settings);
    const lacking = Object.entries(recommendedFor(content)).filter(([key, value]) =>
      views.some((view) => view.key === key && view.value !== value),
    );
    return { steps, recommended: Object.fromEntries(lacking) };
  },
});

export const changeSetup = effect({
  name: "change_setup",
  summary: "Sets several values in order. If one is refused, those before it are put back.",
  route: "PUT /v1/staff/setup",
  access: "staff",
  input: z.strictObject({
    values: z
      .record(z.string().min(1).max(200), SettingValue)
      .refine(
        (values) => Object.keys(values).length <= VALUE_LIMIT,
        `at most ${VALUE_LIMIT} values`,
      )
      .describe("By key, such as `one_currency.enabled`."),
    reason: schemas.StaffReason,
  }),
  async run(ctx, { values, reason }) {
    await changeSettings(ctx, values, reason);
    return {};
  },
});
