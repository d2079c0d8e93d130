import { effect, schemas, z } from "guildhall/sdk";

export const sizeVault = effect({
  name: "size_vault_for_import",
  summary: "Enlarges the vault of a currency, so that it can cover imported players' wagers.",
  access: "staff",
  input: z.strictObject({
    currency: schemas.Reference,
    imported: z.int().nonnegative(),
    dryRun: z.boolean().default(false),
    reason: schemas.StaffReason,
  }),
  result: z.int().optional().describe("Its new size. Undefined if it is large enough, or none."),
  async run(ctx, { currency, imported, dryRun, reason }) {
    const { features, closed } = ctx.content;
    const { vault } =
      features.find((f) => f.vault?.currency === currency && !closed.has(f.id)) ?? {};
    const size = await vault?.sizeFor(ctx, imported);
    if (size !== undefined && !dryRun) await vault?.enlarge(ctx, size, reason);
    return size;
  },
});
