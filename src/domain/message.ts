import type { MessageParams } from "./message.generated";

export type MessageKey = keyof MessageParams<unknown>;

/** What fills a gap in a sentence. A string is shown as it is, so it may be a user's text. */
export type Text = string | number | Message;

/**
 * Something to tell a person, before it is put into their language: a key of
 * `wording/locales/en.json`, and what fills its gaps. It is plain data, which survives JSON.
 */
export interface Message {
  readonly key: MessageKey;
  readonly params?: Readonly<Record<string, Text | boolean | readonly Text[]>>;
}

/** What follows a key: its parameters, or nothing if it has none. */
export type ParamsOf<Key extends MessageKey> = MessageParams<Text>[Key] extends null
  ? []
  : [params: MessageParams<Text>[Key]];

export function message<Key extends MessageKey>(key: Key, ...params: ParamsOf<Key>): Message;
export function message(key: MessageKey, params?: Message["params"]): Message {
  return params ? { key, params } : { key };
}
