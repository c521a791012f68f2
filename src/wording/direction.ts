import { withoutBidi } from "../domain/letters/letters";

// The blocks that Unicode sets aside for right-to-left scripts.
const RIGHT_TO_LEFT =
  /[\u0590-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC\u{10800}-\u{10FFF}\u{1E800}-\u{1EFFF}]/u;

/**
 * Someone's text, made safe to put in a line. Right-to-left text is set apart by Unicode's isolates,
 * or the numbers that follow would be drawn on its left, in reverse order.
 */
export function isolated(text: string): string {
  const plain = withoutBidi(text);
  return RIGHT_TO_LEFT.test(plain) ? `\u2068${plain}\u2069` : plain;
}
