import { useEffect, useState, type ReactNode } from "react";
import { Dialog, Drawing, useCatalog, useCommand, useMe, useNotice } from "guildhall/web";
import { useStrings } from "guildhall/web";
import type { TableView } from "../index.ts";
import type { Seat } from "../rules/seats.ts";
import { drawSticker, STICKERS } from "../cosmetics/rules/stickers.ts";
import { owns } from "../../../platform/shop/web/api.ts";
import { Glyph } from "./art.tsx";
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

/** Shows beside a seat, for a moment, each sticker that it sends. */
export function SentSticker({ table, seat }: { table: string; seat: Seat }): ReactNode {
  const [sent, setSent] = useState<{ name: string; at: number }>();
  useNotice("hokm_sticker", (notice) => {
    if (notice.table === table && notice.seat === seat)
      setSent({ name: notice.sticker, at: Date.now() });
  });
  useEffect(() => {
    const timer = sent && setTimeout(() => setSent(undefined), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [sent]);
  return (
    <span className="hokm-sent" aria-live="polite">
      {sent && <Sticker key={sent.at} name={sent.name} />}
    </span>
  );
}

export function StickerButton({ table }: { table: TableView }): ReactNode {
  const t = useStrings(strings);
  const me = useMe();
  const [open, setOpen] = useState(false);
  const sending = useCommand("POST /v1/players/{id}/hokm/tables/{table}/stickers");
  const packs = useCatalog().data?.filter(({ slot }) => slot === "stickers") ?? [];
  const owned = packs.filter((pack) => owns(me, pack));
  if (owned.length === 0) return null;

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
