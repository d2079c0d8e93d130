import { z } from "zod";
import { parseInput, Refusal, type Command } from "../engine/index.ts";
import { resolveAmount, type Amount } from "../i18n/index.ts";

type Sharing<I extends z.ZodObject, O extends z.ZodType> = Command<
  z.ZodObject<{ share: z.ZodType<Amount, Amount>; rest: z.ZodType<Rest<I>, Rest<I>> }>,
  z.ZodObject<{ amount: z.ZodInt; result: O }>,
  undefined
>;
type Rest<I extends z.ZodObject> = Omit<z.input<I>, "amount">;

/**
 * A command whose `amount` may be `half` or `all` of a currency. The share is worked out in the
 * writer and comes back in the reply, so a retry tells what was moved, whatever is held by then.
 */
export const takingShare = <I extends z.ZodObject, O extends z.ZodType>(
  base: Command<I, O>,
  currency: string,
  ifNothing: string,
): Sharing<I, O> => ({
  ...base,
  route: undefined,
  input: z.object({ share: z.custom<Amount>(), rest: z.custom<Rest<I>>() }),
  result: z.object({ amount: z.int(), result: base.result }),
  async run(ctx, { share, rest }) {
    const amount = resolveAmount(share, await ctx.balance(currency));
    if (amount === 0) throw new Refusal(ifNothing);
    const result = await base.run(ctx, parseInput(base.input, { ...rest, amount }));
    return { amount, result } as z.input<Sharing<I, O>["result"]>;
  },
});
