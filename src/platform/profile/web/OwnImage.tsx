import { useRef, useState, type DragEvent, type ReactNode } from "react";
import { Button, Icon, LinkButton, Loaded, Panel, playSound, ProgressBar } from "guildhall/web";
import { useCommand, useMe, useRead, useRealm, useStrings, useTranslator } from "guildhall/web";
import { Warning, type Reply } from "guildhall/web";
import { BYTE_LIMIT, MEBIBYTE_LIMIT } from "../../portraits/rules/limits.ts";
import { strings } from "./strings.ts";

const IMAGE = "GET /v1/players/{id}/image";
const CHANGES = { stale: [IMAGE], quiet: true } as const;

export function OwnImage(): ReactNode {
  const t = useTranslator();
  return (
    <Panel title={t.say("feature.portraits")} icon="photo-camera">
      <Loaded of={useRead(IMAGE, {})}>
        {(state) =>
          state.mayUpload || state.stored ? <Easel {...state} /> : <Locked {...state} />
        }
      </Loaded>
    </Panel>
  );
}

function Locked({ level }: { level: number }): ReactNode {
  const t = useStrings(strings);
  const words = useTranslator();
  const me = useMe();
  const hasTiers = useRealm().slots.some(({ id }) => id === "tier");
  return (
    <div className="profile-easel">
      <span className="profile-easel-frame">
        <Icon name="padlock" />
      </span>
      <div>
        <p>
          {hasTiers ? words.say("refusal.image_locked", { level }) : t.say("opensAt", { level })}
        </p>
        <ProgressBar value={me.level} max={level} label={words.say("card.level", { level })} />
        {hasTiers && (
          <LinkButton href="/wallet/tier" size="small" icon="crown">
            {t.say("tiers")}
          </LinkButton>
        )}
      </div>
    </div>
  );
}

function Easel({ stored, shown, mayUpload }: Reply<typeof IMAGE>): ReactNode {
  const t = useStrings(strings);
  const words = useTranslator();
  const upload = useCommand("PUT /v1/players/{id}/image", CHANGES);
  const toggle = useCommand("PUT /v1/players/{id}/image/visibility", { stale: [IMAGE] });
  const remove = useCommand("DELETE /v1/players/{id}/image", { stale: [IMAGE] });
  const picker = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState<"tooLarge" | "unreadable">();

  async function take(file: File | undefined): Promise<void> {
    if (!file) return;
    // Known before a slow line has carried it all.
    if (file.size > BYTE_LIMIT) return setProblem("tooLarge");
    const bytes = await file.arrayBuffer().catch(() => undefined);
    setProblem(bytes ? undefined : "unreadable");
    if (bytes && (await upload.send({ file: new Uint8Array(bytes) }))) playSound("win");
  }

  function drop(event: DragEvent): void {
    event.preventDefault();
    void take(event.dataTransfer.files[0]);
  }

  const limit = MEBIBYTE_LIMIT;
  const warning = problem ? t.say(problem, { limit }) : upload.refusal;
  const status = shown ? "portraits.shown" : "portraits.hidden";
  return (
    <div className="stack" onDragOver={(event) => event.preventDefault()} onDrop={drop}>
      <div className="profile-easel">
        <span className="profile-easel-frame" data-shown={shown}>
          {stored ? <img src={stored} alt="" /> : <Icon name="cloud-upload" />}
        </span>
        <div>
          <p role="status">{stored ? words.say(status) : t.say("imageHint", { limit })}</p>
          <div className="row">
            <Button
              size="small"
              variant={stored ? "secondary" : "primary"}
              disabled={!mayUpload}
              pending={upload.pending}
              onClick={() => picker.current?.click()}
            >
              {t.say(stored ? "replace" : "upload")}
            </Button>
            {stored && (
              <>
                <Button
                  size="small"
                  pending={toggle.pending}
                  onClick={() => toggle.send({ shown: !shown })}
                >
                  {words.say(shown ? "portraits.hide" : "portraits.show")}
                </Button>
                <Button
                  size="small"
                  variant="ghost"
                  pending={remove.pending}
                  onClick={() => remove.send({})}
                >
                  {t.say("remove")}
                </Button>
              </>
            )}
          </div>
        </div>
      </div>
      <input
        ref={picker}
        type="file"
        accept="image/png,image/jpeg,image/webp"
        hidden
        onChange={({ target }) => {
          void take(target.files?.[0]);
          // So that the same file can be chosen again.
          target.value = "";
        }}
      />
      {warning && <Warning>{warning}</Warning>}
    </div>
  );
}
