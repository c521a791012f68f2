x-order: 27
tags:
  - { name: Challenges }
security: [{ token: [] }]

paths:
  /challenges/{id}/puzzles:
    parameters: [{ $ref: "#/components/parameters/ChallengeId" }]
    get:
      operationId: listChallengePuzzles
      summary: List the puzzles, with how each went
      description: >-
        A member sees only those that they have finished. Of a challenge that never ends, owners see 30 days ahead.
      parameters:
        - name: from
          in: query
          description: The first puzzle to list; 1 by default.
          schema: { $ref: "#/components/schemas/PuzzleNumber" }
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/TableFormat"
      responses:
        "200":
          description: A page of puzzles.
          content:
            application/json: { schema: { $ref: "#/components/schemas/ChallengePuzzlePage" } }
            text/plain: { schema: { type: string } }
            text/csv: { schema: { type: string } }

  /challenges/{id}/puzzles/{puzzle}:
    parameters:
      - $ref: "#/components/parameters/ChallengeId"
      - {
          name: puzzle,
          in: path,
          required: true,
          schema: { $ref: "#/components/schemas/PuzzleNumber" },
          example: 2,
        }
    put:
      operationId: setChallengePuzzle
      summary: Set one puzzle
      description: >-
        For owners. A daily puzzle can be set up to a year ahead. Once someone has begun the puzzle,
        this is refused with `puzzle-begun`.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/ChallengePuzzleRequest" }
            example: { "answer": "holly", "clue": "Green at Christmas" }
      responses:
        "200":
          description: The puzzle.
          content:
            application/json: { schema: { $ref: "#/components/schemas/ChallengePuzzle" } }
            text/plain: { schema: { type: string } }
      x-refusals: [409, 422]

  /challenges/{id}/standings:
    parameters: [{ $ref: "#/components/parameters/ChallengeId" }]
    get:
      operationId: getChallengeStandings
      summary: Read the standings
      description: >-
        Lists the members who have finished a puzzle, in order of points. At the `host` pace, the faster
        of two members with equal points comes first.
      parameters:
        - name: puzzle
          in: query
          description: One puzzle alone. The streaks are still those of the whole challenge.
          schema: { $ref: "#/components/schemas/PuzzleNumber" }
        - $ref: "#/components/parameters/WithMe"
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/TableFormat"
      responses:
        "200":
          description: A page of the standings.
          content:
            application/json: { schema: { $ref: "#/components/schemas/ChallengeStandings" } }
            text/plain: { schema: { type: string } }
            text/csv: { schema: { type: string } }

  /challenges/{id}/results:
    parameters: [{ $ref: "#/components/parameters/ChallengeId" }]
    get:
      operationId: listChallengeResults
      summary: List every member's results, by name
      description: >-
        A member sees their own row. A workbook has a sheet of points, and one that says won, lost, late
        or hinted for each puzzle.
      parameters:
        - name: from
          in: query
          description: >-
            The results cover 100 puzzles, starting from this one. If it is left out, they cover the
            latest 100 to have opened. A download then covers every puzzle that has opened.
          schema: { $ref: "#/components/schemas/PuzzleNumber" }
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/WorkbookFormat"
      responses:
        "200":
          description: A page of results.
          content:
            application/json: { schema: { $ref: "#/components/schemas/ChallengeResults" } }
            text/plain: { schema: { type: string } }
            text/csv: { schema: { type: string } }
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema: { type: string, format: binary }

  /challenges/{id}/results/{playerId}:
    parameters:
      - $ref: "#/components/parameters/ChallengeId"
      - $ref: "#/components/parameters/MemberId"
    delete:
      operationId: resetChallengeResult
      summary: Let a member start again
      description: For owners.
      responses:
        "204": { description: Their results are gone. }
      x-refusals: [409]

components:
  schemas:
    ChallengePuzzle:
      allOf:
        - $ref: "#/components/schemas/Entry"
        - type: object
          required: [puzzle, date, played, won, wonByMisses]
          properties:
            puzzle: { type: integer }
            date: { type: [string, "null"], format: date, description: At the daily pace. }
            played: { type: integer }
            won: { type: integer, description: A win after the host has moved on is not counted. }
            wonByMisses:
              {
                type: array,
                items: { type: integer },
                description: "Item n is how many won with n misses.",
              }
    ChallengePuzzlePage:
      type: object
      required: [items, nextCursor]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/ChallengePuzzle" } }
        nextCursor: { $ref: "#/components/schemas/NextCursor" }
    ChallengeStanding:
      allOf:
        - $ref: "#/components/schemas/Progress"
        - type: object
          required: [rank, playerId, name]
          properties:
            rank: { type: integer }
            playerId: { type: string }
            name: { type: string }
    ChallengeStandings:
      type: object
      required: [items, nextCursor]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/ChallengeStanding" } }
        nextCursor: { $ref: "#/components/schemas/NextCursor" }
        me:
          oneOf: [{ $ref: "#/components/schemas/ChallengeStanding" }, { type: "null" }]
          description: With `me=true`, your own row.
    PuzzleResult:
      description: While the game is being played, what isn't known yet is null.
      type: object
      required: [puzzle, gameId, result, points, misses, hints, seconds, late]
      properties:
        puzzle: { type: integer }
        gameId: { type: string }
        result: { $ref: "#/components/schemas/Result" }
        points: { type: integer }
        misses:
          {
            type: [integer, "null"],
            description: "Wrong letters, wrong solutions and wrong words.",
          }
        hints: { type: [integer, "null"] }
        seconds:
          {
            type: [number, "null"],
            description: "From the game's start, or at the host's pace from `next`.",
          }
        late: { type: boolean }
    MemberResult:
      type: object
      required: [playerId, name, externalId, played, won, points, games]
      properties:
        playerId: { type: string }
        name: { type: string }
        externalId: { type: [string, "null"] }
        played: { type: integer }
        won: { type: integer, description: A win after the host has moved on is not counted. }
        points: { type: integer }
        games:
          {
            type: array,
            items: { $ref: "#/components/schemas/PuzzleResult" },
            description: "Those begun, among the puzzles covered.",
          }
    ChallengeResults:
      type: object
      required: [items, nextCursor, from, to]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/MemberResult" } }
        nextCursor: { $ref: "#/components/schemas/NextCursor" }
        from: { type: integer, description: The first puzzle covered. }
        to: { type: integer, description: "The last. With none, it is below `from`." }
