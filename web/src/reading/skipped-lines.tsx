import { sayRich } from "../wording";

interface Props {
  lines: { line: number; text: string; reason: string }[];
}

export function SkippedLines({ lines }: Props) {
  return (
    <ul>
      {lines.map(({ line, text, reason }) => (
        <li>{sayRich("lists.line-line-text-reason", { line, text: <bdi>{text}</bdi>, reason })}</li>
      ))}
    </ul>
  );
}
