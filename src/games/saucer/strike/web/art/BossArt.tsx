import type { ReactNode } from "react";
import type { BossId } from "../../rules/terms.ts";
import { Crown, Eyes, Limb, Line } from "./parts.tsx";
import "./art.css";

const golem = (
  <>
    <Limb d="M102 140l-10 40M138 140l10 40" width={28} color="#a8622a" />
    <Limb d="M90 88q-34 8-42 46" width={28} color="#a8622a" />
    <g className="strike-sway">
      <g transform="rotate(14 196 70)">
        <rect x="191" y="6" width="10" height="122" rx="5" fill="#a9763f" />
        <rect x="181" y="22" width="30" height="72" rx="8" fill="#ecc892" />
        <Line d="M189 32v50" color="#fff1d6" />
      </g>
      <Limb d="M150 88q18 26 36 20" width={26} color="#a8622a" />
    </g>
    <path d="M76 82q44-24 88 0l-8 68q-36 14-72 0z" fill="#c47a38" />
    <path d="M132 14a34 34 0 1 0 21 27q-11 0-11-10-11-3-10-17z" fill="#d08842" />
    <Line
      d="M84 140l9 7 9-6 9 8 9-7 9 7 9-8 9 6 9-7M80 172l8 5 7-4 8 6M137 179l8-6 7 4 8-5"
      color="#fff6e6"
    />
    <Line d="M39 120l8 6 6-3 8 7M97 27q8-8 18-7" color="#fff6e6" />
    <Line d="M150 88l-10 12 7 7-8 13M92 96l8 9-5 9" color="#5b2f12" width={2} />
    <circle cx="120" cy="100" r="8" fill="#e5484d" />
    <circle cx="120" cy="123" r="8" fill="#4fc878" />
    <Eyes x={120} y={43} color="#ffd24d" />
    <Line d="M102 66l6-6 6 6 6-6 6 6 6-6 6 6" color="#fff6e6" width={4} />
  </>
);

const wyrm = (
  <>
    <g className="strike-sway" fill="#b8541a">
      <path d="M104 112L52 40 10 96q18-8 24 10 16-10 24 8 24-12 46-2z" />
      <path d="M140 112l48-72 42 56q-18-8-24 10-16-10-24 8-22-12-42-2z" />
      <Line d="M52 40l-18 66M52 40l6 74M188 40l18 66M188 40l-6 74" color="#6e2c0c" width={2} />
    </g>
    <Limb d="M112 160c44-26 30-46 8-56s-8-36 0-44" width={30} color="#e8952c" />
    <Line d="M116 152c34-22 24-37 2-47" color="#ffdc94" width={7} />
    <path d="M98 34Q78 26 80 4q12 16 30 18zM142 34q20-8 18-30-12 16-30 18z" fill="#fff0cf" />
    <path d="M120 18q30 2 34 30l-16 20-3 22h-30l-3-22-16-20q4-28 34-30z" fill="#f5a93a" />
    <path d="M107 82l4 14 5-10 4 10 4-10 5 10 4-14z" fill="#fff6e6" strokeWidth="2" />
    <Line d="M113 70v4M127 70v4" color="#5b2f12" />
    <Line d="M102 31q8-7 18-7" color="#ffe9b8" />
    <Eyes x={120} y={49} color="#9dffb0" size={1.1} />
    <Limb d="M176 164l48-10" width={8} color="#51423c" />
    <path d="M60 152h120l-6 34q-2 10-12 10H78q-10 0-12-10z" fill="#78809c" />
    <path
      d="M56 152q8-16 24-9 12-10 26-1 14 5 34-1 14-6 22 2 18-6 22 9-2 8-14 8v10q-6 8-11 0v-8h-28v18q-7 9-13 0v-18H90v7q-6 8-11 0v-9q-20 2-23-8z"
      fill="#f5a93a"
    />
    <path
      className="strike-drift"
      d="M70 128a5 5 0 1 0 .1 0M176 122a4 4 0 1 0 .1 0"
      fill="#ffc766"
      stroke="none"
    />
  </>
);

