import { useState, type ReactNode } from "react";
import { PasswordDialog } from "../../account/PasswordDialog.tsx";
import { Button, Dialog, signOut, toast, useCommand, useStrings } from "../../kit/index.ts";
import { Warning } from "../../kit/index.ts";
import { strings } from "./strings.ts";

export function Account({ username }: { username: string | null }): ReactNode {
  const t = useStrings(strings);
  const revoke = useCommand("DELETE /v1/players/{id}/tokens");
  const [dialog, setDialog] = useState<"password" | "leave">();
  const close = (): void => setDialog(undefined);
  const guest = username === null;

  async function signOutElsewhere(): Promise<void> {
    if (await revoke.send({})) toast({ title: t.say("everywhereDone") });
  }

  const passwordButton = (
    <Button variant={guest ? "primary" : "secondary"} onClick={() => setDialog("password")}>
      {t.say(guest ? "save" : "change")}
    </Button>
  );
  return (
    <div className="stack">
      <p>{guest ? t.say("guest") : t.say("saved", { player: username })}</p>
      <div className="row">
        {passwordButton}
        <Button pending={revoke.pending} onClick={signOutElsewhere}>
          {t.say("everywhere")}
        </Button>
        <Button icon="exit-door" onClick={() => (guest ? setDialog("leave") : signOut())}>
          {t.say("signOut")}
        </Button>
      </div>
      {dialog === "password" && <PasswordDialog username={username} onClose={close} />}
      {dialog === "leave" && (
        <Dialog title={t.say("leave")} icon="exit-door" onClose={close}>
          <Warning>{t.say("leaveText")}</Warning>
          {passwordButton}
          <Button variant="danger" onClick={signOut}>
            {t.say("leaveAnyway")}
          </Button>
        </Dialog>
      )}
    </div>
  );
}
