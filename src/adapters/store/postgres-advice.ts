/** What goes wrong when PostgreSQL is first set up, by its words, and how to mend it. */
const FIXES: readonly [RegExp, string][] = [
  [
    /permission denied for schema|no schema has been selected/,
    'This role may not create tables. As a superuser, in that database, run "grant usage, create on schema public to ROLE"',
  ],
  [
    /self.signed certificate|unable to (verify|get) .*certificate/,
    "Add sslrootcert=FILE to the URL, with the certificate of the server's CA; or use sslmode=require, which encrypts without checking who answers",
  ],
  [
    /does not match certificate/,
    "Connect by the name in the server's certificate, or use sslmode=verify-ca with sslrootcert=FILE",
  ],
  [/does not support SSL/, "Turn TLS on in the server, or put sslmode=disable in the URL"],
  [
    /no encryption|SSL off|SSL (connection is )?required/,
    "The server may take only TLS connections: add sslmode=require to the URL",
  ],
];

export function withFix(message: string): string {
  const fix = FIXES.find(([pattern]) => pattern.test(message))?.[1];
  return fix ? `${message}. ${fix}` : message;
}
