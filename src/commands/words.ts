import { readFile, writeFile } from "node:fs/promises";
import { isRefusal } from "../domain/refusal";
import { english, inWords } from "../wording/say";
import { explaining } from "../errors";
import { decryptWords, encryptWords, isEncrypted } from "../words/encryption";
import { importList } from "../words/import";

function key(): string {
  const { PARLOR_WORDS_KEY } = process.env;
  if (!PARLOR_WORDS_KEY) throw new Error("Set PARLOR_WORDS_KEY to the passphrase.");
  return PARLOR_WORDS_KEY;
}

export function encrypt(input: string, output: string): Promise<void> {
  return explaining(`Can't encrypt ${input}`, async () => {
    const plain = await readFile(input);
    if (isEncrypted(plain)) throw new Error("It is encrypted already.");
    const imported = await importList(plain, {});
    if (isRefusal(imported)) throw new Error(inWords(imported.detail, english));
    await writeFile(output, encryptWords(plain, key()));

    for (const { line, reason } of imported.skipped)
      console.warn(`Line ${line} will be skipped: ${reason}`);
    for (const warning of imported.warnings) console.warn(warning);
    console.log(`Encrypted ${imported.count} entries into ${output}.`);
  });
}

export function decrypt(input: string): Promise<void> {
  return explaining(`Can't decrypt ${input}`, async () => {
    process.stdout.write(decryptWords(await readFile(input), key()));
  });
}
