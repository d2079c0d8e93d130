// The parts that every square of art is built from, each 512 wide.
export const NIGHT = "#0b0d1a";

/** The gradient that `emboss` fills an icon with. */
export const ink = (top: string, bottom: string): string =>
  `<linearGradient id="ink" gradientUnits="userSpaceOnUse" x1="0" y1="60" x2="0" y2="480">` +
  `<stop offset="0" stop-color="${top}"/><stop offset="1" stop-color="${bottom}"/></linearGradient>`;

export const fade = (id: string, color: string, opacities: [number, number]): string =>
  `<radialGradient id="${id}" gradientUnits="userSpaceOnUse" cx="256" cy="240" r="350">` +
  `<stop offset=".1" stop-color="${color}" stop-opacity="${opacities[0]}"/>` +
  `<stop offset="1" stop-color="${color}" stop-opacity="${opacities[1]}"/></radialGradient>`;

export const wash = (fill: string, opacity = 1): string =>
  `<rect width="512" height="512" fill="${fill}" opacity="${opacity}"/>`;

export function emboss(icon: string): string {
  const layer = (fill: string, drop: number, opacity: number): string =>
    `<g transform="translate(77 ${74 + drop}) scale(.7)" opacity="${opacity}">` +
    `${icon.replaceAll("currentColor", fill)}</g>`;
  return layer(NIGHT, 9, 0.6) + layer("url(#ink)", 0, 1);
}
