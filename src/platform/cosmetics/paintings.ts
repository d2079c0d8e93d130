/** Draws the left half of a face, and its reflection. */
const mirrored = (half: string): string =>
  `${half}<g transform="matrix(-1 0 0 1 512 0)">${half}</g>`;

const holes = (points: [number, number][]): string =>
  points.map(([x, y]) => `<circle cx="${x}" cy="${y}" r="7" fill="#2a1512"/>`).join("");

const MONA_LISA = `
<path d="M0 0h512v220H0z" fill="#a3ad72"/><path d="M0 0h512v90H0z" fill="#8aa073"/>
<path d="M0 190l40-62 30 34 36-48 54 76h190l42-84 34 44 40-62 46 70v354H0z" fill="#4f705f"/>
<path d="M0 262q70-46 160-14l200-14q80-30 152 0v278H0z" fill="#6f6636"/>
<path d="M0 330q120-30 512-16v198H0z" fill="#7d5127"/>
<g fill="none" stroke-linecap="round" stroke-width="11">
<path d="M112 268q-96 10-52 34t-44 50" stroke="#c99a52"/><path d="M380 214q60 14 124-6" stroke="#9db59a"/></g>
<path d="M252 40c-72 0-100 62-102 132-2 60-8 100-24 140h268c-26-50-30-90-36-150-6-74-40-122-106-122z" fill="#2b1a10"/>
<path d="M52 512c4-110 40-196 128-222h150c86 24 126 110 132 222z" fill="#25261a"/>
<path d="M222 226h72c0 46 14 62 40 80-6 46-42 66-86 66s-72-22-76-60c36-16 50-40 50-86z" fill="#dfb068"/>
<path d="M222 240h72l4 32q-44 22-80-2z" fill="#ad7a3e"/>
<path d="M170 316c14 76 144 78 166-8" fill="none" stroke="#8a6a2a" stroke-width="7"/>
<path d="M246 72c-44 6-62 44-60 92 2 54 30 98 62 98 36 0 68-44 68-102 0-48-24-84-70-88z" fill="#ecc57f"/>
<path d="M296 94c30 40 28 136-40 168 38-50 48-106 40-168z" fill="#cf9d57"/>
${[217, 277]
  .map(
    (x) => `<ellipse cx="${x}" cy="150" rx="20" ry="12" fill="#d6a660"/>
<path d="M${x - 15} 155q15-12 30 0-15 7-30 0z" fill="#f3dfae"/><circle cx="${x + 4}" cy="153.5" r="5.5" fill="#3a2210"/>
<path d="M${x - 16} 155q16-13 32-1" fill="none" stroke="#5b3717" stroke-width="3"/>`,
  )
  .join("")}
<g fill="none" stroke-linecap="round"><path d="M252 154q-1 24 6 40-12 10-24 2" stroke="#b5803f" stroke-width="4"/>
<path d="M226 217q20 11 44-4" stroke="#8a4a26" stroke-width="4"/><path d="M238 228q10 3 20-1" stroke="#c98f54" stroke-width="4"/>
<path d="M182 200q16 60-14 116M322 190q-16 70 20 124" stroke="#2b1a10" stroke-width="20"/>
<path d="M348 316q-30 80-120 110" stroke="#45452b" stroke-width="18"/>
<path d="M408 478q-60 16-130 12M104 452q30 14 78 8" stroke="#7d5620" stroke-width="52"/></g>
<path d="M290 472q-60-6-108 18-8 14 10 14 50 10 98 2z" fill="#c99a55"/>
<path d="M180 440q50-14 84 4l44 26q2 10-10 8l-30-14 24 22q-2 9-12 5l-28-20 16 22q-4 7-12 2l-28-22q-30 10-50 2z" fill="#ecc57f"/>`;

// prettier-ignore
const HOCKEY_MASK = `
<path d="M84 200h344v30H84zM240 30h32v60h-32z" fill="#1b1210"/>
<path d="M256 58c-96 0-146 66-146 170 0 124 62 234 146 234s146-110 146-234c0-104-50-170-146-170z" fill="#f1e7cc"/>
<path d="M300 62c70 18 102 78 102 166 0 124-62 234-146 234 90-60 136-270 44-400z" fill="#d6c7a1"/>
${mirrored(`<ellipse cx="194" cy="226" rx="40" ry="31" fill="#170c0b"/>
<path d="M140 292l70 28-52 12z" fill="#c4161f"/><circle cx="124" cy="214" r="6" fill="#77716a"/>
${holes([[232, 104], [196, 122], [166, 152], [236, 340], [236, 374], [236, 408], [202, 358], [204, 392]])}`)}
<path d="M208 156h96l-48 46z" fill="#c4161f"/><path d="M256 246l-20 58q20 12 40 0z" fill="#bfae85"/>
<path d="M330 84l-16 36 14 12-10 26" fill="none" stroke="#5c1512" stroke-width="5"/>`;

