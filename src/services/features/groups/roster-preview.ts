import { isRefusal } from "../../../domain/refusal";
import { importRoster } from "../../../words/import";
import { parseLanguageOrName } from "../../../words/language-names";
import type { Player } from "../../core/parlor";
import { inTurn, type SentFile } from "../../core/uploads";

/** The members that a file names. Nothing is stored. */
export async function previewRoster(sender: Player, file: SentFile) {
  const { bytes, signal, ...options } = file;
  const language =
    options.language === undefined
      ? undefined
      : parseLanguageOrName(options.language, "/query/language");
  if (isRefusal(language)) return language;
  return inTurn(sender, file, () => importRoster(bytes, { ...options, language }, signal));
}
