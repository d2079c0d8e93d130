import { useState, type ReactNode } from "react";
import { isSameText } from "../../../../src/common/text.ts";
import { Button, Dialog, Field, Form } from "../../kit/index.ts";
import { useCommand, useStrings, useTranslator, Warning } from "../../kit/index.ts";
import { strings } from "./strings.ts";

function save(name: string, data: object): void {
  const href = URL.createObjectURL(
    new Blob([JSON.stringify(data, null, 1)], { type: "application/json" }),
  );
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function Deletion({ onClose }: { onClose: () => void }): ReactNode {
  const words = useTranslator();
  const t = useStrings(strings);
  const [typed, setTyped] = useState("");
  // The next request is refused, and the welcome screen then says that the account is deleted.
  const { send, pending, refusal } = useCommand("DELETE /v1/players/{id}", { quiet: true });
  const word = words.say("privacy.word");
  const isSure = isSameText(typed, word);

  return (
    <Dialog title={words.say("privacy.delete")} icon="tombstone" onClose={onClose}>
      <Warning>{words.say("privacy.loses")}</Warning>
      <p className="dim">{words.say("privacy.stays")}</p>
      <Form onSubmit={() => isSure && send({})} refusal={refusal}>
        <Field
          label={words.say("privacy.type", { word })}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
          autoComplete="off"
          autoCapitalize="none"
        />
        <Button type="submit" variant="danger" disabled={!isSure} pending={pending}>
          {t.say("deleteForGood")}
        </Button>
      </Form>
    </Dialog>
  );
}

export function OwnData(): ReactNode {
  const words = useTranslator();
  const t = useStrings(strings);
  const download = useCommand("POST /v1/players/{id}/downloads");
  const [deleting, setDeleting] = useState(false);

  async function fetchFile(): Promise<void> {
    const data = await download.send({});
    if (data) save("guildhall-data.json", data);
  }

  return (
    <div className="stack">
      <p>{t.say("dataText")}</p>
      <div className="row">
        <Button
          icon="cloud-download"
          pending={download.pending}
          readyAt={download.retryAt}
          onClick={fetchFile}
        >
          {t.say("download")}
        </Button>
        <Button variant="danger" icon="tombstone" onClick={() => setDeleting(true)}>
          {words.say("privacy.delete")}
        </Button>
      </div>
      {deleting && <Deletion onClose={() => setDeleting(false)} />}
    </div>
  );
}
