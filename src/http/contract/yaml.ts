import { CORE_SCHEMA, load } from "js-yaml";

/**
 * Reads YAML by way of ASCII. One emoji makes V8 hold a whole text at two bytes a character, and so
 * every key that is cut from it. Those keys are also the fields of each reply and snapshot, which
 * would then all be written at that width, for about a twentieth of a move.
 */
export function parseYaml(text: string): unknown {
  const ascii = text.replace(/[\u0080-\uffff]/g, (wide) => {
    return `%U${wide.charCodeAt(0).toString(16).padStart(4, "0")}`;
  });
  const parsed = load(Buffer.from(ascii).toString(), { schema: CORE_SCHEMA });
  return JSON.parse(JSON.stringify(parsed).replace(/%U(?=[0-9a-f]{4})/g, "\\u"));
}
