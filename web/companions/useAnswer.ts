// How a companion answers a touch or a gift on their page: a pose, a line, and the affection that it brought.

import { useRef, useState } from "react";
import type { Pose } from "../art/disciple";
import { ask } from "../bridge";
import { useSettings } from "../bridge/react";
import { playPat } from "../disciples/patSound";
import type { GameEvent, Speak } from "../generated/types";

const MOST_HEARD = 40;

export interface Answer {
  /** Counts the answers, so that the same pose twice plays twice. */
  turn: number;
  pose: Pose;
  text?: string | undefined;
  affection?: number;
}

export interface Answering {
  answer: Answer | null;
  show: (pose: Pose) => void;
  /** Answers once the command that was `sent` has been carried out. */
  act: (
    sent: Promise<GameEvent[] | null>,
    pose: Pose,
    about: Pick<Speak, "occasion" | "gift">,
  ) => Promise<void>;
}

export function useAnswer(disciple: number): Answering {
  // An answer is finished text, so it belongs to one language as well as to one companion.
  const subject = `${disciple} ${useSettings().language}`;
  const [latest, setLatest] = useState<(Answer & { subject: string }) | null>(null);
  const heard = useRef<number[]>([]);
  const put = (answer: Omit<Answer, "turn">) =>
    setLatest((before) => ({ ...answer, subject, turn: (before?.turn ?? 0) + 1 }));
  const act: Answering["act"] = async (sent, pose, about) => {
    const events = await sent;
    if (!events) return;
    playPat(disciple);
    const hour = new Date().getHours();
    const { answer } = await ask({ type: "speak", speaker: disciple, hour, heard: heard.current, ...about });
    if (answer) heard.current = [...heard.current, answer.line].slice(-MOST_HEARD);
    const [affection = 0] = events.flatMap((event) => ("affection" in event ? [event.affection] : []));
    put({ pose, text: answer?.texts[0], affection });
  };
  return { answer: latest?.subject === subject ? latest : null, show: (pose) => put({ pose }), act };
}
