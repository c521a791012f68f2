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
        The body is the file that you already have: lines, CSV, TSV, JSON, `.xlsx` or `.docx`,
        up to 5 MB. It is sent as it is under any content type, or as the `file` of a multipart
        form, whose other fields may hold the parameters below. A `charset` in the content type
        names the code page of a file that is not Unicode. The report says how it was read.
      security: [{ token: [] }]
      parameters:
        - $ref: "#/components/parameters/ListName"
        - $ref: "#/components/parameters/ListLanguage"
        - $ref: "#/components/parameters/ListColumns"
        - $ref: "#/components/parameters/ListSeparator"
        - $ref: "#/components/parameters/ListHeader"
        - $ref: "#/components/parameters/ListSheet"
        - $ref: "#/components/parameters/ListEncoding"
      requestBody: &file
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

  /word-lists/preview:
    post:
      operationId: previewWordList
      summary: See how a file would be read
      x-max-bytes: 5242880
      x-hourly-limit: uploads
      description: As an upload, but nothing is stored.
      security: [{ token: [] }]
      parameters:
        - name: sampleSize
          in: query
          description: How many entries `sample` holds at most. 20 by default.
          schema: { type: integer, minimum: 1, maximum: 2000 }
        - $ref: "#/components/parameters/ListName"
        - $ref: "#/components/parameters/ListLanguage"
        - $ref: "#/components/parameters/ListColumns"
        - $ref: "#/components/parameters/ListSeparator"
        - $ref: "#/components/parameters/ListHeader"
        - $ref: "#/components/parameters/ListSheet"
        - $ref: "#/components/parameters/ListEncoding"
      requestBody: *file
      responses:
        "200":
          description: The report that an upload would give, without `id` and `createdAt`.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ImportPreview" }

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
    put:
      operationId: replaceWordList
      summary: Replace the entries of my word list
      x-max-bytes: 5242880
      x-hourly-limit: uploads
      description: >-
        The body is a file, as in an upload, or the JSON or CSV that `entries` gave. The list keeps
        its name and language unless others are sent. Running games keep the entries that they began
        with, and a rematch takes the new ones.
      security: [{ token: [] }]
      parameters:
        - $ref: "#/components/parameters/WordListId"
        - $ref: "#/components/parameters/ListName"
        - $ref: "#/components/parameters/ListLanguage"
        - $ref: "#/components/parameters/ListColumns"
        - $ref: "#/components/parameters/ListSeparator"
        - $ref: "#/components/parameters/ListHeader"
        - $ref: "#/components/parameters/ListSheet"
        - $ref: "#/components/parameters/ListEncoding"
      requestBody: *file
      responses:
        "200":
          description: The list, and how the file was read.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ImportReport" }
      x-refusals: [403, 409, 422]
    patch:
      operationId: updateWordList
      summary: Change the name or the language of my word list
      description: >-
        A new language counts as an upload. Running games and challenges keep the language that they
        began with. It is refused if the old language has lost a letter that the new one needs, as
        English stores Turkish `i` and `ı` alike. Then `PUT` the file again, with `language`.
      security: [{ token: [] }]
      parameters:
        - $ref: "#/components/parameters/WordListId"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/WordListChangeRequest" }
            example: { name: Week 13 }
      responses:
        "200":
          description: The list.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/WordList" }
      x-refusals: [403, 409]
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
        - $ref: "#/components/parameters/TableFormat"
      responses:
        "200":
          description: A page of entries, in the file's order.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/EntryPage" }
            text/csv:
              schema: { type: string }
            text/plain:
              schema: { type: string }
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
        - name: language
          in: query
          description: One that has built-in words; `en` if left out.
          schema: { $ref: "#/components/schemas/Language" }
      responses:
        "200":
          description: >-
            A word a line, in upper case. Of words that differ only in accents that the language
            ignores, one is listed.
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
    ListName:
      name: name
      in: query
      description: For a new list, by default the name of the uploaded file.
      schema: { $ref: "#/components/schemas/ListName" }
      example: Week 12
    ListLanguage:
      name: language
      in: query
      description: A tag such as `es`, or a name such as `Spanish`.
      schema: { $ref: "#/components/schemas/Language" }
    ListColumns:
      name: columns
      in: query
      description: >-
        Names each column `answer`, `category`, `clue` or `-`, as in `category,answer,-`. With `all`,
        every cell is an answer. Several columns may be `answer`.
      schema: { type: string, maxLength: 500 }
    ListSeparator:
      name: separator
      in: query
      description: Up to 8 characters, or `comma`, `semicolon`, `tab`, `bar`, `dash`, `space` or `none`.
      schema: { type: string, maxLength: 20 }
    ListHeader:
      name: header
      in: query
      description: Whether the first row names the columns.
      schema: { type: boolean }
    ListSheet:
      name: sheet
      in: query
      description: The name of a workbook's sheet. By default, the first with entries.
      schema: { type: string, maxLength: 200 }
    ListEncoding:
      name: encoding
      in: query
      description: How a text is encoded, such as `utf-8` or `windows-1251`. By default, it is detected.
      schema: { type: string, maxLength: 40 }

  schemas:
    ListName:
      description: As `Name`, but longer.
      type: string
      format: visible
      maxLength: 100
      allOf: [{ $ref: "#/components/schemas/Text" }]
    WordList:
      type: object
      required: [id, name, language, count, categories, playable, createdAt]
      properties:
        id: { type: string }
        name: { type: string }
        language: { type: [string, "null"] }
        count: { type: integer }
        categories: { type: array, items: { type: string } }
        playable: { $ref: "#/components/schemas/Playable" }
        createdAt: { type: string, format: date-time }
    Playable:
      description: For each word game, how many entries it can use. Lingo's are those of 4 to 8 letters.
      type: object
      additionalProperties: { type: integer }
      examples: [{ hangman: 3, wheel-of-fortune: 3, lingo: 2 }]
    WordListChangeRequest:
      type: object
      additionalProperties: false
      properties:
        name: { $ref: "#/components/schemas/ListName" }
        language:
          $ref: "#/components/schemas/Language"
          description: A tag such as `es`, or a name such as `Spanish`.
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
        encoding:
          { type: string, description: "`xlsx` for a workbook, and `docx` for a Word document." }
        separator:
          type: [string, "null"]
          description: "Null for an entry a line, and for JSON."
        columns: { type: array, items: { type: string, enum: [answer, category, clue, "-"] } }
    Doubt:
      type: object
      required: [code, message, retry]
      properties:
        code: { type: string, description: "Such as `column-order`. New codes may be added." }
        message: { type: string, description: For whoever chose the file. }
        retry:
          description: >-
            The query parameters that give the other likely reading of the file. They replace all of
            yours except `name`.
          type: [object, "null"]
          additionalProperties: { type: string }
    Rows:
      description: The first 5 rows as cells, before columns were chosen.
      type: array
      items: { type: array, items: { type: string } }
    ImportPreview:
      type: object
      required:
        [
          name,
          language,
          count,
          categories,
          playable,
          sample,
          duplicates,
          skippedCount,
          skipped,
          warnings,
          readAs,
          rows,
          doubts,
        ]
      properties:
        name: { type: string }
        language: { type: [string, "null"] }
        count: { type: integer }
        categories: { type: array, items: { type: string } }
        playable: { $ref: "#/components/schemas/Playable" }
        sample:
          type: array
          items: { $ref: "#/components/schemas/Entry" }
          description: The first 20 entries, or as many as a preview's `sampleSize` asks for.
        duplicates: { type: integer }
        skippedCount: { type: integer }
        skipped:
          type: array
          items: { $ref: "#/components/schemas/SkippedLine" }
          description: The first 100.
        warnings:
          type: array
          items: { type: string }
          description: The doubts in words, with the parameters that settle them.
        readAs: { $ref: "#/components/schemas/Reading" }
        rows: { $ref: "#/components/schemas/Rows" }
        doubts: { type: array, items: { $ref: "#/components/schemas/Doubt" } }
    ImportReport:
      allOf:
        - $ref: "#/components/schemas/WordList"
        - $ref: "#/components/schemas/ImportPreview"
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
