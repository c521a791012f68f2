import { useLanguages } from "../hooks/use-languages";
import { say } from "../wording";
import { Menu } from "./fields";

interface Props {
  /** Undefined is English. */
  value: string | undefined;
  /** Offers only the languages that Parlor has words of its own in. */
  needsWords?: boolean;
  onChange: (language: string | undefined) => void;
}

export function LanguageMenu({ value, needsWords = false, onChange }: Props) {
  const others = useLanguages()
    .filter(({ language, hasWords }) => language !== "en" && (hasWords || !needsWords))
    .sort((a, b) => a.name.localeCompare(b.name))
    .map(({ language, name, nativeName }): [string, string] => [
      language,
      `${name} (${nativeName})`,
    ]);
  return (
    <Menu
      label={say("parts.language")}
      value={value}
      options={[[undefined, say("parts.english")], ...others]}
      onChange={onChange}
    />
  );
}
