import { useEffect, useState } from "react";

/** The text, once it has stayed the same for so many milliseconds. */
export function useSettled(text: string, pause: number): string {
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text), pause);
    return () => clearTimeout(timer);
  }, [text, pause]);
  return settled;
}

const SEARCH_PAUSE_MS = 250;

/** What to search for, once the typing has paused. */
export const useSearch = (typed: string): string => useSettled(typed.trim(), SEARCH_PAUSE_MS);
