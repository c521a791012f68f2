x-order: 26
tags:
  - { name: Challenges, description: "Homework, a live race or a daily puzzle, set to a group." }
security: [{ token: [] }]

paths:
  /groups/{id}/challenges:
    parameters: [{ $ref: "#/components/parameters/GroupId" }]
    post:
      operationId: createChallenge
      summary: Set a challenge
      description: >-
        For owners. Each member gets one go at each puzzle. The puzzles are your own, the entries of one of your
        lists, built-in words, or those of another challenge. `name` and `game` are needed, except in a copy.
      x-max-bytes: 1048576
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/ChallengeRequest" }
            examples:
              homework:
                summary: Your own words, at each member's pace
                value:
                  {
                    "name": "Week 1",
                    "game": "hangman",
                    "puzzles":
                      [{ "answer": "comet", "clue": "It has a tail" }, { "answer": "orbit" }],
                  }
              race:
                summary: Five built-in words, one at a time as you say
                value: { "name": "Friday race", "game": "hangman", "count": 5, "pace": "host" }
              daily:
                summary: A word a day, for ever
                value: { "name": "Word of the day", "game": "lingo", "pace": "daily" }
      responses:
        "201":
          description: The new challenge.
          headers:
            Location: { $ref: "#/components/headers/Location" }
          content:
            application/json: { schema: { $ref: "#/components/schemas/NewChallenge" } }
            text/plain: { schema: { type: string } }
      x-refusals: [404]
    get:
      operationId: listChallenges
      summary: List a group's challenges, newest first
      parameters:
        - $ref: "#/components/parameters/WithChallengeStatus"
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: A page of challenges.
          content:
            application/json: { schema: { $ref: "#/components/schemas/ChallengePage" } }
            text/plain: { schema: { type: string } }

  /me/challenges:
    get:
      operationId: listMyChallenges
      summary: List the challenges of all my groups, newest first
      parameters:
        - $ref: "#/components/parameters/WithChallengeStatus"
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: A page of challenges.
          content:
            application/json: { schema: { $ref: "#/components/schemas/ChallengePage" } }
            text/plain: { schema: { type: string } }

  /challenges/{id}:
    parameters: [{ $ref: "#/components/parameters/ChallengeId" }]
    get:
      operationId: getChallenge
      summary: Read a challenge, with my progress
      responses:
        "200":
          description: The challenge.
          content:
            application/json: { schema: { $ref: "#/components/schemas/Challenge" } }
            text/plain: { schema: { type: string } }
    patch:
      operationId: updateChallenge
      summary: Change a challenge's name, times, players or standings
      description: For owners. Once someone has played, a new `opensAt` is refused with `puzzle-begun`.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/ChallengeUpdateRequest" }
            example: { "name": "Week 1, with more time", "closesAt": null }
      responses:
        "200":
          description: The challenge.
          content:
            application/json: { schema: { $ref: "#/components/schemas/Challenge" } }
            text/plain: { schema: { type: string } }
      x-refusals: [409]
    delete:
      operationId: deleteChallenge
      summary: Delete a challenge, with its results
      description: For owners. Its games stay, and can be finished.
      responses:
        "204": { description: The challenge is gone. }
      x-refusals: [409]

  /challenges/{id}/play:
    parameters: [{ $ref: "#/components/parameters/ChallengeId" }]
    post:
      operationId: playChallenge
      summary: Get my game of the puzzle that is due
      description: >-
        It is an ordinary game: play it at `/games/{game}/{id}`. Refused with `challenge-not-open`,
        `challenge-closed` or `challenge-complete`.
      requestBody:
        required: false
        content:
          application/json:
            schema: { $ref: "#/components/schemas/PlayRequest" }
            example: {}
      responses:
        "200":
          description: The game that you have begun.
          headers:
            ETag: { $ref: "#/components/headers/ETag" }
          content:
            application/json: { schema: { $ref: "#/components/schemas/AnyGame" } }
            text/plain: { schema: { type: string } }
        "201":
          description: A new game.
          headers:
            ETag: { $ref: "#/components/headers/ETag" }
            Location: { $ref: "#/components/headers/Location" }
          content:
            application/json: { schema: { $ref: "#/components/schemas/AnyGame" } }
            text/plain: { schema: { type: string } }

  /challenges/{id}/next:
    parameters: [{ $ref: "#/components/parameters/ChallengeId" }]
    post:
      operationId: openNextPuzzle
      summary: Open the next puzzle
      description: >-
        For owners, at the `host` pace. The first call opens puzzle 1, and the call after the last closes the challenge.
      requestBody: { $ref: "#/components/requestBodies/Nothing" }
      responses:
        "200":
          description: The challenge.
          content:
            application/json: { schema: { $ref: "#/components/schemas/Challenge" } }
            text/plain: { schema: { type: string } }

  /challenges/{id}/events:
    parameters: [{ $ref: "#/components/parameters/ChallengeId" }]
    get:
      operationId: followChallenge
      summary: Follow a challenge as server-sent events
      description: >-
        Anyone who has the id can follow it, with `EventSource` or `curl -N`. It holds no names or
        answers. A stream with a token counts against that player's limit. One address may hold 200
        streams without a token. A challenge with `playerIds` can be followed only with the token of
        one of those members, or of an owner.
      security: [{}, { token: [] }]
      responses:
        "200":
          description: "Unnamed messages: one at once, and one on each change, at most twice a second."
          content:
            text/event-stream:
              schema:
                type: string
                x-message: &pulse { $ref: "#/components/schemas/ChallengePulse" }
                # Tools look for references here, and not in an extension.
                contentSchema: *pulse

