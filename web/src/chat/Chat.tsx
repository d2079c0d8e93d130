import { lazy, useState, type ReactNode } from "react";
import { Boundary, Dialog, Icon, useMedia, useStrings } from "../kit/index.ts";
import { useConversation } from "./conversation.ts";
import { strings } from "./strings.ts";
import "./chat.css";

const Transcript = lazy(() => import("./Transcript.tsx"));

/** The chat's button for the navigation, and its panel: docked if there is room, else a sheet. */
export function useChat(): { button: ReactNode; panel: ReactNode } {
  const t = useStrings(strings);
  const conversation = useConversation();
  const docked = useMedia("(width >= 1240px)");
  const [open, setOpen] = useState(false);
  const [seen, setSeen] = useState(0);
  if ((docked || open) && seen !== conversation.announcedCount)
    setSeen(conversation.announcedCount);

  const transcript = (
    <Boundary>
      <Transcript conversation={conversation} />
    </Boundary>
  );
  if (docked) {
    const panel = (
      <aside className="chat-dock" aria-label={t.say("title")}>
        <h2>
          <Icon name="bugle-call" /> {t.say("title")}
        </h2>
        {transcript}
      </aside>
    );
    return { button: null, panel };
  }

  const count = conversation.announcedCount - seen;
  return {
    button: (
      <button type="button" className="nav-item chat-button" onClick={() => setOpen(true)}>
        <Icon name="chat-bubble" />
        <span>{t.say("title")}</span>
        {count > 0 && <i role="img" aria-label={t.say("unread", { count })} />}
      </button>
    ),
    panel: open && (
      <Dialog
        title={t.say("title")}
        icon="bugle-call"
        className="chat-sheet"
        onClose={() => setOpen(false)}
      >
        {transcript}
      </Dialog>
    ),
  };
}
