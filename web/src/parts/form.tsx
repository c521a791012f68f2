import type { ComponentChildren } from "preact";

interface Props {
  onSubmit: () => unknown;
  class?: string;
  children: ComponentChildren;
}

export function Form({ onSubmit, ...rest }: Props) {
  function submit(event: Event) {
    event.preventDefault();
    onSubmit();
  }
  return <form {...rest} onSubmit={submit} />;
}
