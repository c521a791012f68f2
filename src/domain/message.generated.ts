// Made from src/wording/locales/en.json by `npm run generate:messages`. Do not edit.
import type { Text } from "./message";

export interface MessageParams {
  "challenge.puzzle-refused": { answer: Text; puzzle: Text; reason: Text };
  "http.database-down": null;
  "http.failed": null;
  "http.headers-too-large": null;
  "http.malformed": null;
  "http.not-http": null;
  "http.too-slow": null;
  "http.unknown-path": null;
}
