import { useState, type CSSProperties, type ReactNode } from "react";
import { initialOf, outfitOf, type Frame } from "../../../src/platform/profile/rules/outfit.ts";
import { Icon, inRealm } from "../kit/index.ts";
import { useCatalog } from "./catalog.ts";
import "./avatar.css";

/** An item's art, as wide as its parent. It is decoration: the item's name stands beside it. */
export function ItemArt({ item }: { item: string }): ReactNode {
  const src = inRealm(`/v1/items/${item}/art.svg`);
  return <img className="item-art" src={src} alt="" width={512} height={512} loading="lazy" />;
}

/** Hands a frame's colours and effects to CSS. */
export const framed = (
  { light, deep, glow, shimmer }: Frame,
  style?: CSSProperties,
): { style: CSSProperties; "data-glow": boolean; "data-shimmer": boolean } => ({
  style: { "--light": light, "--deep": deep, ...style } as CSSProperties,
  "data-glow": glow,
  "data-shimmer": shimmer,
});

interface PortraitProps {
  name: string;
  picture: string | undefined;
  image: string | null | undefined;
  frame: Frame;
  size: number | string;
}

export function Portrait({ name, picture, image, frame, size }: PortraitProps): ReactNode {
  // An avatar from Discord may be out of reach.
  const [broken, setBroken] = useState<string>();
  return (
    <span className="avatar framed" aria-hidden {...framed(frame, { fontSize: size })}>
      {image && image !== broken ? (
        <img
          className="item-art"
          src={image}
          alt=""
          width={512}
          height={512}
          onError={() => setBroken(image)}
        />
      ) : picture ? (
        <ItemArt key={picture} item={picture} />
      ) : (
        <span className="avatar-initial" data-initial={initialOf(name)} />
      )}
      {frame.crown && <Icon name="crown" className="avatar-crown" />}
    </span>
  );
}

interface AvatarProps {
  name: string;
  /** Item ids by slot, as a player or a place on a board has them. */
  equipped: Readonly<Record<string, string>>;
  /** The address of a custom image, which covers the picture. */
  image?: string | null;
  size?: number;
}

/** A player's image or picture, or else their initial, in the border of their tier. */
export function Avatar({ name, equipped, image, size = 40 }: AvatarProps): ReactNode {
  const { data: catalog = [] } = useCatalog();
  const { frame } = outfitOf(catalog.filter(({ id, slot }) => equipped[slot] === id));
  return (
    <Portrait name={name} picture={equipped.picture} image={image} frame={frame} size={size} />
  );
}
