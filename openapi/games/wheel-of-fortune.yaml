tags:
  - { name: Wheel of Fortune, description: "Spin, call consonants, buy vowels and solve." }

paths:
  /games/wheel-of-fortune:
    post:
      requestBody:
        content:
          application/json:
            examples:
              plain:
                summary: A puzzle that the server picks
                value: {}
              set:
                summary: Your own puzzle and wheel
                value:
                  { "answer": "Computer science is the best", "category": "Phrase", "wheel": [310] }
              contest:
                summary: Three rounds against two computers
                value: { "opponents": ["computer", "computer"], "rounds": 3 }
              party:
                summary: Your own puzzles for three guests, with a token for their host
                value:
                  seats: [{ "kind": "invited" }, { "kind": "invited" }, { "kind": "invited" }]
                  puzzles:
                    - { "answer": "Happy birthday", "category": "Phrase" }
                    - { "answer": "Chocolate cake", "category": "Food" }
                  turnSeconds: 30
                  onTimeout: pass

  /games/wheel-of-fortune/{id}/share:
    get:
      responses:
        "200":
          description: >-
            A title, the score and a grid, with no guess, answer or id.
            A row for each seat: 🟩 consonant, 🟦 vowel, 🟥 miss, 💥 Bankrupt, ⏩ Lose a turn, ✅ solved, ⭐ the bonus solved, ❌ a wrong solution.
          content:
            text/plain:
              example: "Parlor Wheel of Fortune\nWon with $1,750\n🟩🟥🟩🟦✅\n"

x-moves:
  spin:
    operationId: spinWheel
    summary: Spin the wheel
    description: >-
      If the wheel lands on an amount, you must guess a consonant next. Bankrupt takes your winnings of
      this round. With opponents, Bankrupt and Lose a turn pass the turn. Refused with
      `no-consonants-left` when only vowels are hidden.
    requestBody: { $ref: "#/components/requestBodies/Nothing" }
  guess:
    operationId: guessConsonant
    summary: Guess a consonant, after a spin
    description: >-
      Pays the amount spun for each occurrence. After `not-a-consonant`, `not-a-letter` or
      `already-guessed` the spin still stands.
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "#/components/schemas/LetterMove" }
          example: { "letter": "c" }
  buy-vowel:
    operationId: buyVowel
    summary: Buy a vowel for $250
    description: >-
      You pay even if the vowel is not in the puzzle. Refused with `not-enough-money`, `not-a-vowel`,
      `no-vowels-left`, `not-a-letter` or `already-guessed`.
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "#/components/schemas/LetterMove" }
          example: { "letter": "o" }
  solve:
    operationId: solveWheelOfFortune
    summary: Solve the puzzle
    description: >-
      A right answer banks the winnings. A wrong one loses the game when playing alone, and
      otherwise passes the turn. In the bonus round it costs only a try. One with no letter (`not-a-word`) costs nothing.
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "#/components/schemas/SolveMove" }
          example: { "answer": "Computer science is the best" }
  pick:
    operationId: pickBonusLetters
    summary: Pick letters in the bonus round
    description: >-
      R, S, T, L, N and E show already. Pick three other consonants and another vowel, or the refusal is
      `bad-pick`. Then the seat has three tries at `solve`. If the letters complete the puzzle, it is solved.
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "#/components/schemas/PickMove" }
          example: { "letters": ["c", "d", "m", "a"] }

