components:
  schemas:
    Daily:
      description: >-
        Everyone on this server gets the same puzzle for this date. The date must have begun somewhere
        on Earth, and must be less than a year ago. The only option that can go with it is `groupId`.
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
