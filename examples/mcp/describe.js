// Learns a game's options and moves from the server's OpenAPI document.

// What helps to write a body. Patterns and lengths are left to the refusals.
const KEPT = ["type", "enum", "minimum", "maximum", "description", "required"];

/** The options of a game, and each action with the fields of its body. */
export function describe(document, game) {
  function resolve({ $ref, ...own }) {
    if (!$ref) return own;
    const [section, name] = $ref.split("/").slice(-2);
    return { ...resolve(document.components[section][name]), ...own };
  }

  /** A schema in a few words, with no references and no choice of null. */
  function outline(reference) {
    const { allOf = [], anyOf = [], items, properties, ...own } = resolve(reference);
    const choices = anyOf.filter(({ type }) => type !== "null").map(outline);
    const kept = KEPT.filter((key) => key in own).map((key) => [key, withoutNull(key, own[key])]);
    return Object.assign(
      {},
      ...allOf.map(outline),
      choices.length > 1 ? { anyOf: choices } : choices[0],
      Object.fromEntries(kept),
      items && { items: outline(items) },
      properties && { properties: mapValues(properties, outline) },
    );
  }

  const bodyOf = ({ requestBody }) =>
    requestBody && outline(resolve(requestBody).content["application/json"].schema);
  const prefix = `/games/${game}/{id}/`;
  const actions = Object.entries(document.paths)
    .filter(([path, { post }]) => post && path.startsWith(prefix))
    .map(([path, { post }]) => {
      const body = bodyOf(post);
      const { summary, description } = post;
      return [path.slice(prefix.length), { summary, description, body: body?.properties && body }];
    });
  return {
    options: bodyOf(document.paths[`/games/${game}`].post).properties,
    actions: Object.fromEntries(actions),
  };
}

function withoutNull(key, value) {
  if (key === "enum") return value.filter((one) => one !== null);
  if (key !== "type") return value;
  const types = [value].flat().filter((type) => type !== "null");
  return types.length === 1 ? types[0] : types;
}

function mapValues(object, change) {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));
}
