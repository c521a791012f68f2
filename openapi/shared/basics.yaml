components:
  parameters:
    Format:
      name: format
      in: query
      description: "`text` gives a game, a group, a table or a refusal as a console would show it."
      schema: { type: string, enum: [json, text] }
    Locale:
      name: locale
      in: query
      description: The language of the reply's sentences. It overrides `Accept-Language`.
      schema: { $ref: "#/components/schemas/Locale" }
    TableFormat:
      name: format
      in: query
      description: "`text` gives a page as a console would show it, and `csv` all the pages as one download."
      schema: { type: string, enum: [json, text, csv] }
    IdempotencyKey:
      name: Idempotency-Key
      in: header
      description: >-
        Makes a request safe to retry. For 24 hours, the same request with the same key is carried out
        only once. Retrying an action in a game, the start of a game or a challenge's `play` gives the
        game as it stands now, with every event from that request on, and the status of the first reply.
        Any other retry gives the first outcome again. Using the key for a different request gets 422
        `idempotency-key-reused`. With no token, a key for anything but an action in a game needs at
        least 32 characters.
      schema: { type: string, minLength: 1, maxLength: 255 }
    Limit:
      name: limit
      in: query
      description: The size of a page; 20 by default.
      schema: { type: integer, minimum: 1, maximum: 100 }
    Cursor:
      name: cursor
      in: query
      description: The `nextCursor` of the page before.
      schema: { type: string, maxLength: 2000 }

  headers:
    Location:
      description: Where to find it.
      schema: { type: string }

  requestBodies:
    Nothing:
      description: No body is needed.
      required: false
      content:
        application/json:
          schema: { type: object, additionalProperties: false }
          example: {}

  schemas:
    Text:
      description: Text without control characters or unpaired surrogates.
      type: string
      maxLength: 200
      pattern: '^([^\u0000-\u001F\u007F-\u009F\uD800-\uDFFF]|[\uD800-\uDBFF][\uDC00-\uDFFF])*$'
    VisibleText:
      description: Text without control characters, and not blank.
      allOf:
        - $ref: "#/components/schemas/Text"
        - { type: string, pattern: '\S' }
    Name:
      description: >-
        Text with at least one visible character. Spaces, default-ignorable code points and U+2800 don't
        count as visible.
      type: string
      format: visible
      maxLength: 40
      allOf: [{ $ref: "#/components/schemas/Text" }]
    NextCursor:
      description: Null on the last page.
      type: [string, "null"]
    Language:
      description: A language tag, such as `es` or `pt-BR`. It decides which letters are the same.
      type: string
      maxLength: 35
