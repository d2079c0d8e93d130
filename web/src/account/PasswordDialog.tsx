import { useState, type ReactNode } from "react";
import { Button, Dialog, Form, refresh, useCommand, useStrings } from "../kit/index.ts";
import { NewPasswordField, PasswordField, UsernameField } from "./fields.tsx";
import { RecoveryCode } from "./RecoveryCode.tsx";
import { strings } from "./strings.ts";

interface PasswordDialogProps {
  /** Null for a guest. */
  username: string | null;
  onClose: () => void;
}

/** Saves a guest's account, or changes a saved one's password. */
export function PasswordDialog(props: PasswordDialogProps): ReactNode {
  const t = useStrings(strings);
  const save = useCommand("PUT /v1/players/{id}/account", { quiet: true });
  const [code, setCode] = useState<string>();
  const saved = props.username !== null;

  async function submit(valueOf: (name: string) => string): Promise<void> {
    const reply = await save.send({
      username: valueOf("username"),
      password: valueOf("password"),
      currentPassword: saved ? valueOf("currentPassword") : undefined,
    });
    if (!reply) return;
    setCode(reply.recoveryCode);
    refresh("GET /v1/players/{id}/account");
  }

  if (code) return <RecoveryCode code={code} onKept={props.onClose} />;
  const title = t.say(saved ? "change" : "save");
  return (
    <Dialog title={title} icon="wax-seal" onClose={props.onClose} insistent={save.pending}>
      <p className="dim">{t.say(saved ? "changeText" : "saveText")}</p>
      <Form onSubmit={submit} refusal={save.refusal}>
        <UsernameField fixed={props.username ?? undefined} />
        {saved && <PasswordField name="currentPassword" />}
        <NewPasswordField />
        <Button type="submit" variant="primary" pending={save.pending}>
          {title}
        </Button>
      </Form>
    </Dialog>
  );
}
