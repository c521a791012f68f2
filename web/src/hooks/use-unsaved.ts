import { useLayoutEffect, useRef } from "preact/hooks";
import { unsavedWork } from "../browser/unsaved";

/**
 * While `isUnsaved`, leaving the screen or the tab asks first. Gives the function that lifts the
 * guard at once, for a screen that saves and then moves on.
 */
export function useUnsaved(isUnsaved: boolean): () => void {
  const work = useRef({ outlivesScreen: false }).current;
  const release = () => void unsavedWork.delete(work);
  useLayoutEffect(() => {
    if (isUnsaved) unsavedWork.add(work);
    return release;
  }, [isUnsaved]);
  return release;
}
