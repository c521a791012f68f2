import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from "node:crypto";

const CIPHER = "aes-256-gcm";
const [SALT_BYTES, TAG_BYTES] = [12, 16];

function keyOf(secret: string, salt: Buffer): Buffer {
  return Buffer.from(hkdfSync("sha256", secret, salt, "parlor receipt", 32));
}

/** Encrypts a text under a secret that is long and random, and that the server doesn't keep. */
export function seal(text: string, secret: string): string {
  const salt = randomBytes(SALT_BYTES);
  const cipher = createCipheriv(CIPHER, keyOf(secret, salt), salt);
  const body = Buffer.concat([cipher.update(text), cipher.final()]);
  return Buffer.concat([salt, cipher.getAuthTag(), body]).toString("base64url");
}

/** Null for another secret. */
export function unseal(sealed: string, secret: string): string | null {
  const bytes = Buffer.from(sealed, "base64url");
  const salt = bytes.subarray(0, SALT_BYTES);
  const decipher = createDecipheriv(CIPHER, keyOf(secret, salt), salt);
  decipher.setAuthTag(bytes.subarray(SALT_BYTES, SALT_BYTES + TAG_BYTES));
  const body = decipher.update(bytes.subarray(SALT_BYTES + TAG_BYTES));
  try {
    return Buffer.concat([body, decipher.final()]).toString();
  } catch {
    return null;
  }
}
