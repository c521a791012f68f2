/** A code's letters and digits, also out of a pasted link. The server forgives look-alikes. */
export const codeIn = (text: string) =>
  text
    .replace(/^.*\/code\//, "")
    .normalize("NFKC")
    .replace(/[^a-z\d]/gi, "")
    .toUpperCase();

export function kindOf(code: string): "join" | "sign-in" | null {
  if (code.length === 8) return "join";
  return code.length === 12 ? "sign-in" : null;
}
