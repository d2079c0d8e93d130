const HOSTS = [
  "fcm.googleapis.com",
  "android.googleapis.com",
  "jmt17.google.com",
  "updates.push.services.mozilla.com",
];
/** With the dot, so that a name which merely ends in the same letters does not pass. */
const DOMAINS = [".notify.windows.com", ".push.apple.com"];

/** A player chooses the address that the server will call, so only browsers' own services pass. */
export function isPushService(endpoint: string): boolean {
  if (!URL.canParse(endpoint)) return false;
  const { protocol, port, username, password, hostname } = new URL(endpoint);
  if (protocol !== "https:" || port || username || password) return false;
  return HOSTS.includes(hostname) || DOMAINS.some((domain) => hostname.endsWith(domain));
}
