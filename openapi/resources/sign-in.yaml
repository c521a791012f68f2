x-order: 15
tags:
  - { name: Signing in, description: One player on any number of devices. }
security: [{ token: [] }]

paths:
  /me/sign-in-code:
    post:
      operationId: createSignInCode
      summary: Get a sign-in code
      description: >-
        The code is shown only this once. It works on any number of devices, until you ask for another.
      requestBody: { $ref: "#/components/requestBodies/Nothing" }
      responses:
        "201":
          description: The code.
          content:
            application/json: { schema: { $ref: "#/components/schemas/SignInCode" } }
            text/plain: { schema: { type: string } }

  /tokens:
    post:
      operationId: signIn
      summary: Sign in with a code
      description: >-
        Gives one more token for the code's player. Case, spaces and dashes don't matter. A wrong code
        gets 401. Wrong codes are counted by their first eight characters. After 10 in a minute or 50 in
        a day, every code that begins with those characters gets 429.
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/SignInRequest" }
            example: { "signInCode": "the sign-in code" }
      responses:
        "201":
          description: The player, with the new token.
          content:
            application/json: { schema: { $ref: "#/components/schemas/NewPlayer" } }
            text/plain: { schema: { type: string } }

  /me/tokens:
    get:
      operationId: listMyTokens
      summary: List my tokens, newest first
      description: A player has at most 50, and the oldest gives way.
      parameters:
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: A page of tokens.
          content:
            application/json: { schema: { $ref: "#/components/schemas/TokenPage" } }
            text/plain: { schema: { type: string } }

  /me/tokens/{id}:
    delete:
      operationId: deleteMyToken
      summary: Sign out
      description: >-
        The token stops working at once. A group's last owner who has no sign-in code can't revoke their
        only token, and gets 409 `last-owner`.
      parameters:
        - name: id
          in: path
          required: true
          description: A token's `id`, or `current`.
          schema: { type: string }
          example: current
      responses:
        "204": { description: The token is gone. }
      x-refusals: [409]

components:
  schemas:
    SignInRequest:
      type: object
      additionalProperties: false
      required: [signInCode]
      properties:
        signInCode: { type: string, maxLength: 100 }
    SignInCode:
      type: object
      required: [signInCode]
      properties:
        signInCode: { type: string, description: "Twelve characters, such as `7KQ4-M2XD-9TBA`." }
    Token:
      type: object
      required: [id, createdAt, current]
      properties:
        id: { type: string }
        createdAt: { type: string, format: date-time }
        current: { type: boolean, description: Whether this request was sent with it. }
    TokenPage:
      type: object
      required: [items, nextCursor]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/Token" } }
        nextCursor: { $ref: "#/components/schemas/NextCursor" }
