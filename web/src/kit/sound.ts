import { createSavedStore } from "./store.ts";

interface Tune {
  wave: OscillatorType;
  /** In hertz, played one after another. */
  notes: number[];
  /** Seconds between notes, and for which each rings. */
  step: number;
  ring: number;
}

const TUNES = {
  tap: { wave: "triangle", notes: [440], step: 0, ring: 0.06 },
  card: { wave: "triangle", notes: [620, 240], step: 0.015, ring: 0.05 },
  deal: { wave: "triangle", notes: [520, 480, 540, 470, 530], step: 0.07, ring: 0.04 },
  turn: { wave: "sine", notes: [660, 880], step: 0.08, ring: 0.18 },
  coin: { wave: "sine", notes: [988, 1319], step: 0.07, ring: 0.3 },
  hit: { wave: "triangle", notes: [150, 90], step: 0.03, ring: 0.12 },
  win: { wave: "triangle", notes: [523, 659, 784], step: 0.09, ring: 0.35 },
  lose: { wave: "triangle", notes: [330, 262, 196], step: 0.13, ring: 0.35 },
  refuse: { wave: "sine", notes: [220, 185], step: 0.09, ring: 0.15 },
  fanfare: { wave: "triangle", notes: [523, 659, 784, 1047, 784, 1047], step: 0.1, ring: 0.5 },
} satisfies Record<string, Tune>;

export type Sound = keyof typeof TUNES;

const VOLUME = 0.06;

/** Holds "off" while the player has muted the game. */
export const soundSetting = createSavedStore("sound");

let audio: AudioContext | undefined;

export function playSound(sound: Sound): void {
  // Browsers refuse to play before the first touch of the page.
  if (soundSetting.get() === "off" || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  const { wave, notes, step, ring } = TUNES[sound];
  for (const [index, frequency] of notes.entries()) {
    const start = audio.currentTime + index * step;
    const tone = new OscillatorNode(audio, { type: wave, frequency });
    const fade = new GainNode(audio, { gain: 0 });
    fade.gain.setValueAtTime(0, start).linearRampToValueAtTime(VOLUME, start + 0.01);
    fade.gain.exponentialRampToValueAtTime(0.0001, start + ring);
    tone.connect(fade).connect(audio.destination);
    tone.start(start);
    tone.stop(start + ring);
  }
}
