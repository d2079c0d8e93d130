import { usePhrasebook } from "guildhall/web";

/** The reasons that the realm has words for, each with `…` where an entry has its detail. */
export function useKinds(): { id: string; name: string }[] {
  const { messages, locale } = usePhrasebook();
  return Object.entries(messages)
    .filter(([key]) => key.startsWith("reason."))
    .map(([key, message]) => {
      const [id, name] = [key.slice("reason.".length), message.replace(/\{.*\}/, "…")];
      return { id, name: name === "…" ? id : name };
    })
    .sort((a, b) => a.name.localeCompare(b.name, locale));
}
