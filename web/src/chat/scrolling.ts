import { useEffect, useLayoutEffect, useRef, type RefObject } from "react";
import type { Conversation } from "./conversation.ts";

/** Within this many pixels of the end, the reader is taken to be following along. */
const NEAR_END = 60;
/** Room above an answer, for the command that asked for it. */
const LEAD = 48;

/**
 * Keeps the log at its end, but opens an answer that is too long for it at its start. It stays
 * put for someone who has scrolled back, until the next answer to them.
 */
export function useLogScrolling({ answered, announcedCount }: Conversation): {
  log: RefObject<HTMLDivElement | null>;
  onScroll: () => void;
} {
  const log = useRef<HTMLDivElement>(null);
  /** An entry's id, the end, or nothing while the reader is elsewhere. */
  const anchor = useRef<number | "end" | undefined>("end");
  const placedAt = useRef(0);

  useLayoutEffect(() => {
    const box = log.current as HTMLDivElement;
    anchor.current = answered?.id ?? "end";
    function place(): void {
      if (anchor.current === undefined) return;
      const answer = box.querySelector<HTMLElement>(`[data-entry="${anchor.current}"]`);
      box.scrollTop = answer ? answer.offsetTop - LEAD : box.scrollHeight;
      placedAt.current = box.scrollTop;
    }
    place();
    // Images and edits change its height long after an entry is added.
    const observer = new ResizeObserver(place);
    observer.observe(box.firstElementChild as Element);
    observer.observe(box);
    return () => observer.disconnect();
  }, [answered]);

  // News moves the log on only if the reader could see its end.
  const heard = useRef(announcedCount);
  useEffect(() => {
    const box = log.current as HTMLDivElement;
    const answer = box.querySelector<HTMLElement>(`[data-entry="${anchor.current}"]`);
    const isSeen = answer && answer.offsetHeight + LEAD <= box.clientHeight;
    if (heard.current !== announcedCount && isSeen) {
      anchor.current = "end";
      box.scrollTop = box.scrollHeight;
    }
    heard.current = announcedCount;
  }, [announcedCount]);

  function onScroll(): void {
    const { scrollTop, scrollHeight, clientHeight } = log.current as HTMLDivElement;
    if (scrollTop === placedAt.current) return;
    placedAt.current = scrollTop;
    anchor.current = scrollHeight - scrollTop - clientHeight < NEAR_END ? "end" : undefined;
  }

  return { log, onScroll };
}
