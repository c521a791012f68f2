tags:
  - { name: Hangman, description: Find the word before the guesses run out. }

paths:
  /games/hangman:
    post:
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
              contest:
                summary: Three rounds against the computer
                value: { "opponents": ["computer"], "rounds": 3 }
              evil:
                summary: The word dodges your guesses
                value: { "evil": true, "length": 6, "maxWrongGuesses": 12 }

  /games/hangman/{id}/image.svg:
    get:
      parameters:
        - name: theme
          in: query
          description: With `snowman`, each miss melts a snowman a little, and there is no gallows.
          schema: { type: string, enum: [gallows, snowman], default: gallows }

  /games/hangman/{id}/share:
    get:
      responses:
        "200":
          description: >-
            A title, the score and a grid, with no guess, answer or id.
            A square for each guess: 🟩 hit, 🟥 miss, ✅ solved, ❌ a wrong solution.
            With several seats or rounds, each round has a row.
          content:
            text/plain:
              example: "Parlor Hangman\nWon with 1 miss (limit 8)\n🟩🟥🟩✅\n"

x-moves:
  guess:
    operationId: guessHangmanLetter
    summary: Guess a letter
    description: >-
      A miss costs a guess, and passes the turn if there are other seats. `already-guessed` and `not-a-letter` cost nothing.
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
      A wrong answer costs a guess, as a miss does. Case, spacing and punctuation do not matter. A repeat
      (`already-guessed`) and one with no letter (`not-a-word`) cost nothing.
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "#/components/schemas/SolveMove" }
          example: { "answer": "mellow" }

components:
  schemas:
    HangmanRequest:
      properties:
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
          description: The computer keeps the largest family of words that fit. For one seat only.
    HangmanOptions:
      required: [maxWrongGuesses]
      properties:
        difficulty: { type: string, enum: [easy, normal, hard] }
        length: { type: integer, minimum: 1, maximum: 200 }
        maxWrongGuesses: { type: integer, minimum: 1, maximum: 25 }
        evil: { type: boolean }
    HangmanState:
      description: Until play begins, the pattern is empty.
      allOf:
        - $ref: "#/components/schemas/Puzzle"
        - $ref: "#/components/schemas/Rounds"
        - type: object
          required: [wrongGuesses, guessesLeft]
          properties:
            wrongGuesses: { type: integer }
            guessesLeft: { type: integer, description: In this round. All seats share them. }
    HangmanEvent:
      oneOf:
        - $ref: "#/components/schemas/LetterGuessed"
        - $ref: "#/components/schemas/SolveTried"
        - $ref: "#/components/schemas/WordRoundStarted"
        - $ref: "#/components/schemas/WordRoundEnded"
        - $ref: "#/components/schemas/TurnPassed"
        - $ref: "#/components/schemas/TimedOut"
        - $ref: "#/components/schemas/Skipped"
        - $ref: "#/components/schemas/PuzzlesSet"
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
