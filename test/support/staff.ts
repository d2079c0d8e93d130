import { openHall } from "./hall.ts";

/** Adds `owner`, `admin`, `moderator` and the plain player `ann`. `act` always gives a reason. */
export async function withStaff(hall) {
  const people = {};
  for (const id of ["owner", "admin", "moderator", "ann"]) {
    const player = await hall.join(id);
    const act = (route, input, on) =>
      player.call(route, { reason: "Because", ...input }, { player: on });
    const look = (route, input = {}) => player.call(route, input, { player: undefined });
    people[id] = { ...player, act, look };
    if (id !== "ann") await hall.call("PUT /v1/staff/members/{id}", { role: id }, { player: id });
  }
  return { hall, ...people };
}

export const openStaffHall = async (options) => withStaff(await openHall(options));
