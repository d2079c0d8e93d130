/** A name behind its emoji. A server's own emoji, `<:name:id>`, can be shown only in Discord. */
export const titleOf = ({ emoji, name }: { emoji?: string; name: string }): string =>
  emoji && !emoji.startsWith("<") ? `${emoji} ${name}` : name;
