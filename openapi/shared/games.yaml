components:
  parameters:
    GameId:
      name: id
      in: path
      required: true
      description: The `id` that starting the game gave.
      schema: { type: string }
    After:
      name: after
      in: query
      description: The version that you have. You get every event since, as soon as there is one.
      schema: { type: integer, minimum: 0, maximum: 2147483647 }
    Wait:
      name: wait
      in: query
      description: >-
        With `after`, how many seconds to wait for a change; 25 by default. If nothing changes, the game
        comes back with no events.
      schema: { type: number, minimum: 0, maximum: 60 }
    LastEventId:
      name: Last-Event-ID
      in: header
      description: Sent by `EventSource` when it reconnects. It takes the place of `after`.
      schema: { type: integer, minimum: 0, maximum: 2147483647 }
    PictureVersion:
      name: v
      in: query
      description: Ignored. Put the game's version here, so that an `<img>` reloads after each move.
      schema: { type: integer }
    IfMatch:
      name: If-Match
      in: header
      description: The game's `ETag`, such as `"3"`. The move is refused if the game has changed since.
      schema: { type: string }

  headers:
    ETag:
      description: The game's version, in quotes.
      schema: { type: string }

  requestBodies:
    Leave:
      description: A guest needs no body.
      required: false
      content:
        application/json:
          schema: { $ref: "#/components/schemas/LeaveRequest" }
          example: {}

  responses:
    Picture:
      description: The game as anyone may see it, with a text alternative.
      content:
        image/svg+xml:
          schema: { type: string }

  schemas:
    Status:
      type: string
      enum: [waiting, active, finished]
    Result:
      type: [string, "null"]
      enum: [won, lost, drawn, null]
    Seed:
      description: Within one release, the same seed, options and moves give the same game.
      anyOf:
        - { $ref: "#/components/schemas/Text" }
        - type: integer
    Hints:
      description: >-
        With `false`, this game and its rematches give no hints. It doesn't change whether the game is
        ranked. A game between two or more players never gives hints.
      type: boolean
    Opponent:
      description: An invited player needs a token on both sides. The maker plays a local seat.
      type: string
      enum: [computer, invited, local]
    WantedOpponent:
      description: >-
        An invited player needs a token on both sides. The maker plays a local seat. `anyone` is a
        stranger who asks for the same options: it takes a token, and mixes with no other kind.
      type: string
      enum: [computer, invited, local, anyone]
    SeatRequest:
      type: object
      additionalProperties: false
      required: [kind]
      properties:
        kind:
          type: string
          enum: [invited, player, local, computer]
          description: >-
            Who plays the seat. `invited` is whoever joins, `player` is the player in `playerId`,
            `local` is played with the host's token, and `computer` is the server.
        playerId:
          type: string
          maxLength: 200
          description: >-
            Who takes a `player` seat. It can be the host, or a member of `groupId` if the host is an
            owner of that group.
        name: { $ref: "#/components/schemas/Name", description: What to call a `local` seat. }
    LeaveRequest:
      type: object
      additionalProperties: false
      properties:
        seat: { type: integer, minimum: 0, maximum: 5, description: The caller's own by default. }
    TurnSeconds:
      description: >-
        The seconds allowed for each move. A seat that misses its deadline quits, unless `onTimeout`
        says otherwise. If no server was running at the deadline, the seat's clock starts again when a
        server does, with at most 60 seconds.
      type: integer
      minimum: 5
      maximum: 604800
    JoinRequest:
      type: object
      additionalProperties: false
      required: [invite]
      properties:
        invite: { type: string, maxLength: 200 }
    Tally:
      type: object
      required: [won, lost, drawn]
      properties:
        won: { type: integer }
        lost: { type: integer }
        drawn: { type: integer }
    Seat:
      type: object
      required: [kind, playerId, name, ready, result, left, ratingChange, scoreboard]
      properties:
        kind: { type: string, enum: [human, computer, open] }
        playerId: { type: [string, "null"] }
        name:
          type: [string, "null"]
          description: "The player's, or the one that the host gave a local seat. Null once a player is deleted."
        ready: { type: boolean, description: False while the game waits for this seat. }
        result: { $ref: "#/components/schemas/Result" }
        left:
          type: [string, "null"]
          enum: [asked, timeout, removed, null]
          description: Why the seat quit, if it did. A stranger who ran out of time before their first move has `timeout` and no `result`.
        ratingChange: { type: [integer, "null"], description: Set when a rated game ends. }
        scoreboard:
          $ref: "#/components/schemas/Tally"
          description: "The running tally of the series, this game included."
    Game:
      description: What every game has.
      type: object
      required:
        [
          id,
          game,
          status,
          version,
          message,
          turn,
          actions,
          seats,
          preset,
          ranked,
          rated,
          groupId,
          challenge,
          hostId,
          previousId,
          rematchId,
          deadline,
          createdAt,
          updatedAt,
        ]
      properties:
        id: { type: string }
        game: { $ref: "#/components/schemas/GameName" }
        status: { $ref: "#/components/schemas/Status" }
        version: { type: integer, description: Starts at 1 and rises by one with each change. }
        message:
          type: string
          description: "The latest events in words. At version 1, the rules."
        turn:
          type: [integer, "null"]
          description: "The seat on turn, counting from 0. Null unless the game is active."
        actions:
          type: array
          items: { type: string }
          description: >-
            What the seat on turn can do now. Each is the last part of a path to post to. `start` and
            `leave` are listed whenever someone can use them. In play, `leave` is for the host, who
            removes a seat with it. A host's `skip` and `cancel` are not listed.
        seats: { type: array, items: { $ref: "#/components/schemas/Seat" } }
        alphabet:
          type: [array, "null"]
          items: { type: string }
          description: >-
            In a word game, the letters for its keyboard, in order. They are the language's, or the
            whole script's if the answer is in another script. Null if the script has too many
            letters, or if the answer mixes scripts.
        preset:
          {
            type: boolean,
            description: "Whether the maker chose an `answer`, `puzzles` or a `seed`.",
          }
        ranked:
          type: boolean
          description: "True if a token began the series with the default options, and this game has had no hint."
        challenge:
          oneOf: [{ $ref: "#/components/schemas/ChallengeOrigin" }, { type: "null" }]
          description: >-
            For a game in a challenge, which challenge and which of its puzzles.
        practice:
          type: boolean
          description: True for a game that a group's `practice` began. Other games leave it out.
        rated:
          type: boolean
          description: >-
            Whether the result changes ratings. In a group, the game must be one that an owner hosts with `seats`.
            Outside groups, it must be for `anyone`. Every seat must be a player's, and whoever chose its
            secret, seed or list must have no seat.
        hostId:
          { type: [string, "null"], description: The maker of a game that was made with `seats`. }
        groupId: { type: [string, "null"], description: The group whose members alone may play it. }
        invite:
          type: string
          description: "Fills the open seats. Sent only to the maker, while the game waits."
        joinCode:
          {
            type: string,
            description: "Sent with `invite`. It does the same, through `POST /join`.",
          }
        previousId: { type: [string, "null"], description: The game of which this is the rematch. }
        rematchId: { type: [string, "null"] }
        deadline:
          type: [string, "null"]
          format: date-time
          description: >-
            When the next move is due, if the game has `turnSeconds`. While a game waits for `anyone`,
            this is when it will be called off.
        createdAt: { type: string, format: date-time }
        updatedAt: { type: string, format: date-time }
    GamePage:
      type: object
      required: [items, nextCursor]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/AnyGame" } }
        nextCursor: { type: [string, "null"], description: Null on the last page. }
