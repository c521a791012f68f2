import type { ComponentChildren } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { say } from "../wording";
import { Button } from "./button";

/** A screen that throws leaves the menu working, and offers a way out. */
export function ErrorBoundary({ children }: { children: ComponentChildren }) {
  const [error] = useErrorBoundary((thrown) => console.error(thrown));
  if (!error) return <>{children}</>;
  return (
    <div class="alert with-button">
      <p role="alert">{say("parts.something-went-wrong-on")}</p>
      <Button onPress={() => location.reload()}>{say("parts.load-it-again")}</Button>
    </div>
  );
}
