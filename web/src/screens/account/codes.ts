const SIGN_IN_LENGTH = 12;
/** How much of a sign-in code is left out of its link, which the browser's history keeps. */
export const TYPED_LENGTH = 4;

/** A code's letters and digits, also out of a pasted link. The server forgives look-alikes. */
export const codeIn = (text: string) =>
  text
    .replace(/^.*\/(code|card)\//, "")
    .normalize("NFKC")
    .replace(/[^a-z\d]/gi, "")
    .toUpperCase();

export const startOf = (code: string) => codeIn(code).slice(0, SIGN_IN_LENGTH - TYPED_LENGTH);
export const inFours = (code: string) => code.replace(/.{4}(?=.)/g, "$&-");

export function kindOf(code: string): "join" | "sign-in" | null {
  if (code.length === 8) return "join";
  return code.length === SIGN_IN_LENGTH ? "sign-in" : null;
}
