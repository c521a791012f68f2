/* eslint-disable no-restricted-syntax -- CSS and a script, which hold no sentences */
import { type ApiDocument, needsToken } from "./document";

// Fits Swagger UI to a first game on a laptop's screen. web/test/swagger.test.js measures it.

const COMPACT = `
.swagger-ui .topbar, .swagger-ui .servers, .swagger-ui .servers-title, .swagger-ui .request-url,
.swagger-ui .info__license, .swagger-ui .info__summary, .swagger-ui .try-out { display: none }
.swagger-ui .info { margin: 16px 0 0 }
.swagger-ui .info hgroup.main { margin: 0 }
.swagger-ui .info summary { cursor: pointer; font: 14px sans-serif }
.swagger-ui .scheme-container { background: none; box-shadow: none; margin: 0; padding: 0 }
.swagger-ui .scheme-container .schemes { justify-content: flex-end }
.swagger-ui .opblock { margin-bottom: 6px }
.swagger-ui .opblock .opblock-section-header { min-height: 0; padding: 4px 20px }
.swagger-ui .opblock-description-wrapper, .swagger-ui .table-container, .swagger-ui .execute-wrapper,
.swagger-ui .btn-group, .swagger-ui .responses-inner { margin: 0; padding: 4px 20px }
.swagger-ui .opblock-body .renderedMarkdown p { margin: 2px 0 }
.swagger-ui table.parameters thead, .swagger-ui .parameter__type, .swagger-ui .parameter__in,
.swagger-ui .parameter__deprecated, .swagger-ui .opblock .tab-header .tab-item.active h4 span::after { display: none }
.swagger-ui table.parameters tbody tr td { padding: 2px 0 }
.swagger-ui .parameters-col_name { width: 15% }
.swagger-ui .parameters-col_description > div { font-size: 12px }
.swagger-ui .parameters-col_description:has(> select) { display: flex; align-items: center; gap: 12px; margin: 0; width: auto }
.swagger-ui .parameters-col_description > select { order: -1; flex: none; padding-block: 1px }
.swagger-ui textarea.body-param__text { height: 72px; min-height: 0; resize: vertical }
.swagger-ui .opblock-body pre.microlight { max-height: 256px; min-height: 0; overflow: auto }
.swagger-ui .opblock-body .curl-command pre.microlight { max-height: 56px }
`;

/** The documented replies get a box that scrolls, and make way for a real one until it is cleared. */
const REPLIES = `
.swagger-ui .responses-inner > .responses-table { display: block; max-height: 160px; overflow: auto }
.swagger-ui .responses-inner:has(.live-responses-table) > :is(.responses-table, h4),
.swagger-ui .responses-inner > div > h4, .swagger-ui .live-responses-table thead { display: none }
.swagger-ui .live-responses-table pre.microlight:has(.headerline) { max-height: 56px }
`;

/** The calls that play a game hide the headers for retrying, which only a program needs. */
const RETRY_HEADERS = `
.swagger-ui .opblock:has([data-path^="/games/"])
  tr:is([data-param-name="Idempotency-Key"], [data-param-name="If-Match"]) { display: none }
`;

/** Swagger UI puts a padlock on every call that takes a token, even one that works without. */
export function styleFor({ paths }: ApiDocument): string {
  const padlocks = Object.values(paths)
    .flatMap((operations) => Object.values(operations))
    .filter((operation) => !needsToken(operation))
    .map(({ operationId }) => `.opblock[id$="-${operationId}"] .authorization__btn`);
  return `${COMPACT}${REPLIES}${RETRY_HEADERS}${padlocks.join(",\n")} { display: none }`;
}

/** Runs in the browser. It opens the first game's section, and fills in the id of each new game. */
export const FIRST_STEPS = `
addEventListener("load", () => {
  const { layoutActions, specActions, specSelectors } = window.ui;
  layoutActions.show(["operations-tag", specSelectors.specJson().getIn(["tags", 0, "name"])], true);

  window.ui.getConfigs().responseInterceptor = (response) => {
    const [games, game, id] = (response.headers.location ?? "").split("/").slice(-3);
    if (games !== "games") return response;
    specSelectors.specJsonWithResolvedSubtrees().get("paths").forEach((methods, path) => {
      if (!path.startsWith("/games/" + game + "/{id}")) return;
      methods.forEach((operation, method) => {
        // Swagger UI keeps a value by the parameter's name until its call is first opened.
        const opened = operation.get?.("parameters")?.find((one) => one.get("name") === "id");
        if (opened) specActions.changeParamByIdentity([path, method], opened, id);
        else specActions.changeParam([path, method], "id", "path", id);
      });
    });
    return response;
  };
});
`;
