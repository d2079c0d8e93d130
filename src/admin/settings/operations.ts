import { setTimeout as sleep } from "node:timers/promises";
import { effect, paging, Refusal, schemas, z, type EffectContext } from "guildhall/sdk";
import { containsText, ContentError, TRUSTED_MS, type Overrides } from "../../engine/index.ts";
import type { Override } from "../../engine/index.ts";
import { translatorOf } from "../../i18n/index.ts";
import { catalogOf, type Setting } from "./catalog.ts";
import { checkValue, findSetting } from "./reading.ts";
import { headingOf, SettingView, Value, viewSetting } from "./views.ts";

const Key = z.string().min(1).max(200).describe("Such as `wallet.giftDailyCap`.");
const Flag = z.union([z.boolean(), z.stringbool()]);

export async function viewAll(ctx: EffectContext, only?: Setting[]): Promise<SettingView[]> {
  const { engine, realm, locale } = ctx;
  const [content, base] = [await engine.content(realm), await ctx.baseContent()];
  const sight = { t: translatorOf({ engine, content, locale }), content, base };
  return (only ?? catalogOf(content)).map((setting) => viewSetting(sight, setting));
}

export const listSettings = effect({
  name: "list_settings",
  summary: "Lists what staff can set in the realm, the main settings first.",
  route: "GET /v1/staff/settings",
  access: "staff",
  input: paging.Request.extend({
    search: z.string().max(200).optional().describe("Words of the key, label or description."),
    group: z.string().max(64).optional(),
    overridden: Flag.optional().describe("Only those that staff have set, or only the others."),
    main: Flag.optional().describe("Only the main ones, or only the fine tuning."),
  }),
  result: paging.pageOf(SettingView),
  async run(ctx, { search = "", group, overridden, main, ...page }) {
    const t = translatorOf(ctx);
    const isFound = (row: SettingView): boolean =>
      containsText(
        [row.key, row.label, row.description, headingOf(t, row.group)].join(" "),
        search,
      );
    const rows = (await viewAll(ctx)).filter(
      (row) =>
        row.group === (group ?? row.group) &&
        row.overridden === (overridden ?? row.overridden) &&
        row.main === (main ?? row.main) &&
        (search === "" || isFound(row)),
    );
    return paging.paginate(
      rows.sort((a, b) => Number(b.main) - Number(a.main)),
      page,
    );
  },
});

export const listSettingGroups = effect({
  name: "list_setting_groups",
  summary: "Lists the headings under which settings stand.",
  route: "GET /v1/staff/setting-groups",
  access: "staff",
  result: paging.pageOf(
    z.object({
      id: z.string(),
      name: z.string(),
      main: z.int().describe("How many main settings it has."),
      fine: z.int().describe("How many others."),
      overridden: z.int(),
    }),
  ),
  async run(ctx) {
    const all = await viewAll(ctx);
    const data = [...new Set(all.map(({ group }) => group))].map((id) => {
      const count = (test: (row: SettingView) => boolean): number =>
        all.filter((row) => row.group === id && test(row)).length;
      return {
        id,
        name: headingOf(translatorOf(ctx), id),
        main: count(({ main }) => main),
        fine: count(({ main }) => !main),
        overridden: count(({ overridden }) => overridden),
      };
    });
    return { data, next: null };
  },
});

async function override(ctx: EffectContext, change: Override): Promise<void> {
  const { key } = change;
  try {
    await ctx.override(change);
  } catch (error) {
    if (!(error instanceof ContentError)) throw error;
    const causes = error.problems.slice(0, 3).map(({ path, message }) => {
      const place = path.join(".").replace(/^settings\./, "");
      return key.startsWith(place) || place === "wallet" ? message : `${place}: ${message}`;
    });
    throw new Refusal("unsound_setting", { key, cause: causes.join("; ") });
  }
}

/** Once it returns, every process answers by the new value. */
async function change(
  ctx: EffectContext,
  setting: Setting,
  input: Omit<Override, "key">,
): Promise<SettingView> {
  await override(ctx, { ...input, key: setting.key });
  await sleep(TRUSTED_MS);
  return (await viewAll(ctx, [setting]))[0] as SettingView;
}

/** If one of the values is refused, those before it are put back. */
export async function changeSettings(
  ctx: EffectContext,
  values: Overrides,
  reason: string | undefined,
): Promise<void> {
  const changes = Object.entries(values).map(([typed, given]) => {
    const setting = findSetting(ctx.content, typed);
    return { key: setting.key, value: checkValue(setting, given), reason };
  });
  const undoing: Override[] = [];
  try {
    for (const { key, value } of changes) {
      await override(ctx, { key, value, reason });
      undoing.unshift({ key, value: ctx.content.overrides[key], reason });
    }
  } catch (error) {
    for (const undo of undoing) await override(ctx, undo);
    throw error;
  }
  await sleep(TRUSTED_MS);
}

export const setSetting = effect({
  name: "set_setting",
  summary: "Sets a value for the realm, which wins over the content's until it is reset.",
  route: "PUT /v1/staff/settings/{key}",
  access: "staff",
  input: z.strictObject({
    key: Key,
    value: Value.describe("The value, or text as a person types it: `6h`, `1,000`, `5%`, `off`."),
    reason: schemas.StaffReason,
  }),
  result: SettingView,
  run(ctx, { key, value, reason }) {
    const setting = findSetting(ctx.content, key);
    return change(ctx, setting, { value: checkValue(setting, value), reason });
  },
});

export const resetSetting = effect({
  name: "reset_setting",
  summary: "Takes back a value that staff set, so that the content's own holds again.",
  route: "POST /v1/staff/settings/{key}/reset",
  access: "staff",
  input: z.strictObject({ key: Key, reason: schemas.StaffReason }),
  result: SettingView,
  run: (ctx, { key, reason }) => change(ctx, findSetting(ctx.content, key), { reason }),
});
