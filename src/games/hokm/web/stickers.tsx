import { useEffect, useState, type ReactNode } from "react";
import { Dialog, Drawing, useCatalog, useCommand, useMe, useNotice } from "guildhall/web";
import { useStrings } from "guildhall/web";
import type { TableView } from "../index.ts";
import { PHRASES, type Phrase } from "../rules/phrases.ts";
import type { Seat } from "../rules/seats.ts";
import { drawSticker, STICKERS } from "../cosmetics/rules/stickers.ts";
import { owns } from "../../../platform/shop/web/api.ts";
import { Glyph } from "./art.tsx";
import { phrases } from "./phrases.ts";
import { strings } from "./strings.ts";
import "./stickers.css";

const SHOWN_MS = 3000;

/** A sticker of a maker's own pack has no drawing, and shows as its name. */
function Sticker({ name }: { name: string }): ReactNode {
  const { locale } = useStrings(strings);
  const label = STICKERS.get(name)?.says[locale];
  if (!label) return <b>{name.replaceAll("_", " ")}</b>;
  return <Drawing markup={drawSticker(name, locale)} box="0 0 120 120" label={label} />;
}

/** Shows beside a seat, for a moment, each sticker or phrase that it sends. */
export function SentSticker({ table, seat }: { table: string; seat: Seat }): ReactNode {
  const t = useStrings(phrases);
  const [sent, setSent] = useState<{ sticker?: string; phrase?: Phrase; at: number }>();
  function hear(notice: { table: string; seat: Seat; sticker?: string; phrase?: Phrase }): void {
    if (notice.table === table && notice.seat === seat) setSent({ ...notice, at: Date.now() });
  }
  useNotice("hokm_sticker", hear);
  useNotice("hokm_phrase", hear);
  useEffect(() => {
    const timer = sent && setTimeout(() => setSent(undefined), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [sent]);
  return (
    <span className="hokm-sent" aria-live="polite">
      {sent?.sticker && <Sticker key={sent.at} name={sent.sticker} />}
      {sent?.phrase && (
        <b key={sent.at} className="hokm-phrase">
          {t.say(sent.phrase)}
        </b>
      )}
    </span>
  );
}

export function StickerButton({ table }: { table: TableView }): ReactNode {
  const t = useStrings(strings);
  const me = useMe();
  const [open, setOpen] = useState(false);
  const sending = useCommand("POST /v1/players/{id}/hokm/tables/{table}/stickers");
  const saying = useCommand("POST /v1/players/{id}/hokm/tables/{table}/phrases");
  const words = useStrings(phrases);
  const packs = useCatalog().data?.filter(({ slot }) => slot === "stickers") ?? [];
  const owned = packs.filter((pack) => owns(me, pack));

  function say(phrase: Phrase): void {
    setOpen(false);
    void saying.send({ table: table.id, phrase });
  }

  function send(pack: string, sticker: string): void {
    setOpen(false);
    void sending.send({ table: table.id, pack, sticker });
  }

  return (
    <>
      <button
        type="button"
        className="hokm-tool"
        aria-label={t.say("stickers")}
        onClick={() => setOpen(true)}
      >
        <Glyph name="smile" />
      </button>
      {open && (
        <Dialog title={t.say("stickers")} onClose={() => setOpen(false)}>
          <div className="hokm-phrases">
            {PHRASES.map((phrase) => (
              <button
                key={phrase}
                type="button"
                className="hokm-phrase"
                onClick={() => say(phrase)}
              >
                {words.say(phrase)}
              </button>
            ))}
          </div>
          <div className="hokm-sticker-sheet">
            {owned.flatMap(({ id, look }) =>
              look.effects.map((name) => (
                <button key={id + name} type="button" onClick={() => send(id, name)}>
                  <Sticker name={name} />
                </button>
              )),
            )}
          </div>
          {owned.length < packs.length && <small className="dim">{t.say("moreStickers")}</small>}
        </Dialog>
      )}
    </>
  );
}
