components:
  schemas:
    GameStarted:
      type: object
      required: [version, type]
      properties:
        version: { type: integer }
        type: { type: string, const: game-started }
    GameEnded:
      type: object
      required: [version, type, results]
      properties:
        version: { type: integer }
        type: { type: string, const: game-ended }
        results:
          type: array
          items: { $ref: "#/components/schemas/Result" }
          description: >-
            The result of each seat. An open seat has null. If the game was called off, so does every
            seat that had not already quit.
    Joined:
      type: object
      required: [version, type, seat]
      properties:
        version: { type: integer }
        type: { type: string, const: joined }
        seat: { type: integer }
    Left:
      description: A seat is open again, before play has begun.
      type: object
      required: [version, type, seat]
      properties:
        version: { type: integer }
        type: { type: string, const: left }
        seat: { type: integer }
    Started:
      description: The host or the maker has begun play without waiting for every seat.
      type: object
      required: [version, type]
      properties:
        version: { type: integer }
        type: { type: string, const: started }
    Quit:
      type: object
      required: [version, type, seat, reason]
      properties:
        version: { type: integer }
        type: { type: string, const: quit }
        seat: { type: integer }
        reason: { type: string, enum: [asked, timeout, removed] }
    RematchMade:
      type: object
      required: [version, type, rematchId]
      properties:
        version: { type: integer }
        type: { type: string, const: rematch-made }
        rematchId: { type: string }
    Hint:
      type: object
      required: [version, type, seat, action, body, reason]
      properties:
        version: { type: integer }
        type: { type: string, const: hint }
        seat: { type: integer }
        action: { type: string }
        body: { $ref: "#/components/schemas/HintBody", description: Post this to `action`. }
        reason: { type: string }
    HintBody:
      type: object
      properties:
        letter: { type: string }
        letters: { type: array, items: { type: string } }
        answer: { type: string }
        word: { type: string }
        row: { type: integer }
        column: { type: integer }
    SharedEvent:
      description: The events of every game.
      oneOf:
        - $ref: "#/components/schemas/GameStarted"
        - $ref: "#/components/schemas/GameEnded"
        - $ref: "#/components/schemas/Joined"
        - $ref: "#/components/schemas/Left"
        - $ref: "#/components/schemas/Started"
        - $ref: "#/components/schemas/Quit"
        - $ref: "#/components/schemas/RematchMade"
        - $ref: "#/components/schemas/Hint"
