# The calls that all games share. The build fills this in for each game, and lays that game's file
# over it: a list there is added to, and any other value replaces the one here.
#   $name: tic-tac-toe    $Name: TicTacToe    $title: Tic-tac-toe

paths:
  /games/$name:
    post:
      operationId: start$Name
      summary: Start a game of $title
      description: >-
        Every option may be left out, and so may the body. Copy the reply's `id` into the calls
        below.
      requestBody:
        required: false
        content:
          application/json:
            schema: { $ref: "#/components/schemas/$NameRequest" }
      responses:
        "201": { $ref: "#/components/responses/New$NameGame" }
      x-refusals: [404]

  # Once for each of `x-moves`: the game's own, and then those below.
  /games/$name/{id}/$move:
    post:
      parameters:
        - $ref: "#/components/parameters/GameId"
        - $ref: "#/components/parameters/IfMatch"
      responses:
        "200": { $ref: "#/components/responses/$NameGame" }
      x-refusals: [409, 412, 422]

  /games/$name/{id}:
    get:
      operationId: get$Name
      summary: Read the game, or wait for it to change
      description: >-
        Anyone with its id may read a game, unless it has a `groupId` or a managed player. Then every
        way of reading it takes the token of a member, or of one of its own players. A challenge's
        game is only for its player and the group's owners.
      parameters:
        - $ref: "#/components/parameters/GameId"
        - $ref: "#/components/parameters/After"
        - $ref: "#/components/parameters/Wait"
      responses:
        "200": { $ref: "#/components/responses/$NameGame" }

  /games/$name/{id}/history:
    get:
      operationId: get$NameHistory
      summary: List every event so far
      parameters:
        - $ref: "#/components/parameters/GameId"
      responses:
        "200":
          description: Every event, in order.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/$NameHistory" }

  /games/$name/{id}/events:
    get:
      operationId: follow$Name
      summary: Follow the game as server-sent events
      description: >-
        For `EventSource` or `curl -N`; Swagger UI can't show a stream. A group's game takes a token,
        which `EventSource` can't send, so use `fetch`. The stream ends if you lose the right to read it.
      parameters:
        - $ref: "#/components/parameters/GameId"
        - $ref: "#/components/parameters/After"
        - $ref: "#/components/parameters/LastEventId"
      responses:
        "200":
          description: >-
            Unnamed messages: one at once, and one after each change. `id:` is the version, and `data:`
            is the game with the events since the message before. A comment comes every 15 seconds.
          content:
            text/event-stream:
              schema:
                type: string
                x-message: { $ref: "#/components/schemas/$NameGame" }

  /games/$name/{id}/image.svg:
    get:
      operationId: draw$Name
      summary: Get a picture of the game
      parameters:
        - $ref: "#/components/parameters/GameId"
        - $ref: "#/components/parameters/PictureVersion"
      responses:
        "200": { $ref: "#/components/responses/Picture" }

x-moves:
  hint:
    operationId: hint$Name
    summary: Ask for the best move
    description: >-
      Adds a `hint` event, whose `body` can be posted to its `action`. The game is then no
      longer ranked.
    requestBody: { $ref: "#/components/requestBodies/Nothing" }
  quit:
    operationId: quit$Name
    summary: Give up
    description: >-
      The caller's seat loses at once, even out of turn. A host who has no seat calls the game off,
      unless a local seat is on turn. Then that seat quits. While a game waits for `anyone`, the caller
      only leaves it.
    requestBody: { $ref: "#/components/requestBodies/Nothing" }
  rematch:
    operationId: rematch$Name
    summary: Start the next game of the series
    description: >-
      The new game has the same seats and options, and carries the tally on. Asking again gives 200 and
      the same new game. A game that was called off while it waited for `anyone` has no rematch. The
      seat of a guest whom the host removed is open in it.
    requestBody: { $ref: "#/components/requestBodies/Nothing" }
    responses:
      "201": { $ref: "#/components/responses/New$NameGame" }
  join:
    operationId: join$Name
    summary: Take an open seat
    description: >-
      Someone who is already seated gets the game unchanged.
    security: [{ token: [] }]
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "#/components/schemas/JoinRequest" }
          example: { "invite": "the invite from the maker of the game" }
  start:
    operationId: begin$Name
    summary: Begin with the seats that are filled
    description: >-
      The host or maker can start a waiting game once two seats are filled. The open seats never get a
      turn or a result. Nobody can start a game that is waiting for `anyone`.
    security: [{ token: [] }]
    requestBody: { $ref: "#/components/requestBodies/Nothing" }
  leave:
    operationId: leave$Name
    summary: Open a seat again, or remove a seat from play
    description: >-
      While the game waits, a guest can give up their own seat. The host or maker can remove the guest
      in `seat`, which also replaces `invite` and `joinCode`. A game that is waiting for `anyone` is
      called off when its last player leaves. During play, a host can name any `seat`. That seat
      quits, with `left` at `removed`.
    security: [{ token: [] }]
    requestBody: { $ref: "#/components/requestBodies/Leave" }
  skip:
    operationId: skip$Name
    summary: As the host, pass the turn of the seat on turn
    description: >-
      It costs that seat nothing but the turn. Send `If-Match` to be sure of which seat that is. The reply
      is 409 where the turn can't pass, as in Tic-tac-toe or with one seat.
    security: [{ token: [] }]
    requestBody: { $ref: "#/components/requestBodies/Nothing" }
  cancel:
    operationId: cancel$Name
    summary: As the host, call the game off
    description: >-
      It works whoever is on turn, and no seat that is still playing gets a result. In a rated game, a
      host who has a seat can't skip, remove or cancel once play has begun.
    security: [{ token: [] }]
    requestBody: { $ref: "#/components/requestBodies/Nothing" }

components:
  responses:
    $NameGame:
      description: The game.
      headers:
        ETag: { $ref: "#/components/headers/ETag" }
      content:
        application/json:
          schema: { $ref: "#/components/schemas/$NameGame" }
        text/plain:
          schema: { type: string }
    New$NameGame:
      description: The new game.
      headers:
        ETag: { $ref: "#/components/headers/ETag" }
        Location: { $ref: "#/components/headers/Location" }
      content:
        application/json:
          schema: { $ref: "#/components/schemas/$NameGame" }
        text/plain:
          schema: { type: string }

  schemas:
    $NameGame:
      allOf:
        - $ref: "#/components/schemas/Game"
        - type: object
          required: [game, state, events, options]
          properties:
            game: { type: string, const: $name }
            state: { $ref: "#/components/schemas/$NameState" }
            events: { type: array, items: { $ref: "#/components/schemas/$NameEvent" } }
            options: { $ref: "#/components/schemas/$NameOptions" }
    $NameHistory:
      type: object
      required: [events]
      properties:
        events: { type: array, items: { $ref: "#/components/schemas/$NameEvent" } }
