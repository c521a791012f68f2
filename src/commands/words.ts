import { readFile, writeFile } from "node:fs/promises";
import { isRefusal } from "../domain/refusal";
import { english } from "../wording/say";
import { explaining } from "../errors";
import { decryptWords, encryptWords, isEncrypted } from "../words/encryption";
import { importList } from "../words/import";

function key(): string {
  const { PARLOR_WORDS_KEY } = process.env;
  if (!PARLOR_WORDS_KEY) throw new Error(english("command.words.no-key"));
  return PARLOR_WORDS_KEY;
}

export function encrypt(input: string, output: string): Promise<void> {
  return explaining(english("command.words.cannot-encrypt", { file: input }), async () => {
    const plain = await readFile(input);
    if (isEncrypted(plain)) throw new Error(english("command.words.already-encrypted"));
    const imported = await importList(plain, {});
    if (isRefusal(imported)) throw new Error(english(imported.detail));
    await writeFile(output, encryptWords(plain, key()));

    for (const { line, reason } of imported.skipped)
      console.warn(english("command.words.line-skipped", { line, reason }));
    for (const warning of imported.warnings) console.warn(english(warning));
    console.log(english("command.words.encrypted", { count: imported.count, file: output }));
  });
}

export function decrypt(input: string): Promise<void> {
  return explaining(english("command.words.cannot-decrypt", { file: input }), async () => {
    const plain = decryptWords(await readFile(input), key());
    if (isRefusal(plain)) throw new Error(english(plain.detail));
    process.stdout.write(plain);
  });
}
