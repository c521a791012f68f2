x-order: 20
tags:
  - { name: Players }

paths:
  /players/{id}/scoreboard:
    get:
      operationId: getScoreboard
      summary: Read a player's scoreboard
      parameters:
        - $ref: "#/components/parameters/PlayerId"
      responses:
        "200":
          description: Every game, played or not.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Scoreboard" }
            text/plain:
              schema: { type: string }

  /leaderboards/{game}:
    get:
      operationId: getLeaderboard
      summary: Read a game's leaderboard
      description: >-
        Everyone with a ranked result in the period, by points. Equal points share a rank.
      parameters:
        - name: game
          in: path
          required: true
          schema: { $ref: "#/components/schemas/GameName" }
          example: hangman
        - name: period
          in: query
          description: All time (the default), this ISO week or today, in UTC or the group's time zone.
          schema: { type: string, enum: [all, week, day] }
        - $ref: "#/components/parameters/InGroup"
        - $ref: "#/components/parameters/WithMe"
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/TableFormat"
      responses:
        "200":
          description: A page of the leaderboard.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Leaderboard" }
            text/csv:
              schema: { type: string }
            text/plain:
              schema: { type: string }

  /ratings/{game}:
    get:
      operationId: getRatings
      summary: Read a game's ratings
      description: >-
        Everyone who has finished a rated game, by `rating` less twice `deviation`. A group has ratings
        of its own.
      parameters:
        - name: game
          in: path
          required: true
          schema: { $ref: "#/components/schemas/GameName" }
          example: tic-tac-toe
        - $ref: "#/components/parameters/InGroup"
        - $ref: "#/components/parameters/WithMe"
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/TableFormat"
      responses:
        "200":
          description: A page of the ratings.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Ratings" }
            text/csv:
              schema: { type: string }
            text/plain:
              schema: { type: string }

components:
  parameters:
    InGroup:
      name: groupId
      in: query
      description: One of your groups, for its board in place of the server's.
      schema: { type: string, maxLength: 200 }
    WithMe:
      name: me
      in: query
      description: With a token, adds `me`, which is your row wherever it ranks.
      schema: { type: boolean }

  schemas:
    Played:
      allOf:
        - $ref: "#/components/schemas/Tally"
        - type: object
          required: [played]
          properties:
            played: { type: integer }
    GameScore:
      allOf:
        - $ref: "#/components/schemas/Played"
        - type: object
          required: [points, currentStreak, bestStreak]
          properties:
            points: { type: integer, description: From ranked games. }
            currentStreak: { type: integer, description: Ranked wins in a row. }
            bestStreak: { type: integer }
    Scoreboard:
      type: object
      required: [total, games]
      properties:
        total: { $ref: "#/components/schemas/Played" }
        games:
          type: object
          additionalProperties: { $ref: "#/components/schemas/GameScore" }
          description: By the name of the game.
    Ranking:
      allOf:
        - $ref: "#/components/schemas/Played"
        - type: object
          required: [rank, playerId, name, points]
          properties:
            rank: { type: integer }
            playerId: { type: string }
            name: { type: string }
            points: { type: integer }
    Leaderboard:
      type: object
      required: [items, nextCursor]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/Ranking" } }
        nextCursor: { $ref: "#/components/schemas/NextCursor" }
        me:
          oneOf: [{ $ref: "#/components/schemas/Ranking" }, { type: "null" }]
          description: With `me=true`, your own row.
    Rating:
      type: object
      required: [rank, playerId, name, rating, deviation, played]
      properties:
        rank: { type: integer }
        playerId: { type: string }
        name: { type: string }
        rating: { type: integer, description: Starts at 1500. }
        deviation: { type: integer, description: How unsure the rating is. It starts at 500. }
        played: { type: integer, description: Rated games. }
    Ratings:
      type: object
      required: [items, nextCursor]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/Rating" } }
        nextCursor: { $ref: "#/components/schemas/NextCursor" }
        me:
          oneOf: [{ $ref: "#/components/schemas/Rating" }, { type: "null" }]
          description: With `me=true`, your own row.
