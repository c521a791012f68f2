x-order: 70
tags:
  - { name: Word lists, description: Play the word games with your own words. }

paths:
  /word-lists:
    post:
      operationId: createWordList
      summary: Upload a word list
      x-max-bytes: 5242880
      x-hourly-limit: uploads
      description: >-
        The body is the file that you already have: lines, CSV, TSV or JSON, in any usual
        encoding, up to 5 MB. It is sent as it is under any content type, or as the `file` of a
        multipart form, whose other fields may hold the parameters below. The report says how it
        was read.
      security: [{ token: [] }]
      parameters:
        - name: name
          in: query
          description: By default, the name of the uploaded file.
          schema: { $ref: "#/components/schemas/ListName" }
          example: Week 12
        - name: language
          in: query
          schema: { $ref: "#/components/schemas/Language" }
        - name: columns
          in: query
          description: Names each column `answer`, `category`, `clue` or `-`, as in `category,answer,-`.
          schema: { type: string, maxLength: 200 }
        - name: separator
          in: query
          description: One character, or `comma`, `semicolon`, `tab`, `bar`, `dash`, `space` or `none`.
          schema: { type: string, maxLength: 20 }
        - name: header
          in: query
          description: Whether the first row names the columns.
          schema: { type: boolean }
      requestBody:
        required: true
        # A multipart form works too, but listed beside these it breaks generated clients.
        content:
          text/plain:
            schema: { type: string }
            example: |
              word,category,clue
              comet,Space,Ice and dust with a tail
              orbit,Space,A path around a planet
              monsoon,Weather,A season of heavy rain
          application/octet-stream:
            schema: { type: string, format: binary }
      responses:
        "201":
          description: The list, and how the file was read.
          headers:
            Location: { $ref: "#/components/headers/Location" }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ImportReport" }
      x-refusals: [409, 422]

  /word-lists/{id}:
    get:
      operationId: getWordList
      summary: Read a word list
      description: >-
        Anyone with a list's id may play from it, as the option `wordListId`.
      parameters:
        - $ref: "#/components/parameters/WordListId"
      responses:
        "200":
          description: The list, without its entries.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/WordList" }
    delete:
      operationId: deleteWordList
      summary: Delete my word list
      description: >-
        Its running games stay playable.
      security: [{ token: [] }]
      parameters:
        - $ref: "#/components/parameters/WordListId"
      responses:
        "204":
          description: The list is gone.
      x-refusals: [403, 409]

  /word-lists/{id}/entries:
    get:
      operationId: listWordListEntries
      summary: List the entries of my word list
      security: [{ token: [] }]
      parameters:
        - $ref: "#/components/parameters/WordListId"
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: A page of entries, in the file's order.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/EntryPage" }
      x-refusals: [403]

  /me/word-lists:
    get:
      operationId: listMyWordLists
      summary: List my word lists, newest first
      security: [{ token: [] }]
      parameters:
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: A page of lists.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/WordListPage" }

  /dictionary:
    get:
      operationId: getDictionary
      summary: List the built-in words that Lingo accepts
      parameters:
        - name: length
          in: query
          description: Every length from 4 to 8, if left out.
          schema: { type: integer, minimum: 4, maximum: 8 }
          example: 4
      responses:
        "200":
          description: A word a line, in upper case.
          content:
            text/plain:
              schema: { type: string }

components:
  parameters:
    WordListId:
      name: id
      in: path
      required: true
      description: The `id` that uploading the list gave.
      schema: { type: string }

  schemas:
    ListName:
      description: As `Name`, but longer.
      type: string
      format: visible
      maxLength: 100
      allOf: [{ $ref: "#/components/schemas/Text" }]
    WordList:
      type: object
      required: [id, name, language, count, categories]
      properties:
        id: { type: string }
        name: { type: string }
        language: { type: [string, "null"] }
        count: { type: integer }
        categories: { type: array, items: { type: string } }
    WordListPage:
      type: object
      required: [items, nextCursor]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/WordList" } }
        nextCursor: { type: [string, "null"], description: Null on the last page. }
    SkippedLine:
      type: object
      required: [line, text, reason]
      properties:
        line: { type: integer }
        text: { type: string }
        reason: { type: string }
    Reading:
      type: object
      required: [encoding, separator, columns]
      properties:
        encoding: { type: string }
        separator:
          type: [string, "null"]
          description: "Null for an entry a line, and for JSON."
        columns: { type: array, items: { type: string, enum: [answer, category, clue, "-"] } }
    ImportReport:
      allOf:
        - $ref: "#/components/schemas/WordList"
        - type: object
          required: [duplicates, skippedCount, skipped, warnings, readAs]
          properties:
            duplicates: { type: integer }
            skippedCount: { type: integer }
            skipped:
              type: array
              items: { $ref: "#/components/schemas/SkippedLine" }
              description: The first 100.
            warnings:
              type: array
              items: { type: string }
              description: What was doubtful about the reading.
            readAs: { $ref: "#/components/schemas/Reading" }
    Entry:
      type: object
      required: [answer, category, clue]
      properties:
        answer: { type: string }
        category: { type: [string, "null"] }
        clue: { type: [string, "null"] }
    EntryPage:
      type: object
      required: [items, nextCursor]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/Entry" } }
        nextCursor: { type: [string, "null"], description: Null on the last page. }
