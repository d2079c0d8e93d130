import type { Reply } from "guildhall/web";
import type { Server } from "../../web/servers.ts";

export const ACTIVITY = "GET /v1/staff/discord/activity";
export const stale = [ACTIVITY] as const;

export type Settings = NonNullable<Reply<typeof ACTIVITY>["settings"]>;

export interface PanelProps {
  server: Server;
  settings: Settings;
}

export interface Named {
  id: string;
  name: string;
}

export const rolesOf = ({ roles }: Server): Named[] =>
  roles.map(({ id, name }) => ({ id, name: `@${name.replace(/^@/, "")}` }));

export const channelsOf = ({ channels, groups }: Server): Named[] => [
  ...channels.map(({ id, name }) => ({ id, name: `#${name}` })),
  ...groups.map(({ id, name }) => ({ id, name: `📁 ${name}` })),
];
