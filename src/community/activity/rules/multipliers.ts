export interface Multiplier {
  /** The id of a role, or of a channel or category. */
  id: string;
  times: number;
}

export interface Multipliers {
  roles: readonly Multiplier[];
  channels: readonly Multiplier[];
}

/**
 * The best of a member's roles counts, unless one of them is 0. Of the channels, the nearest counts.
 * @param channels Where it happened, from the inside out: a thread, its channel, its category.
 */
export function multiplierOf(
  multipliers: Multipliers,
  roles: readonly string[],
  channels: readonly string[],
): number {
  const held = multipliers.roles.filter(({ id }) => roles.includes(id)).map(({ times }) => times);
  const byRole = held.length === 0 ? 1 : held.includes(0) ? 0 : Math.max(...held);
  const [nearest] = channels.flatMap((id) => multipliers.channels.filter((row) => row.id === id));
  return byRole * (nearest?.times ?? 1);
}
