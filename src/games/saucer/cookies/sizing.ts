// A vault that was opened for a new realm is too small for the fortunes of an imported one.
import { BALANCE_LIMIT, command, schemas, z, type Feature, MINT } from "guildhall/sdk";
import { cookieSettings } from "./settings.ts";
import { COOKIES, moveCookies, readVault, VAULT, vaultOf } from "./vault.ts";

export const fillVault = command({
  name: "fill_vault",
  summary: "Mints what the vault lacks of having a size free.",
  access: "staff",
  input: z.strictObject({ size: z.int().positive(), reason: schemas.StaffReason }),
  async run(ctx, { size }) {
    const lacking = Math.max(0, size - (await vaultOf(ctx)).free);
    await moveCookies(ctx, MINT, VAULT, lacking, "adjustment");
    return {};
  },
});

export const vaultSizing: Feature["vault"] = {
  currency: COOKIES,
  /** Half of what is imported, as a round figure. */
  async sizeFor(ctx, imported) {
    const size = Math.floor(Number((Math.min(imported, BALANCE_LIMIT) / 2).toPrecision(2)));
    return size > (await ctx.callAsServer(readVault, {})).free ? size : undefined;
  },
  async enlarge(ctx, size, reason) {
    await ctx.call(fillVault, { size, reason });
    // Rewards are paid from what the vault holds above this, and would soon wear it down again.
    if (size <= ctx.settings(cookieSettings).vaultOpening) return;
    await ctx.override({ key: "cookies.vaultOpening", value: size, reason });
  },
};
