import { say } from "../wording";

/** Work that would be lost. Some `outlivesScreen`, and goes only with the tab. */
export const unsavedWork = new Set<{ outlivesScreen: boolean }>();

/** Asks first, if work would be lost. */
export const mayDrop = (isUnsaved: boolean) => !isUnsaved || confirm(say("app.leave-unsaved"));

addEventListener("beforeunload", (event) => {
  if (unsavedWork.size > 0) event.preventDefault();
});

// Added as the app loads, so it hears of a link, Back or `go` before any screen does.
addEventListener("hashchange", (event) => {
  const isAtRisk = [...unsavedWork].some(({ outlivesScreen }) => !outlivesScreen);
  if (mayDrop(isAtRisk)) return;
  event.stopImmediatePropagation();
  history.pushState(null, "", event.oldURL);
});
