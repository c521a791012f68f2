# Built from the files in openapi/ by `npm run generate`. Edit those.
openapi: 3.1.0
info:
  title: Parlor
  version: 1.0.0
  summary: A REST back end for classic turn-based games.
  description: >
    **To play:** open *Start a game of Hangman* and press *Execute*. Then open *Guess a letter*,

    which takes the reply's `id`. Every reply is the whole game, and its `actions` are what you can
    do next.


    <details><summary>Scores, classes, and how to send a request</summary>


    **To keep score:** *Make a player*, and paste the `token` under *Authorize*. A game made with a

    token is played only by its seated players. A game made without one is played by whoever has

    its id. Anyone with the id may read either.


    **To run a class or a community:** *Make a group*, add its members, and set them a challenge.


    **Bodies** are JSON, under any content type. Forms such as `letter=e` work too, and a repeated

    key makes an array. `null` for an optional field is the same as leaving it out, except in a

    PATCH, where it clears the field. HEAD works wherever GET does, and a method that a path doesn't

    have is refused with 405 `method-not-allowed`.


    **Sentences** are in the language that `locale` or `Accept-Language` asks for, or else in
    English.

    Field names, codes and enums never change.


    **The API grows by addition.** Ignore fields, actions, events and codes that you don't know.


    </details>
  license:
    name: MIT
    identifier: MIT
servers:
  - url: /
security:
  - {}
  - token: []
  - token: []
    actingFor: []
tags:
  - name: Hangman
    description: Find the word before the guesses run out.
  - name: Wheel of Fortune
    description: Spin, call consonants, buy vowels and solve.
  - name: Tic-tac-toe
    description: Three in a row, against the computer or a friend.
  - name: Lingo
    description: Find the word from the marks on your guesses.
  - name: Players
    description: Tokens, scoreboards and leaderboards.
  - name: Signing in
    description: One player on any number of devices.
  - name: Groups
    description: A class or a community, with its own members and leaderboards.
  - name: Challenges
    description: Homework, a live race or a daily puzzle, set to a group.
  - name: Term
    description: A group's marks and words across all of its challenges, and practice.
  - name: Word lists
    description: Play the word games with your own words.
  - name: Server
    description: What is here, and whether it is well.
