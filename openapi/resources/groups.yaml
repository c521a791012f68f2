x-order: 24
tags:
  - { name: Groups, description: "A class or a community, with its own members and leaderboards." }
security: [{ token: [] }]

paths:
  /groups:
    post:
      operationId: createGroup
      summary: Make a group
      description: You become its owner, and its join code works for an hour. Copy the reply's `id` into the calls below.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/GroupRequest" }
            example: { "name": "Class 4B", "timeZone": "Europe/London" }
      responses:
        "201":
          description: The new group.
          headers:
            Location: { $ref: "#/components/headers/Location" }
          content:
            application/json: { schema: { $ref: "#/components/schemas/Group" } }
            text/plain: { schema: { type: string } }

  /me/groups:
    get:
      operationId: listMyGroups
      summary: List my groups, newest first
      parameters:
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: A page of groups.
          content:
            application/json: { schema: { $ref: "#/components/schemas/GroupPage" } }
            text/plain: { schema: { type: string } }

  /groups/{id}:
    parameters: [{ $ref: "#/components/parameters/GroupId" }]
    get:
      operationId: getGroup
      summary: Read a group
      description: For its members.
      responses:
        "200":
          description: The group.
          content:
            application/json: { schema: { $ref: "#/components/schemas/Group" } }
            text/plain: { schema: { type: string } }
    patch:
      operationId: updateGroup
      summary: Change a group's name, time zone or language
      description: For its owners.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/GroupUpdateRequest" }
            example: { "name": "Class 5B" }
      responses:
        "200":
          description: The group.
          content:
            application/json: { schema: { $ref: "#/components/schemas/Group" } }
            text/plain: { schema: { type: string } }
      x-refusals: [409]
    delete:
      operationId: deleteGroup
      summary: Delete a group
      description: >-
        For the group's owners. Its challenges, games, scores and managed members stop working at once,
        and are erased in the background.
      responses:
        "204": { description: The group is gone. }
      x-refusals: [409]

  /groups/{id}/join-code:
    parameters: [{ $ref: "#/components/parameters/GroupId" }]
    post:
      operationId: createJoinCode
      summary: Replace the join code
      description: >-
        For owners. The old code stops working. The new one lasts an hour, unless `expiresAt` says
        otherwise. Whoever joins can learn the members' names.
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
            application/json: { schema: { $ref: "#/components/schemas/JoinCode" } }
            text/plain: { schema: { type: string } }
    delete:
      operationId: deleteJoinCode
      summary: Let nobody else join
      description: For owners. The code stops working before its time.
      responses:
        "204": { description: The code is gone. }
      x-refusals: [409]

  /join:
    post:
      operationId: join
      summary: Join with a code
      description: >-
        With a token, that player joins and `name` is ignored. Joining twice changes nothing. Without a
        token, `name` makes a new player. An obscene name gets 422 `name-not-allowed`. A name that the
        group or the game already has gets 409 `name-taken`. A wrong or expired code gets 404. Once a
        game has begun, its code also gets 404, except for the game's own players.
      security: [{}, { token: [] }]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/JoinCodeRequest" }
            example: { "joinCode": "the join code", "name": "Ben" }
      responses:
        "200":
          description: What was joined.
          content:
            application/json: { schema: { $ref: "#/components/schemas/Joining" } }
            text/plain: { schema: { type: string } }
      x-refusals: [404]

  /groups/{id}/games:
    parameters: [{ $ref: "#/components/parameters/GroupId" }]
    get:
      operationId: listGroupGames
      summary: List a group's games, newest first
      description: For owners.
      parameters:
        - $ref: "#/components/parameters/OfGame"
        - $ref: "#/components/parameters/WithStatus"
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: A page of games.
          content:
            application/json: { schema: { $ref: "#/components/schemas/GamePage" } }
            text/plain:
              schema: { type: string }

components:
  parameters:
    GroupId:
      name: id
      in: path
      required: true
      description: The `id` that making the group gave.
      schema: { type: string }

  schemas:
    GroupId:
      description: One of your groups. Only its members can play, and a ranked result counts on its leaderboard.
      type: string
      maxLength: 200
    GroupName:
      type: string
      format: visible
      maxLength: 100
      allOf: [{ $ref: "#/components/schemas/Text" }]
    Role:
      type: string
      enum: [owner, member]
    GroupRequest:
      type: object
      additionalProperties: false
      required: [name]
      properties:
        name: { $ref: "#/components/schemas/GroupName" }
        timeZone:
          {
            type: string,
            maxLength: 64,
            description: "An IANA name, for the group's days and weeks. `UTC` by default.",
          }
        language:
          $ref: "#/components/schemas/Language"
          description: The language of its challenges, unless their options or their list name one.
    GroupUpdateRequest:
      type: object
      additionalProperties: false
      properties:
        name: { $ref: "#/components/schemas/GroupName" }
        timeZone:
          { type: [string, "null"], maxLength: 64, description: "An IANA name, or null for `UTC`." }
        language:
          type: [string, "null"]
          maxLength: 35
          description: A language tag for the challenges that are set from now on, or null for none.
    Group:
      type: object
      required:
        [id, name, timeZone, language, role, memberCount, joinCode, joinCodeExpiresAt, createdAt]
      properties:
        id: { type: string }
        name: { type: string }
        timeZone: { type: string }
        language:
          type: [string, "null"]
          description: The language of its challenges, unless their options or their list name one.
        role: { $ref: "#/components/schemas/Role", description: Your own. }
        memberCount: { type: integer, description: Owners included. }
        joinCode:
          { type: [string, "null"], description: "Null but for owners, and when nobody can join." }
        joinCodeExpiresAt:
          type: [string, "null"]
          format: date-time
          description: When the join code stops working. Null whenever `joinCode` is.
        createdAt: { type: string, format: date-time }
    GroupPage:
      type: object
      required: [items, nextCursor]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/Group" } }
        nextCursor: { $ref: "#/components/schemas/NextCursor" }
    JoinCode:
      type: object
      required: [joinCode]
      properties:
        joinCode: { type: string, description: "Eight characters, such as `7KQ4-M2XD`." }
        joinCodeExpiresAt: { type: string, format: date-time }
    NewJoinCodeRequest:
      type: object
      additionalProperties: false
      properties:
        expiresAt:
          type: string
          format: date-time
          description: When the code is to stop working, up to a year ahead. In an hour by default.
    JoinCodeRequest:
      type: object
      additionalProperties: false
      required: [joinCode]
      properties:
        joinCode: { type: string, maxLength: 100 }
        name: { $ref: "#/components/schemas/Name" }
    Joiner:
      allOf:
        - $ref: "#/components/schemas/NewPlayer"
        - $ref: "#/components/schemas/SignInCode"
    Joining:
      type: object
      required: [kind, id, path, player]
      properties:
        kind: { type: string, enum: [group, game] }
        id: { type: string }
        path: { type: string, description: Where to read what was joined. }
        player:
          oneOf: [{ $ref: "#/components/schemas/Joiner" }, { type: "null" }]
          description: The new player, or null with a token.
