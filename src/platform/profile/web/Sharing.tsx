import { useState, type ReactNode } from "react";
import { Button, copyText, Field, Icon, inRealm, linkTo, toast, useStrings } from "guildhall/web";
import { strings } from "./strings.ts";

export function Sharing({ playerId }: { playerId: string }): ReactNode {
  const t = useStrings(strings);
  const [copyByHand, setCopyByHand] = useState(false);
  const link = linkTo(`/p/${playerId}`);
  const image = (version: number): string =>
    inRealm(`/v1/players/${playerId}/card.png?lang=${t.locale}&v=${version}`);

  async function copy(): Promise<void> {
    if (await copyText(link)) toast({ tone: "good", icon: "linked-rings", title: t.say("copied") });
    else setCopyByHand(true);
  }

  return (
    <>
      <div className="profile-sharing row">
        <Button icon="linked-rings" onClick={copy}>
          {t.say("share")}
        </Button>
        <a
          className="button"
          href={image(0)}
          download="card.png"
          // The browser may hold a copy from before the last change of clothes.
          onClick={({ currentTarget }) => (currentTarget.href = image(Date.now()))}
        >
          <Icon name="save-arrow" /> {t.say("download")}
        </a>
      </div>
      {copyByHand && (
        <Field
          label={t.say("link")}
          value={link}
          dir="ltr"
          readOnly
          autoFocus
          onFocus={({ target }) => target.select()}
        />
      )}
    </>
  );
}
