import { switchLocale } from "../browser/locale";
import { locale, LOCALES, nameOfLanguage, say } from "../wording";

/** The language of the app itself. Each is in its own name, for someone who reads no other. */
export function LocaleMenu() {
  function choose(menu: HTMLSelectElement) {
    const chosen = menu.value;
    // The page stays as it is if there is unsaved work, and its owner says no to leaving.
    menu.value = locale;
    switchLocale(chosen);
  }
  return (
    <select
      class="locale"
      aria-label={say("app.locale")}
      onChange={(event) => choose(event.currentTarget)}
    >
      {LOCALES.map((one) => (
        <option value={one} lang={one} selected={one === locale}>
          {nameOfLanguage(one, one)}
        </option>
      ))}
    </select>
  );
}