components:
  parameters:
    ChallengeId:
      name: id
      in: path
      required: true
      description: The `id` that setting the challenge gave.
      schema: { type: string }
    WithChallengeStatus:
      { name: status, in: query, schema: { $ref: "#/components/schemas/ChallengeStatus" } }

  schemas:
    ChallengeStatus: { type: string, enum: [scheduled, open, closed] }
    ChallengeGame: { type: string, enum: [hangman, wheel-of-fortune, lingo] }
    Pace:
      description: >-
        When the puzzles open. With `own`, the default, they all open at once and are played one after
        another. With `daily`, one opens each day from the date of `opensAt`, in the group's time zone.
        With `host`, an owner opens them one at a time.
      type: string
      enum: [own, daily, host]
    PuzzleNumber: { type: integer, minimum: 1, maximum: 999999, description: Counts from 1. }
    ChallengePuzzleRequest:
      type: object
      additionalProperties: false
      required: [answer]
      properties:
        answer: { $ref: "#/components/schemas/Text" }
        category: { $ref: "#/components/schemas/Text" }
        clue: { $ref: "#/components/schemas/Text" }
    ChallengeOptions:
      description: >-
        The game's own options. `category`, `difficulty`, `length` and `vocabulary` narrow a draw. In Lingo each answer sets its
        own length, and built-in ones have 5 letters by default.
      type: object
      properties: &options
        language: { $ref: "#/components/schemas/Language" }
        category: { $ref: "#/components/schemas/VisibleText" }
        difficulty: { type: string, enum: [easy, normal, hard] }
        length: { type: integer, minimum: 1, maximum: 200 }
        anyLength: { type: boolean }
        vocabulary: { $ref: "#/components/schemas/Vocabulary" }
        maxWrongGuesses: { type: integer, minimum: 1, maximum: 25 }
        maxGuesses: { type: integer, minimum: 1, maximum: 12 }
        firstLetter: { type: boolean }
        hardMode: { type: boolean }
        wheel:
          { type: array, minItems: 1, maxItems: 48, items: { $ref: "#/components/schemas/Wedge" } }
    ChallengeOptionsRequest:
      type: object
      additionalProperties: false
      properties: *options
    ChallengeRequest:
      type: object
      additionalProperties: false
      properties:
        name: { $ref: "#/components/schemas/GroupName" }
        game: { $ref: "#/components/schemas/ChallengeGame" }
        copyOf:
          type: string
          maxLength: 200
          description: >-
            A challenge of any group that you own. The new one gets its name, game, options, pace,
            settings and puzzles, but not its dates, `playerIds` or results. Other fields that you give
            win. `game` and whatever chooses puzzles can't be given.
        playerIds:
          type: array
          minItems: 1
          maxItems: 500
          items: { type: string, maxLength: 200 }
          description: >-
            Only these members have the challenge, and the others are not told of it. `showStandings` is
            then false by default.
        puzzles:
          type: array
          minItems: 1
          maxItems: 1000
          items: { $ref: "#/components/schemas/ChallengePuzzleRequest" }
          description: Your own, in order.
        wordListId:
          { type: string, maxLength: 200, description: "One of your lists, in place of `puzzles`." }
        count:
          type: integer
          minimum: 1
          maximum: 1000
          description: >-
            How many puzzles to draw at random. If it is left out, a list gives its first 1,000 entries
            in order, and the built-in words give 10 puzzles. A `daily` challenge with no `count` and no
            `puzzles` never ends.
        options: { $ref: "#/components/schemas/ChallengeOptionsRequest" }
        pace: { $ref: "#/components/schemas/Pace" }
        shuffle:
          { type: boolean, description: "With `own`, each member gets an order of their own." }
        hints:
          { type: boolean, description: "Off by default. The coach knows only the built-in words." }
        showStandings: { type: boolean, description: "If false, only owners see the standings." }
        opensAt: { type: string, format: date-time, description: Now by default. }
        closesAt: { type: string, format: date-time, description: Never by default. }
    ChallengeUpdateRequest:
      type: object
      additionalProperties: false
      properties:
        name: { $ref: "#/components/schemas/GroupName" }
        playerIds:
          type: [array, "null"]
          minItems: 1
          maxItems: 500
          items: { type: string, maxLength: 200 }
          description: >-
            The members who have it, or null for everyone. Naming members turns `showStandings` off, unless
            you give that too. Whoever is taken off keeps their results, hidden until they are put back.
        showStandings: { type: boolean }
        opensAt: { type: [string, "null"], format: date-time, description: Null opens it now. }
        closesAt: { type: [string, "null"], format: date-time, description: Null leaves it open. }
        closed:
          type: boolean
          description: True closes it now, and false takes that back. Neither changes `closesAt`, which still applies.
    PlayRequest:
      type: object
      additionalProperties: false
      properties:
        puzzle:
          {
            $ref: "#/components/schemas/PuzzleNumber",
            description: "At the daily pace, a past day's, which is late.",
          }
    Progress:
      type: object
      required: [played, won, points, currentStreak, bestStreak]
      properties:
        played: { type: integer, description: Finished games. }
        won: { type: integer, description: A win after the host has moved on is not counted. }
        points:
          type: integer
          description: A game that is late or hinted earns none. Any other win earns at least 1.
        currentStreak:
          { type: integer, description: Wins in a row that were neither late nor hinted. }
        bestStreak: { type: integer }
    Challenge:
      type: object
      required:
        [
          id,
          groupId,
          name,
          game,
          options,
          pace,
          shuffle,
          hints,
          playerIds,
          showStandings,
          opensAt,
          closesAt,
          closedAt,
          status,
          version,
          puzzleCount,
          currentPuzzle,
          progress,
          createdAt,
        ]
      properties:
        id: { type: string }
        groupId: { type: string }
        name: { type: string }
        game: { $ref: "#/components/schemas/ChallengeGame" }
        options: { $ref: "#/components/schemas/ChallengeOptions" }
        pace: { $ref: "#/components/schemas/Pace" }
        shuffle: { type: boolean }
        hints: { type: boolean }
        showStandings: { type: boolean }
        playerIds:
          type: [array, "null"]
          items: { type: string }
          description: The members who have it. Null if everyone does, and always null but for owners.
        opensAt: { type: string, format: date-time }
        closesAt: { type: [string, "null"], format: date-time }
        closedAt:
          type: [string, "null"]
          format: date-time
          description: When an owner closed it with `closed`. Null if none has, or it was opened again.
        status: { $ref: "#/components/schemas/ChallengeStatus" }
        version: { type: integer, description: Rises with each change by an owner. }
        puzzleCount: { type: [integer, "null"], description: Null if it never ends. }
        currentPuzzle: { type: [integer, "null"], description: "Today's or the host's." }
        progress: { $ref: "#/components/schemas/Progress", description: Your own. }
        createdAt: { type: string, format: date-time }
    SkippedEntry:
      type: object
      required: [answer, reason]
      properties:
        answer: { type: string }
        reason: { type: string }
    NewChallenge:
      allOf:
        - $ref: "#/components/schemas/Challenge"
        - type: object
          required: [skipped, skippedCount]
          properties:
            skipped:
              {
                type: array,
                items: { $ref: "#/components/schemas/SkippedEntry" },
                description: The first 100 of the list's entries that can't be used.,
              }
            skippedCount: { type: integer }
    ChallengePage:
      type: object
      required: [items, nextCursor]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/Challenge" } }
        nextCursor: { $ref: "#/components/schemas/NextCursor" }
    ChallengeOrigin:
      type: object
      required: [id, puzzle]
      properties:
        id: { type: string }
        puzzle: { type: integer }
    ChallengePulse:
      description: >-
        The counts are for the puzzle that opened last. At the `own` pace they are for the whole
        challenge, and count each member once.
      type: object
      required: [version, status, currentPuzzle, playing, finished]
      properties:
        version: { type: integer }
        status: { $ref: "#/components/schemas/ChallengeStatus" }
        currentPuzzle: { type: [integer, "null"] }
        playing: { type: integer }
        finished: { type: integer }
