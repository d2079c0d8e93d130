import type { ReactNode } from "react";
import { Button, Field, Form, useCommand, useStrings } from "../kit/index.ts";
import { NewPasswordField, PasswordField, UsernameField } from "./fields.tsx";
import { newRecoveryCode } from "./RecoveryCode.tsx";
import { strings } from "./strings.ts";

export function SignInForm(): ReactNode {
  const t = useStrings(strings);
  const { send, pending, refusal } = useCommand("POST /v1/auth/password", { quiet: true });
  return (
    <Form
      refusal={refusal}
      onSubmit={(valueOf) => send({ username: valueOf("username"), password: valueOf("password") })}
    >
      <UsernameField />
      <PasswordField name="password" />
      <Button type="submit" variant="primary" pending={pending}>
        {t.say("signIn")}
      </Button>
    </Form>
  );
}

export function RecoveryForm(): ReactNode {
  const t = useStrings(strings);
  const { send, pending, refusal } = useCommand("POST /v1/auth/recovery", { quiet: true });
  const submit = (valueOf: (name: string) => string): Promise<void> =>
    send({
      username: valueOf("username"),
      recoveryCode: valueOf("code"),
      password: valueOf("password"),
    }).then((reply) => reply && newRecoveryCode.set(reply.recoveryCode));

  return (
    <Form refusal={refusal} onSubmit={submit}>
      <UsernameField />
      <Field label={t.say("code")} name="code" dir="ltr" autoComplete="off" required />
      <NewPasswordField />
      <Button type="submit" variant="primary" pending={pending}>
        {t.say("recover")}
      </Button>
    </Form>
  );
}
