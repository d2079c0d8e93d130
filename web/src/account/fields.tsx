import type { ReactNode } from "react";
import { Field, useStrings } from "../kit/index.ts";
import { strings } from "./strings.ts";

export function UsernameField({ fixed }: { fixed?: string }): ReactNode {
  return (
    <Field
      label={useStrings(strings).say("username")}
      name="username"
      autoComplete="username"
      autoCapitalize="none"
      dir="auto"
      defaultValue={fixed}
      readOnly={fixed !== undefined}
      required
      data-autofocus
    />
  );
}

export function PasswordField(props: { name: "password" | "currentPassword" }): ReactNode {
  const label = useStrings(strings).say(props.name);
  return (
    <Field label={label} type="password" autoComplete="current-password" required {...props} />
  );
}

export function NewPasswordField(): ReactNode {
  const t = useStrings(strings);
  return (
    <Field
      label={t.say("newPassword")}
      hint={t.say("passwordHint")}
      name="password"
      type="password"
      autoComplete="new-password"
      minLength={8}
      required
    />
  );
}
