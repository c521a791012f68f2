x-order: 10
tags:
  - { name: Players, description: "Tokens, scoreboards and leaderboards." }

paths:
  /players:
    post:
      operationId: createPlayer
      summary: Make a player
      x-hourly-limit: players
      description: >-
        Keep the `token`: it is shown this once. In Swagger UI, paste it under Authorize. An
        obscene name is 422 `name-not-allowed`. Where `GET /` says that `registration` is `closed`,
        this is 403 `registration-closed`.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/PlayerRequest" }
            example: { "name": "Ada" }
      responses:
        "201":
          description: The player, with their token.
          headers:
            Location: { $ref: "#/components/headers/Location" }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/NewPlayer" }
      x-refusals: [409]

  /players/{id}:
    get:
      operationId: getPlayer
      summary: Read a player
      parameters:
        - $ref: "#/components/parameters/PlayerId"
      responses:
        "200":
          description: The player.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Player" }

  /me:
    get:
      operationId: getMe
      summary: Read the player of this token
      security: [{ token: [] }]
      responses:
        "200":
          description: The player.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Player" }
    patch:
      operationId: updateMe
      summary: Change my name
      security: [{ token: [] }]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/PlayerUpdateRequest" }
            example: { "name": "Ada L." }
      responses:
        "200":
          description: The player.
          content:
            application/json: { schema: { $ref: "#/components/schemas/Player" } }
      x-refusals: [409, 422]
    delete:
      operationId: deleteMe
      summary: Delete the player of this token
      description: >-
        They leave their groups and quit their unfinished games. Their name, scores and word lists go,
        and so do the names that they gave to local seats.
        A group's last owner is refused with `last-owner`.
      security: [{ token: [] }]
      responses:
        "204":
          description: The player is gone.
      x-refusals: [409]

  /me/games:
    get:
      operationId: listMyGames
      summary: List my games, newest first
      description: Those that I have a seat in, and those that I host.
      security: [{ token: [] }]
      parameters:
        - $ref: "#/components/parameters/OfGame"
        - $ref: "#/components/parameters/WithStatus"
        - name: turn
          in: query
          description: Only the games in which the next move is mine.
          schema: { type: string, enum: [mine] }
        - name: wait
          in: query
          description: With `turn`, the seconds to wait while there is no such game. None by default.
          schema: { type: number, minimum: 0, maximum: 60 }
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: A page of games.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/GamePage" }
            text/plain:
              schema: { type: string }

components:
  parameters:
    OfGame: { name: game, in: query, schema: { $ref: "#/components/schemas/GameName" } }
    WithStatus: { name: status, in: query, schema: { $ref: "#/components/schemas/Status" } }
    PlayerId:
      name: id
      in: path
      required: true
      description: The `id` that making the player gave.
      schema: { type: string }

  schemas:
    PlayerRequest:
      type: object
      additionalProperties: false
      required: [name]
      properties:
        name:
          $ref: "#/components/schemas/Name"
          description: It need not be unique.
    PlayerUpdateRequest:
      type: object
      additionalProperties: false
      properties:
        name: { $ref: "#/components/schemas/Name" }
    NewPlayer:
      type: object
      required: [id, name, token]
      properties:
        id: { type: string }
        name: { type: string }
        token: { type: string, description: "Send it as `Authorization: Bearer TOKEN`." }
    Player:
      type: object
      required: [id, name, createdAt]
      properties:
        id: { type: string }
        name: { type: string }
        createdAt: { type: string, format: date-time }
        managedBy:
          type: string
          description: The id of the group that made this player. Only a managed member has it.
