import { useLanguages } from "../hooks/use-languages";
import { locale, nameOfLanguage, say } from "../wording";
import { Menu } from "./fields";

interface Props {
  value: string;
  /** Offers only the languages that Parlor has words of its own in. */
  needsWords?: boolean;
  onChange: (language: string) => void;
}

/** The language of a game's words. The reader's own comes first. */
export function LanguageMenu({ value, needsWords = false, onChange }: Props) {
  const offered = useLanguages().filter(({ hasWords }) => hasWords || !needsWords);
  const tags = new Set([value, ...offered.map(({ language }) => language)]);
  const options = [...tags].map((tag): [string, string] => {
    const name = nameOfLanguage(tag);
    const ownName = offered.find(({ language }) => language === tag)?.nativeName;
    return [tag, ownName && tag !== locale ? `${name} (${ownName})` : name];
  });
  options.sort(
    ([a, aName], [b, bName]) =>
      Number(b === locale) - Number(a === locale) || aName.localeCompare(bName, locale),
  );
  return <Menu label={say("parts.language")} value={value} options={options} onChange={onChange} />;
}
