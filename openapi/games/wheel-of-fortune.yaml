tags:
  - { name: Wheel of Fortune, description: "Spin, call consonants, buy vowels and solve." }

paths:
  /games/wheel-of-fortune:
    post:
      description: >-
        Every option may be left out, and so may the body. Copy the reply's `id` into the calls
        below. A player who asks again for a `daily` puzzle gets 200 and the same game. Asking for
        `anyone` gives 200 and the game that was waiting, if one was.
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
      responses:
        "200": { $ref: "#/components/responses/WheelOfFortuneGame" }
      x-refusals: [404, 422]

  /games/wheel-of-fortune/{id}/share:
    get:
      operationId: shareWheelOfFortune
      summary: Get a finished game's result, to share
      parameters:
        - $ref: "#/components/parameters/GameId"
      responses:
        "200":
          description: >-
            A title, the score and a grid, with no guess, answer or id.
            A row for each seat: 🟩 consonant, 🟦 vowel, 🟥 miss, 💥 Bankrupt, ⏩ Lose a turn, ✅ solved, ❌ a wrong solution.
          content:
            text/plain:
              schema: { type: string }
              example: "Parlor Wheel of Fortune\nWon with $1,750\n🟩🟥🟩🟦✅\n"
      x-refusals: [409]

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
      otherwise passes the turn. One with no letter (`not-a-word`) costs nothing.
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "#/components/schemas/SolveMove" }
          example: { "answer": "Computer science is the best" }
  start:
    operationId: beginWheelOfFortune
    summary: Begin with the seats that are filled
    description: >-
      The host or maker can start a waiting game once two seats are filled. The open seats never get a
      turn or a result. Nobody can start a game that is waiting for `anyone`.
    security: [{ token: [] }]
    requestBody: { $ref: "#/components/requestBodies/Nothing" }
  leave:
    operationId: leaveWheelOfFortune
    summary: Open a seat again
    description: >-
      While the game waits, a guest can give up their own seat. The host or maker can remove the guest
      in `seat`, which also replaces `invite` and `joinCode`. A game that is waiting for `anyone` is
      called off when its last player leaves.
    security: [{ token: [] }]
    requestBody: { $ref: "#/components/requestBodies/Leave" }

components:
  schemas:
    WheelOfFortuneRequest:
      type: object
      additionalProperties: false
      properties:
        answer:
          $ref: "#/components/schemas/Text"
          description: "Your own secret, instead of one that the server draws."
        puzzles:
          type: array
          minItems: 1
          maxItems: 12
          items: { $ref: "#/components/schemas/RoundRequest" }
          description: "Your own secrets, a round each, in order."
        wordListId: { type: string, maxLength: 200, description: Draw from this uploaded list. }
        clue: { $ref: "#/components/schemas/Text", description: A clue to your own `answer`. }
        language: { $ref: "#/components/schemas/Language" }
        category:
          $ref: "#/components/schemas/VisibleText"
          description: >-
            A category from `GET /games` or from the word list. With an `answer`, it can be any label.
        wheel:
          type: array
          minItems: 1
          maxItems: 48
          items: { $ref: "#/components/schemas/Wedge" }
          description: "At least one wedge must pay. By default, 24 as on television."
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
        groupId: { $ref: "#/components/schemas/GroupId" }
    WheelOfFortuneOptions:
      description: The options in force.
      type: object
      required: [language, wheel, opponents, rounds]
      properties:
        clue: { $ref: "#/components/schemas/Text" }
        language: { $ref: "#/components/schemas/Language" }
        category: { $ref: "#/components/schemas/VisibleText" }
        wheel:
          type: array
          minItems: 1
          maxItems: 48
          items: { $ref: "#/components/schemas/Wedge" }
        opponents: { type: array, maxItems: 5, items: { $ref: "#/components/schemas/Opponent" } }
        rounds: { type: integer, minimum: 1, maximum: 12 }
        turnSeconds: { $ref: "#/components/schemas/TurnSeconds" }
        onTimeout: { $ref: "#/components/schemas/OnTimeout" }
        vocabulary: { $ref: "#/components/schemas/Vocabulary" }
        daily: { $ref: "#/components/schemas/Daily" }
    RoundRequest:
      type: object
      additionalProperties: false
      required: [answer]
      properties:
        answer: { $ref: "#/components/schemas/Text" }
        category: { $ref: "#/components/schemas/VisibleText" }
        clue: { $ref: "#/components/schemas/Text" }
    OnTimeout:
      description: >-
        What happens to a seat that misses its deadline. With `quit`, the default, it loses the game.
        With `pass` it loses only the turn, but it quits if it misses three deadlines in a row.
      type: string
      enum: [quit, pass]
    WheelOfFortuneState:
      description: Until play begins, the pattern is empty and the board is blank.
      allOf:
        - $ref: "#/components/schemas/Puzzle"
        - type: object
          required: [board, hasHiddenConsonants, hasHiddenVowels, spin, winnings, banked, round]
          properties:
            board: { $ref: "#/components/schemas/Board" }
            hasHiddenConsonants: { type: boolean }
            hasHiddenVowels: { type: boolean }
            spin:
              oneOf: [{ $ref: "#/components/schemas/Spin" }, { type: "null" }]
              description: Set while a consonant is owed.
            winnings: { type: array, items: { type: integer }, description: "This round, by seat." }
            banked: { type: array, items: { type: integer }, description: By seat. }
            round: { type: integer, description: Counts from 1. }
    WheelOfFortuneEvent:
      oneOf:
        - $ref: "#/components/schemas/Spun"
        - $ref: "#/components/schemas/LetterCalled"
        - $ref: "#/components/schemas/SolveTried"
        - $ref: "#/components/schemas/RoundStarted"
        - $ref: "#/components/schemas/RoundEnded"
        - $ref: "#/components/schemas/TurnPassed"
        - $ref: "#/components/schemas/TimedOut"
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
    TurnPassed:
      type: object
      required: [version, type, seat]
      properties:
        version: { type: integer }
        type: { type: string, const: turn-passed }
        seat: { type: integer, description: Who is now on turn. }
    TimedOut:
      description: With `onTimeout` at `pass`, a seat has lost its turn to the clock.
      type: object
      required: [version, type, seat]
      properties:
        version: { type: integer }
        type: { type: string, const: timed-out }
        seat: { type: integer }
