# What all word games share. The build lays this over each-game.yaml, and the game's own file over both.

paths:
  /games/$name:
    post:
      description: >-
        Every option may be left out, and so may the body. Copy the reply's `id` into the calls
        below. A player who asks again for a `daily` puzzle gets 200 and the same game. Asking for
        `anyone` gives 200 and the game that was waiting, if one was.
      responses:
        "200": { $ref: "#/components/responses/$NameGame" }
      x-refusals: [404, 422]

  /games/$name/{id}/share:
    get:
      operationId: share$Name
      summary: Get a finished game's result, to share
      parameters:
        - $ref: "#/components/parameters/GameId"
      responses:
        "200":
          content:
            text/plain:
              schema: { type: string }
      x-refusals: [409]

x-moves:
  rematch:
    requestBody: { $ref: "#/components/requestBodies/Rematch" }

components:
  schemas:
    $NameRequest:
      type: object
      additionalProperties: false
      properties:
        answer:
          $ref: "#/components/schemas/Text"
          description: "Your own secret, instead of one that the server draws."
        puzzles: { $ref: "#/components/schemas/Puzzles" }
        wordListId: { type: string, maxLength: 200, description: Draw from this uploaded list. }
        clue: { $ref: "#/components/schemas/Text", description: A clue to your own `answer`. }
        language: { $ref: "#/components/schemas/Language" }
        category:
          $ref: "#/components/schemas/VisibleText"
          description: >-
            A category from `GET /games` or from the word list. With an `answer`, it can be any label.
        opponents:
          type: array
          maxItems: 5
          items: { $ref: "#/components/schemas/WantedOpponent" }
          description: The other seats. None by default.
        seats:
          type: array
          minItems: 1
          maxItems: 6
          items: { $ref: "#/components/schemas/SeatRequest" }
          description: In place of `opponents`, every seat. The maker is the host.
        rounds:
          type: integer
          minimum: 1
          maximum: 12
          description: "1 by default. An `answer` makes one, and `puzzles` one each."
        turnSeconds: { $ref: "#/components/schemas/TurnSeconds" }
        onTimeout: { $ref: "#/components/schemas/OnTimeout" }
        vocabulary: { $ref: "#/components/schemas/Vocabulary" }
        daily: { $ref: "#/components/schemas/Daily" }
        seed: { $ref: "#/components/schemas/Seed" }
        hints: { $ref: "#/components/schemas/Hints" }
        groupId: { $ref: "#/components/schemas/GroupId" }
    $NameOptions:
      description: The options in force.
      type: object
      required: [language]
      properties:
        clue: { $ref: "#/components/schemas/Text" }
        language: { $ref: "#/components/schemas/Language" }
        category: { $ref: "#/components/schemas/VisibleText" }
        opponents: { type: array, maxItems: 5, items: { $ref: "#/components/schemas/Opponent" } }
        rounds: { type: integer, minimum: 1, maximum: 12 }
        turnSeconds: { $ref: "#/components/schemas/TurnSeconds" }
        onTimeout: { $ref: "#/components/schemas/OnTimeout" }
        vocabulary: { $ref: "#/components/schemas/Vocabulary" }
        daily: { $ref: "#/components/schemas/Daily" }
