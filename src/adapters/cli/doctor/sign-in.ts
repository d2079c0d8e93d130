import { localUrlOf, redirectUriOf } from "../../http/index.ts";
import { UsageError, type Settings } from "../settings.ts";
import { checkedProviders } from "../sign-in.ts";
import { about, type Finding } from "./finding.ts";

export async function checkSignIn(settings: Settings): Promise<Finding[]> {
  const signIn = about("Sign-in");
  let providers;
  try {
    providers = [...checkedProviders(settings).values()];
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    return [signIn.problem(error.message, "Set both. The server will not start with one.")];
  }
  if (providers.length === 0) {
    return [signIn.ok("No provider is set up, so players use a device, a password or a link.")];
  }

  const { publicUrl, host, port } = settings;
  return Promise.all(
    providers.map(async (provider) => {
      const redirectUri = redirectUriOf(publicUrl ?? localUrlOf(host, port), provider.id);
      const { ok, problem } = about(`Sign-in with ${provider.name}`);
      try {
        const fault = await provider.diagnose(redirectUri);
        if (fault) return problem(fault.detail, fault.fix);
        return ok(
          provider.redirect ? `It answers. Browsers return to ${redirectUri}.` : "It answers.",
        );
      } catch (error) {
        const fix = "Check its settings and this machine's network, and try again.";
        return problem(`${(error as Error).message}.`, fix);
      }
    }),
  );
}