paths:
  /games/hangman:
    post:
      operationId: startHangman
      tags:
        - Hangman
      summary: Start a game of Hangman
      description: >-
        Every option may be left out, and so may the body. Copy the reply's `id` into the calls
        below. A player who asks again for a `daily` puzzle gets 200 and the same game. Asking for
        `anyone` gives 200 and the game that was waiting, if one was.
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Locale"
      requestBody:
        required: false
        content:
          application/json:
            schema: { $ref: "#/components/schemas/HangmanRequest" }
            examples:
              plain:
                summary: A word that the server picks
                value: {}
              themed:
                summary: A word from a category, with a clue
                value:
                  category: Animals
              learner:
                summary: A Spanish word that a beginner knows
                value:
                  language: es
                  vocabulary: basic
              set:
                summary: Your own word, for a friend
                value:
                  answer: mellow
                  clue: Soft and easygoing
              contest:
                summary: Three rounds against the computer
                value:
                  opponents:
                    - computer
                  rounds: 3
              evil:
                summary: The word dodges your guesses
                value:
                  evil: true
                  length: 6
                  maxWrongGuesses: 12
      responses:
        "200": { $ref: "#/components/responses/HangmanGame" }
        "201": { $ref: "#/components/responses/NewHangmanGame" }
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedFormat" }
        "422": { $ref: "#/components/responses/AgainstTheRules" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /games/hangman/{id}/guess:
    post:
      operationId: guessHangmanLetter
      tags:
        - Hangman
      summary: Guess a letter
      description: >-
        A miss costs a guess, and passes the turn if there are other seats. `already-guessed` and
        `not-a-letter` cost nothing.
      parameters:
        - $ref: "#/components/parameters/GameId"
        - $ref: "#/components/parameters/IfMatch"
        - $ref: "#/components/parameters/IdempotencyKey"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Locale"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/LetterMove" }
            example:
              letter: e
      responses:
        "200": { $ref: "#/components/responses/HangmanGame" }
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "412": { $ref: "#/components/responses/StaleVersion" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedFormat" }
        "422": { $ref: "#/components/responses/AgainstTheRules" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /games/hangman/{id}/solve:
    post:
      operationId: solveHangman
      tags:
        - Hangman
      summary: Guess the whole answer
      description: >-
        A wrong answer costs a guess, as a miss does. Case, spacing and punctuation do not matter. A
        repeat (`already-guessed`) and one with no letter (`not-a-word`) cost nothing.
      parameters:
        - $ref: "#/components/parameters/GameId"
        - $ref: "#/components/parameters/IfMatch"
        - $ref: "#/components/parameters/IdempotencyKey"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Locale"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/SolveMove" }
            example:
              answer: mellow
      responses:
        "200": { $ref: "#/components/responses/HangmanGame" }
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "412": { $ref: "#/components/responses/StaleVersion" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedFormat" }
        "422": { $ref: "#/components/responses/AgainstTheRules" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /games/hangman/{id}/hint:
    post:
      operationId: hintHangman
      tags:
        - Hangman
      summary: Ask for the best move
      description: >-
        Adds a `hint` event, whose `body` can be posted to its `action`. The game is then no longer
        ranked.
      parameters:
        - $ref: "#/components/parameters/GameId"
        - $ref: "#/components/parameters/IfMatch"
        - $ref: "#/components/parameters/IdempotencyKey"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Locale"
      requestBody: { $ref: "#/components/requestBodies/Nothing" }
      responses:
        "200": { $ref: "#/components/responses/HangmanGame" }
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "412": { $ref: "#/components/responses/StaleVersion" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedFormat" }
        "422": { $ref: "#/components/responses/AgainstTheRules" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /games/hangman/{id}/quit:
    post:
      operationId: quitHangman
      tags:
        - Hangman
      summary: Give up
      description: >-
        The caller's seat loses at once, even out of turn. A host who has no seat calls the game
        off, unless a local seat is on turn. Then that seat quits. While a game waits for `anyone`,
        the caller only leaves it.
      parameters:
        - $ref: "#/components/parameters/GameId"
        - $ref: "#/components/parameters/IfMatch"
        - $ref: "#/components/parameters/IdempotencyKey"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Locale"
      requestBody: { $ref: "#/components/requestBodies/Nothing" }
      responses:
        "200": { $ref: "#/components/responses/HangmanGame" }
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "412": { $ref: "#/components/responses/StaleVersion" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedFormat" }
        "422": { $ref: "#/components/responses/AgainstTheRules" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /games/hangman/{id}/rematch:
    post:
      operationId: rematchHangman
      tags:
        - Hangman
      summary: Start the next game of the series
      description: >-
        The new game has the same seats and options, and carries the tally on. Asking again gives
        200 and the same new game. A game that was called off while it waited for `anyone` has no
        rematch. The seat of a guest whom the host removed is open in it.
      parameters:
        - $ref: "#/components/parameters/GameId"
        - $ref: "#/components/parameters/IfMatch"
        - $ref: "#/components/parameters/IdempotencyKey"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Locale"
      requestBody: { $ref: "#/components/requestBodies/Rematch" }
      responses:
        "200": { $ref: "#/components/responses/HangmanGame" }
        "201": { $ref: "#/components/responses/NewHangmanGame" }
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "412": { $ref: "#/components/responses/StaleVersion" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedFormat" }
        "422": { $ref: "#/components/responses/AgainstTheRules" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /games/hangman/{id}/join:
    post:
      operationId: joinHangman
      tags:
        - Hangman
      summary: Take an open seat
      description: Someone who is already seated gets the game unchanged.
      security:
        - token: []
        - token: []
          actingFor: []
      parameters:
        - $ref: "#/components/parameters/GameId"
        - $ref: "#/components/parameters/IfMatch"
        - $ref: "#/components/parameters/IdempotencyKey"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Locale"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/JoinRequest" }
            example:
              invite: the invite from the maker of the game
      responses:
        "200": { $ref: "#/components/responses/HangmanGame" }
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "412": { $ref: "#/components/responses/StaleVersion" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedFormat" }
        "422": { $ref: "#/components/responses/AgainstTheRules" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /games/hangman/{id}/start:
    post:
      operationId: beginHangman
      tags:
        - Hangman
      summary: Begin with the seats that are filled
      description: >-
        The host or maker can start a waiting game once two seats are filled. The open seats never
        get a turn or a result. Nobody can start a game that is waiting for `anyone`.
      security:
        - token: []
        - token: []
          actingFor: []
      parameters:
        - $ref: "#/components/parameters/GameId"
        - $ref: "#/components/parameters/IfMatch"
        - $ref: "#/components/parameters/IdempotencyKey"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Locale"
      requestBody: { $ref: "#/components/requestBodies/Nothing" }
      responses:
        "200": { $ref: "#/components/responses/HangmanGame" }
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "412": { $ref: "#/components/responses/StaleVersion" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedFormat" }
        "422": { $ref: "#/components/responses/AgainstTheRules" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /games/hangman/{id}/leave:
    post:
      operationId: leaveHangman
      tags:
        - Hangman
      summary: Open a seat again, or remove a seat from play
      description: >-
        While the game waits, a guest can give up their own seat. The host or maker can remove the
        guest in `seat`, which also replaces `invite` and `joinCode`. A game that is waiting for
        `anyone` is called off when its last player leaves. During play, a host can name any `seat`.
        That seat quits, with `left` at `removed`.
      security:
        - token: []
        - token: []
          actingFor: []
      parameters:
        - $ref: "#/components/parameters/GameId"
        - $ref: "#/components/parameters/IfMatch"
        - $ref: "#/components/parameters/IdempotencyKey"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Locale"
      requestBody: { $ref: "#/components/requestBodies/Leave" }
      responses:
        "200": { $ref: "#/components/responses/HangmanGame" }
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "412": { $ref: "#/components/responses/StaleVersion" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedFormat" }
        "422": { $ref: "#/components/responses/AgainstTheRules" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /games/hangman/{id}/skip:
    post:
      operationId: skipHangman
      tags:
        - Hangman
      summary: As the host, pass the turn of the seat on turn
      description: >-
        It costs that seat nothing but the turn. Send `If-Match` to be sure of which seat that is.
        The reply is 409 where the turn can't pass, as in Tic-tac-toe or with one seat.
      security:
        - token: []
        - token: []
          actingFor: []
      parameters:
        - $ref: "#/components/parameters/GameId"
        - $ref: "#/components/parameters/IfMatch"
        - $ref: "#/components/parameters/IdempotencyKey"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Locale"
      requestBody: { $ref: "#/components/requestBodies/Nothing" }
      responses:
        "200": { $ref: "#/components/responses/HangmanGame" }
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "412": { $ref: "#/components/responses/StaleVersion" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedFormat" }
        "422": { $ref: "#/components/responses/AgainstTheRules" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /games/hangman/{id}/cancel:
    post:
      operationId: cancelHangman
      tags:
        - Hangman
      summary: As the host, call the game off
      description: >-
        It works whoever is on turn, and no seat that is still playing gets a result. In a rated
        game, a host who has a seat can't skip, remove or cancel once play has begun.
      security:
        - token: []
        - token: []
          actingFor: []
      parameters:
        - $ref: "#/components/parameters/GameId"
        - $ref: "#/components/parameters/IfMatch"
        - $ref: "#/components/parameters/IdempotencyKey"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Locale"
      requestBody: { $ref: "#/components/requestBodies/Nothing" }
      responses:
        "200": { $ref: "#/components/responses/HangmanGame" }
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "412": { $ref: "#/components/responses/StaleVersion" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedFormat" }
        "422": { $ref: "#/components/responses/AgainstTheRules" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /games/hangman/{id}:
    get:
      operationId: getHangman
      tags:
        - Hangman
      summary: Read the game, or wait for it to change
      description: >-
        Anyone with its id may read a game, unless it has a `groupId` or a managed player. Then
        every way of reading it takes the token of a member, or of one of its own players. A
        challenge's game is only for its player and the group's owners.
      parameters:
        - $ref: "#/components/parameters/GameId"
        - $ref: "#/components/parameters/After"
        - $ref: "#/components/parameters/Wait"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Locale"
      responses:
        "200": { $ref: "#/components/responses/HangmanGame" }
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /games/hangman/{id}/history:
    get:
      operationId: getHangmanHistory
      tags:
        - Hangman
      summary: List every event so far
      parameters:
        - $ref: "#/components/parameters/GameId"
        - $ref: "#/components/parameters/Locale"
      responses:
        "200":
          description: Every event, in order.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/HangmanHistory" }
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /games/hangman/{id}/events:
    get:
      operationId: followHangman
      tags:
        - Hangman
      summary: Follow the game as server-sent events
      description: >-
        For `EventSource` or `curl -N`; Swagger UI can't show a stream. A group's game takes a
        token, which `EventSource` can't send, so use `fetch`. The stream ends if you lose the right
        to read it.
      parameters:
        - $ref: "#/components/parameters/GameId"
        - $ref: "#/components/parameters/After"
        - $ref: "#/components/parameters/LastEventId"
        - $ref: "#/components/parameters/Locale"
      responses:
        "200":
          description: >-
            Unnamed messages: one at once, and one after each change. `id:` is the version, and
            `data:` is the game with the events since the message before. A comment comes every 15
            seconds.
          content:
            text/event-stream:
              schema:
                type: string
                x-message: { $ref: "#/components/schemas/HangmanGame" }
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /games/hangman/{id}/image.svg:
    get:
      operationId: drawHangman
      tags:
        - Hangman
      summary: Get a picture of the game
      parameters:
        - $ref: "#/components/parameters/GameId"
        - $ref: "#/components/parameters/PictureVersion"
        - name: theme
          in: query
          description: With `snowman`, each miss melts a snowman a little, and there is no gallows.
          schema:
            type: string
            enum:
              - gallows
              - snowman
            default: gallows
        - $ref: "#/components/parameters/Locale"
      responses:
        "200": { $ref: "#/components/responses/Picture" }
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /games/hangman/{id}/share:
    get:
      operationId: shareHangman
      tags:
        - Hangman
      summary: Get a finished game's result, to share
      parameters:
        - $ref: "#/components/parameters/GameId"
        - $ref: "#/components/parameters/Locale"
      responses:
        "200":
          content:
            text/plain:
              schema:
                type: string
              example: |
                Parlor Hangman
                Won with 1 miss (limit 8)
                🟩🟥🟩✅
          description: >-
            A title, the score and a grid, with no guess, answer or id. A square for each guess: 🟩
            hit, 🟥 miss, ✅ solved, ❌ a wrong solution. With several seats or rounds, each round has
            a row.
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /games/wheel-of-fortune:
    post:
      operationId: startWheelOfFortune
      tags:
        - Wheel of Fortune
      summary: Start a game of Wheel of Fortune
      description: >-
        Every option may be left out, and so may the body. Copy the reply's `id` into the calls
        below. A player who asks again for a `daily` puzzle gets 200 and the same game. Asking for
        `anyone` gives 200 and the game that was waiting, if one was.
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Locale"
      requestBody:
        required: false
        content:
          application/json:
            schema: { $ref: "#/components/schemas/WheelOfFortuneRequest" }
            examples:
              plain:
                summary: A puzzle that the server picks
                value: {}
              set:
                summary: Your own puzzle and wheel
                value:
                  answer: Computer science is the best
                  category: Phrase
                  wheel:
                    - 310
              contest:
                summary: Three rounds against two computers
                value:
                  opponents:
                    - computer
                    - computer
                  rounds: 3
              party:
                summary: Your own puzzles for three guests, with a token for their host
                value:
                  seats:
                    - kind: invited
                    - kind: invited
                    - kind: invited
                  puzzles:
                    - answer: Happy birthday
                      category: Phrase
                    - answer: Chocolate cake
                      category: Food
                  turnSeconds: 30
                  onTimeout: pass
      responses:
        "200": { $ref: "#/components/responses/WheelOfFortuneGame" }
        "201": { $ref: "#/components/responses/NewWheelOfFortuneGame" }
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedFormat" }
        "422": { $ref: "#/components/responses/AgainstTheRules" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /games/wheel-of-fortune/{id}/spin:
    post:
      operationId: spinWheel
      tags:
        - Wheel of Fortune
      summary: Spin the wheel
      description: >-
        If the wheel lands on an amount, you must guess a consonant next. Bankrupt takes your
        winnings of this round. With opponents, Bankrupt and Lose a turn pass the turn. Refused with
        `no-consonants-left` when only vowels are hidden.
      parameters:
        - $ref: "#/components/parameters/GameId"
        - $ref: "#/components/parameters/IfMatch"
        - $ref: "#/components/parameters/IdempotencyKey"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Locale"
      requestBody: { $ref: "#/components/requestBodies/Nothing" }
      responses:
        "200": { $ref: "#/components/responses/WheelOfFortuneGame" }
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "412": { $ref: "#/components/responses/StaleVersion" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedFormat" }
        "422": { $ref: "#/components/responses/AgainstTheRules" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /games/wheel-of-fortune/{id}/guess:
    post:
      operationId: guessConsonant
      tags:
        - Wheel of Fortune
      summary: Guess a consonant, after a spin
      description: >-
        Pays the amount spun for each occurrence. After `not-a-consonant`, `not-a-letter` or
        `already-guessed` the spin still stands.
      parameters:
        - $ref: "#/components/parameters/GameId"
        - $ref: "#/components/parameters/IfMatch"
        - $ref: "#/components/parameters/IdempotencyKey"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Locale"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/LetterMove" }
            example:
              letter: c
      responses:
        "200": { $ref: "#/components/responses/WheelOfFortuneGame" }
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "412": { $ref: "#/components/responses/StaleVersion" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedFormat" }
        "422": { $ref: "#/components/responses/AgainstTheRules" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /games/wheel-of-fortune/{id}/buy-vowel:
    post:
      operationId: buyVowel
      tags:
        - Wheel of Fortune
      summary: Buy a vowel for $250
      description: >-
        You pay even if the vowel is not in the puzzle. Refused with `not-enough-money`,
        `not-a-vowel`, `no-vowels-left`, `not-a-letter` or `already-guessed`.
      parameters:
        - $ref: "#/components/parameters/GameId"
        - $ref: "#/components/parameters/IfMatch"
        - $ref: "#/components/parameters/IdempotencyKey"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Locale"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/LetterMove" }
            example:
              letter: o
      responses:
        "200": { $ref: "#/components/responses/WheelOfFortuneGame" }
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "412": { $ref: "#/components/responses/StaleVersion" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedFormat" }
        "422": { $ref: "#/components/responses/AgainstTheRules" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /games/wheel-of-fortune/{id}/solve:
    post:
      operationId: solveWheelOfFortune
      tags:
        - Wheel of Fortune
      summary: Solve the puzzle
      description: >-
        A right answer banks the winnings. A wrong one loses the game when playing alone, and
        otherwise passes the turn. In the bonus round it costs only a try. One with no letter
        (`not-a-word`) costs nothing.
      parameters:
        - $ref: "#/components/parameters/GameId"
        - $ref: "#/components/parameters/IfMatch"
        - $ref: "#/components/parameters/IdempotencyKey"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Locale"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/SolveMove" }
            example:
              answer: Computer science is the best
      responses:
        "200": { $ref: "#/components/responses/WheelOfFortuneGame" }
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "412": { $ref: "#/components/responses/StaleVersion" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedFormat" }
        "422": { $ref: "#/components/responses/AgainstTheRules" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /games/wheel-of-fortune/{id}/pick:
    post:
      operationId: pickBonusLetters
      tags:
        - Wheel of Fortune
      summary: Pick letters in the bonus round
      description: >-
        R, S, T, L, N and E show already. Pick three other consonants and another vowel, or the
        refusal is `bad-pick`. Then the seat has three tries at `solve`. If the letters complete the
        puzzle, it is solved.
      parameters:
        - $ref: "#/components/parameters/GameId"
        - $ref: "#/components/parameters/IfMatch"
        - $ref: "#/components/parameters/IdempotencyKey"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Locale"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/PickMove" }
            example:
              letters:
                - c
                - d
                - m
                - a
      responses:
        "200": { $ref: "#/components/responses/WheelOfFortuneGame" }
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "412": { $ref: "#/components/responses/StaleVersion" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedFormat" }
        "422": { $ref: "#/components/responses/AgainstTheRules" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /games/wheel-of-fortune/{id}/hint:
    post:
      operationId: hintWheelOfFortune
      tags:
        - Wheel of Fortune
      summary: Ask for the best move
      description: >-
        Adds a `hint` event, whose `body` can be posted to its `action`. The game is then no longer
        ranked.
      parameters:
        - $ref: "#/components/parameters/GameId"
        - $ref: "#/components/parameters/IfMatch"
        - $ref: "#/components/parameters/IdempotencyKey"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Locale"
      requestBody: { $ref: "#/components/requestBodies/Nothing" }
      responses:
        "200": { $ref: "#/components/responses/WheelOfFortuneGame" }
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "412": { $ref: "#/components/responses/StaleVersion" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedFormat" }
        "422": { $ref: "#/components/responses/AgainstTheRules" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /games/wheel-of-fortune/{id}/quit:
    post:
      operationId: quitWheelOfFortune
      tags:
        - Wheel of Fortune
      summary: Give up
      description: >-
        The caller's seat loses at once, even out of turn. A host who has no seat calls the game
        off, unless a local seat is on turn. Then that seat quits. While a game waits for `anyone`,
        the caller only leaves it.
      parameters:
        - $ref: "#/components/parameters/GameId"
        - $ref: "#/components/parameters/IfMatch"
        - $ref: "#/components/parameters/IdempotencyKey"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Locale"
      requestBody: { $ref: "#/components/requestBodies/Nothing" }
      responses:
        "200": { $ref: "#/components/responses/WheelOfFortuneGame" }
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "412": { $ref: "#/components/responses/StaleVersion" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedFormat" }
        "422": { $ref: "#/components/responses/AgainstTheRules" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /games/wheel-of-fortune/{id}/rematch:
    post:
      operationId: rematchWheelOfFortune
      tags:
        - Wheel of Fortune
      summary: Start the next game of the series
      description: >-
        The new game has the same seats and options, and carries the tally on. Asking again gives
        200 and the same new game. A game that was called off while it waited for `anyone` has no
        rematch. The seat of a guest whom the host removed is open in it.
      parameters:
        - $ref: "#/components/parameters/GameId"
        - $ref: "#/components/parameters/IfMatch"
        - $ref: "#/components/parameters/IdempotencyKey"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Locale"
      requestBody: { $ref: "#/components/requestBodies/Rematch" }
      responses:
        "200": { $ref: "#/components/responses/WheelOfFortuneGame" }
        "201": { $ref: "#/components/responses/NewWheelOfFortuneGame" }
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "412": { $ref: "#/components/responses/StaleVersion" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedFormat" }
        "422": { $ref: "#/components/responses/AgainstTheRules" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /games/wheel-of-fortune/{id}/join:
    post:
      operationId: joinWheelOfFortune
      tags:
        - Wheel of Fortune
      summary: Take an open seat
      description: Someone who is already seated gets the game unchanged.
      security:
        - token: []
        - token: []
          actingFor: []
      parameters:
        - $ref: "#/components/parameters/GameId"
        - $ref: "#/components/parameters/IfMatch"
        - $ref: "#/components/parameters/IdempotencyKey"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Locale"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/JoinRequest" }
            example:
              invite: the invite from the maker of the game
      responses:
        "200": { $ref: "#/components/responses/WheelOfFortuneGame" }
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "412": { $ref: "#/components/responses/StaleVersion" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedFormat" }
        "422": { $ref: "#/components/responses/AgainstTheRules" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /games/wheel-of-fortune/{id}/start:
    post:
      operationId: beginWheelOfFortune
      tags:
        - Wheel of Fortune
      summary: Begin with the seats that are filled
      description: >-
        The host or maker can start a waiting game once two seats are filled. The open seats never
        get a turn or a result. Nobody can start a game that is waiting for `anyone`.
      security:
        - token: []
        - token: []
          actingFor: []
      parameters:
        - $ref: "#/components/parameters/GameId"
        - $ref: "#/components/parameters/IfMatch"
        - $ref: "#/components/parameters/IdempotencyKey"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Locale"
      requestBody: { $ref: "#/components/requestBodies/Nothing" }
      responses:
        "200": { $ref: "#/components/responses/WheelOfFortuneGame" }
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "412": { $ref: "#/components/responses/StaleVersion" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedFormat" }
        "422": { $ref: "#/components/responses/AgainstTheRules" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /games/wheel-of-fortune/{id}/leave:
    post:
      operationId: leaveWheelOfFortune
      tags:
        - Wheel of Fortune
      summary: Open a seat again, or remove a seat from play
      description: >-
        While the game waits, a guest can give up their own seat. The host or maker can remove the
        guest in `seat`, which also replaces `invite` and `joinCode`. A game that is waiting for
        `anyone` is called off when its last player leaves. During play, a host can name any `seat`.
        That seat quits, with `left` at `removed`.
      security:
        - token: []
        - token: []
          actingFor: []
      parameters:
        - $ref: "#/components/parameters/GameId"
        - $ref: "#/components/parameters/IfMatch"
        - $ref: "#/components/parameters/IdempotencyKey"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Locale"
      requestBody: { $ref: "#/components/requestBodies/Leave" }
      responses:
        "200": { $ref: "#/components/responses/WheelOfFortuneGame" }
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "412": { $ref: "#/components/responses/StaleVersion" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedFormat" }
        "422": { $ref: "#/components/responses/AgainstTheRules" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /games/wheel-of-fortune/{id}/skip:
    post:
      operationId: skipWheelOfFortune
      tags:
        - Wheel of Fortune
      summary: As the host, pass the turn of the seat on turn
      description: >-
        It costs that seat nothing but the turn. Send `If-Match` to be sure of which seat that is.
        The reply is 409 where the turn can't pass, as in Tic-tac-toe or with one seat.
      security:
        - token: []
        - token: []
          actingFor: []
      parameters:
        - $ref: "#/components/parameters/GameId"
        - $ref: "#/components/parameters/IfMatch"
        - $ref: "#/components/parameters/IdempotencyKey"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Locale"
      requestBody: { $ref: "#/components/requestBodies/Nothing" }
      responses:
        "200": { $ref: "#/components/responses/WheelOfFortuneGame" }
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "412": { $ref: "#/components/responses/StaleVersion" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedFormat" }
        "422": { $ref: "#/components/responses/AgainstTheRules" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /games/wheel-of-fortune/{id}/cancel:
    post:
      operationId: cancelWheelOfFortune
      tags:
        - Wheel of Fortune
      summary: As the host, call the game off
      description: >-
        It works whoever is on turn, and no seat that is still playing gets a result. In a rated
        game, a host who has a seat can't skip, remove or cancel once play has begun.
      security:
        - token: []
        - token: []
          actingFor: []
      parameters:
        - $ref: "#/components/parameters/GameId"
        - $ref: "#/components/parameters/IfMatch"
        - $ref: "#/components/parameters/IdempotencyKey"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Locale"
      requestBody: { $ref: "#/components/requestBodies/Nothing" }
      responses:
        "200": { $ref: "#/components/responses/WheelOfFortuneGame" }
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "412": { $ref: "#/components/responses/StaleVersion" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedFormat" }
        "422": { $ref: "#/components/responses/AgainstTheRules" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /games/wheel-of-fortune/{id}:
    get:
      operationId: getWheelOfFortune
      tags:
        - Wheel of Fortune
      summary: Read the game, or wait for it to change
      description: >-
        Anyone with its id may read a game, unless it has a `groupId` or a managed player. Then
        every way of reading it takes the token of a member, or of one of its own players. A
        challenge's game is only for its player and the group's owners.
      parameters:
        - $ref: "#/components/parameters/GameId"
        - $ref: "#/components/parameters/After"
        - $ref: "#/components/parameters/Wait"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Locale"
      responses:
        "200": { $ref: "#/components/responses/WheelOfFortuneGame" }
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /games/wheel-of-fortune/{id}/history:
    get:
      operationId: getWheelOfFortuneHistory
      tags:
        - Wheel of Fortune
      summary: List every event so far
      parameters:
        - $ref: "#/components/parameters/GameId"
        - $ref: "#/components/parameters/Locale"
      responses:
        "200":
          description: Every event, in order.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/WheelOfFortuneHistory" }
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /games/wheel-of-fortune/{id}/events:
    get:
      operationId: followWheelOfFortune
      tags:
        - Wheel of Fortune
      summary: Follow the game as server-sent events
      description: >-
        For `EventSource` or `curl -N`; Swagger UI can't show a stream. A group's game takes a
        token, which `EventSource` can't send, so use `fetch`. The stream ends if you lose the right
        to read it.
      parameters:
        - $ref: "#/components/parameters/GameId"
        - $ref: "#/components/parameters/After"
        - $ref: "#/components/parameters/LastEventId"
        - $ref: "#/components/parameters/Locale"
      responses:
        "200":
          description: >-
            Unnamed messages: one at once, and one after each change. `id:` is the version, and
            `data:` is the game with the events since the message before. A comment comes every 15
            seconds.
          content:
            text/event-stream:
              schema:
                type: string
                x-message: { $ref: "#/components/schemas/WheelOfFortuneGame" }
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /games/wheel-of-fortune/{id}/image.svg:
    get:
      operationId: drawWheelOfFortune
      tags:
        - Wheel of Fortune
      summary: Get a picture of the game
      parameters:
        - $ref: "#/components/parameters/GameId"
        - $ref: "#/components/parameters/PictureVersion"
        - $ref: "#/components/parameters/Locale"
      responses:
        "200": { $ref: "#/components/responses/Picture" }
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /games/wheel-of-fortune/{id}/share:
    get:
      operationId: shareWheelOfFortune
      tags:
        - Wheel of Fortune
      summary: Get a finished game's result, to share
      parameters:
        - $ref: "#/components/parameters/GameId"
        - $ref: "#/components/parameters/Locale"
      responses:
        "200":
          content:
            text/plain:
              schema:
                type: string
              example: |
                Parlor Wheel of Fortune
                Won with $1,750
                🟩🟥🟩🟦✅
          description: >-
            A title, the score and a grid, with no guess, answer or id. A row for each seat: 🟩
            consonant, 🟦 vowel, 🟥 miss, 💥 Bankrupt, ⏩ Lose a turn, ✅ solved, ⭐ the bonus solved,
            ❌ a wrong solution.
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /games/tic-tac-toe:
    post:
      operationId: startTicTacToe
      tags:
        - Tic-tac-toe
      summary: Start a game of Tic-tac-toe
      description: >-
        Every option may be left out, and so may the body. Copy the reply's `id` into the calls
        below. Asking for `anyone` gives 200 and the game that was waiting, if one was.
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Locale"
      requestBody:
        required: false
        content:
          application/json:
            schema: { $ref: "#/components/schemas/TicTacToeRequest" }
            examples:
              plain:
                summary: Against the unbeatable computer
                value: {}
              easy:
                summary: Against a computer that can be beaten
                value:
                  difficulty: easy
              local:
                summary: Two people on one device
                value:
                  opponents:
                    - local
              hosted:
                summary: Two guests, with a token for their host
                value:
                  seats:
                    - kind: invited
                    - kind: invited
              anyone:
                summary: A rated game against a stranger, with a token
                value:
                  opponents:
                    - anyone
      responses:
        "200": { $ref: "#/components/responses/TicTacToeGame" }
        "201": { $ref: "#/components/responses/NewTicTacToeGame" }
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedFormat" }
        "422": { $ref: "#/components/responses/AgainstTheRules" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /games/tic-tac-toe/{id}/move:
    post:
      operationId: markSquare
      tags:
        - Tic-tac-toe
      summary: Mark a square
      description: The reply includes the computer's answer. Refused with `cell-taken` or `off-the-board`.
      parameters:
        - $ref: "#/components/parameters/GameId"
        - $ref: "#/components/parameters/IfMatch"
        - $ref: "#/components/parameters/IdempotencyKey"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Locale"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/SquareMove" }
            example:
              row: 2
              column: 2
      responses:
        "200": { $ref: "#/components/responses/TicTacToeGame" }
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "412": { $ref: "#/components/responses/StaleVersion" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedFormat" }
        "422": { $ref: "#/components/responses/AgainstTheRules" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /games/tic-tac-toe/{id}/hint:
    post:
      operationId: hintTicTacToe
      tags:
        - Tic-tac-toe
      summary: Ask for the best move
      description: >-
        Adds a `hint` event, whose `body` can be posted to its `action`. The game is then no longer
        ranked.
      parameters:
        - $ref: "#/components/parameters/GameId"
        - $ref: "#/components/parameters/IfMatch"
        - $ref: "#/components/parameters/IdempotencyKey"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Locale"
      requestBody: { $ref: "#/components/requestBodies/Nothing" }
      responses:
        "200": { $ref: "#/components/responses/TicTacToeGame" }
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "412": { $ref: "#/components/responses/StaleVersion" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedFormat" }
        "422": { $ref: "#/components/responses/AgainstTheRules" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /games/tic-tac-toe/{id}/quit:
    post:
      operationId: quitTicTacToe
      tags:
        - Tic-tac-toe
      summary: Give up
      description: >-
        The caller's seat loses at once, even out of turn. A host who has no seat calls the game
        off, unless a local seat is on turn. Then that seat quits. While a game waits for `anyone`,
        the caller only leaves it.
      parameters:
        - $ref: "#/components/parameters/GameId"
        - $ref: "#/components/parameters/IfMatch"
        - $ref: "#/components/parameters/IdempotencyKey"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Locale"
      requestBody: { $ref: "#/components/requestBodies/Nothing" }
      responses:
        "200": { $ref: "#/components/responses/TicTacToeGame" }
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "412": { $ref: "#/components/responses/StaleVersion" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedFormat" }
        "422": { $ref: "#/components/responses/AgainstTheRules" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /games/tic-tac-toe/{id}/rematch:
    post:
      operationId: rematchTicTacToe
      tags:
        - Tic-tac-toe
      summary: Start the next game of the series
      description: >-
        The new game has the same seats and options, and carries the tally on. Asking again gives
        200 and the same new game. A game that was called off while it waited for `anyone` has no
        rematch. The seat of a guest whom the host removed is open in it.
      parameters:
        - $ref: "#/components/parameters/GameId"
        - $ref: "#/components/parameters/IfMatch"
        - $ref: "#/components/parameters/IdempotencyKey"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Locale"
      requestBody: { $ref: "#/components/requestBodies/Nothing" }
      responses:
        "200": { $ref: "#/components/responses/TicTacToeGame" }
        "201": { $ref: "#/components/responses/NewTicTacToeGame" }
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "412": { $ref: "#/components/responses/StaleVersion" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedFormat" }
        "422": { $ref: "#/components/responses/AgainstTheRules" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /games/tic-tac-toe/{id}/join:
    post:
      operationId: joinTicTacToe
      tags:
        - Tic-tac-toe
      summary: Take an open seat
      description: Someone who is already seated gets the game unchanged.
      security:
        - token: []
        - token: []
          actingFor: []
      parameters:
        - $ref: "#/components/parameters/GameId"
        - $ref: "#/components/parameters/IfMatch"
        - $ref: "#/components/parameters/IdempotencyKey"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Locale"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/JoinRequest" }
            example:
              invite: the invite from the maker of the game
      responses:
        "200": { $ref: "#/components/responses/TicTacToeGame" }
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "412": { $ref: "#/components/responses/StaleVersion" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedFormat" }
        "422": { $ref: "#/components/responses/AgainstTheRules" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /games/tic-tac-toe/{id}/start:
    post:
      operationId: beginTicTacToe
      tags:
        - Tic-tac-toe
      summary: Begin with the seats that are filled
      description: >-
        The host or maker can start a waiting game once two seats are filled. The open seats never
        get a turn or a result. Nobody can start a game that is waiting for `anyone`.
      security:
        - token: []
        - token: []
          actingFor: []
      parameters:
        - $ref: "#/components/parameters/GameId"
        - $ref: "#/components/parameters/IfMatch"
        - $ref: "#/components/parameters/IdempotencyKey"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Locale"
      requestBody: { $ref: "#/components/requestBodies/Nothing" }
      responses:
        "200": { $ref: "#/components/responses/TicTacToeGame" }
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "412": { $ref: "#/components/responses/StaleVersion" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedFormat" }
        "422": { $ref: "#/components/responses/AgainstTheRules" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /games/tic-tac-toe/{id}/leave:
    post:
      operationId: leaveTicTacToe
      tags:
        - Tic-tac-toe
      summary: Open a seat again, or remove a seat from play
      description: >-
        While the game waits, a guest can give up their own seat. The host or maker can remove the
        guest in `seat`, which also replaces `invite` and `joinCode`. A game that is waiting for
        `anyone` is called off when its last player leaves. During play, a host can name any `seat`.
        That seat quits, with `left` at `removed`.
      security:
        - token: []
        - token: []
          actingFor: []
      parameters:
        - $ref: "#/components/parameters/GameId"
        - $ref: "#/components/parameters/IfMatch"
        - $ref: "#/components/parameters/IdempotencyKey"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Locale"
      requestBody: { $ref: "#/components/requestBodies/Leave" }
      responses:
        "200": { $ref: "#/components/responses/TicTacToeGame" }
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "412": { $ref: "#/components/responses/StaleVersion" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedFormat" }
        "422": { $ref: "#/components/responses/AgainstTheRules" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /games/tic-tac-toe/{id}/skip:
    post:
      operationId: skipTicTacToe
      tags:
        - Tic-tac-toe
      summary: As the host, pass the turn of the seat on turn
      description: >-
        It costs that seat nothing but the turn. Send `If-Match` to be sure of which seat that is.
        The reply is 409 where the turn can't pass, as in Tic-tac-toe or with one seat.
      security:
        - token: []
        - token: []
          actingFor: []
      parameters:
        - $ref: "#/components/parameters/GameId"
        - $ref: "#/components/parameters/IfMatch"
        - $ref: "#/components/parameters/IdempotencyKey"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Locale"
      requestBody: { $ref: "#/components/requestBodies/Nothing" }
      responses:
        "200": { $ref: "#/components/responses/TicTacToeGame" }
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "412": { $ref: "#/components/responses/StaleVersion" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedFormat" }
        "422": { $ref: "#/components/responses/AgainstTheRules" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /games/tic-tac-toe/{id}/cancel:
    post:
      operationId: cancelTicTacToe
      tags:
        - Tic-tac-toe
      summary: As the host, call the game off
      description: >-
        It works whoever is on turn, and no seat that is still playing gets a result. In a rated
        game, a host who has a seat can't skip, remove or cancel once play has begun.
      security:
        - token: []
        - token: []
          actingFor: []
      parameters:
        - $ref: "#/components/parameters/GameId"
        - $ref: "#/components/parameters/IfMatch"
        - $ref: "#/components/parameters/IdempotencyKey"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Locale"
      requestBody: { $ref: "#/components/requestBodies/Nothing" }
      responses:
        "200": { $ref: "#/components/responses/TicTacToeGame" }
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "412": { $ref: "#/components/responses/StaleVersion" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedFormat" }
        "422": { $ref: "#/components/responses/AgainstTheRules" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /games/tic-tac-toe/{id}:
    get:
      operationId: getTicTacToe
      tags:
        - Tic-tac-toe
      summary: Read the game, or wait for it to change
      description: >-
        Anyone with its id may read a game, unless it has a `groupId` or a managed player. Then
        every way of reading it takes the token of a member, or of one of its own players. A
        challenge's game is only for its player and the group's owners.
      parameters:
        - $ref: "#/components/parameters/GameId"
        - $ref: "#/components/parameters/After"
        - $ref: "#/components/parameters/Wait"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Locale"
      responses:
        "200": { $ref: "#/components/responses/TicTacToeGame" }
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /games/tic-tac-toe/{id}/history:
    get:
      operationId: getTicTacToeHistory
      tags:
        - Tic-tac-toe
      summary: List every event so far
      parameters:
        - $ref: "#/components/parameters/GameId"
        - $ref: "#/components/parameters/Locale"
      responses:
        "200":
          description: Every event, in order.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/TicTacToeHistory" }
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /games/tic-tac-toe/{id}/events:
    get:
      operationId: followTicTacToe
      tags:
        - Tic-tac-toe
      summary: Follow the game as server-sent events
      description: >-
        For `EventSource` or `curl -N`; Swagger UI can't show a stream. A group's game takes a
        token, which `EventSource` can't send, so use `fetch`. The stream ends if you lose the right
        to read it.
      parameters:
        - $ref: "#/components/parameters/GameId"
        - $ref: "#/components/parameters/After"
        - $ref: "#/components/parameters/LastEventId"
        - $ref: "#/components/parameters/Locale"
      responses:
        "200":
          description: >-
            Unnamed messages: one at once, and one after each change. `id:` is the version, and
            `data:` is the game with the events since the message before. A comment comes every 15
            seconds.
          content:
            text/event-stream:
              schema:
                type: string
                x-message: { $ref: "#/components/schemas/TicTacToeGame" }
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /games/tic-tac-toe/{id}/image.svg:
    get:
      operationId: drawTicTacToe
      tags:
        - Tic-tac-toe
      summary: Get a picture of the game
      parameters:
        - $ref: "#/components/parameters/GameId"
        - $ref: "#/components/parameters/PictureVersion"
        - $ref: "#/components/parameters/Locale"
      responses:
        "200": { $ref: "#/components/responses/Picture" }
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /games/lingo:
    post:
      operationId: startLingo
      tags:
        - Lingo
      summary: Start a game of Lingo
      description: >-
        Every option may be left out, and so may the body. Copy the reply's `id` into the calls
        below. A player who asks again for a `daily` puzzle gets 200 and the same game. Asking for
        `anyone` gives 200 and the game that was waiting, if one was.
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Locale"
      requestBody:
        required: false
        content:
          application/json:
            schema: { $ref: "#/components/schemas/LingoRequest" }
            examples:
              plain:
                summary: Five letters, five guesses, the first letter shown
                value: {}
              blind:
                summary: Six guesses, no first letter
                value:
                  maxGuesses: 6
                  firstLetter: false
              themed:
                summary: A word of any length from a category, with a clue
                value:
                  category: Animals
                  anyLength: true
              contest:
                summary: A word each, against the computer
                value:
                  opponents:
                    - computer
              set:
                summary: Your own word, for a friend
                value:
                  answer: guava
      responses:
        "200": { $ref: "#/components/responses/LingoGame" }
        "201": { $ref: "#/components/responses/NewLingoGame" }
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedFormat" }
        "422": { $ref: "#/components/responses/AgainstTheRules" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /games/lingo/{id}/guess:
    post:
      operationId: guessLingoWord
      tags:
        - Lingo
      summary: Guess a word
      description: >-
        `wrong-length`, `already-guessed`, `not-a-letter`, `not-a-word` and `clue-ignored` cost
        nothing. With several seats, a round's opener has all the guesses. If they run out or lose
        the turn, each other seat in order gets one guess to steal the word.
      parameters:
        - $ref: "#/components/parameters/GameId"
        - $ref: "#/components/parameters/IfMatch"
        - $ref: "#/components/parameters/IdempotencyKey"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Locale"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/WordMove" }
            example:
              word: again
      responses:
        "200": { $ref: "#/components/responses/LingoGame" }
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "412": { $ref: "#/components/responses/StaleVersion" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedFormat" }
        "422": { $ref: "#/components/responses/AgainstTheRules" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /games/lingo/{id}/hint:
    post:
      operationId: hintLingo
      tags:
        - Lingo
      summary: Ask for the best move
      description: >-
        Adds a `hint` event, whose `body` can be posted to its `action`. The game is then no longer
        ranked.
      parameters:
        - $ref: "#/components/parameters/GameId"
        - $ref: "#/components/parameters/IfMatch"
        - $ref: "#/components/parameters/IdempotencyKey"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Locale"
      requestBody: { $ref: "#/components/requestBodies/Nothing" }
      responses:
        "200": { $ref: "#/components/responses/LingoGame" }
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "412": { $ref: "#/components/responses/StaleVersion" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedFormat" }
        "422": { $ref: "#/components/responses/AgainstTheRules" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /games/lingo/{id}/quit:
    post:
      operationId: quitLingo
      tags:
        - Lingo
      summary: Give up
      description: >-
        The caller's seat loses at once, even out of turn. A host who has no seat calls the game
        off, unless a local seat is on turn. Then that seat quits. While a game waits for `anyone`,
        the caller only leaves it.
      parameters:
        - $ref: "#/components/parameters/GameId"
        - $ref: "#/components/parameters/IfMatch"
        - $ref: "#/components/parameters/IdempotencyKey"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Locale"
      requestBody: { $ref: "#/components/requestBodies/Nothing" }
      responses:
        "200": { $ref: "#/components/responses/LingoGame" }
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "412": { $ref: "#/components/responses/StaleVersion" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedFormat" }
        "422": { $ref: "#/components/responses/AgainstTheRules" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /games/lingo/{id}/rematch:
    post:
      operationId: rematchLingo
      tags:
        - Lingo
      summary: Start the next game of the series
      description: >-
        The new game has the same seats and options, and carries the tally on. Asking again gives
        200 and the same new game. A game that was called off while it waited for `anyone` has no
        rematch. The seat of a guest whom the host removed is open in it.
      parameters:
        - $ref: "#/components/parameters/GameId"
        - $ref: "#/components/parameters/IfMatch"
        - $ref: "#/components/parameters/IdempotencyKey"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Locale"
      requestBody: { $ref: "#/components/requestBodies/Rematch" }
      responses:
        "200": { $ref: "#/components/responses/LingoGame" }
        "201": { $ref: "#/components/responses/NewLingoGame" }
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "412": { $ref: "#/components/responses/StaleVersion" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedFormat" }
        "422": { $ref: "#/components/responses/AgainstTheRules" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /games/lingo/{id}/join:
    post:
      operationId: joinLingo
      tags:
        - Lingo
      summary: Take an open seat
      description: Someone who is already seated gets the game unchanged.
      security:
        - token: []
        - token: []
          actingFor: []
      parameters:
        - $ref: "#/components/parameters/GameId"
        - $ref: "#/components/parameters/IfMatch"
        - $ref: "#/components/parameters/IdempotencyKey"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Locale"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/JoinRequest" }
            example:
              invite: the invite from the maker of the game
      responses:
        "200": { $ref: "#/components/responses/LingoGame" }
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "412": { $ref: "#/components/responses/StaleVersion" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedFormat" }
        "422": { $ref: "#/components/responses/AgainstTheRules" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /games/lingo/{id}/start:
    post:
      operationId: beginLingo
      tags:
        - Lingo
      summary: Begin with the seats that are filled
      description: >-
        The host or maker can start a waiting game once two seats are filled. The open seats never
        get a turn or a result. Nobody can start a game that is waiting for `anyone`.
      security:
        - token: []
        - token: []
          actingFor: []
      parameters:
        - $ref: "#/components/parameters/GameId"
        - $ref: "#/components/parameters/IfMatch"
        - $ref: "#/components/parameters/IdempotencyKey"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Locale"
      requestBody: { $ref: "#/components/requestBodies/Nothing" }
      responses:
        "200": { $ref: "#/components/responses/LingoGame" }
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "412": { $ref: "#/components/responses/StaleVersion" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedFormat" }
        "422": { $ref: "#/components/responses/AgainstTheRules" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /games/lingo/{id}/leave:
    post:
      operationId: leaveLingo
      tags:
        - Lingo
      summary: Open a seat again, or remove a seat from play
      description: >-
        While the game waits, a guest can give up their own seat. The host or maker can remove the
        guest in `seat`, which also replaces `invite` and `joinCode`. A game that is waiting for
        `anyone` is called off when its last player leaves. During play, a host can name any `seat`.
        That seat quits, with `left` at `removed`.
      security:
        - token: []
        - token: []
          actingFor: []
      parameters:
        - $ref: "#/components/parameters/GameId"
        - $ref: "#/components/parameters/IfMatch"
        - $ref: "#/components/parameters/IdempotencyKey"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Locale"
      requestBody: { $ref: "#/components/requestBodies/Leave" }
      responses:
        "200": { $ref: "#/components/responses/LingoGame" }
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "412": { $ref: "#/components/responses/StaleVersion" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedFormat" }
        "422": { $ref: "#/components/responses/AgainstTheRules" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /games/lingo/{id}/skip:
    post:
      operationId: skipLingo
      tags:
        - Lingo
      summary: As the host, pass the turn of the seat on turn
      description: >-
        It costs that seat nothing but the turn. Send `If-Match` to be sure of which seat that is.
        The reply is 409 where the turn can't pass, as in Tic-tac-toe or with one seat.
      security:
        - token: []
        - token: []
          actingFor: []
      parameters:
        - $ref: "#/components/parameters/GameId"
        - $ref: "#/components/parameters/IfMatch"
        - $ref: "#/components/parameters/IdempotencyKey"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Locale"
      requestBody: { $ref: "#/components/requestBodies/Nothing" }
      responses:
        "200": { $ref: "#/components/responses/LingoGame" }
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "412": { $ref: "#/components/responses/StaleVersion" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedFormat" }
        "422": { $ref: "#/components/responses/AgainstTheRules" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /games/lingo/{id}/cancel:
    post:
      operationId: cancelLingo
      tags:
        - Lingo
      summary: As the host, call the game off
      description: >-
        It works whoever is on turn, and no seat that is still playing gets a result. In a rated
        game, a host who has a seat can't skip, remove or cancel once play has begun.
      security:
        - token: []
        - token: []
          actingFor: []
      parameters:
        - $ref: "#/components/parameters/GameId"
        - $ref: "#/components/parameters/IfMatch"
        - $ref: "#/components/parameters/IdempotencyKey"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Locale"
      requestBody: { $ref: "#/components/requestBodies/Nothing" }
      responses:
        "200": { $ref: "#/components/responses/LingoGame" }
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "412": { $ref: "#/components/responses/StaleVersion" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedFormat" }
        "422": { $ref: "#/components/responses/AgainstTheRules" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /games/lingo/{id}:
    get:
      operationId: getLingo
      tags:
        - Lingo
      summary: Read the game, or wait for it to change
      description: >-
        Anyone with its id may read a game, unless it has a `groupId` or a managed player. Then
        every way of reading it takes the token of a member, or of one of its own players. A
        challenge's game is only for its player and the group's owners.
      parameters:
        - $ref: "#/components/parameters/GameId"
        - $ref: "#/components/parameters/After"
        - $ref: "#/components/parameters/Wait"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Locale"
      responses:
        "200": { $ref: "#/components/responses/LingoGame" }
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /games/lingo/{id}/history:
    get:
      operationId: getLingoHistory
      tags:
        - Lingo
      summary: List every event so far
      parameters:
        - $ref: "#/components/parameters/GameId"
        - $ref: "#/components/parameters/Locale"
      responses:
        "200":
          description: Every event, in order.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/LingoHistory" }
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /games/lingo/{id}/events:
    get:
      operationId: followLingo
      tags:
        - Lingo
      summary: Follow the game as server-sent events
      description: >-
        For `EventSource` or `curl -N`; Swagger UI can't show a stream. A group's game takes a
        token, which `EventSource` can't send, so use `fetch`. The stream ends if you lose the right
        to read it.
      parameters:
        - $ref: "#/components/parameters/GameId"
        - $ref: "#/components/parameters/After"
        - $ref: "#/components/parameters/LastEventId"
        - $ref: "#/components/parameters/Locale"
      responses:
        "200":
          description: >-
            Unnamed messages: one at once, and one after each change. `id:` is the version, and
            `data:` is the game with the events since the message before. A comment comes every 15
            seconds.
          content:
            text/event-stream:
              schema:
                type: string
                x-message: { $ref: "#/components/schemas/LingoGame" }
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /games/lingo/{id}/image.svg:
    get:
      operationId: drawLingo
      tags:
        - Lingo
      summary: Get a picture of the game
      parameters:
        - $ref: "#/components/parameters/GameId"
        - $ref: "#/components/parameters/PictureVersion"
        - $ref: "#/components/parameters/Locale"
      responses:
        "200": { $ref: "#/components/responses/Picture" }
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /games/lingo/{id}/share:
    get:
      operationId: shareLingo
      tags:
        - Lingo
      summary: Get a finished game's result, to share
      parameters:
        - $ref: "#/components/parameters/GameId"
        - $ref: "#/components/parameters/Locale"
      responses:
        "200":
          content:
            text/plain:
              schema:
                type: string
              example: |
                Parlor Lingo 2026-12-25
                2/5
                🟨🟨🟩⬜⬜
                🟩🟩🟩🟩🟩
          description: >-
            A title, the score and a grid, with no guess, answer or id. A row for each guess: 🟩
            correct, 🟨 present, ⬜ absent. An empty line parts two rounds.
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /players:
    post:
      operationId: createPlayer
      tags:
        - Players
      summary: Make a player
      description: >-
        Keep the `token`: it is shown this once. In Swagger UI, paste it under Authorize. An obscene
        name is 422 `name-not-allowed`. Where `GET /` says that `registration` is `closed`, this is
        403 `registration-closed`.
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
        - $ref: "#/components/parameters/Locale"
      x-hourly-limit: players
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/PlayerRequest" }
            example:
              name: Ada
      responses:
        "201":
          description: The player, with their token.
          headers:
            Location: { $ref: "#/components/headers/Location" }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/NewPlayer" }
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "409": { $ref: "#/components/responses/Conflict" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedFormat" }
        "422": { $ref: "#/components/responses/AgainstTheRules" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /players/{id}:
    get:
      operationId: getPlayer
      tags:
        - Players
      summary: Read a player
      parameters:
        - $ref: "#/components/parameters/PlayerId"
        - $ref: "#/components/parameters/Locale"
      responses:
        "200":
          description: The player.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Player" }
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /me:
    get:
      operationId: getMe
      tags:
        - Players
      summary: Read the player of this token
      security:
        - token: []
        - token: []
          actingFor: []
      parameters:
        - $ref: "#/components/parameters/Locale"
      responses:
        "200":
          description: The player.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Player" }
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
    patch:
      operationId: updateMe
      tags:
        - Players
      summary: Change my name
      security:
        - token: []
        - token: []
          actingFor: []
      parameters:
        - $ref: "#/components/parameters/Locale"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/PlayerUpdateRequest" }
            example:
              name: Ada L.
      responses:
        "200":
          description: The player.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Player" }
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "409": { $ref: "#/components/responses/Conflict" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedFormat" }
        "422": { $ref: "#/components/responses/AgainstTheRules" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
    delete:
      operationId: deleteMe
      tags:
        - Players
      summary: Delete the player of this token
      description: >-
        They leave their groups and quit their unfinished games. Their name, scores and word lists
        go, and so do the names that they gave to local seats. A group's last owner is refused with
        `last-owner`.
      security:
        - token: []
        - token: []
          actingFor: []
      parameters:
        - $ref: "#/components/parameters/Locale"
      responses:
        "204":
          description: The player is gone.
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "409": { $ref: "#/components/responses/Conflict" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /me/games:
    get:
      operationId: listMyGames
      tags:
        - Players
      summary: List my games, newest first
      description: Those that I have a seat in, and those that I host.
      security:
        - token: []
        - token: []
          actingFor: []
      parameters:
        - $ref: "#/components/parameters/OfGame"
        - $ref: "#/components/parameters/WithStatus"
        - name: turn
          in: query
          description: Only the games in which the next move is mine.
          schema:
            type: string
            enum:
              - mine
        - name: wait
          in: query
          description: With `turn`, the seconds to wait while there is no such game. None by default.
          schema:
            type: number
            minimum: 0
            maximum: 60
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Locale"
      responses:
        "200":
          description: A page of games.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/GamePage" }
            text/plain:
              schema:
                type: string
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /me/sign-in-code:
    post:
      operationId: createSignInCode
      tags:
        - Signing in
      summary: Get a sign-in code
      description: >-
        The code is shown only this once. It works on any number of devices, until you ask for
        another.
      security:
        - token: []
        - token: []
          actingFor: []
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Locale"
      requestBody: { $ref: "#/components/requestBodies/Nothing" }
      responses:
        "201":
          description: The code.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/SignInCode" }
            text/plain:
              schema:
                type: string
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "409": { $ref: "#/components/responses/Conflict" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedFormat" }
        "422": { $ref: "#/components/responses/AgainstTheRules" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /tokens:
    post:
      operationId: signIn
      tags:
        - Signing in
      summary: Sign in with a code
      description: >-
        Gives one more token for the code's player. Case, spaces and dashes don't matter. A wrong
        code gets 401. Wrong codes are counted by their first eight characters. After 10 in a minute
        or 50 in a day, every code that begins with those characters gets 429.
      security: []
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Locale"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/SignInRequest" }
            example:
              signInCode: the sign-in code
      responses:
        "201":
          description: The player, with the new token.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/NewPlayer" }
            text/plain:
              schema:
                type: string
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "409": { $ref: "#/components/responses/Conflict" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedFormat" }
        "422": { $ref: "#/components/responses/AgainstTheRules" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /me/tokens:
    get:
      operationId: listMyTokens
      tags:
        - Signing in
      summary: List my tokens, newest first
      description: A player has at most 50, and the oldest gives way.
      security:
        - token: []
        - token: []
          actingFor: []
      parameters:
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Locale"
      responses:
        "200":
          description: A page of tokens.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/TokenPage" }
            text/plain:
              schema:
                type: string
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /me/tokens/{id}:
    delete:
      operationId: deleteMyToken
      tags:
        - Signing in
      summary: Sign out
      description: >-
        The token stops working at once. A group's last owner who has no sign-in code can't revoke
        their only token, and gets 409 `last-owner`.
      security:
        - token: []
        - token: []
          actingFor: []
      parameters:
        - name: id
          in: path
          required: true
          description: A token's `id`, or `current`.
          schema:
            type: string
          example: current
        - $ref: "#/components/parameters/Locale"
      responses:
        "204":
          description: The token is gone.
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /players/{id}/scoreboard:
    get:
      operationId: getScoreboard
      tags:
        - Players
      summary: Read a player's scoreboard
      parameters:
        - $ref: "#/components/parameters/PlayerId"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Locale"
      responses:
        "200":
          description: Every game, played or not.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Scoreboard" }
            text/plain:
              schema:
                type: string
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /leaderboards/{game}:
    get:
      operationId: getLeaderboard
      tags:
        - Players
      summary: Read a game's leaderboard
      description: Everyone with a ranked result in the period, by points. Equal points share a rank.
      parameters:
        - name: game
          in: path
          required: true
          schema: { $ref: "#/components/schemas/GameName" }
          example: hangman
        - name: period
          in: query
          description: All time (the default), this ISO week or today, in UTC or the group's time zone.
          schema:
            type: string
            enum:
              - all
              - week
              - day
        - $ref: "#/components/parameters/InGroup"
        - $ref: "#/components/parameters/WithMe"
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/TableFormat"
        - $ref: "#/components/parameters/Locale"
      responses:
        "200":
          description: A page of the leaderboard.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Leaderboard" }
            text/csv:
              schema:
                type: string
            text/plain:
              schema:
                type: string
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /ratings/{game}:
    get:
      operationId: getRatings
      tags:
        - Players
      summary: Read a game's ratings
      description: >-
        Everyone who has finished a rated game, by `rating` less twice `deviation`. A group has
        ratings of its own.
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
        - $ref: "#/components/parameters/Locale"
      responses:
        "200":
          description: A page of the ratings.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Ratings" }
            text/csv:
              schema:
                type: string
            text/plain:
              schema:
                type: string
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /groups:
    post:
      operationId: createGroup
      tags:
        - Groups
      summary: Make a group
      description: >-
        You become its owner, and its join code works for an hour. Copy the reply's `id` into the
        calls below.
      security:
        - token: []
        - token: []
          actingFor: []
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Locale"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/GroupRequest" }
            example:
              name: Class 4B
              timeZone: Europe/London
      responses:
        "201":
          description: The new group.
          headers:
            Location: { $ref: "#/components/headers/Location" }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Group" }
            text/plain:
              schema:
                type: string
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "409": { $ref: "#/components/responses/Conflict" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedFormat" }
        "422": { $ref: "#/components/responses/AgainstTheRules" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /me/groups:
    get:
      operationId: listMyGroups
      tags:
        - Groups
      summary: List my groups, newest first
      security:
        - token: []
        - token: []
          actingFor: []
      parameters:
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Locale"
      responses:
        "200":
          description: A page of groups.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/GroupPage" }
            text/plain:
              schema:
                type: string
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /groups/{id}:
    get:
      operationId: getGroup
      tags:
        - Groups
      summary: Read a group
      description: For its members.
      security:
        - token: []
        - token: []
          actingFor: []
      parameters:
        - $ref: "#/components/parameters/GroupId"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Locale"
      responses:
        "200":
          description: The group.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Group" }
            text/plain:
              schema:
                type: string
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
    patch:
      operationId: updateGroup
      tags:
        - Groups
      summary: Change a group's name, time zone or language
      description: For its owners.
      security:
        - token: []
        - token: []
          actingFor: []
      parameters:
        - $ref: "#/components/parameters/GroupId"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Locale"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/GroupUpdateRequest" }
            example:
              name: Class 5B
      responses:
        "200":
          description: The group.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Group" }
            text/plain:
              schema:
                type: string
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedFormat" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
    delete:
      operationId: deleteGroup
      tags:
        - Groups
      summary: Delete a group
      description: >-
        For the group's owners. Its challenges, games, scores and managed members stop working at
        once, and are erased in the background.
      security:
        - token: []
        - token: []
          actingFor: []
      parameters:
        - $ref: "#/components/parameters/GroupId"
        - $ref: "#/components/parameters/Locale"
      responses:
        "204":
          description: The group is gone.
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /groups/{id}/join-code:
    post:
      operationId: createJoinCode
      tags:
        - Groups
      summary: Replace the join code
      description: >-
        For owners. The old code stops working. The new one lasts an hour, unless `expiresAt` says
        otherwise. Whoever joins can learn the members' names.
      security:
        - token: []
        - token: []
          actingFor: []
      parameters:
        - $ref: "#/components/parameters/GroupId"
        - $ref: "#/components/parameters/IdempotencyKey"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Locale"
      requestBody:
        required: false
        content:
          application/json:
            schema: { $ref: "#/components/schemas/NewJoinCodeRequest" }
            example: {}
      responses:
        "201":
          description: The new code.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/JoinCode" }
            text/plain:
              schema:
                type: string
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedFormat" }
        "422": { $ref: "#/components/responses/AgainstTheRules" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
    delete:
      operationId: deleteJoinCode
      tags:
        - Groups
      summary: Let nobody else join
      description: For owners. The code stops working before its time.
      security:
        - token: []
        - token: []
          actingFor: []
      parameters:
        - $ref: "#/components/parameters/GroupId"
        - $ref: "#/components/parameters/Locale"
      responses:
        "204":
          description: The code is gone.
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /join:
    post:
      operationId: join
      tags:
        - Groups
      summary: Join with a code
      description: >-
        With a token, that player joins and `name` is ignored. Joining twice changes nothing.
        Without a token, `name` makes a new player. An obscene name gets 422 `name-not-allowed`. A
        name that the group or the game already has gets 409 `name-taken`. A wrong or expired code
        gets 404. Once a game has begun, its code also gets 404, except for the game's own players.
      security:
        - {}
        - token: []
        - token: []
          actingFor: []
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Locale"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/JoinCodeRequest" }
            example:
              joinCode: the join code
              name: Ben
      responses:
        "200":
          description: What was joined.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Joining" }
            text/plain:
              schema:
                type: string
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedFormat" }
        "422": { $ref: "#/components/responses/AgainstTheRules" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /groups/{id}/games:
    get:
      operationId: listGroupGames
      tags:
        - Groups
      summary: List a group's games, newest first
      description: For owners.
      security:
        - token: []
        - token: []
          actingFor: []
      parameters:
        - $ref: "#/components/parameters/GroupId"
        - $ref: "#/components/parameters/OfGame"
        - $ref: "#/components/parameters/WithStatus"
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Locale"
      responses:
        "200":
          description: A page of games.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/GamePage" }
            text/plain:
              schema:
                type: string
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /groups/{id}/members:
    get:
      operationId: listMembers
      tags:
        - Groups
      summary: List the members, by name
      description: For owners.
      security:
        - token: []
        - token: []
          actingFor: []
      parameters:
        - $ref: "#/components/parameters/GroupId"
        - name: externalId
          in: query
          description: Only the member with this id of yours.
          schema: { $ref: "#/components/schemas/ExternalId" }
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/TableFormat"
        - $ref: "#/components/parameters/Locale"
      responses:
        "200":
          description: A page of members.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/MemberPage" }
            text/plain:
              schema:
                type: string
            text/csv:
              schema:
                type: string
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
    post:
      operationId: addMembers
      tags:
        - Groups
      summary: Add members from a roster
      description: >-
        For owners. Makes a managed player for each name. If any of them can't be added, none is. If
        the group already has a member with an `externalId`, the reply gives that member again,
        without a sign-in code.
      security:
        - token: []
        - token: []
          actingFor: []
      parameters:
        - $ref: "#/components/parameters/GroupId"
        - $ref: "#/components/parameters/IdempotencyKey"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Locale"
      x-max-bytes: 262144
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/RosterRequest" }
            example:
              members:
                - name: Ben
                - name: Chloé
                  externalId: "1042"
      responses:
        "201":
          description: The members, in the order sent.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Roster" }
            text/plain:
              schema:
                type: string
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedFormat" }
        "422": { $ref: "#/components/responses/AgainstTheRules" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /groups/{id}/members/preview:
    post:
      operationId: previewRoster
      tags:
        - Groups
      summary: Read the names in a class list
      description: >-
        For owners. The body is pasted text or a file, sent as a word list is. Nothing is stored,
        and `members` can be posted to `members` as it is.
      security:
        - token: []
        - token: []
          actingFor: []
      parameters:
        - $ref: "#/components/parameters/GroupId"
        - name: columns
          in: query
          description: >-
            Names each column `name`, `first`, `last`, `id` or `-`. With several `name`, each is a
            pupil.
          schema:
            type: string
            maxLength: 500
        - $ref: "#/components/parameters/ListLanguage"
        - $ref: "#/components/parameters/ListSeparator"
        - $ref: "#/components/parameters/ListHeader"
        - $ref: "#/components/parameters/ListSheet"
        - $ref: "#/components/parameters/ListEncoding"
        - $ref: "#/components/parameters/IdempotencyKey"
        - $ref: "#/components/parameters/Locale"
      x-max-bytes: 5242880
      x-hourly-limit: uploads
      requestBody:
        required: true
        content:
          text/plain:
            schema:
              type: string
            example: |
              First name,Last name,ID
              Ben,Okafor,1041
              Chloé,Martin,1042
          application/octet-stream:
            schema:
              type: string
              format: binary
      responses:
        "200":
          description: The names, and how the file was read.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/RosterPreview" }
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedFormat" }
        "422": { $ref: "#/components/responses/AgainstTheRules" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /groups/{id}/members/{playerId}:
    patch:
      operationId: updateMember
      tags:
        - Groups
      summary: Correct a name, or change a role or an external id
      description: >-
        For owners. You can change the `name` of a managed member, and the `role` of any other
        member. Anyone's `externalId` can be set. One that another member has is refused with
        `conflict`.
      security:
        - token: []
        - token: []
          actingFor: []
      parameters:
        - $ref: "#/components/parameters/GroupId"
        - $ref: "#/components/parameters/MemberId"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Locale"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/MemberUpdateRequest" }
            example:
              name: Benjamin
      responses:
        "200":
          description: The member.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Member" }
            text/plain:
              schema:
                type: string
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedFormat" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
    delete:
      operationId: removeMember
      tags:
        - Groups
      summary: Remove a member, or leave
      description: >-
        An owner can remove a member, and a member who is not managed can remove themselves. The
        member quits their games in the group, and their results are hidden. A managed member is
        erased.
      security:
        - token: []
        - token: []
          actingFor: []
      parameters:
        - $ref: "#/components/parameters/GroupId"
        - $ref: "#/components/parameters/MemberId"
        - $ref: "#/components/parameters/Locale"
      responses:
        "204":
          description: They are out.
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /groups/{id}/members/{playerId}/move:
    post:
      operationId: moveMember
      tags:
        - Groups
      summary: Move a managed member to another group
      description: >-
        For an owner of both groups. The member keeps their card, their tokens and their words, and
        quits their running games in this group. They stay in its gradebook, with `moved`, until
        they are erased. If the other group has a member with their `externalId`, this is refused
        with `conflict`.
      security:
        - token: []
        - token: []
          actingFor: []
      parameters:
        - $ref: "#/components/parameters/GroupId"
        - $ref: "#/components/parameters/MemberId"
        - $ref: "#/components/parameters/IdempotencyKey"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Locale"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/MoveMemberRequest" }
            example:
              groupId: the other group's id
      responses:
        "200":
          description: The member, in the other group.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Member" }
            text/plain:
              schema:
                type: string
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedFormat" }
        "422": { $ref: "#/components/responses/AgainstTheRules" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /groups/{id}/members/{playerId}/sign-in-code:
    post:
      operationId: createMemberSignInCode
      tags:
        - Groups
      summary: Replace a managed member's sign-in code
      description: For owners. The member's old code and all of their tokens stop working.
      security:
        - token: []
        - token: []
          actingFor: []
      parameters:
        - $ref: "#/components/parameters/GroupId"
        - $ref: "#/components/parameters/MemberId"
        - $ref: "#/components/parameters/IdempotencyKey"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Locale"
      requestBody: { $ref: "#/components/requestBodies/Nothing" }
      responses:
        "201":
          description: The new code.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/SignInCode" }
            text/plain:
              schema:
                type: string
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedFormat" }
        "422": { $ref: "#/components/responses/AgainstTheRules" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /groups/{id}/challenges:
    post:
      operationId: createChallenge
      tags:
        - Challenges
      summary: Set a challenge
      description: >-
        For owners. Each member gets one go at each puzzle. The puzzles are your own, the entries of
        one of your lists, built-in words, or those of another challenge. `name` and `game` are
        needed, except in a copy.
      security:
        - token: []
        - token: []
          actingFor: []
      parameters:
        - $ref: "#/components/parameters/GroupId"
        - $ref: "#/components/parameters/IdempotencyKey"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Locale"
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
                  name: Week 1
                  game: hangman
                  puzzles:
                    - answer: comet
                      clue: It has a tail
                    - answer: orbit
              race:
                summary: Five built-in words, one at a time as you say
                value:
                  name: Friday race
                  game: hangman
                  count: 5
                  pace: host
              daily:
                summary: A word a day, for ever
                value:
                  name: Word of the day
                  game: lingo
                  pace: daily
      responses:
        "201":
          description: The new challenge.
          headers:
            Location: { $ref: "#/components/headers/Location" }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/NewChallenge" }
            text/plain:
              schema:
                type: string
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedFormat" }
        "422": { $ref: "#/components/responses/AgainstTheRules" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
    get:
      operationId: listChallenges
      tags:
        - Challenges
      summary: List a group's challenges, newest first
      security:
        - token: []
        - token: []
          actingFor: []
      parameters:
        - $ref: "#/components/parameters/GroupId"
        - $ref: "#/components/parameters/WithChallengeStatus"
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Locale"
      responses:
        "200":
          description: A page of challenges.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ChallengePage" }
            text/plain:
              schema:
                type: string
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /me/challenges:
    get:
      operationId: listMyChallenges
      tags:
        - Challenges
      summary: List the challenges of all my groups, newest first
      security:
        - token: []
        - token: []
          actingFor: []
      parameters:
        - $ref: "#/components/parameters/WithChallengeStatus"
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Locale"
      responses:
        "200":
          description: A page of challenges.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ChallengePage" }
            text/plain:
              schema:
                type: string
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /challenges/{id}:
    get:
      operationId: getChallenge
      tags:
        - Challenges
      summary: Read a challenge, with my progress
      security:
        - token: []
        - token: []
          actingFor: []
      parameters:
        - $ref: "#/components/parameters/ChallengeId"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Locale"
      responses:
        "200":
          description: The challenge.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Challenge" }
            text/plain:
              schema:
                type: string
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
    patch:
      operationId: updateChallenge
      tags:
        - Challenges
      summary: Change a challenge's name, times, players or standings
      description: For owners. Once someone has played, a new `opensAt` is refused with `puzzle-begun`.
      security:
        - token: []
        - token: []
          actingFor: []
      parameters:
        - $ref: "#/components/parameters/ChallengeId"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Locale"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/ChallengeUpdateRequest" }
            example:
              name: Week 1, with more time
              closesAt: null
      responses:
        "200":
          description: The challenge.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Challenge" }
            text/plain:
              schema:
                type: string
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedFormat" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
    delete:
      operationId: deleteChallenge
      tags:
        - Challenges
      summary: Delete a challenge, with its results
      description: For owners. Its games stay, and can be finished.
      security:
        - token: []
        - token: []
          actingFor: []
      parameters:
        - $ref: "#/components/parameters/ChallengeId"
        - $ref: "#/components/parameters/Locale"
      responses:
        "204":
          description: The challenge is gone.
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /challenges/{id}/play:
    post:
      operationId: playChallenge
      tags:
        - Challenges
      summary: Get my game of the puzzle that is due
      description: >-
        It is an ordinary game: play it at `/games/{game}/{id}`. Refused with `challenge-not-open`,
        `challenge-closed` or `challenge-complete`.
      security:
        - token: []
        - token: []
          actingFor: []
      parameters:
        - $ref: "#/components/parameters/ChallengeId"
        - $ref: "#/components/parameters/IdempotencyKey"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Locale"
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
            application/json:
              schema: { $ref: "#/components/schemas/AnyGame" }
            text/plain:
              schema:
                type: string
        "201":
          description: A new game.
          headers:
            ETag: { $ref: "#/components/headers/ETag" }
            Location: { $ref: "#/components/headers/Location" }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/AnyGame" }
            text/plain:
              schema:
                type: string
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedFormat" }
        "422": { $ref: "#/components/responses/AgainstTheRules" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /challenges/{id}/next:
    post:
      operationId: openNextPuzzle
      tags:
        - Challenges
      summary: Open the next puzzle
      description: >-
        For owners, at the `host` pace. The first call opens puzzle 1, and the call after the last
        closes the challenge.
      security:
        - token: []
        - token: []
          actingFor: []
      parameters:
        - $ref: "#/components/parameters/ChallengeId"
        - $ref: "#/components/parameters/IdempotencyKey"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Locale"
      requestBody: { $ref: "#/components/requestBodies/Nothing" }
      responses:
        "200":
          description: The challenge.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Challenge" }
            text/plain:
              schema:
                type: string
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedFormat" }
        "422": { $ref: "#/components/responses/AgainstTheRules" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /challenges/{id}/events:
    get:
      operationId: followChallenge
      tags:
        - Challenges
      summary: Follow a challenge as server-sent events
      description: >-
        Anyone who has the id can follow it, with `EventSource` or `curl -N`. It holds no names or
        answers. A stream with a token counts against that player's limit. One address may hold 200
        streams without a token. A challenge with `playerIds` can be followed only with the token of
        one of those members, or of an owner.
      security:
        - {}
        - token: []
        - token: []
          actingFor: []
      parameters:
        - $ref: "#/components/parameters/ChallengeId"
        - $ref: "#/components/parameters/Locale"
      responses:
        "200":
          description: "Unnamed messages: one at once, and one on each change, at most twice a second."
          content:
            text/event-stream:
              schema:
                type: string
                x-message: { $ref: "#/components/schemas/ChallengePulse" }
                contentSchema: { $ref: "#/components/schemas/ChallengePulse" }
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /challenges/{id}/puzzles:
    get:
      operationId: listChallengePuzzles
      tags:
        - Challenges
      summary: List the puzzles, with how each went
      description: >-
        A member sees only those that they have finished. Of a challenge that never ends, owners see
        30 days ahead.
      security:
        - token: []
        - token: []
          actingFor: []
      parameters:
        - $ref: "#/components/parameters/ChallengeId"
        - name: from
          in: query
          description: The first puzzle to list; 1 by default.
          schema: { $ref: "#/components/schemas/PuzzleNumber" }
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/TableFormat"
        - $ref: "#/components/parameters/Locale"
      responses:
        "200":
          description: A page of puzzles.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ChallengePuzzlePage" }
            text/plain:
              schema:
                type: string
            text/csv:
              schema:
                type: string
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /challenges/{id}/puzzles/{puzzle}:
    put:
      operationId: setChallengePuzzle
      tags:
        - Challenges
      summary: Set one puzzle
      description: >-
        For owners. A daily puzzle can be set up to a year ahead. Once someone has begun the puzzle,
        this is refused with `puzzle-begun`.
      security:
        - token: []
        - token: []
          actingFor: []
      parameters:
        - $ref: "#/components/parameters/ChallengeId"
        - name: puzzle
          in: path
          required: true
          schema: { $ref: "#/components/schemas/PuzzleNumber" }
          example: 2
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Locale"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/ChallengePuzzleRequest" }
            example:
              answer: holly
              clue: Green at Christmas
      responses:
        "200":
          description: The puzzle.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ChallengePuzzle" }
            text/plain:
              schema:
                type: string
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedFormat" }
        "422": { $ref: "#/components/responses/AgainstTheRules" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /challenges/{id}/standings:
    get:
      operationId: getChallengeStandings
      tags:
        - Challenges
      summary: Read the standings
      description: >-
        Lists the members who have finished a puzzle, in order of points. At the `host` pace, the
        faster of two members with equal points comes first.
      security:
        - token: []
        - token: []
          actingFor: []
      parameters:
        - $ref: "#/components/parameters/ChallengeId"
        - name: puzzle
          in: query
          description: One puzzle alone. The streaks are still those of the whole challenge.
          schema: { $ref: "#/components/schemas/PuzzleNumber" }
        - $ref: "#/components/parameters/WithMe"
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/TableFormat"
        - $ref: "#/components/parameters/Locale"
      responses:
        "200":
          description: A page of the standings.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ChallengeStandings" }
            text/plain:
              schema:
                type: string
            text/csv:
              schema:
                type: string
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /challenges/{id}/results:
    get:
      operationId: listChallengeResults
      tags:
        - Challenges
      summary: List every member's results, by name
      description: >-
        A member sees their own row. A workbook has a sheet of points, and one that says won, lost,
        late or hinted for each puzzle.
      security:
        - token: []
        - token: []
          actingFor: []
      parameters:
        - $ref: "#/components/parameters/ChallengeId"
        - name: from
          in: query
          description: >-
            The results cover 100 puzzles, starting from this one. If it is left out, they cover the
            latest 100 to have opened. A download then covers every puzzle that has opened.
          schema: { $ref: "#/components/schemas/PuzzleNumber" }
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/WorkbookFormat"
        - $ref: "#/components/parameters/Locale"
      responses:
        "200":
          description: A page of results.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ChallengeResults" }
            text/plain:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /challenges/{id}/results/{playerId}:
    delete:
      operationId: resetChallengeResult
      tags:
        - Challenges
      summary: Let a member start again
      description: For owners.
      security:
        - token: []
        - token: []
          actingFor: []
      parameters:
        - $ref: "#/components/parameters/ChallengeId"
        - $ref: "#/components/parameters/MemberId"
        - $ref: "#/components/parameters/Locale"
      responses:
        "204":
          description: Their results are gone.
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /groups/{id}/gradebook:
    get:
      operationId: getGradebook
      tags:
        - Term
      summary: Read every member's marks, by name
      description: >-
        A member sees their own row, and only the challenges that were set for them. A page covers
        the latest 100 challenges that have opened in the range, and a download covers all of them.
        A download has each challenge's `percent` under its name.
      security:
        - token: []
        - token: []
          actingFor: []
      parameters:
        - $ref: "#/components/parameters/GroupId"
        - name: since
          in: query
          description: >-
            Only challenges that opened at this time or later. A date such as `2027-01-04` means the
            start of that day in the group's time zone.
          schema:
            type: string
            maxLength: 40
        - name: until
          in: query
          description: Only challenges that opened at this time or earlier. A date means the end of that day.
          schema:
            type: string
            maxLength: 40
        - $ref: "#/components/parameters/OfMember"
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/WorkbookFormat"
        - $ref: "#/components/parameters/Locale"
      responses:
        "200":
          description: A page of the gradebook.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Gradebook" }
            text/plain:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /groups/{id}/words:
    get:
      operationId: listGroupWords
      tags:
        - Term
      summary: List the words met, weakest first
      description: >-
        These are the answers of finished games, in the group's challenges and in practice. A member
        gets their own, and so does an owner who gives a `playerId`. Otherwise an owner gets the
        whole group's, with how many members have each status.
      security:
        - token: []
        - token: []
          actingFor: []
      parameters:
        - $ref: "#/components/parameters/GroupId"
        - $ref: "#/components/parameters/OfMember"
        - name: status
          in: query
          description: Only words with this status. For the whole group, those that anyone has it for.
          schema: { $ref: "#/components/schemas/WordStatus" }
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/TableFormat"
        - $ref: "#/components/parameters/Locale"
      responses:
        "200":
          description: A page of words.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/WordPage" }
            text/plain:
              schema:
                type: string
            text/csv:
              schema:
                type: string
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /groups/{id}/practice:
    post:
      operationId: startPractice
      tags:
        - Term
      summary: Get a game of my weakest word
      description: >-
        The `weak` words come first, longest unplayed first, and then the `learning` ones that were
        not played today. Words that the game can't play are skipped. When none is left, this is
        refused with `practice-complete`. The game has no hints and no rematch, and changes no
        score.
      security:
        - token: []
        - token: []
          actingFor: []
      parameters:
        - $ref: "#/components/parameters/GroupId"
        - $ref: "#/components/parameters/IdempotencyKey"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Locale"
      requestBody:
        required: false
        content:
          application/json:
            schema: { $ref: "#/components/schemas/PracticeRequest" }
            example:
              game: hangman
      responses:
        "200":
          description: The game of practice that you have begun, of whichever kind.
          headers:
            ETag: { $ref: "#/components/headers/ETag" }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/AnyGame" }
            text/plain:
              schema:
                type: string
        "201":
          description: A new game.
          headers:
            ETag: { $ref: "#/components/headers/ETag" }
            Location: { $ref: "#/components/headers/Location" }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/AnyGame" }
            text/plain:
              schema:
                type: string
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedFormat" }
        "422": { $ref: "#/components/responses/AgainstTheRules" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /word-lists:
    post:
      operationId: createWordList
      tags:
        - Word lists
      summary: Upload a word list
      description: >-
        The body is the file that you already have: lines, CSV, TSV, JSON, `.xlsx` or `.docx`, up to
        5 MB. It is sent as it is under any content type, or as the `file` of a multipart form,
        whose other fields may hold the parameters below. A `charset` in the content type names the
        code page of a file that is not Unicode. The report says how it was read.
      security:
        - token: []
        - token: []
          actingFor: []
      parameters:
        - $ref: "#/components/parameters/ListName"
        - $ref: "#/components/parameters/ListLanguage"
        - $ref: "#/components/parameters/ListColumns"
        - $ref: "#/components/parameters/ListSeparator"
        - $ref: "#/components/parameters/ListHeader"
        - $ref: "#/components/parameters/ListSheet"
        - $ref: "#/components/parameters/ListEncoding"
        - $ref: "#/components/parameters/IdempotencyKey"
        - $ref: "#/components/parameters/Locale"
      x-max-bytes: 5242880
      x-hourly-limit: uploads
      requestBody:
        required: true
        content:
          text/plain:
            schema:
              type: string
            example: |
              word,category,clue
              comet,Space,Ice and dust with a tail
              orbit,Space,A path around a planet
              monsoon,Weather,A season of heavy rain
          application/octet-stream:
            schema:
              type: string
              format: binary
      responses:
        "201":
          description: The list, and how the file was read.
          headers:
            Location: { $ref: "#/components/headers/Location" }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ImportReport" }
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "409": { $ref: "#/components/responses/Conflict" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedFormat" }
        "422": { $ref: "#/components/responses/AgainstTheRules" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /word-lists/preview:
    post:
      operationId: previewWordList
      tags:
        - Word lists
      summary: See how a file would be read
      description: As an upload, but nothing is stored.
      security:
        - token: []
        - token: []
          actingFor: []
      parameters:
        - name: sampleSize
          in: query
          description: How many entries `sample` holds at most. 20 by default.
          schema:
            type: integer
            minimum: 1
            maximum: 2000
        - $ref: "#/components/parameters/ListName"
        - $ref: "#/components/parameters/ListLanguage"
        - $ref: "#/components/parameters/ListColumns"
        - $ref: "#/components/parameters/ListSeparator"
        - $ref: "#/components/parameters/ListHeader"
        - $ref: "#/components/parameters/ListSheet"
        - $ref: "#/components/parameters/ListEncoding"
        - $ref: "#/components/parameters/IdempotencyKey"
        - $ref: "#/components/parameters/Locale"
      x-max-bytes: 5242880
      x-hourly-limit: uploads
      requestBody:
        required: true
        content:
          text/plain:
            schema:
              type: string
            example: |
              word,category,clue
              comet,Space,Ice and dust with a tail
              orbit,Space,A path around a planet
              monsoon,Weather,A season of heavy rain
          application/octet-stream:
            schema:
              type: string
              format: binary
      responses:
        "200":
          description: The report that an upload would give, without `id` and `createdAt`.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ImportPreview" }
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "409": { $ref: "#/components/responses/Conflict" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedFormat" }
        "422": { $ref: "#/components/responses/AgainstTheRules" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /word-lists/{id}:
    get:
      operationId: getWordList
      tags:
        - Word lists
      summary: Read a word list
      description: Anyone with a list's id may play from it, as the option `wordListId`.
      parameters:
        - $ref: "#/components/parameters/WordListId"
        - $ref: "#/components/parameters/Locale"
      responses:
        "200":
          description: The list, without its entries.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/WordList" }
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
    put:
      operationId: replaceWordList
      tags:
        - Word lists
      summary: Replace the entries of my word list
      description: >-
        The body is a file, as in an upload, or the JSON or CSV that `entries` gave. The list keeps
        its name and language unless others are sent. Running games keep the entries that they began
        with, and a rematch takes the new ones.
      security:
        - token: []
        - token: []
          actingFor: []
      parameters:
        - $ref: "#/components/parameters/WordListId"
        - $ref: "#/components/parameters/ListName"
        - $ref: "#/components/parameters/ListLanguage"
        - $ref: "#/components/parameters/ListColumns"
        - $ref: "#/components/parameters/ListSeparator"
        - $ref: "#/components/parameters/ListHeader"
        - $ref: "#/components/parameters/ListSheet"
        - $ref: "#/components/parameters/ListEncoding"
        - $ref: "#/components/parameters/Locale"
      x-max-bytes: 5242880
      x-hourly-limit: uploads
      requestBody:
        required: true
        content:
          text/plain:
            schema:
              type: string
            example: |
              word,category,clue
              comet,Space,Ice and dust with a tail
              orbit,Space,A path around a planet
              monsoon,Weather,A season of heavy rain
          application/octet-stream:
            schema:
              type: string
              format: binary
      responses:
        "200":
          description: The list, and how the file was read.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ImportReport" }
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedFormat" }
        "422": { $ref: "#/components/responses/AgainstTheRules" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
    patch:
      operationId: updateWordList
      tags:
        - Word lists
      summary: Change the name or the language of my word list
      description: >-
        A new language counts as an upload. Running games and challenges keep the language that they
        began with. It is refused if the old language has lost a letter that the new one needs, as
        English stores Turkish `i` and `ı` alike. Then `PUT` the file again, with `language`.
      security:
        - token: []
        - token: []
          actingFor: []
      parameters:
        - $ref: "#/components/parameters/WordListId"
        - $ref: "#/components/parameters/Locale"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/WordListChangeRequest" }
            example:
              name: Week 13
      responses:
        "200":
          description: The list.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/WordList" }
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedFormat" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
    delete:
      operationId: deleteWordList
      tags:
        - Word lists
      summary: Delete my word list
      description: Its running games stay playable.
      security:
        - token: []
        - token: []
          actingFor: []
      parameters:
        - $ref: "#/components/parameters/WordListId"
        - $ref: "#/components/parameters/Locale"
      responses:
        "204":
          description: The list is gone.
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /word-lists/{id}/entries:
    get:
      operationId: listWordListEntries
      tags:
        - Word lists
      summary: List the entries of my word list
      security:
        - token: []
        - token: []
          actingFor: []
      parameters:
        - $ref: "#/components/parameters/WordListId"
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/TableFormat"
        - $ref: "#/components/parameters/Locale"
      responses:
        "200":
          description: A page of entries, in the file's order.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/EntryPage" }
            text/csv:
              schema:
                type: string
            text/plain:
              schema:
                type: string
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /me/word-lists:
    get:
      operationId: listMyWordLists
      tags:
        - Word lists
      summary: List my word lists, newest first
      security:
        - token: []
        - token: []
          actingFor: []
      parameters:
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/Locale"
      responses:
        "200":
          description: A page of lists.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/WordListPage" }
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /dictionary:
    get:
      operationId: getDictionary
      tags:
        - Word lists
      summary: List the built-in words that Lingo accepts
      parameters:
        - name: length
          in: query
          description: Every length from 4 to 8, if left out.
          schema:
            type: integer
            minimum: 4
            maximum: 8
          example: 4
        - name: language
          in: query
          description: One that has built-in words; `en` if left out.
          schema: { $ref: "#/components/schemas/Language" }
        - $ref: "#/components/parameters/Locale"
      responses:
        "200":
          description: >-
            A word a line, in upper case. Of words that differ only in accents that the language
            ignores, one is listed.
          content:
            text/plain:
              schema:
                type: string
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /:
    get:
      operationId: getLinks
      tags:
        - Server
      summary: Find the rest
      parameters:
        - $ref: "#/components/parameters/Locale"
      responses:
        "200":
          description: Links to the rest.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Links" }
        "302":
          description: A browser is sent to the docs.
          headers:
            Location: { $ref: "#/components/headers/Location" }
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /games:
    get:
      operationId: listGames
      tags:
        - Server
      summary: List the games, with their rules and categories
      parameters:
        - name: language
          in: query
          description: The language of the categories; `en` if left out. One without built-in words has none.
          schema: { $ref: "#/components/schemas/Language" }
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Locale"
      responses:
        "200":
          description: The games.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Catalogue" }
            text/plain:
              schema:
                type: string
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /languages:
    get:
      operationId: listLanguages
      tags:
        - Server
      summary: List languages, with their keyboards
      description: A game takes any language tag, whether it is listed here or not.
      parameters:
        - name: limit
          in: query
          description: The size of a page. If it is left out, one page has them all.
          schema:
            type: integer
            minimum: 1
            maximum: 100
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/Locale"
      responses:
        "200":
          description: The languages, by their tags.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/LanguagePage" }
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /health:
    get:
      operationId: getHealth
      tags:
        - Server
      summary: Check that the database answers
      parameters:
        - $ref: "#/components/parameters/Locale"
      responses:
        "200":
          description: It answers.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Health" }
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /openapi.json:
    get:
      operationId: getOpenApiJson
      tags:
        - Server
      summary: Get this document as JSON
      parameters:
        - $ref: "#/components/parameters/Locale"
      responses:
        "200":
          description: This document.
          content:
            application/json:
              schema:
                type: object
                additionalProperties: true
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /openapi.yaml:
    get:
      operationId: getOpenApiYaml
      tags:
        - Server
      summary: Get this document as YAML
      parameters:
        - $ref: "#/components/parameters/Locale"
      responses:
        "200":
          description: This document.
          content:
            application/yaml:
              schema:
                type: string
        "400": { $ref: "#/components/responses/InvalidRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "429": { $ref: "#/components/responses/RateLimited" }
        "503": { $ref: "#/components/responses/Unavailable" }
components:
  securitySchemes:
    token:
      type: http
      scheme: bearer
      description: The token from `POST /players`, `POST /tokens` or `POST /join`.
    actingFor:
      type: apiKey
      in: header
      name: Parlor-Player
      description: Beside a group owner's token, the id of a managed member to act as.
  responses:
    HangmanGame:
      description: The game.
      headers:
        ETag: { $ref: "#/components/headers/ETag" }
      content:
        application/json:
          schema: { $ref: "#/components/schemas/HangmanGame" }
        text/plain:
          schema:
            type: string
    NewHangmanGame:
      description: The new game.
      headers:
        ETag: { $ref: "#/components/headers/ETag" }
        Location: { $ref: "#/components/headers/Location" }
      content:
        application/json:
          schema: { $ref: "#/components/schemas/HangmanGame" }
        text/plain:
          schema:
            type: string
    WheelOfFortuneGame:
      description: The game.
      headers:
        ETag: { $ref: "#/components/headers/ETag" }
      content:
        application/json:
          schema: { $ref: "#/components/schemas/WheelOfFortuneGame" }
        text/plain:
          schema:
            type: string
    NewWheelOfFortuneGame:
      description: The new game.
      headers:
        ETag: { $ref: "#/components/headers/ETag" }
        Location: { $ref: "#/components/headers/Location" }
      content:
        application/json:
          schema: { $ref: "#/components/schemas/WheelOfFortuneGame" }
        text/plain:
          schema:
            type: string
    TicTacToeGame:
      description: The game.
      headers:
        ETag: { $ref: "#/components/headers/ETag" }
      content:
        application/json:
          schema: { $ref: "#/components/schemas/TicTacToeGame" }
        text/plain:
          schema:
            type: string
    NewTicTacToeGame:
      description: The new game.
      headers:
        ETag: { $ref: "#/components/headers/ETag" }
        Location: { $ref: "#/components/headers/Location" }
      content:
        application/json:
          schema: { $ref: "#/components/schemas/TicTacToeGame" }
        text/plain:
          schema:
            type: string
    LingoGame:
      description: The game.
      headers:
        ETag: { $ref: "#/components/headers/ETag" }
      content:
        application/json:
          schema: { $ref: "#/components/schemas/LingoGame" }
        text/plain:
          schema:
            type: string
    NewLingoGame:
      description: The new game.
      headers:
        ETag: { $ref: "#/components/headers/ETag" }
        Location: { $ref: "#/components/headers/Location" }
      content:
        application/json:
          schema: { $ref: "#/components/schemas/LingoGame" }
        text/plain:
          schema:
            type: string
    Picture:
      description: The game as anyone may see it, with a text alternative.
      content:
        image/svg+xml:
          schema:
            type: string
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
            detail: letter is required.
            code: invalid-request
        text/plain:
          schema:
            type: string
    Unauthorized:
      description: "`unauthorized`: the token is wrong, or is needed and missing."
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
          example:
            type: about:blank
            title: Unauthorized
            status: 401
            detail: That token is not known here. POST /players gives a new one.
            code: unauthorized
        text/plain:
          schema:
            type: string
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
            detail: You have no seat in this game.
            code: forbidden
        text/plain:
          schema:
            type: string
    NotFound:
      description: "`not-found`: nothing has this id."
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
          example:
            type: about:blank
            title: Not Found
            status: 404
            detail: No player has this id.
            code: not-found
        text/plain:
          schema:
            type: string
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
            detail: This game is over. Post to rematch to play again.
            code: game-over
        text/plain:
          schema:
            type: string
    StaleVersion:
      description: "`stale-version`: the game has changed since the version in `If-Match`."
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
          example:
            type: about:blank
            title: Precondition Failed
            status: 412
            detail: The game is at version 3 now. Read it again.
            code: stale-version
        text/plain:
          schema:
            type: string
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
            detail: The body may be 16 kB at most.
            code: too-large
        text/plain:
          schema:
            type: string
    UnsupportedFormat:
      description: "`unsupported-format`: the body is compressed, or is neither JSON nor a form."
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
          example:
            type: about:blank
            title: Unsupported Media Type
            status: 415
            detail: Send the body as JSON, or as a form such as letter=e.
            code: unsupported-format
        text/plain:
          schema:
            type: string
    AgainstTheRules:
      description: >-
        The rules say no, and it costs nothing: `already-guessed`, `not-a-letter`,
        `not-a-consonant`, `not-a-vowel`, `no-consonants-left`, `no-vowels-left`,
        `not-enough-money`, `bad-pick`, `cell-taken`, `off-the-board`, `wrong-length`, `not-a-word`,
        `clue-ignored`, `name-not-allowed`, `unplayable-answer`, `no-matching-word`,
        `unreadable-list`, `limit-reached` or `idempotency-key-reused`.
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
          example:
            type: about:blank
            title: Unprocessable Entity
            status: 422
            detail: You already guessed E, try again.
            code: already-guessed
        text/plain:
          schema:
            type: string
    RateLimited:
      description: >-
        `rate-limited`: too many requests, players, members, wrong codes, uploads or streams. The
        detail says whose limit it is.
      headers:
        Retry-After: { $ref: "#/components/headers/RetryAfter" }
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
          example:
            type: about:blank
            title: Too Many Requests
            status: 429
            detail: A player may make 6000 requests a minute.
            code: rate-limited
        text/plain:
          schema:
            type: string
    Unavailable:
      description: "`unavailable`: the database doesn't answer, or the server has no room for another stream."
      headers:
        Retry-After: { $ref: "#/components/headers/RetryAfter" }
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
          example:
            type: about:blank
            title: Service Unavailable
            status: 503
            detail: The database is not answering. Try again shortly.
            code: unavailable
        text/plain:
          schema:
            type: string
  schemas:
    HangmanGame:
      allOf:
        - $ref: "#/components/schemas/Game"
        - type: object
          required:
            - game
            - state
            - events
            - options
          properties:
            game:
              type: string
              const: hangman
            state: { $ref: "#/components/schemas/HangmanState" }
            events:
              type: array
              items: { $ref: "#/components/schemas/HangmanEvent" }
            options: { $ref: "#/components/schemas/HangmanOptions" }
    HangmanHistory:
      type: object
      required:
        - events
      properties:
        events:
          type: array
          items: { $ref: "#/components/schemas/HangmanEvent" }
    HangmanRequest:
      type: object
      additionalProperties: false
      properties:
        answer:
          anyOf:
            - $ref: "#/components/schemas/Text"
            - type: "null"
          description: Your own secret, instead of one that the server draws.
        puzzles:
          anyOf:
            - $ref: "#/components/schemas/Puzzles"
            - type: "null"
        wordListId:
          type:
            - string
            - "null"
          maxLength: 200
          description: Draw from this uploaded list.
        clue:
          anyOf:
            - $ref: "#/components/schemas/Text"
            - type: "null"
          description: A clue to your own `answer`.
        language:
          anyOf:
            - $ref: "#/components/schemas/Language"
            - type: "null"
        category:
          anyOf:
            - $ref: "#/components/schemas/VisibleText"
            - type: "null"
          description: >-
            A category from `GET /games` or from the word list. With an `answer`, it can be any
            label.
        opponents:
          type:
            - array
            - "null"
          maxItems: 5
          items: { $ref: "#/components/schemas/WantedOpponent" }
          description: The other seats. None by default.
        seats:
          type:
            - array
            - "null"
          minItems: 1
          maxItems: 6
          items: { $ref: "#/components/schemas/SeatRequest" }
          description: In place of `opponents`, every seat. The maker is the host.
        rounds:
          type:
            - integer
            - "null"
          minimum: 1
          maximum: 12
          description: 1 by default. An `answer` makes one, and `puzzles` one each.
        turnSeconds:
          anyOf:
            - $ref: "#/components/schemas/TurnSeconds"
            - type: "null"
        onTimeout:
          anyOf:
            - $ref: "#/components/schemas/OnTimeout"
            - type: "null"
        vocabulary:
          anyOf:
            - $ref: "#/components/schemas/Vocabulary"
            - type: "null"
        daily:
          anyOf:
            - $ref: "#/components/schemas/Daily"
            - type: "null"
        seed:
          anyOf:
            - $ref: "#/components/schemas/Seed"
            - type: "null"
        hints:
          anyOf:
            - $ref: "#/components/schemas/Hints"
            - type: "null"
        groupId:
          anyOf:
            - $ref: "#/components/schemas/GroupId"
            - type: "null"
        difficulty:
          type:
            - string
            - "null"
          enum:
            - easy
            - normal
            - hard
            - null
          description: How hard the word is to guess. Any, if left out.
        length:
          type:
            - integer
            - "null"
          minimum: 1
          maximum: 200
          description: The number of letters. Any, if left out.
        maxWrongGuesses:
          type:
            - integer
            - "null"
          minimum: 1
          maximum: 25
          description: 8 by default.
        evil:
          type:
            - boolean
            - "null"
          description: The computer keeps the largest family of words that fit. For one seat only.
    HangmanOptions:
      description: The options in force.
      type: object
      required:
        - language
        - maxWrongGuesses
      properties:
        clue: { $ref: "#/components/schemas/Text" }
        language: { $ref: "#/components/schemas/Language" }
        category: { $ref: "#/components/schemas/VisibleText" }
        opponents:
          type: array
          maxItems: 5
          items: { $ref: "#/components/schemas/Opponent" }
        rounds:
          type: integer
          minimum: 1
          maximum: 12
        turnSeconds: { $ref: "#/components/schemas/TurnSeconds" }
        onTimeout: { $ref: "#/components/schemas/OnTimeout" }
        vocabulary: { $ref: "#/components/schemas/Vocabulary" }
        daily: { $ref: "#/components/schemas/Daily" }
        difficulty:
          type: string
          enum:
            - easy
            - normal
            - hard
        length:
          type: integer
          minimum: 1
          maximum: 200
        maxWrongGuesses:
          type: integer
          minimum: 1
          maximum: 25
        evil:
          type: boolean
    HangmanState:
      description: Until play begins, the pattern is empty.
      allOf:
        - $ref: "#/components/schemas/Puzzle"
        - $ref: "#/components/schemas/Rounds"
        - type: object
          required:
            - wrongGuesses
            - guessesLeft
          properties:
            wrongGuesses:
              type: integer
            guessesLeft:
              type: integer
              description: In this round. All seats share them.
    HangmanEvent:
      oneOf:
        - $ref: "#/components/schemas/LetterGuessed"
        - $ref: "#/components/schemas/SolveTried"
        - $ref: "#/components/schemas/WordRoundStarted"
        - $ref: "#/components/schemas/WordRoundEnded"
        - $ref: "#/components/schemas/TurnPassed"
        - $ref: "#/components/schemas/TimedOut"
        - $ref: "#/components/schemas/Skipped"
        - $ref: "#/components/schemas/PuzzlesSet"
        - $ref: "#/components/schemas/SharedEvent"
    LetterGuessed:
      type: object
      required:
        - version
        - type
        - seat
        - letter
        - positions
        - pattern
      properties:
        version:
          type: integer
        type:
          type: string
          const: letter-guessed
        seat:
          type: integer
        letter:
          type: string
        positions:
          type: array
          items:
            type: integer
          description: Counting from 0. None for a miss.
        pattern: { $ref: "#/components/schemas/Pattern" }
    WheelOfFortuneGame:
      allOf:
        - $ref: "#/components/schemas/Game"
        - type: object
          required:
            - game
            - state
            - events
            - options
          properties:
            game:
              type: string
              const: wheel-of-fortune
            state: { $ref: "#/components/schemas/WheelOfFortuneState" }
            events:
              type: array
              items: { $ref: "#/components/schemas/WheelOfFortuneEvent" }
            options: { $ref: "#/components/schemas/WheelOfFortuneOptions" }
    WheelOfFortuneHistory:
      type: object
      required:
        - events
      properties:
        events:
          type: array
          items: { $ref: "#/components/schemas/WheelOfFortuneEvent" }
    WheelOfFortuneRequest:
      type: object
      additionalProperties: false
      properties:
        answer:
          anyOf:
            - $ref: "#/components/schemas/Text"
            - type: "null"
          description: Your own secret, instead of one that the server draws.
        puzzles:
          anyOf:
            - $ref: "#/components/schemas/Puzzles"
            - type: "null"
        wordListId:
          type:
            - string
            - "null"
          maxLength: 200
          description: Draw from this uploaded list.
        clue:
          anyOf:
            - $ref: "#/components/schemas/Text"
            - type: "null"
          description: A clue to your own `answer`.
        language:
          anyOf:
            - $ref: "#/components/schemas/Language"
            - type: "null"
        category:
          anyOf:
            - $ref: "#/components/schemas/VisibleText"
            - type: "null"
          description: >-
            A category from `GET /games` or from the word list. With an `answer`, it can be any
            label.
        opponents:
          type:
            - array
            - "null"
          maxItems: 5
          items: { $ref: "#/components/schemas/WantedOpponent" }
          description: The other seats. None by default.
        seats:
          type:
            - array
            - "null"
          minItems: 1
          maxItems: 6
          items: { $ref: "#/components/schemas/SeatRequest" }
          description: In place of `opponents`, every seat. The maker is the host.
        rounds:
          type:
            - integer
            - "null"
          minimum: 1
          maximum: 12
          description: 1 by default. An `answer` makes one, and `puzzles` one each.
        turnSeconds:
          anyOf:
            - $ref: "#/components/schemas/TurnSeconds"
            - type: "null"
        onTimeout:
          anyOf:
            - $ref: "#/components/schemas/OnTimeout"
            - type: "null"
        vocabulary:
          anyOf:
            - $ref: "#/components/schemas/Vocabulary"
            - type: "null"
        daily:
          anyOf:
            - $ref: "#/components/schemas/Daily"
            - type: "null"
        seed:
          anyOf:
            - $ref: "#/components/schemas/Seed"
            - type: "null"
        hints:
          anyOf:
            - $ref: "#/components/schemas/Hints"
            - type: "null"
        groupId:
          anyOf:
            - $ref: "#/components/schemas/GroupId"
            - type: "null"
        wheel:
          type:
            - array
            - "null"
          minItems: 1
          maxItems: 48
          items: { $ref: "#/components/schemas/Wedge" }
          description: At least one wedge must pay. By default, 24 as on television.
        minimumPrize:
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 1000000
          description: Solving a puzzle banks at least this. 0 by default.
        bonusRound:
          type:
            - boolean
            - "null"
          description: >-
            After the last round, a sole leader plays one more puzzle. With `puzzles`, that is the
            last of them, so it takes two or more, and can't go with `answer`. The results are fixed
            before it begins: a quit, a timeout or a host's action only ends it.
        bonusPrize:
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 1000000
          description: What solving the bonus round banks, if there is one. 25000 by default.
    WheelOfFortuneOptions:
      description: The options in force.
      type: object
      required:
        - language
        - wheel
        - opponents
        - rounds
      properties:
        clue: { $ref: "#/components/schemas/Text" }
        language: { $ref: "#/components/schemas/Language" }
        category: { $ref: "#/components/schemas/VisibleText" }
        opponents:
          type: array
          maxItems: 5
          items: { $ref: "#/components/schemas/Opponent" }
        rounds:
          type: integer
          minimum: 1
          maximum: 12
        turnSeconds: { $ref: "#/components/schemas/TurnSeconds" }
        onTimeout: { $ref: "#/components/schemas/OnTimeout" }
        vocabulary: { $ref: "#/components/schemas/Vocabulary" }
        daily: { $ref: "#/components/schemas/Daily" }
        wheel:
          type: array
          minItems: 1
          maxItems: 48
          items: { $ref: "#/components/schemas/Wedge" }
        minimumPrize:
          type: integer
          description: Left out if it is 0.
        bonusRound:
          type: boolean
        bonusPrize:
          type: integer
    WheelOfFortuneState:
      description: Until play begins, the pattern is empty and the board is blank.
      allOf:
        - $ref: "#/components/schemas/Puzzle"
        - $ref: "#/components/schemas/Rounds"
        - type: object
          required:
            - board
            - hasHiddenConsonants
            - hasHiddenVowels
            - vowels
            - vowelPrice
            - spin
            - winnings
            - banked
            - bonus
            - triesLeft
          properties:
            board: { $ref: "#/components/schemas/Board" }
            hasHiddenConsonants:
              type: boolean
            hasHiddenVowels:
              type: boolean
            vowels:
              type: array
              items:
                type: string
              description: The letters that are bought. Any other is called after a spin.
            vowelPrice:
              type: integer
              description: What a vowel costs, in dollars.
            spin:
              oneOf:
                - $ref: "#/components/schemas/Spin"
                - type: "null"
              description: Set while a consonant is owed.
            winnings:
              type: array
              items:
                type: integer
              description: This round, by seat.
            banked:
              type: array
              items:
                type: integer
              description: By seat.
            bonus:
              type: boolean
              description: Whether this is the bonus round. Its `round` is one past `options.rounds`.
            triesLeft:
              type:
                - integer
                - "null"
              description: At solving the bonus round, once its letters are picked. Otherwise null.
    WheelOfFortuneEvent:
      oneOf:
        - $ref: "#/components/schemas/Spun"
        - $ref: "#/components/schemas/LetterCalled"
        - $ref: "#/components/schemas/SolveTried"
        - $ref: "#/components/schemas/RoundStarted"
        - $ref: "#/components/schemas/RoundEnded"
        - $ref: "#/components/schemas/TurnPassed"
        - $ref: "#/components/schemas/TimedOut"
        - $ref: "#/components/schemas/LettersPicked"
        - $ref: "#/components/schemas/Skipped"
        - $ref: "#/components/schemas/PuzzlesSet"
        - $ref: "#/components/schemas/SharedEvent"
    Wedge:
      description: An amount in dollars, or a penalty. In a request, 0 also means `bankrupt`.
      anyOf:
        - type: integer
          minimum: 0
          maximum: 1000000
        - type: string
          enum:
            - bankrupt
            - lose-a-turn
    Board:
      description: The pattern on four rows of 12, 14, 14 and 12 cells, centred and padded with spaces.
      type: array
      items:
        type: string
      minItems: 4
      maxItems: 4
    Spin:
      type: object
      required:
        - wedge
        - value
      properties:
        wedge:
          type: integer
        value:
          type: integer
    Spun:
      type: object
      required:
        - version
        - type
        - seat
        - wedge
        - value
        - winnings
      properties:
        version:
          type: integer
        type:
          type: string
          const: spun
        seat:
          type: integer
        wedge:
          type: integer
          description: An index into `options.wheel`.
        value: { $ref: "#/components/schemas/Wedge" }
        winnings:
          type: integer
          description: This seat's, afterwards.
    LetterCalled:
      type: object
      required:
        - version
        - type
        - seat
        - letter
        - positions
        - pattern
        - board
        - winnings
      properties:
        version:
          type: integer
        type:
          type: string
          enum:
            - letter-guessed
            - vowel-bought
        seat:
          type: integer
        letter:
          type: string
        positions:
          type: array
          items:
            type: integer
          description: Counting from 0. None for a miss.
        pattern: { $ref: "#/components/schemas/Pattern" }
        board: { $ref: "#/components/schemas/Board" }
        winnings:
          type: integer
          description: This seat's, afterwards.
    RoundStarted:
      type: object
      required:
        - version
        - type
        - round
        - pattern
        - board
        - category
        - clue
      properties:
        version:
          type: integer
        type:
          type: string
          const: round-started
        round:
          type: integer
        pattern: { $ref: "#/components/schemas/Pattern" }
        board: { $ref: "#/components/schemas/Board" }
        category:
          type:
            - string
            - "null"
        clue:
          type:
            - string
            - "null"
        bonus:
          type: boolean
          description: True for the bonus round, and otherwise left out.
    RoundEnded:
      type: object
      required:
        - version
        - type
        - round
        - seat
        - answer
        - banked
      properties:
        version:
          type: integer
        type:
          type: string
          const: round-ended
        round:
          type: integer
        seat:
          type:
            - integer
            - "null"
          description: The solver, if any.
        answer:
          type: string
        banked:
          type: array
          items:
            type: integer
          description: By seat.
        bonus:
          type: boolean
          description: True for the bonus round, and otherwise left out.
    PickMove:
      type: object
      additionalProperties: false
      required:
        - letters
      properties:
        letters:
          description: The four letters in any order, as a list or as one string.
          anyOf:
            - type: array
              maxItems: 100
              items:
                type: string
            - $ref: "#/components/schemas/Text"
    LettersPicked:
      type: object
      required:
        - version
        - type
        - seat
        - letters
        - positions
        - pattern
        - board
      properties:
        version:
          type: integer
        type:
          type: string
          const: letters-picked
        seat:
          type: integer
        letters:
          type: array
          items:
            type: string
        positions:
          type: array
          items:
            type: integer
          description: Of all four letters, counting from 0.
        pattern: { $ref: "#/components/schemas/Pattern" }
        board: { $ref: "#/components/schemas/Board" }
    TicTacToeGame:
      allOf:
        - $ref: "#/components/schemas/Game"
        - type: object
          required:
            - game
            - state
            - events
            - options
          properties:
            game:
              type: string
              const: tic-tac-toe
            state: { $ref: "#/components/schemas/TicTacToeState" }
            events:
              type: array
              items: { $ref: "#/components/schemas/TicTacToeEvent" }
            options: { $ref: "#/components/schemas/TicTacToeOptions" }
    TicTacToeHistory:
      type: object
      required:
        - events
      properties:
        events:
          type: array
          items: { $ref: "#/components/schemas/TicTacToeEvent" }
    TicTacToeRequest:
      type: object
      additionalProperties: false
      properties:
        difficulty:
          type:
            - string
            - "null"
          enum:
            - easy
            - medium
            - unbeatable
            - null
          description: "`easy` is random, `medium` wins and blocks when it can, and `unbeatable` is the default."
        first:
          type:
            - string
            - "null"
          enum:
            - x
            - o
            - random
            - null
          description: Who opens; `x` by default, or `random` against `anyone`. Seat 0 is always X.
        opponents:
          type:
            - array
            - "null"
          minItems: 1
          maxItems: 1
          items: { $ref: "#/components/schemas/WantedOpponent" }
          description: The other seat. The computer by default.
        seats:
          type:
            - array
            - "null"
          minItems: 2
          maxItems: 2
          items: { $ref: "#/components/schemas/SeatRequest" }
          description: In place of `opponents`, X and then O. The maker is the host.
        turnSeconds:
          anyOf:
            - $ref: "#/components/schemas/TurnSeconds"
            - type: "null"
        seed:
          anyOf:
            - $ref: "#/components/schemas/Seed"
            - type: "null"
        hints:
          anyOf:
            - $ref: "#/components/schemas/Hints"
            - type: "null"
        groupId:
          anyOf:
            - $ref: "#/components/schemas/GroupId"
            - type: "null"
    TicTacToeOptions:
      description: The options in force.
      type: object
      required:
        - difficulty
        - first
        - opponents
      properties:
        difficulty:
          type: string
          enum:
            - easy
            - medium
            - unbeatable
        first:
          type: string
          enum:
            - x
            - o
            - random
        opponents:
          type: array
          minItems: 1
          maxItems: 1
          items: { $ref: "#/components/schemas/Opponent" }
        turnSeconds: { $ref: "#/components/schemas/TurnSeconds" }
    TicTacToeState:
      type: object
      required:
        - board
        - winningLine
      properties:
        board:
          type: array
          items:
            type: array
            items:
              type:
                - string
                - "null"
              enum:
                - X
                - O
                - null
          description: Three rows of three.
        winningLine:
          type:
            - array
            - "null"
          items: { $ref: "#/components/schemas/Square" }
    TicTacToeEvent:
      oneOf:
        - $ref: "#/components/schemas/Marked"
        - $ref: "#/components/schemas/SharedEvent"
    SquareMove:
      type: object
      additionalProperties: false
      required:
        - row
        - column
      properties:
        row:
          type: integer
          description: 1 to 3, from the top.
        column:
          type: integer
          description: 1 to 3, from the left.
    Square:
      description: Rows and columns count from 1.
      type: object
      required:
        - row
        - column
      properties:
        row:
          type: integer
        column:
          type: integer
    Marked:
      type: object
      required:
        - version
        - type
        - seat
        - mark
        - row
        - column
      properties:
        version:
          type: integer
        type:
          type: string
          const: marked
        seat:
          type: integer
        mark:
          type: string
          enum:
            - X
            - O
        row:
          type: integer
        column:
          type: integer
    LingoGame:
      allOf:
        - $ref: "#/components/schemas/Game"
        - type: object
          required:
            - game
            - state
            - events
            - options
          properties:
            game:
              type: string
              const: lingo
            state: { $ref: "#/components/schemas/LingoState" }
            events:
              type: array
              items: { $ref: "#/components/schemas/LingoEvent" }
            options: { $ref: "#/components/schemas/LingoOptions" }
    LingoHistory:
      type: object
      required:
        - events
      properties:
        events:
          type: array
          items: { $ref: "#/components/schemas/LingoEvent" }
    LingoRequest:
      type: object
      additionalProperties: false
      properties:
        answer:
          anyOf:
            - $ref: "#/components/schemas/Text"
            - type: "null"
          description: Your own secret, instead of one that the server draws.
        puzzles:
          anyOf:
            - $ref: "#/components/schemas/Puzzles"
            - type: "null"
        wordListId:
          type:
            - string
            - "null"
          maxLength: 200
          description: Draw from this uploaded list.
        clue:
          anyOf:
            - $ref: "#/components/schemas/Text"
            - type: "null"
          description: A clue to your own `answer`.
        language:
          anyOf:
            - $ref: "#/components/schemas/Language"
            - type: "null"
        category:
          anyOf:
            - $ref: "#/components/schemas/VisibleText"
            - type: "null"
          description: >-
            A category from `GET /games` or from the word list. With an `answer`, it can be any
            label.
        opponents:
          type:
            - array
            - "null"
          maxItems: 5
          items: { $ref: "#/components/schemas/WantedOpponent" }
          description: The other seats. None by default.
        seats:
          type:
            - array
            - "null"
          minItems: 1
          maxItems: 6
          items: { $ref: "#/components/schemas/SeatRequest" }
          description: In place of `opponents`, every seat. The maker is the host.
        rounds:
          type:
            - integer
            - "null"
          minimum: 1
          maximum: 12
          description: By default, one for each seat. An `answer` makes one, and `puzzles` one each.
        turnSeconds:
          anyOf:
            - $ref: "#/components/schemas/TurnSeconds"
            - type: "null"
        onTimeout:
          anyOf:
            - $ref: "#/components/schemas/OnTimeout"
            - type: "null"
        vocabulary:
          anyOf:
            - $ref: "#/components/schemas/Vocabulary"
            - type: "null"
        daily:
          anyOf:
            - $ref: "#/components/schemas/Daily"
            - type: "null"
        seed:
          anyOf:
            - $ref: "#/components/schemas/Seed"
            - type: "null"
        hints:
          anyOf:
            - $ref: "#/components/schemas/Hints"
            - type: "null"
        groupId:
          anyOf:
            - $ref: "#/components/schemas/GroupId"
            - type: "null"
        length:
          type:
            - integer
            - "null"
          minimum: 4
          maximum: 8
          description: 5 by default. An `answer` sets it.
        anyLength:
          type:
            - boolean
            - "null"
          description: Draw any word of 4 to 8 letters, instead of one `length`.
        maxGuesses:
          type:
            - integer
            - "null"
          minimum: 1
          maximum: 12
          description: 5 by default.
        firstLetter:
          type:
            - boolean
            - "null"
          description: Whether the first letter is shown, as it is by default.
        hardMode:
          type:
            - boolean
            - "null"
          description: A guess must keep each `correct` letter in place and use each `present` one.
    LingoOptions:
      description: The options in force.
      type: object
      required:
        - language
        - length
        - maxGuesses
        - firstLetter
      properties:
        clue: { $ref: "#/components/schemas/Text" }
        language: { $ref: "#/components/schemas/Language" }
        category: { $ref: "#/components/schemas/VisibleText" }
        opponents:
          type: array
          maxItems: 5
          items: { $ref: "#/components/schemas/Opponent" }
        rounds:
          type: integer
          minimum: 1
          maximum: 12
        turnSeconds: { $ref: "#/components/schemas/TurnSeconds" }
        onTimeout: { $ref: "#/components/schemas/OnTimeout" }
        vocabulary: { $ref: "#/components/schemas/Vocabulary" }
        daily: { $ref: "#/components/schemas/Daily" }
        length:
          type: integer
          minimum: 4
          maximum: 8
          description: That of this round's word.
        anyLength:
          type: boolean
        maxGuesses:
          type: integer
          minimum: 1
          maximum: 12
        firstLetter:
          type: boolean
        hardMode:
          type: boolean
    LingoState:
      description: Until play begins, the pattern is empty.
      allOf:
        - $ref: "#/components/schemas/Rounds"
        - type: object
          required:
            - pattern
            - guesses
            - guessesLeft
            - category
            - clue
            - answer
            - steal
          properties:
            pattern:
              $ref: "#/components/schemas/Pattern"
              description: The letters known in place.
            guesses:
              type: array
              items: { $ref: "#/components/schemas/MarkedWord" }
              description: Of this round. Each try at a steal adds one, so there can be more than `maxGuesses`.
            guessesLeft:
              type: integer
              description: For the seat on turn.
            category:
              type:
                - string
                - "null"
            clue:
              type:
                - string
                - "null"
            answer:
              type:
                - string
                - "null"
              description: Null until the game ends.
            steal:
              type: boolean
              description: Whether the round's opener has lost the turn, so that each other seat has one guess.
    LingoEvent:
      oneOf:
        - $ref: "#/components/schemas/WordGuessed"
        - $ref: "#/components/schemas/StealOffered"
        - $ref: "#/components/schemas/WordRoundStarted"
        - $ref: "#/components/schemas/WordRoundEnded"
        - $ref: "#/components/schemas/TurnPassed"
        - $ref: "#/components/schemas/TimedOut"
        - $ref: "#/components/schemas/Skipped"
        - $ref: "#/components/schemas/PuzzlesSet"
        - $ref: "#/components/schemas/SharedEvent"
    WordMove:
      type: object
      additionalProperties: false
      required:
        - word
      properties:
        word: { $ref: "#/components/schemas/Text" }
    Marks:
      description: One for each letter. `present` means elsewhere in the word.
      type: array
      items:
        type: string
        enum:
          - correct
          - present
          - absent
    MarkedWord:
      type: object
      required:
        - word
        - marks
      properties:
        word:
          type: string
          description: With several seats or a host, an obscenity is all asterisks.
        marks: { $ref: "#/components/schemas/Marks" }
    WordGuessed:
      type: object
      required:
        - version
        - type
        - seat
        - word
        - marks
      properties:
        version:
          type: integer
        type:
          type: string
          const: word-guessed
        seat:
          type: integer
        word:
          type: string
        marks: { $ref: "#/components/schemas/Marks" }
        steal:
          type: boolean
          description: True for a try at a steal, and otherwise left out.
    StealOffered:
      description: A seat has one guess to steal the word. It follows the `turn-passed` to that seat.
      type: object
      required:
        - version
        - type
        - seat
        - position
        - pattern
      properties:
        version:
          type: integer
        type:
          type: string
          const: steal-offered
        seat:
          type: integer
        position:
          type:
            - integer
            - "null"
          description: >-
            Of the leftmost hidden letter, which now shows, counting from 0. Null if it was the only
            one, and so stays hidden.
        pattern: { $ref: "#/components/schemas/Pattern" }
    GameName:
      type: string
      enum:
        - hangman
        - wheel-of-fortune
        - tic-tac-toe
        - lingo
    AnyGame:
      oneOf:
        - $ref: "#/components/schemas/HangmanGame"
        - $ref: "#/components/schemas/WheelOfFortuneGame"
        - $ref: "#/components/schemas/TicTacToeGame"
        - $ref: "#/components/schemas/LingoGame"
    PlayerRequest:
      type: object
      additionalProperties: false
      required:
        - name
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
      required:
        - id
        - name
        - token
      properties:
        id:
          type: string
        name:
          type: string
        token:
          type: string
          description: "Send it as `Authorization: Bearer TOKEN`."
    Player:
      type: object
      required:
        - id
        - name
        - createdAt
      properties:
        id:
          type: string
        name:
          type: string
        createdAt:
          type: string
          format: date-time
        managedBy:
          type: string
          description: The id of the group that made this player. Only a managed member has it.
    SignInRequest:
      type: object
      additionalProperties: false
      required:
        - signInCode
      properties:
        signInCode:
          type: string
          maxLength: 100
    SignInCode:
      type: object
      required:
        - signInCode
      properties:
        signInCode:
          type: string
          description: Twelve characters, such as `7KQ4-M2XD-9TBA`.
    Token:
      type: object
      required:
        - id
        - createdAt
        - current
      properties:
        id:
          type: string
        createdAt:
          type: string
          format: date-time
        current:
          type: boolean
          description: Whether this request was sent with it.
    TokenPage:
      type: object
      required:
        - items
        - nextCursor
      properties:
        items:
          type: array
          items: { $ref: "#/components/schemas/Token" }
        nextCursor: { $ref: "#/components/schemas/NextCursor" }
    Played:
      allOf:
        - $ref: "#/components/schemas/Tally"
        - type: object
          required:
            - played
          properties:
            played:
              type: integer
    GameScore:
      allOf:
        - $ref: "#/components/schemas/Played"
        - type: object
          required:
            - points
            - currentStreak
            - bestStreak
          properties:
            points:
              type: integer
              description: From ranked games.
            currentStreak:
              type: integer
              description: Ranked wins in a row.
            bestStreak:
              type: integer
    Scoreboard:
      type: object
      required:
        - total
        - games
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
          required:
            - rank
            - playerId
            - name
            - points
          properties:
            rank:
              type: integer
            playerId:
              type: string
            name:
              type: string
            points:
              type: integer
    Leaderboard:
      type: object
      required:
        - items
        - nextCursor
      properties:
        items:
          type: array
          items: { $ref: "#/components/schemas/Ranking" }
        nextCursor: { $ref: "#/components/schemas/NextCursor" }
        me:
          oneOf:
            - $ref: "#/components/schemas/Ranking"
            - type: "null"
          description: With `me=true`, your own row.
    Rating:
      type: object
      required:
        - rank
        - playerId
        - name
        - rating
        - deviation
        - played
      properties:
        rank:
          type: integer
        playerId:
          type: string
        name:
          type: string
        rating:
          type: integer
          description: Starts at 1500.
        deviation:
          type: integer
          description: How unsure the rating is. It starts at 500.
        played:
          type: integer
          description: Rated games.
    Ratings:
      type: object
      required:
        - items
        - nextCursor
      properties:
        items:
          type: array
          items: { $ref: "#/components/schemas/Rating" }
        nextCursor: { $ref: "#/components/schemas/NextCursor" }
        me:
          oneOf:
            - $ref: "#/components/schemas/Rating"
            - type: "null"
          description: With `me=true`, your own row.
    GroupId:
      description: >-
        One of your groups. Only its members can play, and a ranked result counts on its
        leaderboard.
      type: string
      maxLength: 200
    GroupName:
      type: string
      format: visible
      maxLength: 100
      allOf:
        - $ref: "#/components/schemas/Text"
    Role:
      type: string
      enum:
        - owner
        - member
    GroupRequest:
      type: object
      additionalProperties: false
      required:
        - name
      properties:
        name: { $ref: "#/components/schemas/GroupName" }
        timeZone:
          type:
            - string
            - "null"
          maxLength: 64
          description: An IANA name, for the group's days and weeks. `UTC` by default.
        language:
          anyOf:
            - $ref: "#/components/schemas/Language"
            - type: "null"
          description: The language of its challenges, unless their options or their list name one.
    GroupUpdateRequest:
      type: object
      additionalProperties: false
      properties:
        name: { $ref: "#/components/schemas/GroupName" }
        timeZone:
          type:
            - string
            - "null"
          maxLength: 64
          description: An IANA name, or null for `UTC`.
        language:
          type:
            - string
            - "null"
          maxLength: 35
          description: A language tag for the challenges that are set from now on, or null for none.
    Group:
      type: object
      required:
        - id
        - name
        - timeZone
        - language
        - role
        - memberCount
        - joinCode
        - joinCodeExpiresAt
        - createdAt
      properties:
        id:
          type: string
        name:
          type: string
        timeZone:
          type: string
        language:
          type:
            - string
            - "null"
          description: The language of its challenges, unless their options or their list name one.
        role:
          $ref: "#/components/schemas/Role"
          description: Your own.
        memberCount:
          type: integer
          description: Owners included.
        joinCode:
          type:
            - string
            - "null"
          description: Null but for owners, and when nobody can join.
        joinCodeExpiresAt:
          type:
            - string
            - "null"
          format: date-time
          description: When the join code stops working. Null whenever `joinCode` is.
        createdAt:
          type: string
          format: date-time
    GroupPage:
      type: object
      required:
        - items
        - nextCursor
      properties:
        items:
          type: array
          items: { $ref: "#/components/schemas/Group" }
        nextCursor: { $ref: "#/components/schemas/NextCursor" }
    JoinCode:
      type: object
      required:
        - joinCode
      properties:
        joinCode:
          type: string
          description: Eight characters, such as `7KQ4-M2XD`.
        joinCodeExpiresAt:
          type: string
          format: date-time
    NewJoinCodeRequest:
      type: object
      additionalProperties: false
      properties:
        expiresAt:
          type:
            - string
            - "null"
          format: date-time
          description: When the code is to stop working, up to a year ahead. In an hour by default.
    JoinCodeRequest:
      type: object
      additionalProperties: false
      required:
        - joinCode
      properties:
        joinCode:
          type: string
          maxLength: 100
        name:
          anyOf:
            - $ref: "#/components/schemas/Name"
            - type: "null"
    Joiner:
      allOf:
        - $ref: "#/components/schemas/NewPlayer"
        - $ref: "#/components/schemas/SignInCode"
    Joining:
      type: object
      required:
        - kind
        - id
        - path
        - player
      properties:
        kind:
          type: string
          enum:
            - group
            - game
        id:
          type: string
        path:
          type: string
          description: Where to read what was joined.
        player:
          oneOf:
            - $ref: "#/components/schemas/Joiner"
            - type: "null"
          description: The new player, or null with a token.
    ExternalId:
      description: Your own id for a member, unique in the group.
      type: string
      minLength: 1
      allOf:
        - $ref: "#/components/schemas/Text"
    NewMemberRequest:
      type: object
      additionalProperties: false
      required:
        - name
      properties:
        name: { $ref: "#/components/schemas/Name" }
        externalId:
          anyOf:
            - $ref: "#/components/schemas/ExternalId"
            - type: "null"
    RosterRequest:
      type: object
      additionalProperties: false
      required:
        - members
      properties:
        members:
          type: array
          minItems: 1
          maxItems: 500
          items: { $ref: "#/components/schemas/NewMemberRequest" }
    RosterPreview:
      type: object
      required:
        - members
        - columns
        - rows
        - doubts
      properties:
        members:
          type: array
          items:
            type: object
            required:
              - name
              - externalId
            properties:
              name:
                type: string
              externalId:
                type:
                  - string
                  - "null"
        columns:
          description: The meaning of each cell of `rows`.
          type: array
          items:
            type: string
            enum:
              - name
              - first
              - last
              - id
              - "-"
        rows: { $ref: "#/components/schemas/Rows" }
        doubts:
          type: array
          items: { $ref: "#/components/schemas/Doubt" }
    MemberUpdateRequest:
      type: object
      additionalProperties: false
      properties:
        name: { $ref: "#/components/schemas/Name" }
        role: { $ref: "#/components/schemas/Role" }
        externalId:
          description: Null takes it away.
          oneOf:
            - $ref: "#/components/schemas/ExternalId"
            - type: "null"
    MoveMemberRequest:
      type: object
      additionalProperties: false
      required:
        - groupId
      properties:
        groupId:
          type: string
          maxLength: 200
          description: The group to move them to.
    Member:
      type: object
      required:
        - playerId
        - name
        - role
        - managed
        - externalId
      properties:
        playerId:
          type: string
        name:
          type: string
        role: { $ref: "#/components/schemas/Role" }
        managed:
          type: boolean
          description: Whether the group made this player.
        externalId:
          type:
            - string
            - "null"
    MemberPage:
      type: object
      required:
        - items
        - nextCursor
      properties:
        items:
          type: array
          items: { $ref: "#/components/schemas/Member" }
        nextCursor: { $ref: "#/components/schemas/NextCursor" }
    MemberCard:
      allOf:
        - $ref: "#/components/schemas/Member"
        - type: object
          required:
            - signInCode
          properties:
            signInCode:
              type:
                - string
                - "null"
              description: Shown this once. Null for a member who was there already.
    Roster:
      type: object
      required:
        - items
      properties:
        items:
          type: array
          items: { $ref: "#/components/schemas/MemberCard" }
    ChallengeStatus:
      type: string
      enum:
        - scheduled
        - open
        - closed
    ChallengeGame:
      type: string
      enum:
        - hangman
        - wheel-of-fortune
        - lingo
    Pace:
      description: >-
        When the puzzles open. With `own`, the default, they all open at once and are played one
        after another. With `daily`, one opens each day from the date of `opensAt`, in the group's
        time zone. With `host`, an owner opens them one at a time.
      type: string
      enum:
        - own
        - daily
        - host
    PuzzleNumber:
      type: integer
      minimum: 1
      maximum: 999999
      description: Counts from 1.
    ChallengePuzzleRequest:
      type: object
      additionalProperties: false
      required:
        - answer
      properties:
        answer: { $ref: "#/components/schemas/Text" }
        category:
          anyOf:
            - $ref: "#/components/schemas/Text"
            - type: "null"
        clue:
          anyOf:
            - $ref: "#/components/schemas/Text"
            - type: "null"
    ChallengeOptions:
      description: >-
        The game's own options. `category`, `difficulty`, `length` and `vocabulary` narrow a draw.
        In Lingo each answer sets its own length, and built-in ones have 5 letters by default.
      type: object
      properties:
        language:
          anyOf:
            - $ref: "#/components/schemas/Language"
            - type: "null"
        category:
          anyOf:
            - $ref: "#/components/schemas/VisibleText"
            - type: "null"
        difficulty:
          type:
            - string
            - "null"
          enum:
            - easy
            - normal
            - hard
            - null
        length:
          type:
            - integer
            - "null"
          minimum: 1
          maximum: 200
        anyLength:
          type:
            - boolean
            - "null"
        vocabulary:
          anyOf:
            - $ref: "#/components/schemas/Vocabulary"
            - type: "null"
        maxWrongGuesses:
          type:
            - integer
            - "null"
          minimum: 1
          maximum: 25
        maxGuesses:
          type:
            - integer
            - "null"
          minimum: 1
          maximum: 12
        firstLetter:
          type:
            - boolean
            - "null"
        hardMode:
          type:
            - boolean
            - "null"
        wheel:
          type:
            - array
            - "null"
          minItems: 1
          maxItems: 48
          items: { $ref: "#/components/schemas/Wedge" }
    ChallengeOptionsRequest:
      type: object
      additionalProperties: false
      properties:
        language:
          anyOf:
            - $ref: "#/components/schemas/Language"
            - type: "null"
        category:
          anyOf:
            - $ref: "#/components/schemas/VisibleText"
            - type: "null"
        difficulty:
          type:
            - string
            - "null"
          enum:
            - easy
            - normal
            - hard
            - null
        length:
          type:
            - integer
            - "null"
          minimum: 1
          maximum: 200
        anyLength:
          type:
            - boolean
            - "null"
        vocabulary:
          anyOf:
            - $ref: "#/components/schemas/Vocabulary"
            - type: "null"
        maxWrongGuesses:
          type:
            - integer
            - "null"
          minimum: 1
          maximum: 25
        maxGuesses:
          type:
            - integer
            - "null"
          minimum: 1
          maximum: 12
        firstLetter:
          type:
            - boolean
            - "null"
        hardMode:
          type:
            - boolean
            - "null"
        wheel:
          type:
            - array
            - "null"
          minItems: 1
          maxItems: 48
          items: { $ref: "#/components/schemas/Wedge" }
    ChallengeRequest:
      type: object
      additionalProperties: false
      properties:
        name:
          anyOf:
            - $ref: "#/components/schemas/GroupName"
            - type: "null"
        game:
          anyOf:
            - $ref: "#/components/schemas/ChallengeGame"
            - type: "null"
        copyOf:
          type:
            - string
            - "null"
          maxLength: 200
          description: >-
            A challenge of any group that you own. The new one gets its name, game, options, pace,
            settings and puzzles, but not its dates, `playerIds` or results. Other fields that you
            give win. `game` and whatever chooses puzzles can't be given.
        playerIds:
          type:
            - array
            - "null"
          minItems: 1
          maxItems: 500
          items:
            type: string
            maxLength: 200
          description: >-
            Only these members have the challenge, and the others are not told of it.
            `showStandings` is then false by default.
        puzzles:
          type:
            - array
            - "null"
          minItems: 1
          maxItems: 1000
          items: { $ref: "#/components/schemas/ChallengePuzzleRequest" }
          description: Your own, in order.
        wordListId:
          type:
            - string
            - "null"
          maxLength: 200
          description: One of your lists, in place of `puzzles`.
        count:
          type:
            - integer
            - "null"
          minimum: 1
          maximum: 1000
          description: >-
            How many puzzles to draw at random. If it is left out, a list gives its first 1,000
            entries in order, and the built-in words give 10 puzzles. A `daily` challenge with no
            `count` and no `puzzles` never ends.
        options:
          anyOf:
            - $ref: "#/components/schemas/ChallengeOptionsRequest"
            - type: "null"
        pace:
          anyOf:
            - $ref: "#/components/schemas/Pace"
            - type: "null"
        shuffle:
          type:
            - boolean
            - "null"
          description: With `own`, each member gets an order of their own.
        hints:
          type:
            - boolean
            - "null"
          description: Off by default. The coach knows only the built-in words.
        showStandings:
          type:
            - boolean
            - "null"
          description: If false, only owners see the standings.
        opensAt:
          type:
            - string
            - "null"
          format: date-time
          description: Now by default.
        closesAt:
          type:
            - string
            - "null"
          format: date-time
          description: Never by default.
    ChallengeUpdateRequest:
      type: object
      additionalProperties: false
      properties:
        name: { $ref: "#/components/schemas/GroupName" }
        playerIds:
          type:
            - array
            - "null"
          minItems: 1
          maxItems: 500
          items:
            type: string
            maxLength: 200
          description: >-
            The members who have it, or null for everyone. Naming members turns `showStandings` off,
            unless you give that too. Whoever is taken off keeps their results, hidden until they
            are put back.
        showStandings:
          type: boolean
        opensAt:
          type:
            - string
            - "null"
          format: date-time
          description: Null opens it now.
        closesAt:
          type:
            - string
            - "null"
          format: date-time
          description: Null leaves it open.
        closed:
          type: boolean
          description: >-
            True closes it now, and false takes that back. Neither changes `closesAt`, which still
            applies.
    PlayRequest:
      type: object
      additionalProperties: false
      properties:
        puzzle:
          anyOf:
            - $ref: "#/components/schemas/PuzzleNumber"
            - type: "null"
          description: At the daily pace, a past day's, which is late.
    Progress:
      type: object
      required:
        - played
        - won
        - points
        - currentStreak
        - bestStreak
      properties:
        played:
          type: integer
          description: Finished games.
        won:
          type: integer
          description: A win after the host has moved on is not counted.
        points:
          type: integer
          description: A game that is late or hinted earns none. Any other win earns at least 1.
        currentStreak:
          type: integer
          description: Wins in a row that were neither late nor hinted.
        bestStreak:
          type: integer
    Challenge:
      type: object
      required:
        - id
        - groupId
        - name
        - game
        - options
        - pace
        - shuffle
        - hints
        - playerIds
        - showStandings
        - opensAt
        - closesAt
        - closedAt
        - status
        - version
        - puzzleCount
        - currentPuzzle
        - progress
        - createdAt
      properties:
        id:
          type: string
        groupId:
          type: string
        name:
          type: string
        game: { $ref: "#/components/schemas/ChallengeGame" }
        options: { $ref: "#/components/schemas/ChallengeOptions" }
        pace: { $ref: "#/components/schemas/Pace" }
        shuffle:
          type: boolean
        hints:
          type: boolean
        showStandings:
          type: boolean
        playerIds:
          type:
            - array
            - "null"
          items:
            type: string
          description: The members who have it. Null if everyone does, and always null but for owners.
        opensAt:
          type: string
          format: date-time
        closesAt:
          type:
            - string
            - "null"
          format: date-time
        closedAt:
          type:
            - string
            - "null"
          format: date-time
          description: When an owner closed it with `closed`. Null if none has, or it was opened again.
        status: { $ref: "#/components/schemas/ChallengeStatus" }
        version:
          type: integer
          description: Rises with each change by an owner.
        puzzleCount:
          type:
            - integer
            - "null"
          description: Null if it never ends.
        currentPuzzle:
          type:
            - integer
            - "null"
          description: Today's or the host's.
        progress:
          $ref: "#/components/schemas/Progress"
          description: Your own.
        createdAt:
          type: string
          format: date-time
    SkippedEntry:
      type: object
      required:
        - answer
        - reason
      properties:
        answer:
          type: string
        reason:
          type: string
    NewChallenge:
      allOf:
        - $ref: "#/components/schemas/Challenge"
        - type: object
          required:
            - skipped
            - skippedCount
          properties:
            skipped:
              type: array
              items: { $ref: "#/components/schemas/SkippedEntry" }
              description: The first 100 of the list's entries that can't be used.
            skippedCount:
              type: integer
    ChallengePage:
      type: object
      required:
        - items
        - nextCursor
      properties:
        items:
          type: array
          items: { $ref: "#/components/schemas/Challenge" }
        nextCursor: { $ref: "#/components/schemas/NextCursor" }
    ChallengeOrigin:
      type: object
      required:
        - id
        - puzzle
      properties:
        id:
          type: string
        puzzle:
          type: integer
    ChallengePulse:
      description: >-
        The counts are for the puzzle that opened last. At the `own` pace they are for the whole
        challenge, and count each member once.
      type: object
      required:
        - version
        - status
        - currentPuzzle
        - playing
        - finished
      properties:
        version:
          type: integer
        status: { $ref: "#/components/schemas/ChallengeStatus" }
        currentPuzzle:
          type:
            - integer
            - "null"
        playing:
          type: integer
        finished:
          type: integer
    ChallengePuzzle:
      allOf:
        - $ref: "#/components/schemas/Entry"
        - type: object
          required:
            - puzzle
            - date
            - played
            - won
            - wonByMisses
          properties:
            puzzle:
              type: integer
            date:
              type:
                - string
                - "null"
              format: date
              description: At the daily pace.
            played:
              type: integer
            won:
              type: integer
              description: A win after the host has moved on is not counted.
            wonByMisses:
              type: array
              items:
                type: integer
              description: Item n is how many won with n misses.
    ChallengePuzzlePage:
      type: object
      required:
        - items
        - nextCursor
      properties:
        items:
          type: array
          items: { $ref: "#/components/schemas/ChallengePuzzle" }
        nextCursor: { $ref: "#/components/schemas/NextCursor" }
    ChallengeStanding:
      allOf:
        - $ref: "#/components/schemas/Progress"
        - type: object
          required:
            - rank
            - playerId
            - name
          properties:
            rank:
              type: integer
            playerId:
              type: string
            name:
              type: string
    ChallengeStandings:
      type: object
      required:
        - items
        - nextCursor
      properties:
        items:
          type: array
          items: { $ref: "#/components/schemas/ChallengeStanding" }
        nextCursor: { $ref: "#/components/schemas/NextCursor" }
        me:
          oneOf:
            - $ref: "#/components/schemas/ChallengeStanding"
            - type: "null"
          description: With `me=true`, your own row.
    PuzzleResult:
      description: While the game is being played, what isn't known yet is null.
      type: object
      required:
        - puzzle
        - gameId
        - result
        - points
        - misses
        - hints
        - seconds
        - late
      properties:
        puzzle:
          type: integer
        gameId:
          type: string
        result: { $ref: "#/components/schemas/Result" }
        points:
          type: integer
        misses:
          type:
            - integer
            - "null"
          description: Wrong letters, wrong solutions and wrong words.
        hints:
          type:
            - integer
            - "null"
        seconds:
          type:
            - number
            - "null"
          description: From the game's start, or at the host's pace from `next`.
        late:
          type: boolean
    MemberResult:
      type: object
      required:
        - playerId
        - name
        - externalId
        - played
        - won
        - points
        - games
      properties:
        playerId:
          type: string
        name:
          type: string
        externalId:
          type:
            - string
            - "null"
        played:
          type: integer
        won:
          type: integer
          description: A win after the host has moved on is not counted.
        points:
          type: integer
        games:
          type: array
          items: { $ref: "#/components/schemas/PuzzleResult" }
          description: Those begun, among the puzzles covered.
    ChallengeResults:
      type: object
      required:
        - items
        - nextCursor
        - from
        - to
      properties:
        items:
          type: array
          items: { $ref: "#/components/schemas/MemberResult" }
        nextCursor: { $ref: "#/components/schemas/NextCursor" }
        from:
          type: integer
          description: The first puzzle covered.
        to:
          type: integer
          description: The last. With none, it is below `from`.
    GradedChallenge:
      type: object
      required:
        - id
        - name
        - game
        - pace
        - opensAt
        - closesAt
        - puzzleCount
      properties:
        id:
          type: string
        name:
          type: string
        game: { $ref: "#/components/schemas/ChallengeGame" }
        pace: { $ref: "#/components/schemas/Pace" }
        opensAt:
          type: string
          format: date-time
        closesAt:
          type:
            - string
            - "null"
          format: date-time
        puzzleCount:
          type:
            - integer
            - "null"
          description: Null if it never ends.
    ChallengeMark:
      type: object
      required:
        - challengeId
        - played
        - won
        - late
        - points
        - percent
        - pending
      properties:
        challengeId:
          type: string
        played:
          type: integer
          description: Finished games.
        won:
          type: integer
          description: A win after the host has moved on is not counted.
        late:
          type: integer
          description: Finished games that were late.
        points:
          type: integer
        percent:
          type: integer
          description: The wins that were neither late nor hinted, of the puzzles that have opened.
        pending:
          type: boolean
          description: >-
            Whether it is too soon to judge by, because the challenge is still open and the member
            hasn't finished it. A daily challenge's mark is pending only on its first day, and that
            of a race that never began always is.
    GradebookRow:
      type: object
      required:
        - playerId
        - name
        - externalId
        - moved
        - marks
      properties:
        playerId:
          type: string
        name:
          type: string
        externalId:
          type:
            - string
            - "null"
        moved:
          type: boolean
          description: Whether they have been moved to another group.
        marks:
          description: >-
            In the order of `challenges`. There is none for a challenge that wasn't set for this
            member, or that opened after they were moved.
          type: array
          items: { $ref: "#/components/schemas/ChallengeMark" }
    Gradebook:
      type: object
      required:
        - challenges
        - items
        - nextCursor
      properties:
        challenges:
          description: Oldest first.
          type: array
          items: { $ref: "#/components/schemas/GradedChallenge" }
        items:
          type: array
          items: { $ref: "#/components/schemas/GradebookRow" }
        nextCursor: { $ref: "#/components/schemas/NextCursor" }
    WordStatus:
      description: >-
        A game is clean when it is won with no hint and at most two misses. A word is `weak` if its
        last game was not clean, and `learning` if it was. It is `known` once it has been clean on
        two different days, in the group's time zone, since the last game that was not.
      type: string
      enum:
        - weak
        - learning
        - known
    MemberWord:
      type: object
      required:
        - answer
        - clue
        - language
        - status
        - played
        - won
        - lastPlayedAt
      properties:
        answer:
          type: string
        clue:
          type:
            - string
            - "null"
          description: The latest that it had.
        language:
          type: string
        status: { $ref: "#/components/schemas/WordStatus" }
        played:
          type: integer
        won:
          type: integer
        lastPlayedAt:
          type: string
          format: date-time
    GroupWord:
      description: A word, with how many members have each status for it.
      type: object
      required:
        - answer
        - clue
        - language
        - weak
        - learning
        - known
      properties:
        answer:
          type: string
        clue:
          type:
            - string
            - "null"
        language:
          type: string
        weak:
          type: integer
        learning:
          type: integer
        known:
          type: integer
    WordPage:
      type: object
      required:
        - items
        - nextCursor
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
        game:
          anyOf:
            - $ref: "#/components/schemas/ChallengeGame"
            - type: "null"
          description: "`hangman` by default."
    ListName:
      description: As `Name`, but longer.
      type: string
      format: visible
      maxLength: 100
      allOf:
        - $ref: "#/components/schemas/Text"
    WordList:
      type: object
      required:
        - id
        - name
        - language
        - count
        - categories
        - playable
        - createdAt
      properties:
        id:
          type: string
        name:
          type: string
        language:
          type:
            - string
            - "null"
        count:
          type: integer
        categories:
          type: array
          items:
            type: string
        playable: { $ref: "#/components/schemas/Playable" }
        createdAt:
          type: string
          format: date-time
    Playable:
      description: For each word game, how many entries it can use. Lingo's are those of 4 to 8 letters.
      type: object
      additionalProperties:
        type: integer
      examples:
        - hangman: 3
          wheel-of-fortune: 3
          lingo: 2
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
      required:
        - items
        - nextCursor
      properties:
        items:
          type: array
          items: { $ref: "#/components/schemas/WordList" }
        nextCursor:
          type:
            - string
            - "null"
          description: Null on the last page.
    SkippedLine:
      type: object
      required:
        - line
        - text
        - reason
      properties:
        line:
          type: integer
        text:
          type: string
        reason:
          type: string
    Reading:
      type: object
      required:
        - encoding
        - separator
        - columns
      properties:
        encoding:
          type: string
          description: "`xlsx` for a workbook, and `docx` for a Word document."
        separator:
          type:
            - string
            - "null"
          description: Null for an entry a line, and for JSON.
        columns:
          type: array
          items:
            type: string
            enum:
              - answer
              - category
              - clue
              - "-"
    Doubt:
      type: object
      required:
        - code
        - message
        - retry
      properties:
        code:
          type: string
          description: Such as `column-order`. New codes may be added.
        message:
          type: string
          description: For whoever chose the file.
        retry:
          description: >-
            The query parameters that give the other likely reading of the file. They replace all of
            yours except `name`.
          type:
            - object
            - "null"
          additionalProperties:
            type: string
    Rows:
      description: The first 5 rows as cells, before columns were chosen.
      type: array
      items:
        type: array
        items:
          type: string
    ImportPreview:
      type: object
      required:
        - name
        - language
        - count
        - categories
        - playable
        - sample
        - duplicates
        - skippedCount
        - skipped
        - warnings
        - readAs
        - rows
        - doubts
      properties:
        name:
          type: string
        language:
          type:
            - string
            - "null"
        count:
          type: integer
        categories:
          type: array
          items:
            type: string
        playable: { $ref: "#/components/schemas/Playable" }
        sample:
          type: array
          items: { $ref: "#/components/schemas/Entry" }
          description: The first 20 entries, or as many as a preview's `sampleSize` asks for.
        duplicates:
          type: integer
        skippedCount:
          type: integer
        skipped:
          type: array
          items: { $ref: "#/components/schemas/SkippedLine" }
          description: The first 100.
        warnings:
          type: array
          items:
            type: string
          description: The doubts in words, with the parameters that settle them.
        readAs: { $ref: "#/components/schemas/Reading" }
        rows: { $ref: "#/components/schemas/Rows" }
        doubts:
          type: array
          items: { $ref: "#/components/schemas/Doubt" }
    ImportReport:
      allOf:
        - $ref: "#/components/schemas/WordList"
        - $ref: "#/components/schemas/ImportPreview"
    Entry:
      type: object
      required:
        - answer
        - category
        - clue
      properties:
        answer:
          type: string
        category:
          type:
            - string
            - "null"
        clue:
          type:
            - string
            - "null"
    EntryPage:
      type: object
      required:
        - items
        - nextCursor
      properties:
        items:
          type: array
          items: { $ref: "#/components/schemas/Entry" }
        nextCursor:
          type:
            - string
            - "null"
          description: Null on the last page.
    GameSummary:
      type: object
      required:
        - game
        - title
        - rules
        - categories
      properties:
        game: { $ref: "#/components/schemas/GameName" }
        title:
          type: string
        rules:
          type: string
        categories:
          type: array
          items:
            type: string
    Catalogue:
      type: object
      required:
        - games
      properties:
        games:
          type: array
          items: { $ref: "#/components/schemas/GameSummary" }
    LanguageSummary:
      type: object
      required:
        - language
        - name
        - nativeName
        - alphabet
        - hasWords
        - hasMessages
      properties:
        language: { $ref: "#/components/schemas/Language" }
        name:
          type: string
          description: In English.
        nativeName:
          type: string
        alphabet:
          description: The capitals to put on a keyboard, one for each that the language tells apart.
          type: array
          items:
            type: string
        hasWords:
          type: boolean
          description: Whether a game can draw built-in words in it.
        hasMessages:
          type: boolean
          description: Whether it can be a reader's `locale`.
    LanguagePage:
      type: object
      required:
        - items
        - nextCursor
      properties:
        items:
          type: array
          items: { $ref: "#/components/schemas/LanguageSummary" }
        nextCursor: { $ref: "#/components/schemas/NextCursor" }
    Links:
      type: object
      required:
        - name
        - registration
        - links
      properties:
        name:
          type: string
        registration:
          description: With `closed`, only a sign-in code or a join code lets someone in.
          type: string
          enum:
            - open
            - closed
        links:
          description: "`play` is the web app, and is absent if the server has none."
          type: object
          additionalProperties:
            type: string
    Health:
      type: object
      required:
        - status
      properties:
        status:
          type: string
          const: ok
    Text:
      description: Text without control characters or unpaired surrogates.
      type: string
      maxLength: 200
      pattern: ^([^\u0000-\u001F\u007F-\u009F\uD800-\uDFFF]|[\uD800-\uDBFF][\uDC00-\uDFFF])*$
    VisibleText:
      description: Text without control characters, and not blank.
      allOf:
        - $ref: "#/components/schemas/Text"
        - type: string
          pattern: \S
    Name:
      description: >-
        Text with at least one visible character. Spaces, default-ignorable code points and U+2800
        don't count as visible.
      type: string
      format: visible
      maxLength: 40
      allOf:
        - $ref: "#/components/schemas/Text"
    NextCursor:
      description: Null on the last page.
      type:
        - string
        - "null"
    Language:
      description: A language tag, such as `es` or `pt-BR`. It decides which letters are the same.
      type: string
      maxLength: 35
    GameStarted:
      type: object
      required:
        - version
        - type
      properties:
        version:
          type: integer
        type:
          type: string
          const: game-started
    GameEnded:
      type: object
      required:
        - version
        - type
        - results
      properties:
        version:
          type: integer
        type:
          type: string
          const: game-ended
        results:
          type: array
          items: { $ref: "#/components/schemas/Result" }
          description: >-
            The result of each seat. An open seat has null. If the game was called off, so does
            every seat that had not already quit.
    Joined:
      type: object
      required:
        - version
        - type
        - seat
      properties:
        version:
          type: integer
        type:
          type: string
          const: joined
        seat:
          type: integer
    Left:
      description: A seat is open again, before play has begun.
      type: object
      required:
        - version
        - type
        - seat
      properties:
        version:
          type: integer
        type:
          type: string
          const: left
        seat:
          type: integer
    Started:
      description: The host or the maker has begun play without waiting for every seat.
      type: object
      required:
        - version
        - type
      properties:
        version:
          type: integer
        type:
          type: string
          const: started
    Quit:
      type: object
      required:
        - version
        - type
        - seat
        - reason
      properties:
        version:
          type: integer
        type:
          type: string
          const: quit
        seat:
          type: integer
        reason:
          type: string
          enum:
            - asked
            - timeout
            - removed
    RematchMade:
      type: object
      required:
        - version
        - type
        - rematchId
      properties:
        version:
          type: integer
        type:
          type: string
          const: rematch-made
        rematchId:
          type: string
    Hint:
      type: object
      required:
        - version
        - type
        - seat
        - action
        - body
        - reason
      properties:
        version:
          type: integer
        type:
          type: string
          const: hint
        seat:
          type: integer
        action:
          type: string
        body:
          $ref: "#/components/schemas/HintBody"
          description: Post this to `action`.
        reason:
          type: string
    HintBody:
      type: object
      properties:
        letter:
          type: string
        letters:
          type: array
          items:
            type: string
        answer:
          type: string
        word:
          type: string
        row:
          type: integer
        column:
          type: integer
    SharedEvent:
      description: The events of every game.
      oneOf:
        - $ref: "#/components/schemas/GameStarted"
        - $ref: "#/components/schemas/GameEnded"
        - $ref: "#/components/schemas/Joined"
        - $ref: "#/components/schemas/Left"
        - $ref: "#/components/schemas/Started"
        - $ref: "#/components/schemas/Quit"
        - $ref: "#/components/schemas/RematchMade"
        - $ref: "#/components/schemas/Hint"
    Status:
      type: string
      enum:
        - waiting
        - active
        - finished
    Result:
      type:
        - string
        - "null"
      enum:
        - won
        - lost
        - drawn
        - null
    Seed:
      description: Within one release, the same seed, options and moves give the same game.
      anyOf:
        - $ref: "#/components/schemas/Text"
        - type: integer
    Hints:
      description: >-
        With `false`, this game and its rematches give no hints. It doesn't change whether the game
        is ranked. A game between two or more players never gives hints.
      type: boolean
    Opponent:
      description: An invited player needs a token on both sides. The maker plays a local seat.
      type: string
      enum:
        - computer
        - invited
        - local
    WantedOpponent:
      description: >-
        An invited player needs a token on both sides. The maker plays a local seat. `anyone` is a
        stranger who asks for the same options: it takes a token, and mixes with no other kind.
      type: string
      enum:
        - computer
        - invited
        - local
        - anyone
    SeatRequest:
      type: object
      additionalProperties: false
      required:
        - kind
      properties:
        kind:
          type: string
          enum:
            - invited
            - player
            - local
            - computer
          description: >-
            Who plays the seat. `invited` is whoever joins, `player` is the player in `playerId`,
            `local` is played with the host's token, and `computer` is the server.
        playerId:
          type:
            - string
            - "null"
          maxLength: 200
          description: >-
            Who takes a `player` seat. It can be the host, or a member of `groupId` if the host is
            an owner of that group.
        name:
          anyOf:
            - $ref: "#/components/schemas/Name"
            - type: "null"
          description: What to call a `local` seat.
    LeaveRequest:
      type: object
      additionalProperties: false
      properties:
        seat:
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 5
          description: The caller's own by default.
    TurnSeconds:
      description: >-
        The seconds allowed for each move. A seat that misses its deadline quits, unless `onTimeout`
        says otherwise. If no server was running at the deadline, the seat's clock starts again when
        a server does, with at most 60 seconds.
      type: integer
      minimum: 5
      maximum: 604800
    JoinRequest:
      type: object
      additionalProperties: false
      required:
        - invite
      properties:
        invite:
          type: string
          maxLength: 200
    Tally:
      type: object
      required:
        - won
        - lost
        - drawn
      properties:
        won:
          type: integer
        lost:
          type: integer
        drawn:
          type: integer
    Seat:
      type: object
      required:
        - kind
        - playerId
        - name
        - ready
        - result
        - left
        - ratingChange
        - scoreboard
      properties:
        kind:
          type: string
          enum:
            - human
            - computer
            - open
        playerId:
          type:
            - string
            - "null"
        name:
          type:
            - string
            - "null"
          description: The player's, or the one that the host gave a local seat. Null once a player is deleted.
        ready:
          type: boolean
          description: False while the game waits for this seat.
        result: { $ref: "#/components/schemas/Result" }
        left:
          type:
            - string
            - "null"
          enum:
            - asked
            - timeout
            - removed
            - null
          description: >-
            Why the seat quit, if it did. A stranger who ran out of time before their first move has
            `timeout` and no `result`.
        ratingChange:
          type:
            - integer
            - "null"
          description: Set when a rated game ends.
        scoreboard:
          $ref: "#/components/schemas/Tally"
          description: The running tally of the series, this game included.
    Game:
      description: What every game has.
      type: object
      required:
        - id
        - game
        - status
        - version
        - message
        - turn
        - actions
        - seats
        - preset
        - ranked
        - rated
        - groupId
        - challenge
        - hostId
        - previousId
        - rematchId
        - deadline
        - createdAt
        - updatedAt
      properties:
        id:
          type: string
        game: { $ref: "#/components/schemas/GameName" }
        status: { $ref: "#/components/schemas/Status" }
        version:
          type: integer
          description: Starts at 1 and rises by one with each change.
        message:
          type: string
          description: The latest events in words. At version 1, the rules.
        turn:
          type:
            - integer
            - "null"
          description: The seat on turn, counting from 0. Null unless the game is active.
        actions:
          type: array
          items:
            type: string
          description: >-
            What the seat on turn can do now. Each is the last part of a path to post to. `start`
            and `leave` are listed whenever someone can use them. In play, `leave` is for the host,
            who removes a seat with it. A host's `skip` and `cancel` are not listed.
        seats:
          type: array
          items: { $ref: "#/components/schemas/Seat" }
        alphabet:
          type:
            - array
            - "null"
          items:
            type: string
          description: >-
            In a word game, the letters for its keyboard, in order. They are the language's, or the
            whole script's if the answer is in another script. Null if the script has too many
            letters, or if the answer mixes scripts.
        preset:
          type: boolean
          description: Whether the maker chose an `answer`, `puzzles` or a `seed`.
        ranked:
          type: boolean
          description: >-
            True if a token began the series with the default options, and this game has had no
            hint.
        challenge:
          oneOf:
            - $ref: "#/components/schemas/ChallengeOrigin"
            - type: "null"
          description: For a game in a challenge, which challenge and which of its puzzles.
        practice:
          type: boolean
          description: True for a game that a group's `practice` began. Other games leave it out.
        rated:
          type: boolean
          description: >-
            Whether the result changes ratings. In a group, the game must be one that an owner hosts
            with `seats`. Outside groups, it must be for `anyone`. Every seat must be a player's,
            and whoever chose its secret, seed or list must have no seat.
        hostId:
          type:
            - string
            - "null"
          description: The maker of a game that was made with `seats`.
        groupId:
          type:
            - string
            - "null"
          description: The group whose members alone may play it.
        invite:
          type: string
          description: Fills the open seats. Sent only to the maker, while the game waits.
        joinCode:
          type: string
          description: Sent with `invite`. It does the same, through `POST /join`.
        previousId:
          type:
            - string
            - "null"
          description: The game of which this is the rematch.
        rematchId:
          type:
            - string
            - "null"
        deadline:
          type:
            - string
            - "null"
          format: date-time
          description: >-
            When the next move is due, if the game has `turnSeconds`. While a game waits for
            `anyone`, this is when it will be called off.
        createdAt:
          type: string
          format: date-time
        updatedAt:
          type: string
          format: date-time
    GamePage:
      type: object
      required:
        - items
        - nextCursor
      properties:
        items:
          type: array
          items: { $ref: "#/components/schemas/AnyGame" }
        nextCursor:
          type:
            - string
            - "null"
          description: Null on the last page.
    FieldError:
      type: object
      required:
        - path
        - message
      properties:
        path:
          type: string
          description: Where in the request, such as `/body/letter`.
        message:
          type: string
    Problem:
      description: A refusal (RFC 9457). Nothing has changed.
      type: object
      required:
        - type
        - title
        - status
        - detail
        - code
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        detail:
          type: string
          description: What is wrong, in words for a person.
        code:
          type: string
          description: What is wrong, for a program. `RefusalCode` lists today's codes, and more may be added.
        errors:
          type: array
          items: { $ref: "#/components/schemas/FieldError" }
          description: Every bad field, up to 1,000.
        rows: { $ref: "#/components/schemas/Rows" }
        doubts:
          type: array
          items: { $ref: "#/components/schemas/Doubt" }
          description: With `rows`, in an `unreadable-list`.
    Daily:
      description: >-
        Everyone on this server gets the same puzzle for this date and language. The date must have
        begun somewhere on Earth, and must be less than a year ago. Only `language`, `groupId` and
        `hints` can go with it.
      type: string
      format: date
    Vocabulary:
      description: >-
        How well known a built-in secret is: `basic` for children and learners, `everyday` or
        `wide`. Each includes the one before. Left out, it is `everyday`, or `wide` if too few of
        those fit. It can't go with your own answer or list.
      type: string
      enum:
        - basic
        - everyday
        - wide
    Pattern:
      description: One position for each NFC code point, with `_` for a hidden letter.
      type: string
    Puzzle:
      type: object
      required:
        - pattern
        - guessedLetters
        - missedLetters
        - category
        - clue
        - answer
      properties:
        pattern: { $ref: "#/components/schemas/Pattern" }
        guessedLetters:
          type: array
          items:
            type: string
          description: In base form and alphabetical order.
        missedLetters:
          type: array
          items:
            type: string
        category:
          type:
            - string
            - "null"
        clue:
          type:
            - string
            - "null"
        answer:
          type:
            - string
            - "null"
          description: Null until the game ends.
    LetterMove:
      type: object
      additionalProperties: false
      required:
        - letter
      properties:
        letter:
          type: string
          description: One letter, in either case.
    SolveMove:
      type: object
      additionalProperties: false
      required:
        - answer
      properties:
        answer: { $ref: "#/components/schemas/VisibleText" }
    SolveTried:
      type: object
      required:
        - version
        - type
        - seat
        - text
        - correct
      properties:
        version:
          type: integer
        type:
          type: string
          const: solve-tried
        seat:
          type: integer
        text:
          type: string
        correct:
          type: boolean
    Puzzles:
      description: Your own secrets, a round each, in order.
      type: array
      minItems: 1
      maxItems: 12
      items: { $ref: "#/components/schemas/RoundRequest" }
    RematchRequest:
      type: object
      additionalProperties: false
      properties:
        puzzles:
          anyOf:
            - $ref: "#/components/schemas/Puzzles"
            - type: "null"
          description: >-
            For a host only. The rematch plays these, and is `preset`. They replace the puzzles of a
            rematch that is waiting. Once it has begun, the reply is 409.
    RoundRequest:
      type: object
      additionalProperties: false
      required:
        - answer
      properties:
        answer: { $ref: "#/components/schemas/Text" }
        category:
          anyOf:
            - $ref: "#/components/schemas/VisibleText"
            - type: "null"
        clue:
          anyOf:
            - $ref: "#/components/schemas/Text"
            - type: "null"
    OnTimeout:
      description: >-
        What happens to a seat that misses its deadline. With `quit`, the default, it loses the
        game. With `pass` it loses only the turn, but it quits if it misses three deadlines in a
        row.
      type: string
      enum:
        - quit
        - pass
    Rounds:
      type: object
      required:
        - round
        - roundsWon
      properties:
        round:
          type: integer
          description: Counts from 1.
        roundsWon:
          type: array
          items:
            type: integer
          description: By seat.
    WordRoundStarted:
      description: In Hangman and Lingo, a game of one seat and one round has no events for its round.
      type: object
      required:
        - version
        - type
        - round
        - pattern
        - category
        - clue
      properties:
        version:
          type: integer
        type:
          type: string
          const: round-started
        round:
          type: integer
        pattern: { $ref: "#/components/schemas/Pattern" }
        category:
          type:
            - string
            - "null"
        clue:
          type:
            - string
            - "null"
    WordRoundEnded:
      type: object
      required:
        - version
        - type
        - round
        - seat
        - answer
        - roundsWon
      properties:
        version:
          type: integer
        type:
          type: string
          const: round-ended
        round:
          type: integer
        seat:
          type:
            - integer
            - "null"
          description: Who won the round, if anyone did.
        answer:
          type: string
        roundsWon:
          type: array
          items:
            type: integer
          description: By seat, afterwards.
    TurnPassed:
      type: object
      required:
        - version
        - type
        - seat
      properties:
        version:
          type: integer
        type:
          type: string
          const: turn-passed
        seat:
          type: integer
          description: Who is now on turn.
    TimedOut:
      description: With `onTimeout` at `pass`, a seat has lost its turn to the clock.
      type: object
      required:
        - version
        - type
        - seat
      properties:
        version:
          type: integer
        type:
          type: string
          const: timed-out
        seat:
          type: integer
    Skipped:
      description: The host has passed this seat's turn.
      type: object
      required:
        - version
        - type
        - seat
      properties:
        version:
          type: integer
        type:
          type: string
          const: skipped
        seat:
          type: integer
    PuzzlesSet:
      description: The host has replaced the puzzles of a rematch that is waiting.
      type: object
      required:
        - version
        - type
      properties:
        version:
          type: integer
        type:
          type: string
          const: puzzles-set
    RefusalCode:
      description: The values that a refusal's `code` has today. A later release may add more.
      type: string
      enum:
        - invalid-request
        - unauthorized
        - forbidden
        - registration-closed
        - not-found
        - method-not-allowed
        - game-over
        - game-not-over
        - game-not-started
        - game-full
        - not-your-turn
        - action-not-allowed
        - last-owner
        - name-taken
        - challenge-not-open
        - challenge-closed
        - challenge-complete
        - practice-complete
        - puzzle-begun
        - conflict
        - stale-version
        - too-large
        - unsupported-format
        - already-guessed
        - not-a-letter
        - not-a-consonant
        - not-a-vowel
        - no-consonants-left
        - no-vowels-left
        - not-enough-money
        - bad-pick
        - cell-taken
        - off-the-board
        - wrong-length
        - not-a-word
        - clue-ignored
        - name-not-allowed
        - unplayable-answer
        - no-matching-word
        - unreadable-list
        - limit-reached
        - idempotency-key-reused
        - rate-limited
        - unavailable
    Locale:
      description: A language that Parlor speaks. A later release may add more.
      type: string
      enum:
        - en
        - es
        - fr
        - de
  parameters:
    OfGame:
      name: game
      in: query
      schema: { $ref: "#/components/schemas/GameName" }
    WithStatus:
      name: status
      in: query
      schema: { $ref: "#/components/schemas/Status" }
    PlayerId:
      name: id
      in: path
      required: true
      description: The `id` that making the player gave.
      schema:
        type: string
    InGroup:
      name: groupId
      in: query
      description: One of your groups, for its board in place of the server's.
      schema:
        type: string
        maxLength: 200
    WithMe:
      name: me
      in: query
      description: With a token, adds `me`, which is your row wherever it ranks.
      schema:
        type: boolean
    GroupId:
      name: id
      in: path
      required: true
      description: The `id` that making the group gave.
      schema:
        type: string
    MemberId:
      name: playerId
      in: path
      required: true
      description: The member's `playerId`.
      schema:
        type: string
    ChallengeId:
      name: id
      in: path
      required: true
      description: The `id` that setting the challenge gave.
      schema:
        type: string
    WithChallengeStatus:
      name: status
      in: query
      schema: { $ref: "#/components/schemas/ChallengeStatus" }
    OfMember:
      name: playerId
      in: query
      description: Only this member. Anyone but an owner may name only themselves.
      schema:
        type: string
        maxLength: 200
    WorkbookFormat:
      name: format
      in: query
      description: >-
        `text` gives a page as a console would show it. `csv` and `xlsx` give all the pages as one
        download, and `xlsx` opens rightly in any country's Excel.
      schema:
        type: string
        enum:
          - json
          - text
          - csv
          - xlsx
    WordListId:
      name: id
      in: path
      required: true
      description: The `id` that uploading the list gave.
      schema:
        type: string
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
        Names each column `answer`, `category`, `clue` or `-`, as in `category,answer,-`. With
        `all`, every cell is an answer. Several columns may be `answer`.
      schema:
        type: string
        maxLength: 500
    ListSeparator:
      name: separator
      in: query
      description: Up to 8 characters, or `comma`, `semicolon`, `tab`, `bar`, `dash`, `space` or `none`.
      schema:
        type: string
        maxLength: 20
    ListHeader:
      name: header
      in: query
      description: Whether the first row names the columns.
      schema:
        type: boolean
    ListSheet:
      name: sheet
      in: query
      description: The name of a workbook's sheet. By default, the first with entries.
      schema:
        type: string
        maxLength: 200
    ListEncoding:
      name: encoding
      in: query
      description: How a text is encoded, such as `utf-8` or `windows-1251`. By default, it is detected.
      schema:
        type: string
        maxLength: 40
    Format:
      name: format
      in: query
      description: "`text` gives a game, a group, a table or a refusal as a console would show it."
      schema:
        type: string
        enum:
          - json
          - text
    Locale:
      name: locale
      in: query
      description: The language of the reply's sentences. It overrides `Accept-Language`.
      schema: { $ref: "#/components/schemas/Locale" }
    TableFormat:
      name: format
      in: query
      description: "`text` gives a page as a console would show it, and `csv` all the pages as one download."
      schema:
        type: string
        enum:
          - json
          - text
          - csv
    IdempotencyKey:
      name: Idempotency-Key
      in: header
      description: >-
        Makes a request safe to retry. For 24 hours, the same request with the same key is carried
        out only once. Retrying an action in a game, the start of a game or a challenge's `play`
        gives the game as it stands now, with every event from that request on, and the status of
        the first reply. Any other retry gives the first outcome again. Using the key for a
        different request gets 422 `idempotency-key-reused`. With no token, a key for anything but
        an action in a game needs at least 32 characters.
      schema:
        type: string
        minLength: 1
        maxLength: 255
    Limit:
      name: limit
      in: query
      description: The size of a page; 20 by default.
      schema:
        type: integer
        minimum: 1
        maximum: 100
    Cursor:
      name: cursor
      in: query
      description: The `nextCursor` of the page before.
      schema:
        type: string
        maxLength: 2000
    GameId:
      name: id
      in: path
      required: true
      description: The `id` that starting the game gave.
      schema:
        type: string
    After:
      name: after
      in: query
      description: The version that you have. You get every event since, as soon as there is one.
      schema:
        type: integer
        minimum: 0
        maximum: 2147483647
    Wait:
      name: wait
      in: query
      description: >-
        With `after`, how many seconds to wait for a change; 25 by default. If nothing changes, the
        game comes back with no events.
      schema:
        type: number
        minimum: 0
        maximum: 60
    LastEventId:
      name: Last-Event-ID
      in: header
      description: Sent by `EventSource` when it reconnects. It takes the place of `after`.
      schema:
        type: integer
        minimum: 0
        maximum: 2147483647
    PictureVersion:
      name: v
      in: query
      description: Ignored. Put the game's version here, so that an `<img>` reloads after each move.
      schema:
        type: integer
    IfMatch:
      name: If-Match
      in: header
      description: The game's `ETag`, such as `"3"`. The move is refused if the game has changed since.
      schema:
        type: string
  headers:
    Location:
      description: Where to find it.
      schema:
        type: string
    ETag:
      description: The game's version, in quotes.
      schema:
        type: string
    RetryAfter:
      description: Seconds to wait before trying again.
      schema:
        type: integer
  requestBodies:
    Nothing:
      description: No body is needed.
      required: false
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
          example: {}
    Leave:
      description: A guest needs no body.
      required: false
      content:
        application/json:
          schema: { $ref: "#/components/schemas/LeaveRequest" }
          example: {}
    Rematch:
      description: No body is needed.
      required: false
      content:
        application/json:
          schema: { $ref: "#/components/schemas/RematchRequest" }
          example: {}
