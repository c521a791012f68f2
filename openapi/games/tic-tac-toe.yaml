tags:
  - { name: Tic-tac-toe, description: "Three in a row, against the computer or a friend." }

paths:
  /games/tic-tac-toe:
    post:
      description: >-
        Every option may be left out, and so may the body. Copy the reply's `id` into the calls
        below. Asking for `anyone` gives 200 and the game that was waiting, if one was.
      requestBody:
        content:
          application/json:
            examples:
              plain:
                summary: Against the unbeatable computer
                value: {}
              easy:
                summary: Against a computer that can be beaten
                value: { "difficulty": "easy" }
              local:
                summary: Two people on one device
                value: { "opponents": ["local"] }
              hosted:
                summary: Two guests, with a token for their host
                value: { "seats": [{ "kind": "invited" }, { "kind": "invited" }] }
              anyone:
                summary: A rated game against a stranger, with a token
                value: { "opponents": ["anyone"] }
      responses:
        "200": { $ref: "#/components/responses/TicTacToeGame" }

x-moves:
  move:
    operationId: markSquare
    summary: Mark a square
    description: >-
      The reply includes the computer's answer. Refused with `cell-taken` or `off-the-board`.
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "#/components/schemas/SquareMove" }
          example: { "row": 2, "column": 2 }

components:
  schemas:
    TicTacToeRequest:
      type: object
      additionalProperties: false
      properties:
        difficulty:
          type: string
          enum: [easy, medium, unbeatable]
          description: "`easy` is random, `medium` wins and blocks when it can, and `unbeatable` is the default."
        first:
          type: string
          enum: [x, o, random]
          description: Who opens; `x` by default, or `random` against `anyone`. Seat 0 is always X.
        opponents:
          type: array
          minItems: 1
          maxItems: 1
          items: { $ref: "#/components/schemas/WantedOpponent" }
          description: The other seat. The computer by default.
        seats:
          type: array
          minItems: 2
          maxItems: 2
          items: { $ref: "#/components/schemas/SeatRequest" }
          description: In place of `opponents`, X and then O. The maker is the host.
        turnSeconds: { $ref: "#/components/schemas/TurnSeconds" }
        seed: { $ref: "#/components/schemas/Seed" }
        hints: { $ref: "#/components/schemas/Hints" }
        groupId: { $ref: "#/components/schemas/GroupId" }
    TicTacToeOptions:
      description: The options in force.
      type: object
      required: [difficulty, first, opponents]
      properties:
        difficulty: { type: string, enum: [easy, medium, unbeatable] }
        first: { type: string, enum: [x, o, random] }
        opponents:
          type: array
          minItems: 1
          maxItems: 1
          items: { $ref: "#/components/schemas/Opponent" }
        turnSeconds: { $ref: "#/components/schemas/TurnSeconds" }
    TicTacToeState:
      type: object
      required: [board, winningLine]
      properties:
        board:
          type: array
          items: { type: array, items: { type: [string, "null"], enum: [X, O, null] } }
          description: Three rows of three.
        winningLine: { type: [array, "null"], items: { $ref: "#/components/schemas/Square" } }
    TicTacToeEvent:
      oneOf:
        - $ref: "#/components/schemas/Marked"
        - $ref: "#/components/schemas/SharedEvent"
    SquareMove:
      type: object
      additionalProperties: false
      required: [row, column]
      properties:
        row: { type: integer, description: "1 to 3, from the top." }
        column: { type: integer, description: "1 to 3, from the left." }
    Square:
      description: Rows and columns count from 1.
      type: object
      required: [row, column]
      properties:
        row: { type: integer }
        column: { type: integer }
    Marked:
      type: object
      required: [version, type, seat, mark, row, column]
      properties:
        version: { type: integer }
        type: { type: string, const: marked }
        seat: { type: integer }
        mark: { type: string, enum: [X, O] }
        row: { type: integer }
        column: { type: integer }