const queen = (
  <>
    <path d="M120 84L70 40l8 34-14 2 36 24h40l36-24-14-2 8-34z" fill="#cdeaff" />
    <Limb d="M104 92q-26 6-34 24" width={9} color="#ffe4ef" />
    <g className="strike-sway">
      <Limb d="M136 92q26 14 54 2l6-22" width={9} color="#ffe4ef" />
      <ellipse cx="201" cy="48" rx="21" ry="27" fill="#f7c64b" />
      <ellipse cx="201" cy="48" rx="14" ry="20" fill="#bfeaff" />
      <Line d="M194 50l11-13M198 58l10-12" color="#fff" />
    </g>
    <path d="M58 150h124l-16 46H74z" fill="#8a4fc0" />
    <Line d="M80 156l8 38M100 158l4 36M120 158v36M140 158l-4 36M160 156l-8 38" color="#55298a" />
    <path
      d="M100 84h40l-8 30q52 8 56 36-2 12-14 8v10q-7 8-12 0v-7q-12-6-22 1v14q-7 9-14 0v-13q-16-6-28-1v7q-7 8-13 0v-10q-30 6-33-9 4-28 56-36z"
      fill="#ff7ac2"
    />
    <Line d="M68 144q10-16 36-20M160 132l8 6" color="#ffe4f3" width={5} />
    <path d="M92 62q-10-36 28-36t28 36q6 16-10 18h-36q-16-2-10-18z" fill="#d9418f" />
    <path d="M99 50q14-2 21-12 7 10 21 12 0 30-21 36-21-6-21-36z" fill="#ffe4ef" />
    <Eyes x={120} y={59} color="#8fe3ff" size={0.75} />
    <Line d="M113 75q8 3 14-3" color="#b0164f" />
    <Crown x={120} y={32} size={0.95} />
  </>
);

const kraken = (
  <>
    <g className="strike-sway">
      <Limb d="M84 140c-50 6-74-26-62-56 8-20 32-14 26 4" width={15} color="#dcc08a" />
      <Limb d="M156 140c50 6 74-36 58-70-10-18-30-8-22 8" width={15} color="#dcc08a" />
      <Line
        d="M58 136h.1M42 128h.1M30 116h.1M182 134h.1M198 124h.1M210 108h.1"
        color="#3fae9c"
        width={7}
      />
    </g>
    <path d="M72 138C46 84 62 12 120 12s74 72 48 126z" fill="#f0d9a8" />
    <path d="M66 66C70 34 88 12 120 12s50 22 54 54q-54-22-108 0z" fill="#c98a45" />
    <Line d="M92 46l12-16M113 43l12-18M135 45l11-15" color="#fbeccb" width={6} />
    <Eyes x={120} y={86} color="#6fffe0" size={1.6} />
    <path d="M104 120q16-16 32 0-16-4-32 0z" fill="#4a2412" />
    <Line d="M80 106h.1M160 110h.1M154 120h.1" color="#d6b67a" width={7} />
    <path d="M56 140h128q0 46-40 56H96q-40-10-40-56z" fill="#2f8f86" />
    <Line d="M66 162q54 14 108 0" color="#a5efe2" width={4} />
    <Limb d="M88 134c-16 14-8 40-28 48-14 4-22-6-16-14" width={14} color="#f0d9a8" />
    <Limb
      d="M152 134c16 14 8 40 28 48 14 4 22-6 16-14M120 136c-6 16 10 22 2 36"
      width={14}
      color="#f0d9a8"
    />
  </>
);

