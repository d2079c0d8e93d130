import { useState, type ReactNode } from "react";
import { Button, Field, Form, signIn, useCommand, useStrings } from "../kit/index.ts";
import { NewPasswordField, PasswordField, UsernameField } from "./fields.tsx";
import { RecoveryCode } from "./RecoveryCode.tsx";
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

/** The session begins only once the new code has been seen, since it replaces this screen. */
export function RecoveryForm(): ReactNode {
  const t = useStrings(strings);
  const { send, pending, refusal } = useCommand("POST /v1/auth/recovery", { quiet: true });
  const [session, setSession] = useState<{ token: string; recoveryCode: string }>();
  const submit = (valueOf: (name: string) => string): Promise<void> =>
    send({
      username: valueOf("username"),
      recoveryCode: valueOf("code"),
      password: valueOf("password"),
    }).then((reply) => reply && setSession(reply));

  if (session) return <RecoveryCode code={session.recoveryCode} onKept={() => signIn(session)} />;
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
