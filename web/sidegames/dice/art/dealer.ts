// The fox who keeps the den, from the waist up. Her face tells how closely she is watching.

import { both, inked, line, WHITE } from "./pen";

export type Mood = "calm" | "wary" | "smug" | "angry" | "shocked" | "asleep";

const FUR = "#f0924e";
const FUR_SHADE = "#d9703a";

const SMILE = line("M-8 21Q-4 26 0 21Q4 26 8 21", 1.5);
const FACES: Record<Mood, string> = {
  calm: `${both(`<ellipse cx="18" cy="5" rx="4" ry="5.4" fill="#3b2a2a" stroke="none"/>
    <circle cx="17" cy="3" r="1.5" fill="${WHITE}" stroke="none"/>${line("M14 0Q20-3 26-2", 1.8)}`)}${SMILE}`,
  smug: `${both(line("M11 7Q18-3 27 4"))}<path d="M-7 21Q0 23 7 21Q5 30 0 30T-7 21Z" fill="#b6411f" stroke-width="1.6"/>`,
  wary: `${both(`<path d="M10 3L28 0Q27 10 19 10T10 3Z" fill="#ffd166" stroke-width="1.6"/>
    ${line("M18 3V8", 3.2)}${line("M9 3L29 0")}`)}${line("M-5 24L6 22", 1.5)}`,
  angry: `${both(`<path d="M10 6L28-4Q29 10 19 10Q13 10 10 6Z" fill="#ffd166" stroke-width="1.6"/>
    ${line("M19 3V8", 2.6)}${line("M8 6L29-6", 3)}`)}
    <path d="M-9 30Q-8 20 0 21Q8 20 9 30Z" fill="#b6411f" stroke-width="1.6"/>
    <path d="M-6 22l2 4l2-5M6 22l-2 4l-2-5" fill="${WHITE}" stroke="none"/>
    <path d="M44-26q5 1 5-5M54-31q0 6 5 5M59-21q-5-1-5 5M49-16q0-6-5-5" fill="none" stroke="#ff9c80" stroke-width="3"/>`,
  shocked: `${both(`<circle cx="18" cy="3" r="7" fill="${WHITE}"/>${line("M18 3h.1", 4)}`)}
    <ellipse cy="26" rx="3.6" ry="4.6" fill="#b6411f" stroke-width="1.6"/>
    <path d="M38-20Q46-8 40-5Q32-6 38-20Z" fill="#c4e9ea" stroke-width="1.6"/>`,
  asleep: `${both(line("M11 5Q18 12 26 5"))}${SMILE}<circle cx="11" cy="20" r="7" fill="#c4e9ea" stroke-width="1.4"/>`,
};

const BODY = `<path d="M-30 84Q-92 84-88 30Q-86 8-70-4Q-70 14-56 26Q-36 44-30 84Z" fill="${FUR}"/>
  <path d="M-88 34Q-87 9-70-4Q-70 14-56 26L-66 25L-68 36L-77 28Z" fill="${WHITE}" stroke="none"/>
  <path d="M-22 28H22Q46 44 52 90H-52Q-46 44-22 28Z" fill="#7143ad"/>
  <path d="M22 28Q46 44 52 90H30Q36 56 22 28Z" fill="#58328c" stroke="none"/>
  <path d="M-17 30L0 58L17 30Z" fill="${WHITE}" stroke-width="1.6"/>
  <path d="M-20 31L0 62M20 31L-10 78" fill="none" stroke="#ffd166" stroke-width="4.5"/>
  <g transform="translate(44 70) rotate(22)">
    <path d="M0 0L-27-24Q0-48 27-24Z" fill="#fff3d6"/>
    <path d="M-27-24Q0-48 27-24L22-19Q0-39-22-19Z" fill="#e06a42" stroke="none"/>
    <path d="M0 0L-14-33M0 0V-36M0 0L14-33" fill="none" stroke="#e8a577" stroke-width="1"/>
    <circle cy="1" r="7" fill="${WHITE}"/>
  </g>
  <ellipse cx="-30" cy="76" rx="10" ry="7" fill="${WHITE}"/>`;

const HEAD = `${both(`<path d="M10-26Q22-50 38-56Q46-34 36-10Z" fill="${FUR}"/>
    <path d="M20-26Q27-41 35-45Q38-32 33-18Z" fill="#ffe6cc" stroke="none"/>`)}
  <path d="M0-30Q32-30 38-2L49 8L41 11L46 19Q26 34 0 34T-46 19L-41 11L-49 8L-38-2Q-32-30 0-30Z" fill="${FUR}"/>
  <path d="M20-27Q34-20 38-2L49 8L41 11L32 8Q33-12 20-27Z" fill="${FUR_SHADE}" stroke="none"/>
  <path d="M0 15Q10 8 24 11Q34 13 41 11L46 19Q26 34 0 34T-46 19L-41 11Q-34 13-24 11Q-10 8 0 15Z" fill="${WHITE}" stroke="none"/>
  ${both(`<ellipse cx="28" cy="17" rx="6" ry="3.4" fill="#f8a48c" stroke="none"/>
    <ellipse cx="14" cy="-10" rx="4" ry="2.4" fill="${WHITE}" stroke="none"/>`)}
  <path d="M-17-27Q-16-43 0-43T17-27Q0-22-17-27Z" fill="#1f2a44"/>
  <circle cy="-45" r="3.6" fill="#e06a42" stroke-width="1.6"/>
  <rect x="-3.5" y="-33" width="7" height="7" rx="2" fill="#74b893" stroke-width="1.6"/>
  <path d="M-4 15H4L0 20Z" fill="#3b2a2a" stroke-width="1.6"/>`;

const TILT: Partial<Record<Mood, number>> = { smug: -6, wary: 5, asleep: 13 };

/** The dealer's picture, 180 by 150. The table hides the bottom edge. */
export function dealerSvg(mood: Mood): string {
  const head = `<g transform="rotate(${TILT[mood] ?? 0} 0 26)">${HEAD}${FACES[mood]}</g>`;
  return inked("-90 -60 180 150", 2.8, BODY + head);
}
