import type { ComponentChildren } from "preact";

interface Props {
  onSubmit: () => unknown;
  class?: string;
  children: ComponentChildren;
}

/** The second click of a double click would send the form again, or the one that has replaced it. */
function ignoreSecondClick(event: MouseEvent) {
  const isOnButton = event.target instanceof Element && event.target.closest("button");
  if (isOnButton && event.detail > 1) event.preventDefault();
}

export function Form({ onSubmit, ...rest }: Props) {
  function submit(event: Event) {
    event.preventDefault();
    onSubmit();
  }
  return <form {...rest} onSubmit={submit} onClick={ignoreSecondClick} />;
}
