import { lazy, useState, type ReactNode } from "react";
import { Boundary, Button, createSavedStore, Dialog, Icon, useMedia } from "../kit/index.ts";
import { useStrings } from "../kit/index.ts";
import { useConversation } from "./conversation.ts";
import { strings } from "./strings.ts";
import "./chat.css";

const Transcript = lazy(() => import("./Transcript.tsx"));

const leftOpen = createSavedStore("chatOpen");

/**
 * The chat's button for the navigation, and its panel: docked if there is room, else a sheet. News
 * never opens it, since that would move the page under a player's hand.
 */
export function useChat(): { button: ReactNode; panel: ReactNode } {
  const t = useStrings(strings);
  const conversation = useConversation();
  const { entries, announcedCount } = conversation;
  const docked = useMedia("(width >= 1240px)");
  const [open, setOpen] = useState(docked && leftOpen.get() !== null && entries.length > 0);
  const [seen, setSeen] = useState(0);
  if (open && seen !== announcedCount) setSeen(announcedCount);

  function show(wanted: boolean): void {
    setOpen(wanted);
    if (docked) leftOpen.set(wanted ? "yes" : null);
  }

  const count = announcedCount - seen;
  const latest = entries.findLast((entry) => entry.kind === "announcement");
  const button = (
    <button
      type="button"
      className="nav-item chat-button"
      aria-expanded={open}
      onClick={() => show(!open)}
    >
      <Icon name="chat-bubble" />
      <span>{t.say("title")}</span>
      {count > 0 && <i role="img" aria-label={t.say("unread", { count })} />}
      {latest && !open && (
        <small key={latest.id} aria-hidden>
          {latest.text}
        </small>
      )}
    </button>
  );
  if (!open) return { button, panel: null };

  const transcript = (
    <Boundary>
      <Transcript conversation={conversation} />
    </Boundary>
  );
  const panel = docked ? (
    <aside className="chat-dock" aria-label={t.say("title")}>
      <header>
        <h2>
          <Icon name="bugle-call" /> {t.say("title")}
        </h2>
        <Button variant="ghost" size="small" aria-label={t.say("hide")} onClick={() => show(false)}>
          <span className="cross" />
        </Button>
      </header>
      {transcript}
    </aside>
  ) : (
    <Dialog
      title={t.say("title")}
      icon="bugle-call"
      className="chat-sheet"
      onClose={() => show(false)}
    >
      {transcript}
    </Dialog>
  );
  return { button, panel };
}
