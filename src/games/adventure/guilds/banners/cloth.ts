import type { Item } from "guildhall/sdk";

// The cloth hangs from y = 52, between x = 126 and x = 386, in a square of 512.

const repeat = (count: number, draw: (index: number) => string): string =>
  [...Array(count).keys()].map(draw).join("");

const tiles = (draw: (column: number, row: number) => string): string =>
  repeat(72, (index) => draw(index % 6, Math.floor(index / 6)));

const lines = (width: number, path: string): string =>
  `<path d="${path}" fill="none" stroke-width="${width}"/>`;

const shape = (path: string): string => `<path d="${path}" stroke="none"/>`;

/** The hem, from the right edge to the left. */
const CUTS: Readonly<Record<string, string>> = {
  plain: "V470H126",
  pointed: "V405L256 502 126 405",
  swallowtail: "V500L256 410 126 500",
  round: "V370a130 130 0 0 1-260 0",
  ogee: "V370c0 80-100 70-130 135C226 440 126 450 126 370",
  crenels: "V492h-52v-52h-52v52h-52v-52h-52v52h-52",
  tails: "V475l-70-62-60 92-60-92-70 62",
  slanted: "V395L126 502",
  scalloped: `V455${"a32.5 38 0 0 1-65 0".repeat(4)}`,
  ragged: "V470l-28-42-20 66-34-74-26 52-22-34-30 64-26-82-30 52-18-30-26 44",
};

// prettier-ignore
const PATTERNS: Readonly<Record<string, string>> = {
  pale: shape("M196 0h120v512H196z"),
  quarters: shape("M126 0h130v240H126zM256 240h130v272H256z"),
  saltire: lines(58, "M106 40l300 400M406 40L106 440"),
  chevrons: lines(34, repeat(6, (i) => `M116 ${140 + i * 84}l140-96 140 96`)),
  bends: lines(36, repeat(8, (i) => `M106 ${110 + i * 76}l300-123`)),
  waves: lines(20, repeat(10, (i) => `M110 ${80 + i * 46}q24-24 48 0${"t48 0".repeat(5)}`)),
  bricks: lines(5, tiles((x, y) => `M${94 + x * 65 + (y % 2) * 32} ${92 + y * 40}v-40h65`)),
  scales: lines(7, tiles((x, y) => `M${100 + x * 52 + (y % 2) * 26} ${52 + y * 38}a26 34 0 0 0 52 0`)),
  lozenges: shape(tiles((x, y) => `M${126 + x * 65} ${52 + y * 96}l32 48-32 48-32-48z`)),
  checks: shape(tiles((x, y) => ((x + y) % 2 ? `M${126 + x * 52} ${52 + y * 52}h52v52h-52z` : ""))),
  flames: shape(repeat(5, (i) => `M${104 + i * 58} 512c-24-110 56-130 30-${230 + (i % 3) * 70}c60 90 70 190 44 ${230 + (i % 3) * 70}z`)),
  rings: repeat(6, (i) => `<circle cx="256" cy="240" r="${104 + i * 36}" fill="none" stroke-width="11"/>`),
  rays: repeat(14, (i) => `<path d="M256 240l-36-320h72z" stroke="none" transform="rotate(${(i * 360) / 14} 256 240)"/>`),
  stars: repeat(34, (i) =>
    `<path d="M0-5L1-1 5 0 1 1 0 5-1 1-5 0-1-1z" fill="#fff" stroke="none" transform="translate(${146 + ((i * 97) % 220)} ${74 + i * 12}) scale(${0.7 + (i % 3) * 0.5})"/>`),
};

const tassel = (x: number): string =>
  `<path d="M${x - 2} 50h4v110h-4zM${x - 7} 170h14l8 58h-30z"/><circle cx="${x}" cy="164" r="10"/>`;

const FOLDS = [0.35, 0, 0.16, 0, 0.2, 0, 0.4]
  .map((opacity, index) => `<stop offset="${index / 6}" stop-opacity="${opacity}"/>`)
  .join("");

/** A hanging banner on a clear ground. Its effects name a cut, any patterns, and `tassels`. */
export function drawBanner({ colors, effects }: Item["look"], icon: string): string {
  const [trim = "#f2b846", pattern = "#5e1a23", cloth = "#8f2733"] = colors;
  const hem = effects.map((effect) => CUTS[effect]).find(Boolean) ?? CUTS.swallowtail;
  const outline = `M126 52H386${hem}z`;
  const emblem = (color: string, drop: number): string =>
    `<g transform="translate(159 ${143 + drop}) scale(.38)">${icon.replaceAll("currentColor", color)}</g>`;
  return [
    `<defs><clipPath id="cloth"><path d="${outline}"/></clipPath>`,
    `<linearGradient id="folds">${FOLDS}</linearGradient></defs>`,
    `<path d="${outline}" fill="${cloth}"/>`,
    `<g clip-path="url(#cloth)"><g fill="${pattern}" stroke="${pattern}">`,
    ...effects.map((effect) => PATTERNS[effect] ?? ""),
    `</g><path d="${outline}" fill="none" stroke="#0007" stroke-width="26"/>`,
    `<path d="${outline}" fill="none" stroke="${trim}" stroke-width="16"/></g>`,
    emblem("#000a", 6),
    emblem(trim, 0),
    `<path d="${outline}" fill="url(#folds)"/>`,
    `<g fill="#d9a441">${effects.includes("tassels") ? tassel(102) + tassel(410) : ""}`,
    `<path d="M98 44L256 6l158 38" fill="none" stroke="#a8701f" stroke-width="5"/>`,
    `<rect x="84" y="38" width="344" height="18" rx="9" fill="#7a4c22"/>`,
    `<circle cx="84" cy="47" r="16"/><circle cx="428" cy="47" r="16"/></g>`,
  ].join("");
}
