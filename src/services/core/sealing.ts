import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from "node:crypto";

const CIPHER = "aes-256-gcm";
const [SALT_BYTES, TAG_BYTES] = [12, 16];

function keyOf(secret: string, salt: Buffer): Buffer {
  return Buffer.from(hkdfSync("sha256", secret, salt, "parlor", 32));
}

/** Encrypts a text. The secret is not stretched, so it must be long and random to be of use. */
export function seal(text: string, secret: string): string {
  const salt = randomBytes(SALT_BYTES);
  const cipher = createCipheriv(CIPHER, keyOf(secret, salt), salt);
  const body = Buffer.concat([cipher.update(text), cipher.final()]);
  return Buffer.concat([salt, cipher.getAuthTag(), body]).toString("base64url");
}

/** Null for another secret, or for text that `seal` did not give. */
export function unseal(sealed: string, secret: string): string | null {
  const bytes = Buffer.from(sealed, "base64url");
  const salt = bytes.subarray(0, SALT_BYTES);
  try {
    const decipher = createDecipheriv(CIPHER, keyOf(secret, salt), salt, {
      authTagLength: TAG_BYTES,
    });
    decipher.setAuthTag(bytes.subarray(SALT_BYTES, SALT_BYTES + TAG_BYTES));
    const body = decipher.update(bytes.subarray(SALT_BYTES + TAG_BYTES));
    return Buffer.concat([body, decipher.final()]).toString();
  } catch {
    return null;
  }
}
