export function count(amount: number, singular: string, plural = `${singular}s`): string {
  return `${amount} ${amount === 1 ? singular : plural}`;
}

export function dollars(amount: number): string {
  return `$${String(amount).replace(/\B(?=(\d{3})+$)/g, ",")}`;
}

/** A "Label: value" line, or no line when there is no value. */
export function labelled(label: string, value: string | null): string[] {
  return value ? [`${label}: ${withoutBidi(value)}`] : [];
}

/** "A", "A and B" or "A, B and C". */
export function listed(items: readonly string[]): string {
  return [items.slice(0, -1).join(", "), ...items.slice(-1)].filter(Boolean).join(" and ");
}

/** Without the controls, such as U+202E, that would turn around whatever text comes after. */
export function withoutBidi(text: string): string {
  return text.replace(/\p{Bidi_Control}/gu, "");
}

export function asSentence(text: string): string {
  return /[.!?]$/.test(text) ? text : `${text}.`;
}
