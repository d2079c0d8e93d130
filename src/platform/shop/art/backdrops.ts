// Every drawing is a square of 512. None uses a filter or a pattern, which a canvas cannot render.

const SPECTRUM = ["#ff3d7f", "#ff9f1c", "#ffe94a", "#2ee6a6", "#2bb3ff", "#9b5cff"];

const times = (count: number, draw: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => draw(index)).join("");

const grid = (side: number, draw: (column: number, row: number) => string): string =>
  times(side * side, (index) => draw(index % side, Math.floor(index / side)));

/** Points that look random but never clump: a sunflower's seeds, from the rim inwards. */
const scatter = (count: number, draw: (x: number, y: number, size: number) => string): string =>
  times(count, (index) => {
    const [radius, angle] = [330 - (index * 150) / count, index * 2.39996];
    const [x, y] = [256 + radius * Math.cos(angle), 256 + radius * Math.sin(angle)];
    return draw(Math.round(x), Math.round(y), 1 + (index % 4));
  });

const wedge = (turn: number, width: number, fill = ""): string =>
  `<path d="M256 256l${-width}-400h${2 * width}z" transform="rotate(${turn} 256 256)" ${fill}/>`;

const slats = (count: number, gap: number, width: number): string =>
  times(count, (index) => `<path d="M${index * gap} 0h${width}l-512 512h${-width}z"/>`);

const filled = (color: string, opacity: number, shapes: string): string =>
  `<g fill="${color}" opacity="${opacity}">${shapes}</g>`;

const stroked = (color: string, width: number, opacity: number, shapes: string): string =>
  `<g fill="none" stroke="${color}" stroke-width="${width}" opacity="${opacity}">${shapes}</g>`;

const tongues = (shift: number, height: number): string =>
  times(6, (index) => {
    const tall = height + ((index * 53) % 110);
    const rise = `c-40-${tall / 2} 70-${tall / 2} 45-${tall}`;
    return `<path d="M${index * 100 + shift} 520${rise}c70 ${tall / 3} 90 ${tall / 1.5} 60 ${tall}z"/>`;
  });

/** What an effect of an item's look draws behind its icon, in the item's accent colour. */
// prettier-ignore
export const BACKDROPS: ReadonlyMap<string, (accent: string) => string> = new Map(Object.entries({
  rays: (accent: string) => filled(accent, 0.2, times(16, (i) => wedge(i * 22.5, 38))),
  rings: (accent: string) =>
    stroked(accent, 9, 0.2, times(7, (i) => `<circle cx="256" cy="256" r="${110 + i * 40}"/>`)),
  stripes: (accent: string) => filled(accent, 0.13, slats(17, 64, 22)),
  diamonds: (accent: string) =>
    filled(accent, 0.12, grid(8, (x, y) => `<path d="M${x * 64 + 32} ${y * 84}l32 42-32 42-32-42z"/>`)),
  waves: (accent: string) =>
    stroked(accent, 12, 0.2, times(10, (i) => `<path d="M-64 ${i * 56}q32-36 64 0${"t64 0".repeat(9)}"/>`)),
  stars: () =>
    filled("#fff", 0.75, scatter(70, (x, y, size) => `<circle cx="${x}" cy="${y}" r="${size}"/>`)),
  sparks: () =>
    filled("#fff8d9", 0.9, scatter(13, (x, y, size) =>
      `<path d="M0-6Q1-1 6 0Q1 1 0 6Q-1 1-6 0Q-1-1 0-6z" transform="translate(${x} ${y}) scale(${size + 1})"/>`)),
  flames: (accent: string) => filled(accent, 0.22, tongues(-50, 250)) + filled(accent, 0.4, tongues(-10, 90)),
  bubbles: (accent: string) =>
    stroked(accent, 5, 0.5, scatter(30, (x, y, size) => `<circle cx="${x}" cy="${y}" r="${size * 7}"/>`)),
  bricks: (accent: string) =>
    filled(accent, 0.13, grid(9, (x, y) => `<rect x="${x * 120 - (y % 2) * 60}" y="${y * 58}" width="112" height="50" rx="6"/>`)),
  hills: () =>
    filled("#fff", 0.5, `<circle cx="430" cy="86" r="46"/>`) +
    filled("#2c7a45", 1, `<path d="M0 380q130-70 270 0t242-30v162H0z"/>`) +
    filled("#3fa35a", 1, `<path d="M0 460q256-110 512 0v52H0z"/>`),
  hazard: (accent: string) =>
    filled(accent, 1, `<path d="M0 0h512v52H0zM0 460h512v52H0z"/>`) +
    filled("#17130a", 1, times(8, (i) => `<path d="M${i * 80} 0h40l-52 52h-40zM${i * 80} 460h40l-52 52h-40z"/>`)),
  rain: (accent: string) =>
    stroked(accent, 9, 0.5, times(19, (i) =>
      `<path d="M${i * 28 + 4} ${-((i * 97) % 140)}V512" stroke-dasharray="14 8 14 8 6 8 14 ${20 + ((i * 37) % 70)}"/>`)),
  pulse: (accent: string) =>
    times(4, (i) => filled(accent, 0.14, `<circle cx="256" cy="256" r="${120 + i * 52}"/>`)),
  furnace: (accent: string) => filled(accent, 0.45, tongues(-30, 390)) + filled("#ffe38a", 0.6, tongues(-60, 40)),
  prism: () =>
    filled("none", 0.5, times(12, (i) => wedge(i * 30, 108, `fill="${SPECTRUM[i % SPECTRUM.length]}"`))),
}));
