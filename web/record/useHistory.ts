// Queries the sect's history, and does so again when the request or `stamp` changes.

import { useEffect, useRef, useState } from "react";
import { ask, type Outcome } from "../bridge";
import type { Answers, ReadChart, ReadChronicle } from "../generated/types";

/** The last answer stays until the next. One query runs at a time, and of those waiting only the latest. */
export function useHistory<E extends ReadChart | ReadChronicle>(request: E, stamp: string | undefined) {
  const [outcome, setOutcome] = useState<Outcome<Answers[E["type"]]>>({ answer: null, refusal: null });
  const [answered, setAnswered] = useState("");
  const [tries, setTries] = useState(0);
  const turn = useRef(Promise.resolve());
  const question = JSON.stringify(request);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new try asks the same question again
  useEffect(() => {
    let wanted = stamp !== undefined;
    turn.current = turn.current.then(async () => {
      const heard = wanted && (await ask(JSON.parse(question) as E));
      if (!wanted || !heard) return;
      setOutcome(heard);
      setAnswered(question);
    });
    return () => {
      wanted = false;
    };
  }, [question, stamp, tries]);
  return { ...outcome, stale: answered !== question, again: () => setTries((count) => count + 1) };
}
