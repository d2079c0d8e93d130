import { useState, type ReactNode } from "react";
import { Button, PasswordDialog, useRead, useStrings, Warning } from "guildhall/web";
import { strings } from "./strings.ts";

/** Urges a guest on the staff to save their account, which otherwise lives in one browser. */
export function Unsaved(): ReactNode {
  const t = useStrings(strings);
  const account = useRead("GET /v1/players/{id}/account", {});
  const [open, setOpen] = useState(false);
  return (
    <>
      {account.data?.saved === false && (
        <div className="staff-line">
          <Warning>{t.say("unsaved")}</Warning>
          <Button variant="primary" onClick={() => setOpen(true)}>
            {t.say("save")}
          </Button>
        </div>
      )}
      {open && <PasswordDialog username={null} onClose={() => setOpen(false)} />}
    </>
  );
}
