import { useState, type ReactNode } from "react";
import { PasswordDialog } from "../../account/PasswordDialog.tsx";
import { Button, defineStrings, useRead, useStrings } from "../../kit/index.ts";
import { Step } from "./Step.tsx";

const strings = defineStrings({
  en: {
    title: "Sign the hall’s book",
    text: "Save your account, and play on any device.",
    save: "Save",
  },
  fa: {
    title: "نامتان را در دفتر تالار بنویسید",
    text: "حسابتان را ذخیره کنید و روی هر دستگاهی بازی کنید.",
    save: "ذخیره",
  },
});

export function AccountStep(): ReactNode {
  const t = useStrings(strings);
  const account = useRead("GET /v1/players/{id}/account", {});
  const [open, setOpen] = useState(false);
  // The dialog stays until its own reply has come, which brings the recovery code.
  if (account.data?.saved !== false && !open) return null;
  return (
    <Step icon="quill-ink" color="#7db8ff" title={t.say("title")} text={t.say("text")}>
      <Button onClick={() => setOpen(true)}>{t.say("save")}</Button>
      {open && <PasswordDialog username={null} onClose={() => setOpen(false)} />}
    </Step>
  );
}
