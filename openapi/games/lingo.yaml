tags:
  - { name: Lingo, description: Find the word from the marks on your guesses. }

paths:
  /games/lingo:
    post:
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
              contest:
                summary: A word each, against the computer
                value: { "opponents": ["computer"] }
              set:
                summary: Your own word, for a friend
                value: { "answer": "guava" }

  /games/lingo/{id}/share:
    get:
      responses:
        "200":
          description: >-
            A title, the score and a grid, with no guess, answer or id.
            A row for each guess: 🟩 correct, 🟨 present, ⬜ absent. An empty line parts two rounds.
          content:
            text/plain:
              example: "Parlor Lingo 2026-12-25\n2/5\n🟨🟨🟩⬜⬜\n🟩🟩🟩🟩🟩\n"

x-moves:
  guess:
    operationId: guessLingoWord
    summary: Guess a word
    description: >-
      `wrong-length`, `already-guessed`, `not-a-letter`, `not-a-word` and `clue-ignored` cost nothing.
      With several seats, a round's opener has all the guesses. If they run out or lose the turn, each
      other seat in order gets one guess to steal the word.
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "#/components/schemas/WordMove" }
          example: { "word": "again" }

components:
  schemas:
    LingoRequest:
      properties:
        rounds:
          description: >-
            By default, one for each seat. An `answer` makes one, and `puzzles` one each.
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
    LingoOptions:
      required: [length, maxGuesses, firstLetter]
      properties:
        length: { type: integer, minimum: 4, maximum: 8, description: That of this round's word. }
        anyLength: { type: boolean }
        maxGuesses: { type: integer, minimum: 1, maximum: 12 }
        firstLetter: { type: boolean }
        hardMode: { type: boolean }
    LingoState:
      description: Until play begins, the pattern is empty.
      allOf:
        - $ref: "#/components/schemas/Rounds"
        - type: object
          required: [pattern, guesses, guessesLeft, category, clue, answer, steal]
          properties:
            pattern:
              { $ref: "#/components/schemas/Pattern", description: The letters known in place. }
            guesses:
              type: array
              items: { $ref: "#/components/schemas/MarkedWord" }
              description: Of this round. Each try at a steal adds one, so there can be more than `maxGuesses`.
            guessesLeft: { type: integer, description: For the seat on turn. }
            category: { type: [string, "null"] }
            clue: { type: [string, "null"] }
            answer: { type: [string, "null"], description: Null until the game ends. }
            steal:
              type: boolean
              description: Whether the round's opener has lost the turn, so that each other seat has one guess.
    LingoEvent:
      oneOf:
        - $ref: "#/components/schemas/WordGuessed"
        - $ref: "#/components/schemas/StealOffered"
        - $ref: "#/components/schemas/WordRoundStarted"
        - $ref: "#/components/schemas/WordRoundEnded"
        - $ref: "#/components/schemas/TurnPassed"
        - $ref: "#/components/schemas/TimedOut"
        - $ref: "#/components/schemas/Skipped"
        - $ref: "#/components/schemas/PuzzlesSet"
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
        word:
          {
            type: string,
            description: "With several seats or a host, an obscenity is all asterisks.",
          }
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
        steal: { type: boolean, description: "True for a try at a steal, and otherwise left out." }
    StealOffered:
      description: A seat has one guess to steal the word. It follows the `turn-passed` to that seat.
      type: object
      required: [version, type, seat, position, pattern]
      properties:
        version: { type: integer }
        type: { type: string, const: steal-offered }
        seat: { type: integer }
        position:
          type: [integer, "null"]
          description: >-
            Of the leftmost hidden letter, which now shows, counting from 0. Null if it was the only
            one, and so stays hidden.
        pattern: { $ref: "#/components/schemas/Pattern" }