const lich = (
  <>
    <g className="strike-sway">
      <Limb d="M196 190V62q-2-34-12-46" width={5} color="#8a6a45" />
      <g fill="#9be86e">
        {[
          [186, 34],
          [204, 32],
          [213, 46],
          [195, 48],
          [204, 62],
        ].map(([cx, cy]) => (
          <circle key={cy} cx={cx} cy={cy} r="9" />
        ))}
      </g>
      <path d="M150 86l44 20-4 42-14-12-10 12-16-20z" fill="#432a78" />
      <circle cx="195" cy="112" r="8" fill="#a4628f" />
    </g>
    <path d="M90 86l-48 22 4 40 14-12 10 12 20-20z" fill="#432a78" />
    <path
      className="strike-drift"
      d="M38 102c-20-4-16-24-6-34 0 8 4 8 6 10 2-8 0-16 6-22 0 16 22 40-6 46z"
      fill="#9be86e"
      stroke="none"
    />
    <path d="M88 80h64l22 112-20-14-14 18-20-16-20 16-14-18-20 14z" fill="#553596" />
    <Line d="M104 110l-8 60M136 110l8 60" color="#341d63" />
    <path d="M128 4c22 22 40 50 32 82l-40 26-40-26C72 50 96 14 128 4z" fill="#6a45b5" />
    <path d="M120 32c22 4 30 26 26 46l-26 20-26-20c-4-20 4-42 26-46z" fill="#1a0f2e" />
    <path
      d="M120 40q12-2 16 8 8 8 3 18 2 12-7 18-4 10-12 9-8 1-12-9-9-6-7-18-5-10 3-18 4-10 16-8z"
      fill="#8a4a76"
      stroke="none"
    />
    <Line
      d="M111 44l2 9M120 42v10M129 44l-2 9M109 80h22M114 76v9M120 76v11M126 76v9"
      color="#35142d"
      width={2}
    />
    <Eyes x={120} y={62} color="#b6ff7a" size={0.85} />
    <path d="M120 108l8 10-8 12-8-12z" fill="#9be86e" />
  </>
);

const king = (
  <>
    <g className="strike-sway" stroke="none">
      <path
        d="M44 150C4 110 40 84 28 48q26 12 28 34Q56 40 84 22l72 0q28 18 28 60 2-22 28-34c-12 36 24 62-16 102z"
        fill="#f2622a"
      />
      <path d="M54 146C30 118 48 100 46 80l22 18 104 0 22-18c-2 20 16 38-8 66z" fill="#ffb13c" />
    </g>
    <path d="M66 118l-30 76q84 8 168 0l-30-76z" fill="#9c1f2e" />
    <Limb d="M58 140q62 66 124 0" width={13} color="#f4ece0" />
    <path
      d="M120 44q26-2 42 14 22 16 20 44 4 26-16 44-18 22-46 20-28 2-46-20-20-18-16-44-2-28 20-44 16-16 42-14z"
      fill="#43302a"
    />
    <Line
      d="M78 64l12 12-4 10M166 68l-14 8 2 10M62 114l16 4 4 14M180 112l-16 8 2 14M120 50l-4 14 8 8-4 10"
      color="#ff8a3c"
    />
    <Line
      d="M100 62h.1M142 60h.1M72 98h.1M170 98h.1M104 154h.1M140 154h.1"
      color="#1d1210"
      width={10}
    />
    <Eyes x={120} y={98} color="#ffdf6b" size={1.6} />
    <path
      className="strike-eyes"
      d="M92 140l8-16 10 8 10-10 10 10 10-8 8 16-14-2-7 8-7-7-7 7-7-8z"
      fill="#ff8a3c"
    />
    <Crown x={120} y={52} size={1.6} />
  </>
);

const DRAWINGS: Record<BossId, ReactNode> = { golem, wyrm, queen, kraken, lich, king };

export function BossArt({ boss }: { boss: BossId }): ReactNode {
  return (
    <svg className="strike-art" viewBox="0 0 240 200" aria-hidden>
      {DRAWINGS[boss]}
    </svg>
  );
}
