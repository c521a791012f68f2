tags:
  - { name: Lingo, description: Find the word from the marks on your guesses. }

paths:
  /games/lingo:
    post:
      description: >-
        Every option may be left out, and so may the body. Copy the reply's `id` into the calls
        below. A player who asks again for a `daily` puzzle gets 200 and the same game.
      requestBody:
        content:
          application/json:
            examples:
              plain:
                summary: Five letters, five guesses, the first letter shown
                value: {}
              blind:
                summary: Six guesses, no first letter
                value: { "maxGuesses": 6, "firstLetter": false }
              themed:
                summary: A word of any length from a category, with a clue
                value: { "category": "Animals", "anyLength": true }
              set:
                summary: Your own word, for a friend
                value: { "answer": "guava" }
      responses:
        "200": { $ref: "#/components/responses/LingoGame" }
      x-refusals: [404, 422]

  /games/lingo/{id}/share:
    get:
      operationId: shareLingo
      summary: Get a finished game's result, to share
      parameters:
        - $ref: "#/components/parameters/GameId"
      responses:
        "200":
          description: >-
            A title, the score and a grid, with no guess, answer or id.
            A row for each guess: 🟩 correct, 🟨 present, ⬜ absent.
          content:
            text/plain:
              schema: { type: string }
              example: "Parlor Lingo 2026-12-25\n2/5\n🟨🟨🟩⬜⬜\n🟩🟩🟩🟩🟩\n"
      x-refusals: [409]

x-moves:
  guess:
    operationId: guessLingoWord
    summary: Guess a word
    description: >-
      `wrong-length`, `already-guessed`, `not-a-letter`, `not-a-word` and `clue-ignored` cost nothing.
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "#/components/schemas/WordMove" }
          example: { "word": "again" }
  join:
    description: >-
      Lingo has one seat, so this gives its player the game unchanged and refuses anyone else.

components:
  schemas:
    LingoRequest:
      type: object
      additionalProperties: false
      properties:
        answer:
          $ref: "#/components/schemas/Text"
          description: "Your own secret, instead of one that the server draws."
        wordListId: { type: string, maxLength: 200, description: Draw from this uploaded list. }
        clue: { $ref: "#/components/schemas/Text", description: A clue to your own `answer`. }
        language: { $ref: "#/components/schemas/Language" }
        category:
          $ref: "#/components/schemas/VisibleText"
          description: >-
            A category from `GET /games` or from the word list. With an `answer`, it can be any label.
        length:
          type: integer
          minimum: 4
          maximum: 8
          description: 5 by default. An `answer` sets it.
        anyLength:
          type: boolean
          description: "Draw any word of 4 to 8 letters, instead of one `length`."
        maxGuesses: { type: integer, minimum: 1, maximum: 12, description: 5 by default. }
        firstLetter:
          type: boolean
          description: "Whether the first letter is shown, as it is by default."
        hardMode:
          type: boolean
          description: A guess must keep each `correct` letter in place and use each `present` one.
        vocabulary: { $ref: "#/components/schemas/Vocabulary" }
        daily: { $ref: "#/components/schemas/Daily" }
        seed: { $ref: "#/components/schemas/Seed" }
        groupId: { $ref: "#/components/schemas/GroupId" }
    LingoOptions:
      description: The options in force.
      type: object
      required: [language, length, maxGuesses, firstLetter]
      properties:
        language: { $ref: "#/components/schemas/Language" }
        clue: { $ref: "#/components/schemas/Text" }
        category: { $ref: "#/components/schemas/VisibleText" }
        length: { type: integer, minimum: 4, maximum: 8, description: That of this game's word. }
        anyLength: { type: boolean }
        maxGuesses: { type: integer, minimum: 1, maximum: 12 }
        firstLetter: { type: boolean }
        hardMode: { type: boolean }
        vocabulary: { $ref: "#/components/schemas/Vocabulary" }
        daily: { $ref: "#/components/schemas/Daily" }
    LingoState:
      type: object
      required: [pattern, guesses, guessesLeft, category, clue, answer]
      properties:
        pattern: { $ref: "#/components/schemas/Pattern", description: The letters known in place. }
        guesses: { type: array, items: { $ref: "#/components/schemas/MarkedWord" } }
        guessesLeft: { type: integer }
        category: { type: [string, "null"] }
        clue: { type: [string, "null"] }
        answer: { type: [string, "null"], description: Null until the game ends. }
    LingoEvent:
      oneOf:
        - $ref: "#/components/schemas/WordGuessed"
        - $ref: "#/components/schemas/SharedEvent"
    WordMove:
      type: object
      additionalProperties: false
      required: [word]
      properties:
        word: { $ref: "#/components/schemas/Text" }
    Marks:
      description: One for each letter. `present` means elsewhere in the word.
      type: array
      items: { type: string, enum: [correct, present, absent] }
    MarkedWord:
      type: object
      required: [word, marks]
      properties:
        word: { type: string }
        marks: { $ref: "#/components/schemas/Marks" }
    WordGuessed:
      type: object
      required: [version, type, seat, word, marks]
      properties:
        version: { type: integer }
        type: { type: string, const: word-guessed }
        seat: { type: integer }
        word: { type: string }
        marks: { $ref: "#/components/schemas/Marks" }
