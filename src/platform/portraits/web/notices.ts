import { toast, useNotice, useTranslator } from "guildhall/web";

/** Says why the player's image has gone. */
export function useNotices(): void {
  const t = useTranslator();
  useNotice("image_removed", () => {
    toast({ tone: "bad", icon: "photo-camera", title: t.say("notice.image_removed") });
  });
}
