import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  children: string;
  /** In place of a heading with a name in it, which the browser's history would keep. */
  tabTitle?: string;
  /** Goes first in the tab's title, where it is seen from another tab. */
  news?: string | false;
}

/** A screen's title. It takes the focus, so a keyboard or a screen reader starts from it. */
export function Heading({ children, tabTitle = children, news }: Props) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [children]);
  useLayoutEffect(() => {
    document.title = [news, tabTitle, "Parlor"].filter(Boolean).join(" · ");
  }, [tabTitle, news]);
  return (
    <h1 ref={heading} tabIndex={-1} dir="auto">
      {children}
    </h1>
  );
}
