import { useEffect, useRef, useState } from "preact/hooks";

/** A value that catches up with `value` within `ms`, however often that changes. */
export function useThrottled<Value>(value: Value, ms: number): Value {
  const [shown, setShown] = useState(value);
  const latest = useRef(value);
  latest.current = value;
  useEffect(() => {
    if (value === shown) return;
    // A whole class hears the same news at the same moment, and mustn't act on it together.
    const timer = setTimeout(() => setShown(latest.current), (ms * (1 + Math.random())) / 2);
    return () => clearTimeout(timer);
  }, [value === shown, shown]);
  return shown;
}
