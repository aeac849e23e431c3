import { useEffect, useRef, useState } from "react";

/** Follows `value`, changing at most once in so many milliseconds. With 0 it is `value` itself. */
export function useThrottled<Value>(value: Value, milliseconds: number): Value {
  const [shown, setShown] = useState({ value, milliseconds });
  const lastChange = useRef(0);
  if (milliseconds !== shown.milliseconds) setShown({ value, milliseconds });

  useEffect(() => {
    if (milliseconds === 0) return;
    const timer = setTimeout(
      () => {
        lastChange.current = performance.now();
        setShown({ value, milliseconds });
      },
      lastChange.current + milliseconds - performance.now(),
    );
    return () => clearTimeout(timer);
  }, [value, milliseconds]);

  return milliseconds === 0 ? value : shown.value;
}