components:
  schemas:
    WheelOfFortuneRequest:
      properties:
        wheel:
          type: array
          minItems: 1
          maxItems: 48
          items: { $ref: "#/components/schemas/Wedge" }
          description: "At least one wedge must pay. By default, 24 as on television."
        minimumPrize:
          type: integer
          minimum: 0
          maximum: 1000000
          description: Solving a puzzle banks at least this. 0 by default.
        bonusRound:
          type: boolean
          description: >-
            After the last round, a sole leader plays one more puzzle. With `puzzles`, that is the last of
            them, so it takes two or more, and can't go with `answer`. The results are fixed before it
            begins: a quit, a timeout or a host's action only ends it.
        bonusPrize:
          type: integer
          minimum: 0
          maximum: 1000000
          description: What solving the bonus round banks, if there is one. 25000 by default.
    WheelOfFortuneOptions:
      required: [wheel, opponents, rounds]
      properties:
        wheel:
          type: array
          minItems: 1
          maxItems: 48
          items: { $ref: "#/components/schemas/Wedge" }
        minimumPrize: { type: integer, description: Left out if it is 0. }
        bonusRound: { type: boolean }
        bonusPrize: { type: integer }
    WheelOfFortuneState:
      description: Until play begins, the pattern is empty and the board is blank.
      allOf:
        - $ref: "#/components/schemas/Puzzle"
        - $ref: "#/components/schemas/Rounds"
        - type: object
          required:
            [
              board,
              hasHiddenConsonants,
              hasHiddenVowels,
              vowels,
              vowelPrice,
              spin,
              winnings,
              banked,
              bonus,
              triesLeft,
            ]
          properties:
            board: { $ref: "#/components/schemas/Board" }
            hasHiddenConsonants: { type: boolean }
            hasHiddenVowels: { type: boolean }
            vowels:
              type: array
              items: { type: string }
              description: The letters that are bought. Any other is called after a spin.
            vowelPrice: { type: integer, description: "What a vowel costs, in dollars." }
            spin:
              oneOf: [{ $ref: "#/components/schemas/Spin" }, { type: "null" }]
              description: Set while a consonant is owed.
            winnings: { type: array, items: { type: integer }, description: "This round, by seat." }
            banked: { type: array, items: { type: integer }, description: By seat. }
            bonus:
              {
                type: boolean,
                description: "Whether this is the bonus round. Its `round` is one past `options.rounds`.",
              }
            triesLeft:
              type: [integer, "null"]
              description: At solving the bonus round, once its letters are picked. Otherwise null.
    WheelOfFortuneEvent:
      oneOf:
        - $ref: "#/components/schemas/Spun"
        - $ref: "#/components/schemas/LetterCalled"
        - $ref: "#/components/schemas/SolveTried"
        - $ref: "#/components/schemas/RoundStarted"
        - $ref: "#/components/schemas/RoundEnded"
        - $ref: "#/components/schemas/TurnPassed"
        - $ref: "#/components/schemas/TimedOut"
        - $ref: "#/components/schemas/LettersPicked"
        - $ref: "#/components/schemas/Skipped"
        - $ref: "#/components/schemas/PuzzlesSet"
        - $ref: "#/components/schemas/SharedEvent"
    Wedge:
      description: An amount in dollars, or a penalty. In a request, 0 also means `bankrupt`.
      anyOf:
        - { type: integer, minimum: 0, maximum: 1000000 }
        - { type: string, enum: [bankrupt, lose-a-turn] }
    Board:
      description: The pattern on four rows of 12, 14, 14 and 12 cells, centred and padded with spaces.
      type: array
      items: { type: string }
      minItems: 4
      maxItems: 4
    Spin:
      type: object
      required: [wedge, value]
      properties:
        wedge: { type: integer }
        value: { type: integer }
    Spun:
      type: object
      required: [version, type, seat, wedge, value, winnings]
      properties:
        version: { type: integer }
        type: { type: string, const: spun }
        seat: { type: integer }
        wedge: { type: integer, description: An index into `options.wheel`. }
        value: { $ref: "#/components/schemas/Wedge" }
        winnings: { type: integer, description: "This seat's, afterwards." }
    LetterCalled:
      type: object
      required: [version, type, seat, letter, positions, pattern, board, winnings]
      properties:
        version: { type: integer }
        type: { type: string, enum: [letter-guessed, vowel-bought] }
        seat: { type: integer }
        letter: { type: string }
        positions:
          type: array
          items: { type: integer }
          description: Counting from 0. None for a miss.
        pattern: { $ref: "#/components/schemas/Pattern" }
        board: { $ref: "#/components/schemas/Board" }
        winnings: { type: integer, description: "This seat's, afterwards." }
    RoundStarted:
      type: object
      required: [version, type, round, pattern, board, category, clue]
      properties:
        version: { type: integer }
        type: { type: string, const: round-started }
        round: { type: integer }
        pattern: { $ref: "#/components/schemas/Pattern" }
        board: { $ref: "#/components/schemas/Board" }
        category: { type: [string, "null"] }
        clue: { type: [string, "null"] }
        bonus: { type: boolean, description: "True for the bonus round, and otherwise left out." }
    RoundEnded:
      type: object
      required: [version, type, round, seat, answer, banked]
      properties:
        version: { type: integer }
        type: { type: string, const: round-ended }
        round: { type: integer }
        seat: { type: [integer, "null"], description: "The solver, if any." }
        answer: { type: string }
        banked: { type: array, items: { type: integer }, description: By seat. }
        bonus: { type: boolean, description: "True for the bonus round, and otherwise left out." }
    PickMove:
      type: object
      additionalProperties: false
      required: [letters]
      properties:
        letters:
          description: The four letters in any order, as a list or as one string.
          anyOf:
            - { type: array, maxItems: 100, items: { type: string } }
            - { $ref: "#/components/schemas/Text" }
    LettersPicked:
      type: object
      required: [version, type, seat, letters, positions, pattern, board]
      properties:
        version: { type: integer }
        type: { type: string, const: letters-picked }
        seat: { type: integer }
        letters: { type: array, items: { type: string } }
        positions:
          type: array
          items: { type: integer }
          description: Of all four letters, counting from 0.
        pattern: { $ref: "#/components/schemas/Pattern" }
        board: { $ref: "#/components/schemas/Board" }