const FAWKES_MASK = `
<path d="M256 14C130 30 70 160 76 300c2 60-30 130-56 212h472c-26-82-58-152-56-212 6-140-54-270-180-286z" fill="#070b0a" stroke="#1fbf62" stroke-width="4"/>
<path d="M256 92c-70 0-122 18-124 84-4 130 44 222 124 282 80-60 128-152 124-282-2-66-54-84-124-84z" fill="#f7f2e4"/>
${mirrored(`<ellipse cx="178" cy="276" rx="26" ry="17" fill="#f3b3a8"/>
<path d="M150 186q40-56 92 4l-6 12q-42-44-86-16zM166 226q32-28 66 4-34 14-66-4z" fill="#111"/>
<path d="M256 322l-10-10q-44 26-86-18 18 54 82 42zM208 352q24 10 49 8v8q-30 0-49-16zM257 384h-17q10 20 4 36l13 38z" fill="#111"/>
<path d="M244 226q0 44-16 66 12 12 28 14" fill="none" stroke="#c9bfa6" stroke-width="5"/>`)}`;

const MOBSTER = `
<path d="M40 512c8-90 60-122 150-146h132c90 24 142 56 150 146z" fill="#17161c"/>
<path d="M204 356h104l-52 156z" fill="#f5f1e8"/><path d="M240 392h32l-6 26 14 60-24 34-24-34 14-60z" fill="#c8102e"/>
<path d="M172 200h168c2 90-26 172-84 178-58-6-86-88-84-178z" fill="#e0ac7c"/>
<path d="M172 200h168l-3 44H175z" fill="#9c6c48"/>
${mirrored(`<path d="M200 356l50 150-86-84 20-14-26-28z" fill="#302e3a"/>
<path d="M180 236h77v9h-10q-2 32-34 32t-33-41zM257 300q-34-6-50 22 30 2 50-10z" fill="#121014"/>`)}
<path d="M156 186l20-104q30-32 80-12 50-20 80 12l20 104z" fill="#22202a"/><path d="M163 148q93 26 186 0l7 38H156z" fill="#c8102e"/>
<path d="M76 196q40-30 82-18 98 20 196 0 42-12 82 18-60 40-180 36-120 4-180-36z" fill="#17161c"/>
<g fill="none" stroke-linecap="round"><path d="M234 336q20 6 40-2" stroke="#7a4630" stroke-width="5"/>
<path d="M276 336l74 16" stroke="#5c3317" stroke-width="16"/><path d="M352 352l4 1" stroke="#ff7a29" stroke-width="16"/>
<path d="M368 336q30-20 12-42t18-44" stroke="#fff" stroke-width="8" opacity=".55"/></g>
<circle cx="378" cy="440" r="19" fill="#c8102e"/><circle cx="378" cy="440" r="8" fill="#7d0a1d"/>`;

const SIGMA_PATH =
  "M132 96h244l8 92h-18q-10-50-56-50h-94l88 108-98 118h112q44 0 56-56h18l-12 108H128v-22l118-138-114-138z";
const SIGMA = `
<path d="${SIGMA_PATH}" transform="translate(0 10)" fill="#0b0d1a"/><path d="${SIGMA_PATH}" fill="url(#ink)"/>
<circle cx="256" cy="256" r="226" fill="none" stroke="url(#ink)" stroke-width="9"/>`;

const YIN_YANG = `
<circle cx="256" cy="256" r="186" fill="#ffd27a"/><circle cx="256" cy="256" r="176" fill="#fbf7ee"/>
<path d="M256 80a176 176 0 0 1 0 352 88 88 0 0 1 0-176 88 88 0 0 0 0-176z" fill="#14121c"/>
<circle cx="256" cy="168" r="27" fill="#14121c"/><circle cx="256" cy="344" r="27" fill="#fbf7ee"/>`;

/** The pictures that one colour of one icon cannot do justice. */
export const paintings = {
  mona_lisa: MONA_LISA,
  hockey_mask: HOCKEY_MASK,
  fawkes_mask: FAWKES_MASK,
  mobster: MOBSTER,
  sigma: SIGMA,
  yin_yang: YIN_YANG,
};
