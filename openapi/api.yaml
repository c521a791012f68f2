openapi: 3.1.0
info:
  title: Parlor
  version: 1.0.0
  summary: A REST back end for classic turn-based games.
  description: |
    **To play:** open *Start a game of Hangman* and press *Execute*. Then open *Guess a letter*,
    which takes the reply's `id`. Every reply is the whole game, and its `actions` are what you can do next.

    <details><summary>Scores, classes, and how to send a request</summary>

    **To keep score:** *Make a player*, and paste the `token` under *Authorize*. A game made with a
    token is played only by its seated players. A game made without one is played by whoever has
    its id. Anyone with the id may read either.

    **To run a class or a community:** *Make a group*, add its members, and set them a challenge.

    **Bodies** are JSON, under any content type. Forms such as `letter=e` work too, and a repeated
    key makes an array. `null` for an optional field is the same as leaving it out, except in a
    PATCH, where it clears the field. HEAD works wherever GET does, and a method that a path doesn't
    have is refused with 405 `method-not-allowed`.

    **Sentences** are in the language that `locale` or `Accept-Language` asks for, or else in English.
    Field names, codes and enums never change.

    **The API grows by addition.** Ignore fields, actions, events and codes that you don't know.

    </details>
  license: { name: MIT, identifier: MIT }
servers:
  - url: /
security: [{}, { token: [] }, { token: [], actingFor: [] }]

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
