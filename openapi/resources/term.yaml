x-order: 28
tags:
  - {
      name: Term,
      description: "A group's marks and words across all of its challenges, and practice.",
    }
security: [{ token: [] }]

paths:
  /groups/{id}/gradebook:
    parameters: [{ $ref: "#/components/parameters/GroupId" }]
    get:
      operationId: getGradebook
      summary: Read every member's marks, by name
      description: >-
        A member sees their own row, and only the challenges that were set for them. A page covers the
        latest 100 challenges that have opened in the range, and a download covers all of them. A
        download has each challenge's `percent` under its name.
      parameters:
        - name: since
          in: query
          description: >-
            Only challenges that opened at this time or later. A date such as `2027-01-04` means the
            start of that day in the group's time zone.
          schema: { type: string, maxLength: 40 }
        - name: until
          in: query
          description: Only challenges that opened at this time or earlier. A date means the end of that day.
          schema: { type: string, maxLength: 40 }
        - $ref: "#/components/parameters/OfMember"
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/WorkbookFormat"
      responses:
        "200":
          description: A page of the gradebook.
          content:
            application/json: { schema: { $ref: "#/components/schemas/Gradebook" } }
            text/plain: { schema: { type: string } }
            text/csv: { schema: { type: string } }
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema: { type: string, format: binary }

  /groups/{id}/words:
    parameters: [{ $ref: "#/components/parameters/GroupId" }]
    get:
      operationId: listGroupWords
      summary: List the words met, weakest first
      description: >-
        These are the answers of finished games, in the group's challenges and in practice. A member
        gets their own, and so does an owner who gives a `playerId`. Otherwise an owner gets the whole
        group's, with how many members have each status.
      parameters:
        - $ref: "#/components/parameters/OfMember"
        - name: status
          in: query
          description: Only words with this status. For the whole group, those that anyone has it for.
          schema: { $ref: "#/components/schemas/WordStatus" }
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/TableFormat"
      responses:
        "200":
          description: A page of words.
          content:
            application/json: { schema: { $ref: "#/components/schemas/WordPage" } }
            text/plain: { schema: { type: string } }
            text/csv: { schema: { type: string } }

  /groups/{id}/practice:
    parameters: [{ $ref: "#/components/parameters/GroupId" }]
    post:
      operationId: startPractice
      summary: Get a game of my weakest word
      description: >-
        The `weak` words come first, longest unplayed first, and then the `learning` ones that were not
        played today. Words that the game can't play are skipped. When none is left, this is refused
        with `practice-complete`. The game has no hints and no rematch, and changes no score.
      requestBody:
        required: false
        content:
          application/json:
            schema: { $ref: "#/components/schemas/PracticeRequest" }
            example: { "game": "hangman" }
      responses:
        "200":
          description: The game of practice that you have begun, of whichever kind.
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

components:
  parameters:
    OfMember:
      name: playerId
      in: query
      description: Only this member. Anyone but an owner may name only themselves.
      schema: { type: string, maxLength: 200 }
    WorkbookFormat:
      name: format
      in: query
      description: >-
        `text` gives a page as a console would show it. `csv` and `xlsx` give all the pages as one
        download, and `xlsx` opens rightly in any country's Excel.
      schema: { type: string, enum: [json, text, csv, xlsx] }

  schemas:
    GradedChallenge:
      type: object
      required: [id, name, game, pace, opensAt, closesAt, puzzleCount]
      properties:
        id: { type: string }
        name: { type: string }
        game: { $ref: "#/components/schemas/ChallengeGame" }
        pace: { $ref: "#/components/schemas/Pace" }
        opensAt: { type: string, format: date-time }
        closesAt: { type: [string, "null"], format: date-time }
        puzzleCount: { type: [integer, "null"], description: Null if it never ends. }
    ChallengeMark:
      type: object
      required: [challengeId, played, won, late, points, percent, pending]
      properties:
        challengeId: { type: string }
        played: { type: integer, description: Finished games. }
        won: { type: integer, description: A win after the host has moved on is not counted. }
        late: { type: integer, description: Finished games that were late. }
        points: { type: integer }
        percent:
          type: integer
          description: The wins that were neither late nor hinted, of the puzzles that have opened.
        pending:
          type: boolean
          description: >-
            Whether it is too soon to judge by, because the challenge is still open and the member hasn't
            finished it. A daily challenge's mark is pending only on its first day, and that of a race that
            never began always is.
    GradebookRow:
      type: object
      required: [playerId, name, externalId, moved, marks]
      properties:
        playerId: { type: string }
        name: { type: string }
        externalId: { type: [string, "null"] }
        moved: { type: boolean, description: Whether they have been moved to another group. }
        marks:
          description: >-
            In the order of `challenges`. There is none for a challenge that wasn't set for this member,
            or that opened after they were moved.
          type: array
          items: { $ref: "#/components/schemas/ChallengeMark" }
    Gradebook:
      type: object
      required: [challenges, items, nextCursor]
      properties:
        challenges:
          description: Oldest first.
          type: array
          items: { $ref: "#/components/schemas/GradedChallenge" }
        items: { type: array, items: { $ref: "#/components/schemas/GradebookRow" } }
        nextCursor: { $ref: "#/components/schemas/NextCursor" }
    WordStatus:
      description: >-
        A game is clean when it is won with no hint and at most two misses. A word is `weak` if its last
        game was not clean, and `learning` if it was. It is `known` once it has been clean on two
        different days, in the group's time zone, since the last game that was not.
      type: string
      enum: [weak, learning, known]
    MemberWord:
      type: object
      required: [answer, clue, language, status, played, won, lastPlayedAt]
      properties:
        answer: { type: string }
        clue: { type: [string, "null"], description: The latest that it had. }
        language: { type: string }
        status: { $ref: "#/components/schemas/WordStatus" }
        played: { type: integer }
        won: { type: integer }
        lastPlayedAt: { type: string, format: date-time }
    GroupWord:
      description: A word, with how many members have each status for it.
      type: object
      required: [answer, clue, language, weak, learning, known]
      properties:
        answer: { type: string }
        clue: { type: [string, "null"] }
        language: { type: string }
        weak: { type: integer }
        learning: { type: integer }
        known: { type: integer }
    WordPage:
      type: object
      required: [items, nextCursor]
      properties:
        items:
          type: array
          items:
            oneOf:
              - $ref: "#/components/schemas/MemberWord"
              - $ref: "#/components/schemas/GroupWord"
        nextCursor: { $ref: "#/components/schemas/NextCursor" }
    PracticeRequest:
      type: object
      additionalProperties: false
      properties:
        game: { $ref: "#/components/schemas/ChallengeGame", description: "`hangman` by default." }
