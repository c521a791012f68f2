tags:
  - { name: Hangman, description: Find the word before the guesses run out. }

paths:
  /games/hangman:
    post:
      description: >-
        Every option may be left out, and so may the body. Copy the reply's `id` into the calls
        below. A player who asks again for a `daily` puzzle gets 200 and the same game.
      requestBody:
        content:
          application/json:
            examples:
              plain:
                summary: A word that the server picks
                value: {}
              themed:
                summary: A word from a category, with a clue
                value: { "category": "Animals" }
              learner:
                summary: A Spanish word that a beginner knows
                value: { "language": "es", "vocabulary": "basic" }
              set:
                summary: Your own word, for a friend
                value: { "answer": "mellow", "clue": "Soft and easygoing" }
              evil:
                summary: The word dodges your guesses
                value: { "evil": true, "length": 6, "maxWrongGuesses": 12 }
      responses:
        "200": { $ref: "#/components/responses/HangmanGame" }
      x-refusals: [404, 422]

  /games/hangman/{id}/image.svg:
    get:
      parameters:
        - name: theme
          in: query
          description: With `snowman`, each miss melts a snowman a little, and there is no gallows.
          schema: { type: string, enum: [gallows, snowman], default: gallows }

  /games/hangman/{id}/share:
    get:
      operationId: shareHangman
      summary: Get a finished game's result, to share
      parameters:
        - $ref: "#/components/parameters/GameId"
      responses:
        "200":
          description: >-
            A title, the score and a grid, with no guess, answer or id.
            A square for each guess: 🟩 hit, 🟥 miss, ✅ solved, ❌ a wrong solution.
          content:
            text/plain:
              schema: { type: string }
              example: "Parlor Hangman\nWon, 1 of 8 misses\n🟩🟥🟩✅\n"
      x-refusals: [409]

x-moves:
  guess:
    operationId: guessHangmanLetter
    summary: Guess a letter
    description: >-
      A miss costs a guess. `already-guessed` and `not-a-letter` cost nothing.
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "#/components/schemas/LetterMove" }
          example: { "letter": "e" }
  solve:
    operationId: solveHangman
    summary: Guess the whole answer
    description: >-
      A wrong answer costs a guess. Case, spacing and punctuation do not matter. A repeat
      (`already-guessed`) and one with no letter (`not-a-word`) cost nothing.
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "#/components/schemas/SolveMove" }
          example: { "answer": "mellow" }
  join:
    description: >-
      Hangman has one seat, so this gives its player the game unchanged and refuses anyone
      else.

components:
  schemas:
    HangmanRequest:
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
        difficulty:
          type: string
          enum: [easy, normal, hard]
          description: "How hard the word is to guess. Any, if left out."
        length:
          type: integer
          minimum: 1
          maximum: 200
          description: "The number of letters. Any, if left out."
        maxWrongGuesses: { type: integer, minimum: 1, maximum: 25, description: 8 by default. }
        evil:
          type: boolean
          description: The computer keeps the largest family of words that fit.
        vocabulary: { $ref: "#/components/schemas/Vocabulary" }
        daily: { $ref: "#/components/schemas/Daily" }
        seed: { $ref: "#/components/schemas/Seed" }
        groupId: { $ref: "#/components/schemas/GroupId" }
    HangmanOptions:
      description: The options in force.
      type: object
      required: [language, maxWrongGuesses]
      properties:
        clue: { $ref: "#/components/schemas/Text" }
        language: { $ref: "#/components/schemas/Language" }
        category: { $ref: "#/components/schemas/VisibleText" }
        difficulty: { type: string, enum: [easy, normal, hard] }
        length: { type: integer, minimum: 1, maximum: 200 }
        maxWrongGuesses: { type: integer, minimum: 1, maximum: 25 }
        evil: { type: boolean }
        vocabulary: { $ref: "#/components/schemas/Vocabulary" }
        daily: { $ref: "#/components/schemas/Daily" }
    HangmanState:
      allOf:
        - $ref: "#/components/schemas/Puzzle"
        - type: object
          required: [wrongGuesses, guessesLeft]
          properties:
            wrongGuesses: { type: integer }
            guessesLeft: { type: integer }
    HangmanEvent:
      oneOf:
        - $ref: "#/components/schemas/LetterGuessed"
        - $ref: "#/components/schemas/SolveTried"
        - $ref: "#/components/schemas/SharedEvent"
    LetterGuessed:
      type: object
      required: [version, type, seat, letter, positions, pattern]
      properties:
        version: { type: integer }
        type: { type: string, const: letter-guessed }
        seat: { type: integer }
        letter: { type: string }
        positions:
          type: array
          items: { type: integer }
          description: Counting from 0. None for a miss.
        pattern: { $ref: "#/components/schemas/Pattern" }
