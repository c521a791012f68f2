import { type Operation, parseSource, type PathItem, type Source } from "./source";

export interface Game {
  readonly name: string;
  readonly title: string;
  readonly hasWords?: boolean;
}

const pascalCase = (name: string) =>
  name.replace(/(?:^|-)(\w)/g, (_, initial: string) => initial.toUpperCase());

/** A game's whole source: its own file, laid over the templates of what it shares with others. */
export function gameSource(
  { name, title, hasWords }: Game,
  textOf: (file: string) => string,
  own: Source,
): Source {
  const filled = (file: string) => {
    const text = textOf(file)
      .replaceAll("$name", name)
      .replaceAll("$Name", pascalCase(name))
      .replaceAll("$title", title);
    return parseSource(text, file);
  };
  const shared = overlay(filled("each-game.yaml"), hasWords ? filled("each-word-game.yaml") : {});
  const { paths = {}, "x-moves": moves = {}, ...rest } = overlay(shared, own);

  const isShared = (move: string) => Number(move in (shared["x-moves"] ?? {}));
  const ownFirst = Object.entries(moves).sort(([a], [b]) => isShared(a) - isShared(b));
  const items = Object.entries(paths).flatMap(([path, item]): [string, PathItem][] =>
    path.endsWith("$move")
      ? ownFirst.map(([move, operation]) => [
          path.replace("$move", move),
          { post: overlay<Operation>(item.post ?? {}, operation) },
        ])
      : [[path, item]],
  );
  return { ...rest, paths: Object.fromEntries(items) };
}

/** The schemas that list every game. */
export function gameLists(games: readonly Game[]): Source {
  const GameName = { type: "string", enum: games.map(({ name }) => name) };
  const AnyGame = {
    oneOf: games.map(({ name }) => ({ $ref: `#/components/schemas/${pascalCase(name)}Game` })),
  };
  return { components: { schemas: { GameName, AnyGame } } };
}

function overlay<Value>(under: Value, over: Value): Value {
  if (Array.isArray(under) && Array.isArray(over)) return [...under, ...over] as Value;
  if (!isMap(under) || !isMap(over)) return over;
  const laid = Object.entries(over).map(([key, value]) => [key, overlay(under[key], value)]);
  return { ...under, ...Object.fromEntries(laid) } as Value;
}

function isMap(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}
