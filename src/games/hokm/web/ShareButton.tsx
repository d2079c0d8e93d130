import { useState, type ReactNode } from "react";
import { Button, copyText, defineStrings, Field, linkTo, openShareSheet } from "guildhall/web";
import { toast, useStrings } from "guildhall/web";

const strings = defineStrings({
  en: { share: "Share the link", copied: "The link is copied." },
  fa: { share: "فرستادن لینک", copied: "لینک کپی شد." },
});

interface ShareProps {
  /** Names the link where it has to be copied by hand. */
  label: string;
  /** Gives the page's path, or undefined if it has none. */
  getPath: () => Promise<string | undefined> | string;
  pending?: boolean;
}

export function ShareButton({ label, getPath, pending }: ShareProps): ReactNode {
  const t = useStrings(strings);
  const [byHand, setByHand] = useState<string>();

  async function share(): Promise<void> {
    const path = await getPath();
    if (!path) return;
    const url = linkTo(path);
    if (await openShareSheet(url)) return;
    if (await copyText(url)) toast({ icon: "linked-rings", title: t.say("copied") });
    else setByHand(url);
  }

  return (
    <>
      <Button icon="linked-rings" pending={pending} onClick={share}>
        {t.say("share")}
      </Button>
      {byHand && <Field label={label} value={byHand} dir="ltr" readOnly />}
    </>
  );
}
