x-order: 25
tags:
  - { name: Groups }
security: [{ token: [] }]

paths:
  /groups/{id}/members:
    parameters: [{ $ref: "#/components/parameters/GroupId" }]
    get:
      operationId: listMembers
      summary: List the members, by name
      description: For owners.
      parameters:
        - name: externalId
          in: query
          description: Only the member with this id of yours.
          schema: { $ref: "#/components/schemas/ExternalId" }
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/TableFormat"
      responses:
        "200":
          description: A page of members.
          content:
            application/json: { schema: { $ref: "#/components/schemas/MemberPage" } }
            text/plain: { schema: { type: string } }
            text/csv: { schema: { type: string } }
    post:
      operationId: addMembers
      summary: Add members from a roster
      description: >-
        For owners. Makes a managed player for each name. If any of them can't be added, none is. If the
        group already has a member with an `externalId`, the reply gives that member again, without a
        sign-in code.
      x-max-bytes: 262144
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/RosterRequest" }
            example: { "members": [{ "name": "Ben" }, { "name": "Chloé", "externalId": "1042" }] }
      responses:
        "201":
          description: The members, in the order sent.
          content:
            application/json: { schema: { $ref: "#/components/schemas/Roster" } }
            text/plain: { schema: { type: string } }

  /groups/{id}/members/preview:
    parameters: [{ $ref: "#/components/parameters/GroupId" }]
    post:
      operationId: previewRoster
      summary: Read the names in a class list
      x-max-bytes: 5242880
      x-hourly-limit: uploads
      description: >-
        For owners. The body is pasted text or a file, sent as a word list is. Nothing is stored, and
        `members` can be posted to `members` as it is.
      parameters:
        - name: columns
          in: query
          description: >-
            Names each column `name`, `first`, `last`, `id` or `-`. With several `name`, each is a pupil.
          schema: { type: string, maxLength: 500 }
        - $ref: "#/components/parameters/ListLanguage"
        - $ref: "#/components/parameters/ListSeparator"
        - $ref: "#/components/parameters/ListHeader"
        - $ref: "#/components/parameters/ListSheet"
        - $ref: "#/components/parameters/ListEncoding"
      requestBody:
        required: true
        content:
          text/plain:
            schema: { type: string }
            example: |
              First name,Last name,ID
              Ben,Okafor,1041
              Chloé,Martin,1042
          application/octet-stream:
            schema: { type: string, format: binary }
      responses:
        "200":
          description: The names, and how the file was read.
          content:
            application/json: { schema: { $ref: "#/components/schemas/RosterPreview" } }
      x-refusals: [422]

  /groups/{id}/members/{playerId}:
    parameters:
      - $ref: "#/components/parameters/GroupId"
      - $ref: "#/components/parameters/MemberId"
    patch:
      operationId: updateMember
      summary: Correct a name, or change a role or an external id
      description: >-
        For owners. You can change the `name` of a managed member, and the `role` of any other member.
        Anyone's `externalId` can be set. One that another member has is refused with `conflict`.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/MemberUpdateRequest" }
            example: { "name": "Benjamin" }
      responses:
        "200":
          description: The member.
          content:
            application/json: { schema: { $ref: "#/components/schemas/Member" } }
            text/plain: { schema: { type: string } }
      x-refusals: [409]
    delete:
      operationId: removeMember
      summary: Remove a member, or leave
      description: >-
        An owner can remove a member, and a member who is not managed can remove themselves. The member
        quits their games in the group, and their results are hidden. A managed member is erased.
      responses:
        "204": { description: They are out. }
      x-refusals: [409]

  /groups/{id}/members/{playerId}/move:
    parameters:
      - $ref: "#/components/parameters/GroupId"
      - $ref: "#/components/parameters/MemberId"
    post:
      operationId: moveMember
      summary: Move a managed member to another group
      description: >-
        For an owner of both groups. The member keeps their card, their tokens and their words, and quits
        their running games in this group. They stay in its gradebook, with `moved`, until they are
        erased. If the other group has a member with their `externalId`, this is refused with `conflict`.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/MoveMemberRequest" }
            example: { "groupId": "the other group's id" }
      responses:
        "200":
          description: The member, in the other group.
          content:
            application/json: { schema: { $ref: "#/components/schemas/Member" } }
            text/plain: { schema: { type: string } }

  /groups/{id}/members/{playerId}/sign-in-code:
    parameters:
      - $ref: "#/components/parameters/GroupId"
      - $ref: "#/components/parameters/MemberId"
    post:
      operationId: createMemberSignInCode
      summary: Replace a managed member's sign-in code
      description: For owners. The member's old code and all of their tokens stop working.
      requestBody: { $ref: "#/components/requestBodies/Nothing" }
      responses:
        "201":
          description: The new code.
          content:
            application/json: { schema: { $ref: "#/components/schemas/SignInCode" } }
            text/plain: { schema: { type: string } }

components:
  parameters:
    MemberId:
      name: playerId
      in: path
      required: true
      description: The member's `playerId`.
      schema: { type: string }

  schemas:
    ExternalId:
      description: Your own id for a member, unique in the group.
      type: string
      minLength: 1
      allOf: [{ $ref: "#/components/schemas/Text" }]
    NewMemberRequest:
      type: object
      additionalProperties: false
      required: [name]
      properties:
        name: { $ref: "#/components/schemas/Name" }
        externalId: { $ref: "#/components/schemas/ExternalId" }
    RosterRequest:
      type: object
      additionalProperties: false
      required: [members]
      properties:
        members:
          {
            type: array,
            minItems: 1,
            maxItems: 500,
            items: { $ref: "#/components/schemas/NewMemberRequest" },
          }
    RosterPreview:
      type: object
      required: [members, columns, rows, doubts]
      properties:
        members:
          type: array
          items:
            type: object
            required: [name, externalId]
            properties:
              name: { type: string }
              externalId: { type: [string, "null"] }
        columns:
          description: The meaning of each cell of `rows`.
          type: array
          items: { type: string, enum: [name, first, last, id, "-"] }
        rows: { $ref: "#/components/schemas/Rows" }
        doubts: { type: array, items: { $ref: "#/components/schemas/Doubt" } }
    MemberUpdateRequest:
      type: object
      additionalProperties: false
      properties:
        name: { $ref: "#/components/schemas/Name" }
        role: { $ref: "#/components/schemas/Role" }
        externalId:
          description: Null takes it away.
          oneOf: [{ $ref: "#/components/schemas/ExternalId" }, { type: "null" }]
    MoveMemberRequest:
      type: object
      additionalProperties: false
      required: [groupId]
      properties:
        groupId: { type: string, maxLength: 200, description: The group to move them to. }
    Member:
      type: object
      required: [playerId, name, role, managed, externalId]
      properties:
        playerId: { type: string }
        name: { type: string }
        role: { $ref: "#/components/schemas/Role" }
        managed: { type: boolean, description: Whether the group made this player. }
        externalId: { type: [string, "null"] }
    MemberPage:
      type: object
      required: [items, nextCursor]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/Member" } }
        nextCursor: { $ref: "#/components/schemas/NextCursor" }
    MemberCard:
      allOf:
        - $ref: "#/components/schemas/Member"
        - type: object
          required: [signInCode]
          properties:
            signInCode:
              {
                type: [string, "null"],
                description: Shown this once. Null for a member who was there already.,
              }
    Roster:
      type: object
      required: [items]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/MemberCard" } }
