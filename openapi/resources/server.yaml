x-order: 90
tags:
  - { name: Server, description: "What is here, and whether it is well." }

paths:
  /:
    get:
      operationId: getLinks
      summary: Find the rest
      responses:
        "200":
          description: Links to the rest.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Links" }
        "302":
          description: A browser is sent to the docs.
          headers:
            Location: { $ref: "#/components/headers/Location" }

  /games:
    get:
      operationId: listGames
      summary: List the games, with their rules and categories
      parameters:
        - name: language
          in: query
          description: The language of the categories; `en` if left out. One without built-in words has none.
          schema: { $ref: "#/components/schemas/Language" }
      responses:
        "200":
          description: The games.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Catalogue" }
            text/plain:
              schema: { type: string }

  /languages:
    get:
      operationId: listLanguages
      summary: List languages, with their keyboards
      description: A game takes any language tag, whether it is listed here or not.
      parameters:
        - name: limit
          in: query
          description: The size of a page. If it is left out, one page has them all.
          schema: { type: integer, minimum: 1, maximum: 100 }
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: The languages, by their tags.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/LanguagePage" }

  /health:
    get:
      operationId: getHealth
      summary: Check that the database answers
      responses:
        "200":
          description: It answers.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Health" }

  /openapi.json:
    get:
      operationId: getOpenApiJson
      summary: Get this document as JSON
      responses:
        "200":
          description: This document.
          content:
            application/json:
              schema: { type: object, additionalProperties: true }

  /openapi.yaml:
    get:
      operationId: getOpenApiYaml
      summary: Get this document as YAML
      responses:
        "200":
          description: This document.
          content:
            application/yaml:
              schema: { type: string }

components:
  schemas:
    GameSummary:
      type: object
      required: [game, title, rules, categories]
      properties:
        game: { $ref: "#/components/schemas/GameName" }
        title: { type: string }
        rules: { type: string }
        categories: { type: array, items: { type: string } }
    Catalogue:
      type: object
      required: [games]
      properties:
        games: { type: array, items: { $ref: "#/components/schemas/GameSummary" } }
    LanguageSummary:
      type: object
      required: [language, name, nativeName, alphabet, hasWords, hasMessages]
      properties:
        language: { $ref: "#/components/schemas/Language" }
        name: { type: string, description: In English. }
        nativeName: { type: string }
        alphabet:
          description: The capitals to put on a keyboard, one for each that the language tells apart.
          type: array
          items: { type: string }
        hasWords: { type: boolean, description: Whether a game can draw built-in words in it. }
        hasMessages: { type: boolean, description: Whether it can be a reader's `locale`. }
    LanguagePage:
      type: object
      required: [items, nextCursor]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/LanguageSummary" } }
        nextCursor: { $ref: "#/components/schemas/NextCursor" }
    Links:
      type: object
      required: [name, registration, links]
      properties:
        name: { type: string }
        registration:
          description: With `closed`, only a sign-in code or a join code lets someone in.
          type: string
          enum: [open, closed]
        links:
          description: "`play` is the web app, and is absent if the server has none."
          type: object
          additionalProperties: { type: string }
    Health:
      type: object
      required: [status]
      properties:
        status: { type: string, const: ok }
