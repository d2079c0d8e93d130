import { toast, useNotice, useTranslator } from "../../../../web/src/kit/index.ts";

/** Says why the player's image has gone. */
export function useImageNews(): void {
  const t = useTranslator();
  useNotice("image_removed", () => {
    toast({ tone: "bad", icon: "photo-camera", title: t.say("notice.image_removed") });
  });
}
