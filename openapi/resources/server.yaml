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
      responses:
        "200":
          description: The games.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Catalogue" }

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
    Links:
      type: object
      required: [name, links]
      properties:
        name: { type: string }
        links: { type: object, additionalProperties: { type: string } }
    Health:
      type: object
      required: [status]
      properties:
        status: { type: string, const: ok }
