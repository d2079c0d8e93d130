import { useState, type ReactNode } from "react";
import { isSameText } from "../../../../src/engine/text.ts";
import { api, Button, Dialog, endSession, Field, Form, toast } from "../../kit/index.ts";
import { useCommand, useExplain, useStrings, useTranslator, Warning } from "../../kit/index.ts";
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
  const explain = useExplain();
  const [typed, setTyped] = useState("");
  const [pending, setPending] = useState(false);
  const [refusal, setRefusal] = useState<string>();
  const word = words.say("privacy.word");
  const isSure = isSameText(typed, word);

  // Not `useCommand`, which would go on to read the player who is no more.
  async function submit(): Promise<void> {
    if (!isSure || pending) return;
    setPending(true);
    try {
      await endSession(api.call("DELETE /v1/players/{id}", {}));
      toast({ icon: "tombstone", title: t.say("deleted") });
    } catch (error) {
      setRefusal(explain(error));
      setPending(false);
    }
  }

  return (
    <Dialog title={words.say("privacy.delete")} icon="tombstone" onClose={onClose}>
      <Warning>{words.say("privacy.loses")}</Warning>
      <p className="dim">{words.say("privacy.stays")}</p>
      <Form onSubmit={submit} refusal={refusal}>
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
