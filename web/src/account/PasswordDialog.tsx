import { useState, type ReactNode } from "react";
import { Button, Dialog, Form, useCommand, useStrings } from "../kit/index.ts";
import { NewPasswordField, PasswordField, UsernameField } from "./fields.tsx";
import { newRecoveryCode } from "./RecoveryCode.tsx";
import { strings } from "./strings.ts";

interface PasswordDialogProps {
  /** Null while there is no password. */
  username: string | null;
  onClose: () => void;
}

/** Saves a guest's account, or changes a saved one's password. */
export function PasswordDialog(props: PasswordDialogProps): ReactNode {
  const t = useStrings(strings);
  const save = useCommand("PUT /v1/players/{id}/account", {
    stale: ["GET /v1/players/{id}/account", "GET /v1/players/{id}/identities"],
    quiet: true,
  });
  // A save whose reply was lost changes the account, and the form must still be able to repeat it.
  const [username] = useState(props.username);
  const saved = username !== null;

  async function submit(valueOf: (name: string) => string): Promise<void> {
    const reply = await save.send({
      username: valueOf("username"),
      password: valueOf("password"),
      currentPassword: saved ? valueOf("currentPassword") : undefined,
    });
    if (!reply) return;
    props.onClose();
    newRecoveryCode.set(reply.recoveryCode);
  }

  const title = t.say(saved ? "change" : "save");
  return (
    <Dialog title={title} icon="wax-seal" onClose={props.onClose} insistent={save.pending}>
      <p className="dim">{t.say(saved ? "changeText" : "saveText")}</p>
      <Form onSubmit={submit} refusal={save.refusal}>
        <UsernameField fixed={username ?? undefined} />
        {saved && <PasswordField name="currentPassword" />}
        <NewPasswordField />
        <Button type="submit" variant="primary" pending={save.pending}>
          {title}
        </Button>
      </Form>
    </Dialog>
  );
}
