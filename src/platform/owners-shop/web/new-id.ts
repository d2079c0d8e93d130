import { useRef } from "react";
import { freeId } from "../rules/ids.ts";

interface NewId {
  idFor: (name: string) => string;
  /** Call it once the save has succeeded. */
  forget: () => void;
}

/** A save whose reply was lost may have taken its id. Sent again under another, it would make a twin. */
export function useNewId(fallback: string, isTaken: (id: string) => boolean): NewId {
  const last = useRef<{ name: string; id: string }>(undefined);
  return {
    idFor(name) {
      if (last.current?.name !== name) last.current = { name, id: freeId(name, fallback, isTaken) };
      return last.current.id;
    },
    forget: () => (last.current = undefined),
  };
}
