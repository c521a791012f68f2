components:
  requestBodies:
    Rematch:
      description: No body is needed.
      required: false
      content:
        application/json:
          schema: { $ref: "#/components/schemas/RematchRequest" }
          example: {}

  schemas:
    Daily:
      description: >-
        Everyone on this server gets the same puzzle for this date and language. The date must have begun
        somewhere on Earth, and must be less than a year ago. Only `language`, `groupId` and `hints` can go with it.
      type: string
      format: date
    Vocabulary:
      description: >-
        How well known a built-in secret is: `basic` for children and learners, `everyday` or `wide`.
        Each includes the one before. Left out, it is `everyday`, or `wide` if too few of those fit.
        It can't go with your own answer or list.
      type: string
      enum: [basic, everyday, wide]
    Pattern:
      description: One position for each NFC code point, with `_` for a hidden letter.
      type: string
    Puzzle:
      type: object
      required: [pattern, guessedLetters, missedLetters, category, clue, answer]
      properties:
        pattern: { $ref: "#/components/schemas/Pattern" }
        guessedLetters:
          type: array
          items: { type: string }
          description: In base form and alphabetical order.
        missedLetters: { type: array, items: { type: string } }
        category: { type: [string, "null"] }
        clue: { type: [string, "null"] }
        answer: { type: [string, "null"], description: Null until the game ends. }
    LetterMove:
      type: object
      additionalProperties: false
      required: [letter]
      properties:
        letter: { type: string, description: "One letter, in either case." }
    SolveMove:
      type: object
      additionalProperties: false
      required: [answer]
      properties:
        answer: { $ref: "#/components/schemas/VisibleText" }
    SolveTried:
      type: object
      required: [version, type, seat, text, correct]
      properties:
        version: { type: integer }
        type: { type: string, const: solve-tried }
        seat: { type: integer }
        text: { type: string }
        correct: { type: boolean }
    Puzzles:
      description: "Your own secrets, a round each, in order."
      type: array
      minItems: 1
      maxItems: 12
      items: { $ref: "#/components/schemas/RoundRequest" }
    RematchRequest:
      type: object
      additionalProperties: false
      properties:
        puzzles:
          $ref: "#/components/schemas/Puzzles"
          description: >-
            For a host only. The rematch plays these, and is `preset`. They replace the puzzles of a
            rematch that is waiting. Once it has begun, the reply is 409.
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
    Rounds:
      type: object
      required: [round, roundsWon]
      properties:
        round: { type: integer, description: Counts from 1. }
        roundsWon: { type: array, items: { type: integer }, description: By seat. }
    WordRoundStarted:
      description: In Hangman and Lingo, a game of one seat and one round has no events for its round.
      type: object
      required: [version, type, round, pattern, category, clue]
      properties:
        version: { type: integer }
        type: { type: string, const: round-started }
        round: { type: integer }
        pattern: { $ref: "#/components/schemas/Pattern" }
        category: { type: [string, "null"] }
        clue: { type: [string, "null"] }
    WordRoundEnded:
      type: object
      required: [version, type, round, seat, answer, roundsWon]
      properties:
        version: { type: integer }
        type: { type: string, const: round-ended }
        round: { type: integer }
        seat: { type: [integer, "null"], description: "Who won the round, if anyone did." }
        answer: { type: string }
        roundsWon: { type: array, items: { type: integer }, description: "By seat, afterwards." }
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
    Skipped:
      description: The host has passed this seat's turn.
      type: object
      required: [version, type, seat]
      properties:
        version: { type: integer }
        type: { type: string, const: skipped }
        seat: { type: integer }
    PuzzlesSet:
      description: The host has replaced the puzzles of a rematch that is waiting.
      type: object
      required: [version, type]
      properties:
        version: { type: integer }
        type: { type: string, const: puzzles-set }
