# An operation names these by the status of their example, in `x-refusals`.
components:
  headers:
    RetryAfter:
      description: Seconds to wait before trying again.
      schema: { type: integer }

  responses:
    InvalidRequest:
      description: >-
        `invalid-request`: it doesn't fit this document, has an unknown field, or has options that
        conflict.
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
          example:
            type: about:blank
            title: Bad Request
            status: 400
            detail: "letter is required."
            code: invalid-request
        text/plain:
          schema: { type: string }
    Unauthorized:
      description: >-
        `unauthorized`: the token is wrong, or is needed and missing.
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
          example:
            type: about:blank
            title: Unauthorized
            status: 401
            detail: "That token is not known here. POST /players gives a new one."
            code: unauthorized
        text/plain:
          schema: { type: string }
    Forbidden:
      description: >-
        `forbidden`: not seated, not a member, not an owner, or a wrong invite.
        `registration-closed`: the server lets in only those who have a code, and limits its guests.
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
          example:
            type: about:blank
            title: Forbidden
            status: 403
            detail: "You have no seat in this game."
            code: forbidden
        text/plain:
          schema: { type: string }
    NotFound:
      description: >-
        `not-found`: nothing has this id.
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
          example:
            type: about:blank
            title: Not Found
            status: 404
            detail: "No player has this id."
            code: not-found
        text/plain:
          schema: { type: string }
    Conflict:
      description: >-
        Not now: `game-over`, `game-not-over`, `game-not-started`, `game-full`, `not-your-turn`,
        `action-not-allowed`, `last-owner`, `name-taken`, `challenge-not-open`, `challenge-closed`,
        `challenge-complete`, `practice-complete`, `puzzle-begun`, or `conflict` (try again).
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
          example:
            type: about:blank
            title: Conflict
            status: 409
            detail: "This game is over. Post to rematch to play again."
            code: game-over
        text/plain:
          schema: { type: string }
    StaleVersion:
      description: >-
        `stale-version`: the game has changed since the version in `If-Match`.
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
          example:
            type: about:blank
            title: Precondition Failed
            status: 412
            detail: "The game is at version 3 now. Read it again."
            code: stale-version
        text/plain:
          schema: { type: string }
    TooLarge:
      description: >-
        `too-large`: the body is over 16 kB, or over the operation's own `x-max-bytes`, such as a
        word list's 5 MB.
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
          example:
            type: about:blank
            title: Payload Too Large
            status: 413
            detail: "The body may be 16 kB at most."
            code: too-large
        text/plain:
          schema: { type: string }
    UnsupportedFormat:
      description: >-
        `unsupported-format`: the body is compressed, or is neither JSON nor a form.
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
          example:
            type: about:blank
            title: Unsupported Media Type
            status: 415
            detail: "Send the body as JSON, or as a form such as letter=e."
            code: unsupported-format
        text/plain:
          schema: { type: string }
    AgainstTheRules:
      description: >-
        The rules say no, and it costs nothing: `already-guessed`, `not-a-letter`,
        `not-a-consonant`, `not-a-vowel`, `no-consonants-left`, `no-vowels-left`,
        `not-enough-money`, `bad-pick`, `cell-taken`, `off-the-board`, `wrong-length`, `not-a-word`,
        `clue-ignored`, `name-not-allowed`, `unplayable-answer`, `no-matching-word`, `unreadable-list`,
        `limit-reached` or `idempotency-key-reused`.
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
          example:
            type: about:blank
            title: Unprocessable Entity
            status: 422
            detail: "You already guessed E, try again."
            code: already-guessed
        text/plain:
          schema: { type: string }
    RateLimited:
      description: >-
        `rate-limited`: too many requests, players, members, wrong codes, uploads or streams. The detail says whose limit it is.
      headers:
        Retry-After: { $ref: "#/components/headers/RetryAfter" }
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
          example:
            type: about:blank
            title: Too Many Requests
            status: 429
            detail: "A player may make 6000 requests a minute."
            code: rate-limited
        text/plain:
          schema: { type: string }
    Unavailable:
      description: >-
        `unavailable`: the database doesn't answer, or the server has no room for another stream.
      headers:
        Retry-After: { $ref: "#/components/headers/RetryAfter" }
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
          example:
            type: about:blank
            title: Service Unavailable
            status: 503
            detail: "The database is not answering. Try again shortly."
            code: unavailable
        text/plain:
          schema: { type: string }

  schemas:
    FieldError:
      type: object
      required: [path, message]
      properties:
        path: { type: string, description: "Where in the request, such as `/body/letter`." }
        message: { type: string }
    Problem:
      description: A refusal (RFC 9457). Nothing has changed.
      type: object
      required: [type, title, status, detail, code]
      properties:
        type: { type: string }
        title: { type: string }
        status: { type: integer }
        detail: { type: string, description: "What is wrong, in words for a person." }
        code:
          type: string
          description: "What is wrong, for a program. `RefusalCode` lists today's codes, and more may be added."
        errors:
          type: array
          items: { $ref: "#/components/schemas/FieldError" }
          description: "Every bad field, up to 1,000."
        rows: { $ref: "#/components/schemas/Rows" }
        doubts:
          type: array
          items: { $ref: "#/components/schemas/Doubt" }
          description: With `rows`, in an `unreadable-list`.
