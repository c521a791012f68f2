import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { dump } from "js-yaml";
import { REFUSAL_CODES } from "../../src/domain/refusal";
import { LOCALES } from "../../src/wording/locales";
import { type Game, gameLists, gameSource } from "./games";
import { allowNulls } from "./nulls";
import { completeOperations } from "./operations";
import { parseSource, type Source, type Tag } from "./source";

const NOTICE = "# Built from the files in openapi/ by `npm run generate`. Edit those.\n";
const USUAL_ORDER = 50;

const RefusalCode = {
  description: "The values that a refusal's `code` has today. A later release may add more.",
  type: "string",
  enum: REFUSAL_CODES,
};

const Locale = {
  description: "A language that Parlor speaks. A later release may add more.",
  type: "string",
  enum: LOCALES,
};

/** The text of `openapi.yaml`, from the sources in `folder`. */
export function assemble(folder: string, games: readonly Game[]): string {
  const text = (file: string) => readFileSync(join(folder, file), "utf8");
  const read = (file: string) => parseSource(text(file), file);
  const readAll = (subfolder: string) =>
    readdirSync(join(folder, subfolder))
      .filter((file) => file.endsWith(".yaml"))
      .sort()
      .map((file) => read(join(subfolder, file)));
  const orderOf = (source: Source) => source["x-order"] ?? USUAL_ORDER;

  const { components: rootComponents, ...root } = read("api.yaml");
  const sources: Source[] = [
    { components: rootComponents },
    ...games.map((game) => gameSource(game, text, read(`games/${game.name}.yaml`))),
    gameLists(games),
    ...readAll("resources").sort((a, b) => orderOf(a) - orderOf(b)),
    ...readAll("shared"),
    { components: { schemas: { RefusalCode, Locale } } },
  ];

  const components = gather(sources.flatMap((source) => Object.entries(source.components ?? {})));
  const paths = gather(
    sources.flatMap((source) =>
      Object.entries(source.paths ?? {}).map(
        ([path, item]) => [path, completeOperations(path, item, source, components)] as const,
      ),
    ),
  );
  allowNulls(paths, components);
  return NOTICE + format({ ...root, tags: tagsOf(sources), paths, components });
}

/** Joins sections of the same name, so that several files can add to one, but never overwrite. */
function gather<Value>(
  sections: readonly (readonly [string, Readonly<Record<string, Value>>])[],
): Record<string, Record<string, Value>> {
  const gathered: Record<string, Record<string, Value>> = {};
  for (const [section, entries] of sections) {
    const soFar = (gathered[section] ??= {});
    const twice = Object.keys(entries).find((name) => name in soFar);
    if (twice) throw new Error(`Two files in openapi/ define ${twice} of ${section}`);
    Object.assign(soFar, entries);
  }
  return gathered;
}

function tagsOf(sources: readonly Source[]): Tag[] {
  const tags = new Map<string, Tag>();
  for (const tag of sources.flatMap((source) => source.tags ?? [])) {
    tags.set(tag.name, { ...tags.get(tag.name), ...tag });
  }
  return [...tags.values()];
}

function format(document: object): string {
  const yaml = dump(document, { noRefs: true, lineWidth: 100, quotingType: '"' });
  // A reference that stands alone goes on its key's line.
  return yaml.replace(/:\n( +)(\$ref: ".*")\n(?!\1)/g, ": { $2 }\n");
}
