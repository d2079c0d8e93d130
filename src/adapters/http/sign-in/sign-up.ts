import { z } from "zod";
import { defineSettings, effect, query, type QueryContext } from "../../../engine/index.ts";

const Open = z
  .boolean()
  .describe("Whether anyone may join as a guest. Those who have joined stay.");
const SignUp = z.strictObject({ open: Open });

export const signUpSettings = defineSettings({
  id: "sign_up",
  group: "realm",
  labels: {
    guests: { en: "Guest sign-up", fa: "ثبت‌نام مهمان" },
    providers: { en: "Sign-up with an outside account", fa: "ثبت‌نام با حساب بیرونی" },
  },
  schema: z.strictObject({
    guests: Open,
    providers: z
      .boolean()
      .describe("Whether anyone may join through a sign-in provider while guest sign-up is off."),
  }),
  defaults: { guests: true, providers: false },
});

export const isSignUpOpen = (ctx: QueryContext): boolean => ctx.settings(signUpSettings).guests;

export const readSignUp = query({
  name: "read_sign_up",
  summary: "Tells whether the realm takes new guests.",
  route: "GET /v1/auth/sign-up",
  access: "public",
  result: SignUp,
  run: (ctx) => ({ open: isSignUpOpen(ctx) }),
});

export const setSignUp = effect({
  name: "set_sign_up",
  summary: "Changes the setting `sign_up.guests` on the server's own behalf.",
  access: "system",
  input: SignUp,
  result: SignUp,
  async run(ctx, { open }) {
    await ctx.override({ key: "sign_up.guests", value: open });
    return { open };
  },
});
