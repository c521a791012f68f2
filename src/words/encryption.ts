import { createCipheriv, createDecipheriv, randomBytes, scryptSync } from "node:crypto";
import { message, type Message } from "../domain/message";
import { refuse, type Refusal } from "../domain/refusal";

// The control bytes keep every plain word list from looking like this, even loosely.
const MAGIC = Buffer.from("\x00\x01\x02PARLOR\x1a\x00", "latin1");
const DAMAGED_MAGIC_BYTES = 2;
const VERSION = 1;
const CIPHER = "aes-256-gcm";
// The cost belongs to the version, so that a changed file cannot ask for more memory.
const SCRYPT_COST = { N: 2 ** 15, r: 8, p: 1, maxmem: 64 * 1024 * 1024 };

const VERSION_AT = MAGIC.length;
const SALT_AT = VERSION_AT + 1;
const NONCE_AT = SALT_AT + 16;
const HEADER_BYTES = NONCE_AT + 12;
const TAG_BYTES = 16;

/** True also when the file's start is damaged or cut short, so that it never passes as words. */
export function isEncrypted(bytes: Buffer): boolean {
  const start = bytes.subarray(0, MAGIC.length);
  const damaged = start.filter((byte, index) => byte !== MAGIC[index]).length;
  if (start.length < MAGIC.length) return start.length > 0 && damaged === 0;
  return damaged <= DAMAGED_MAGIC_BYTES;
}

export function encryptWords(plain: Buffer, key: string): Buffer {
  const saltAndNonce = randomBytes(HEADER_BYTES - SALT_AT);
  const header = Buffer.concat([MAGIC, Buffer.of(VERSION), saltAndNonce]);
  const cipher = createCipheriv(CIPHER, deriveKey(key, header), header.subarray(NONCE_AT));
  cipher.setAAD(header);
  return Buffer.concat([header, cipher.update(plain), cipher.final(), cipher.getAuthTag()]);
}

export function decryptWords(file: Buffer, key: string): Buffer | Refusal {
  const fault = faultInHeader(file);
  if (fault) return refuse("unreadable-list", fault);
  const header = file.subarray(0, HEADER_BYTES);
  const decipher = createDecipheriv(CIPHER, deriveKey(key, header), header.subarray(NONCE_AT));
  decipher.setAAD(header);
  decipher.setAuthTag(file.subarray(-TAG_BYTES));
  const plain = decipher.update(file.subarray(HEADER_BYTES, -TAG_BYTES));
  try {
    return Buffer.concat([plain, decipher.final()]);
  } catch {
    return refuse("unreadable-list", message("encrypted.wrong-key"));
  }
}

function faultInHeader(file: Buffer): Message | null {
  if (!isEncrypted(file)) return message("encrypted.not-encrypted");
  if (file.length < HEADER_BYTES + TAG_BYTES) return message("encrypted.cut-short");
  if (!file.subarray(0, VERSION_AT).equals(MAGIC)) return message("encrypted.damaged-header");
  const found = file.readUInt8(VERSION_AT);
  return found === VERSION ? null : message("encrypted.other-version", { found, known: VERSION });
}

function deriveKey(key: string, header: Buffer): Buffer {
  if (key === "") throw new RangeError("key must not be empty");
  // Systems differ in how they compose a typed accent.
  return scryptSync(key.normalize("NFC"), header.subarray(SALT_AT, NONCE_AT), 32, SCRYPT_COST);
}
