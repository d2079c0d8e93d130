import { Events, GatewayDispatchEvents as Event } from "discord.js";
import type { GatewayDispatchPayload, Role } from "discord.js";
import { bindingOf } from "./bindings.ts";
import { enrol, memberFrom, noteDeparture, noteRoles } from "./members.ts";
import type { SessionContext } from "./options.ts";

/** Keeps members and role names current between interactions, as far as Discord tells of them. */
export function followMembers({ dispatcher, client, start }: SessionContext): void {
  const { engine } = dispatcher;
  const inRealmOf = (server: string, work: (realm: string) => Promise<unknown>): void =>
    start(async () => {
      const binding = await bindingOf(engine, server);
      if (binding) await work(binding.realm);
    });

  // discord.js drops the updates of members whom it has not cached.
  client.on(Events.Raw, ({ t, d }: GatewayDispatchPayload) => {
    if (t === Event.GuildMemberAdd || t === Event.GuildMemberUpdate) {
      const member = memberFrom(d.guild_id, d.user, d);
      inRealmOf(d.guild_id, (realm) => enrol(engine, realm, member, { create: false }));
    } else if (t === Event.GuildMemberRemove) {
      inRealmOf(d.guild_id, (realm) => noteDeparture(engine, realm, d.guild_id, d.user.id));
    }
  });

  const onRole = (role: Role): void =>
    inRealmOf(role.guild.id, (realm) => noteRoles(engine, realm, role.guild.id, [role]));
  client.on(Events.GuildRoleCreate, onRole).on(Events.GuildRoleUpdate, (_, role) => onRole(role));
}
