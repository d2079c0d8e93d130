import { GuildhallError } from "../../../../src/sdk/client/index.ts";
import { useStrings } from "../i18n/words.ts";
import { strings } from "../strings.ts";

/** Puts any failure in the player's words. The server has already translated its refusals. */
export function useExplain(): (error: unknown) => string {
  const t = useStrings(strings);
  return (error) => {
    if (!(error instanceof GuildhallError)) return t.say("broken");
    if (error.code === "offline" || error.code === "timeout") return t.say(error.code);
    return error.code === "unavailable" ? t.say("broken") : error.message;
  };
}
