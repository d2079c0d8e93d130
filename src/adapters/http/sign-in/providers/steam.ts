import { z } from "zod";
import { rejected, withQuery, type Account, type Provider, type Visit } from "./provider.ts";
import { sender, type Answer } from "./requests.ts";

export const STEAM = "steam";

export interface SteamOptions {
  key: string;
  appId: number;
  identity?: string;
  api?: string;
  site?: string;
}

const Verdict = z.object({
  response: z.union([
    z.object({
      params: z.object({
        result: z.string(),
        steamid: z.string().regex(/^\d{1,20}$/),
        publisherbanned: z.boolean().optional(),
      }),
    }),
    z.object({ error: z.object({ errorcode: z.number() }) }),
  ]),
});

const OPENID = "http://specs.openid.net/auth/2.0";
const CLAIMED_ID = /^https:\/\/steamcommunity\.com\/openid\/id\/(\d{17})$/;
/** OpenID 2.0 requires the signature to cover these. */
const SIGNED = [
  "op_endpoint",
  "claimed_id",
  "identity",
  "return_to",
  "response_nonce",
  "assoc_handle",
];

const returnTo = ({ redirectUri, state }: Visit): string => withQuery(redirectUri, { state });

export function steamProvider(options: SteamOptions, timeoutMs: number): Provider {
  const { key, appId, identity } = options;
  const { api = "https://partner.steam-api.com", site = "https://steamcommunity.com" } = options;
  const send = sender(timeoutMs);
  const endpoint = `${site}/openid/login`;

  const sendTicket = (ticket: string): Promise<Answer> =>
    send(
      withQuery(`${api}/ISteamUserAuth/AuthenticateUserTicket/v1/`, {
        key,
        appid: String(appId),
        ticket,
        ...(identity && { identity }),
      }),
    );

  /** Steam is sent only the fields that were checked here, so both judge the same assertion. */
  async function checkAssertion(visit: Visit, query: URLSearchParams): Promise<Account> {
    const field = (name: string): string => query.get(`openid.${name}`) ?? "";
    if (field("mode") !== "id_res") throw rejected("declined");
    const fields = [...SIGNED, "signed", "sig"].map(
      (name) => [`openid.${name}`, field(name)] as const,
    );
    const subject = CLAIMED_ID.exec(field("claimed_id"))?.[1];
    const isOurs =
      field("op_endpoint") === endpoint &&
      field("return_to") === returnTo(visit) &&
      field("identity") === field("claimed_id") &&
      SIGNED.every((name) => field("signed").split(",").includes(name)) &&
      fields.every(([, value]) => /^[!-~]+$/.test(value));
    if (!subject || !isOurs) throw rejected("visit");

    const body = new URLSearchParams({
      ...Object.fromEntries(fields),
      "openid.ns": OPENID,
      "openid.mode": "check_authentication",
    });
    // Steam has at times answered 403 to a request without these.
    const headers = { origin: site, referer: `${site}/` };
    const { status, text } = await send(endpoint, { method: "POST", headers, body });
    if (status !== 200) throw new Error(`${endpoint} answered ${status}`);
    if (!/^is_valid:true$/m.test(text)) throw rejected("visit");
    return { issuer: STEAM, subject };
  }

  return {
    id: STEAM,
    name: "Steam",
    async verify(ticket) {
      const { response } = (await sendTicket(ticket)).json(Verdict);
      if ("error" in response || response.params.result !== "OK") throw rejected("ticket");
      if (response.params.publisherbanned) throw rejected("banned");
      // With Family Sharing, `ownersteamid` is the lender, who is not the one playing.
      return { issuer: STEAM, subject: response.params.steamid };
    },
    redirect: {
      urlOf: (visit) =>
        Promise.resolve(
          withQuery(endpoint, {
            "openid.ns": OPENID,
            "openid.mode": "checkid_setup",
            "openid.claimed_id": `${OPENID}/identifier_select`,
            "openid.identity": `${OPENID}/identifier_select`,
            "openid.return_to": returnTo(visit),
            "openid.realm": new URL(visit.redirectUri).origin,
          }),
        ),
      finish: checkAssertion,
    },
    async diagnose() {
      const answer = await sendTicket("00");
      if (answer.status !== 401 && answer.status !== 403) return void answer.json(Verdict);
      return {
        detail: "It refuses the key.",
        fix: "In Steamworks, make a publisher Web API key for a group that has the app STEAM_APP_ID, and set STEAM_API_KEY to it.",
      };
    },
  };
}
