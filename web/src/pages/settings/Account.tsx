import { useState, type ReactNode } from "react";
import { PasswordDialog } from "../../account/PasswordDialog.tsx";
import { isPasswordInDoubt } from "../../kit/api/intents.ts";
import { Button, Dialog, signOut, toast, useCommand, useStrings } from "../../kit/index.ts";
import { Warning } from "../../kit/index.ts";
import { strings } from "./strings.ts";

export function Account({
  username,
  saved,
}: {
  username: string | null;
  saved: boolean;
}): ReactNode {
  const t = useStrings(strings);
  const revoke = useCommand("DELETE /v1/players/{id}/tokens");
  const [dialog, setDialog] = useState<"password" | "leave">();
  const [leaving, setLeaving] = useState(false);
  const close = (): void => setDialog(undefined);
  const guest = !saved;

  async function signOutElsewhere(): Promise<void> {
    if (await revoke.send({})) toast({ title: t.say("everywhereDone") });
  }

  function leave(): void {
    setLeaving(true);
    void signOut();
  }

  const passwordButton = (
    <Button variant={guest ? "primary" : "secondary"} onClick={() => setDialog("password")}>
      {t.say(guest ? "save" : username === null ? "addPassword" : "change")}
    </Button>
  );
  return (
    <div className="stack">
      <p>
        {username === null
          ? t.say(guest ? "guest" : "noPassword")
          : t.say("saved", { player: username })}
      </p>
      {username !== null && !dialog && isPasswordInDoubt() && (
        <Warning>{t.say("codeInDoubt")}</Warning>
      )}
      <div className="row settings-buttons">
        {passwordButton}
        <Button pending={revoke.pending} onClick={signOutElsewhere}>
          {t.say("everywhere")}
        </Button>
        <Button
          icon="exit-door"
          pending={leaving}
          onClick={() => (guest ? setDialog("leave") : leave())}
        >
          {t.say("signOut")}
        </Button>
      </div>
      {dialog === "password" && <PasswordDialog username={username} onClose={close} />}
      {dialog === "leave" && (
        <Dialog title={t.say("leave")} icon="exit-door" onClose={close}>
          <Warning>{t.say("leaveText")}</Warning>
          {passwordButton}
          <Button variant="danger" pending={leaving} onClick={leave}>
            {t.say("leaveAnyway")}
          </Button>
        </Dialog>
      )}
    </div>
  );
}
