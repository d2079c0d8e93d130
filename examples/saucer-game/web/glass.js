// The drawing: a cookie in tongs, over a glass of milk. dunk.css moves it.
import { html, useTranslator } from "guildhall/web";
import { TIMES } from "./odds.js";

/** How far the cookie travels for each bet. At rest, its lower edge is at 98. */
const TRAVEL = { dip: 66, soak: 100, plunge: 134 };

/** The cookie's halves meet along one crack, so that it can break there. */
const CRACK = "L136 56l10 8 11-9 11 9 10-8z";
const TOP = `M194 60a34 34 0 0 0-68 0${CRACK}`;
const BOTTOM = `M194 60c2 50-70 50-68 0${CRACK}`;

const chips = (...spots) =>
  spots.map(
    ([x, y]) =>
      html`<path key=${x} d="M${x} ${y}l6-2 3 5-4 4-5-2z" fill="#4a2410" stroke="none" />`,
  );

const spray = (className, count, draw) =>
  Array.from({ length: count }, (_, index) => {
    const style = { "--side": index - (count - 1) / 2, "--turn": index % 3 };
    return html`<g key=${index} className=${className} style=${style}>${draw(index)}</g>`;
  });

// prettier-ignore
const COOKIE = html`
  <g className="dunk-arm">
    <g fill="#e2a558" stroke="#a8672a" strokeWidth="2" strokeLinejoin="round">
      <g className="dunk-half">
        <path d=${BOTTOM} />
        <path className="dunk-wet" d=${BOTTOM} fill="#fff4dc" stroke="none" />
        ${chips([137, 72], [156, 84], [173, 70])}
      </g>
      <path d=${TOP} />
      <path d="M135 46a29 29 0 0 1 13-12" fill="none" stroke="#f9d79b" strokeLinecap="round" />
      ${chips([142, 47], [171, 44])}
    </g>
    <path d="M160-160V14" stroke="#a8701f" strokeWidth="7" />
    <path d="M160 12c-14 6-13 18-7 26m7-26c14 6 13 18 7 26" fill="none" stroke="#f2b846" strokeWidth="5" strokeLinecap="round" />
    <circle cx="160" cy="12" r="6" fill="#ffe2a0" />
  </g>
`;

/** With a `round`, it plays that round once. */
export function Glass({ bet, round, miniature }) {
  const t = useTranslator();
  const outcome = round ? (round.held ? "held" : "crumbled") : undefined;
  // prettier-ignore
  return html`
    <svg
      className=${miniature ? "dunk-miniature" : "dunk-glass"}
      viewBox=${miniature ? "70 0 180 270" : "0 0 320 270"}
      style=${{ "--travel": `${TRAVEL[bet]}px` }}
      data-outcome=${outcome}
      aria-hidden
    >
      <ellipse cx="160" cy="254" rx="88" ry="14" fill="#1d3f7a" />
      <ellipse cx="160" cy="250" rx="88" ry="14" fill="#4f8fdc" stroke="#f2b846" strokeWidth="2" />
      <ellipse cx="160" cy="250" rx="60" ry="8" fill="#2f66b0" />
      <path d="M98 112l13 132q49 14 98 0l13-132z" fill="#bfe6ff" opacity="0.16" />
      <ellipse cx="160" cy="112" rx="62" ry="8" fill="none" stroke="#cfeeff" strokeWidth="2" opacity="0.6" />
      <path d="M105 138l10 101q45 12 90 0l10-101z" fill="#e9eef7" />
      <ellipse cx="160" cy="138" rx="55" ry="7" fill="#fff" />
      ${COOKIE}
      <path d="M105 138q55 12 110 0l-10 101q-45 12-90 0z" fill="#f8faff" opacity="0.62" />
      <ellipse className="dunk-ripple" cx="160" cy="138" rx="50" ry="6" fill="none" stroke="#9cc4ea" strokeWidth="2" />
      ${spray("dunk-drop", 6, (index) => html`<circle cx="160" cy="136" r=${3 + (index % 2)} fill="#fff" />`)}
      ${spray("dunk-crumb", 7, () => html`<path d="M157 232l6-2 3 5-7 3z" fill="#b9793a" />`)}
      <path d="M98 112l13 132q49 14 98 0l13-132q-62 16-124 0z" fill="none" stroke="#cfeeff" strokeWidth="3" strokeLinejoin="round" />
      <path d="M110 128l9 100" stroke="#fff" strokeWidth="5" strokeLinecap="round" opacity="0.7" />
      ${!miniature && Object.entries(TRAVEL).map(([id, travel]) => html`
        <g key=${id} className="dunk-mark" data-chosen=${id === bet} transform="translate(0 ${98 + travel})">
          <path d="M126 0H236" strokeDasharray="4 5" />
          <text x="242" y="6">×${t.number(TIMES[id])}</text>
        </g>
      `)}
    </svg>
  `;
}
