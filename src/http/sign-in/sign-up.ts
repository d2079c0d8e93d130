import { z } from "zod";
import { command, defineDocument, Nothing, query, type QueryContext } from "../../engine/index.ts";

const ID = "guests";
const SignUp = z.strictObject({
  open: z.boolean().describe("Whether anyone may join as a guest."),
});

export const signUp = defineDocument({ kind: "sign_up", version: 1, schema: SignUp });

export const isSignUpOpen = async (ctx: QueryContext): Promise<boolean> =>
  (await ctx.get(signUp, ID))?.open ?? true;

export const readSignUp = query({
  name: "read_sign_up",
  summary: "Tells whether the realm takes new guests.",
  route: "GET /v1/auth/sign-up",
  access: "public",
  input: Nothing,
  result: SignUp,
  run: async (ctx) => ({ open: await isSignUpOpen(ctx) }),
});

export const setSignUp = command({
  name: "set_sign_up",
  summary: "Turns guest sign-up on or off. Those who have joined keep their way in.",
  route: "PUT /v1/auth/sign-up",
  access: "key",
  input: SignUp,
  result: SignUp,
  run(ctx, input) {
    ctx.put(signUp, ID, input);
    return input;
  },
});
