# Made by `make openapi`. Change the schemas, not this file.
openapi: 3.1.0
info:
  description: |
    A referee for backgammon and Turkish tavla. It keeps no state, and no ruling depends on its clock.

    - A position is seen from the player on roll (the mover), each side in its own numbering.
    - An illegal play is an answer, not an error: 200, `"legal": false` and a `violation`.
    - A request that cannot be judged gets a problem document with a stable `code`.
    - An unknown field in a request is refused. Replies may gain fields and values in later releases.
    - `Accept-Language: tr` gives messages, pictures and reports in Turkish. Codes never change.
    - Every reply has an `X-Request-ID`, which is the request's own if it sent one.
  license:
    name: MIT
    identifier: MIT
  title: Hakem
  version: 0.1.0
servers:
- url: /
security:
- {}
- key: []
tags:
- name: plays
  description: What may be played, and the verdict on what was.
- name: positions
  description: Positions, their pictures, scores and variants.
- name: matches
  description: A whole match, action by action. The caller holds the state.
- name: records
  description: 'Match files: audited, replayed, or rewritten in another format.'
- name: events
  description: All the match files of an event.
- name: service
  description: Health checks, metrics, and the contract itself.
paths:
  /v1/plays:
    post:
      tags:
      - plays
      operationId: list_plays
      summary: List the legal plays
      description: One play for each distinct result. Each result is seen from the opponent, so it can
        be sent straight back as the next position.
      parameters:
      - name: Accept-Language
        in: header
        description: 'For messages: en, tr. English is the default.'
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PlaysRequest'
            examples:
              opening:
                value:
                  position: start
                  roll:
                  - 6
                  - 5
                  variant: tavla
              bearing_off:
                value:
                  position: 5,2/6x2
                  roll: '42'
              pinning:
                value:
                  position: 24x14,13/24x14,17
                  roll: '32'
                  variant: plakoto
              closed_out:
                value:
                  position: bar,6x14/6x2,5x2,4x2,3x2,2x2,1x2
                  roll: 6-6
      responses:
        '200':
          description: The legal plays of a turn.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayList'
              examples:
                opening:
                  value:
                    variant: tavla
                    position: 24x2,13x5,8x3,6x5/24x2,13x5,8x3,6x5
                    position_id: 4HPwATDgc/ABMA
                    roll:
                    - 6
                    - 5
                    count: 7
                    position_if_no_play: null
                    plays:
                    - notation: 24/13
                      steps:
                      - from: 24
                        to: 18
                        die: 6
                        hit: false
                      - from: 18
                        to: 13
                        die: 5
                        hit: false
                      position: 24x2,13x5,8x3,6x5/24,13x6,8x3,6x5
                      position_id: 4HPwAyDgc/ABMA
                    - notation: 24/18 13/8
                      steps:
                      - from: 24
                        to: 18
                        die: 6
                        hit: false
                      - from: 13
                        to: 8
                        die: 5
                        hit: false
                      position: 24x2,13x5,8x3,6x5/24,18,13x4,8x4,6x5
                      position_id: 4PPgQSDgc/ABMA
                    - notation: 24/18 8/3
                      steps:
                      - from: 24
                        to: 18
                        die: 6
                        hit: false
                      - from: 8
                        to: 3
                        die: 5
                        hit: false
                      position: 24x2,13x5,8x3,6x5/24,18,13x5,8x2,6x5,3
                      position_id: xGfwQSDgc/ABMA
                    - notation: 13/8 13/7
                      steps:
                      - from: 13
                        to: 7
                        die: 6
                        hit: false
                      - from: 13
                        to: 8
                        die: 5
                        hit: false
                      position: 24x2,13x5,8x3,6x5/24x2,13x3,8x4,7,6x5
                      position_id: 4OvBATDgc/ABMA
                    - notation: 13/7 8/3
                      steps:
                      - from: 13
                        to: 7
                        die: 6
                        hit: false
                      - from: 8
                        to: 3
                        die: 5
                        hit: false
                      position: 24x2,13x5,8x3,6x5/24x2,13x4,8x2,7,6x5,3
                      position_id: xNfgATDgc/ABMA
                    - notation: 13/2
                      steps:
                      - from: 13
                        to: 7
                        die: 6
                        hit: false
                      - from: 7
                        to: 2
                        die: 5
                        hit: false
                      position: 24x2,13x5,8x3,6x5/24x2,13x4,8x3,6x5,2
                      position_id: wufgATDgc/ABMA
                    - notation: 8/3 8/2
                      steps:
                      - from: 8
                        to: 2
                        die: 6
                        hit: false
                      - from: 8
                        to: 3
                        die: 5
                        hit: false
                      position: 24x2,13x5,8x3,6x5/24x2,13x5,8,6x5,3,2
                      position_id: ik/wATDgc/ABMA
                bearing_off:
                  value:
                    variant: backgammon
                    position: 5,2/6x2
                    position_id: YAAAEAEAAAAAAA
                    roll:
                    - 4
                    - 2
                    count: 2
                    position_if_no_play: null
                    plays:
                    - notation: 5/1 2/off
                      steps:
                      - from: 5
                        to: 1
                        die: 4
                        hit: false
                      - from: 2
                        to: 0
                        die: 2
                        hit: false
                      position: 6x2/1
                      position_id: AQAAgAEAAAAAAA
                    - notation: 5/off
                      steps:
                      - from: 5
                        to: 3
                        die: 2
                        hit: false
                      - from: 3
                        to: 0
                        die: 4
                        hit: false
                      position: 6x2/2
                      position_id: AgAAgAEAAAAAAA
                pinning:
                  value:
                    variant: plakoto
                    position: 24x14,13/24x14,17
                    position_id: null
                    roll:
                    - 3
                    - 2
                    count: 5
                    position_if_no_play: null
                    plays:
                    - notation: 24/22 24/21
                      steps:
                      - from: 24
                        to: 21
                        die: 3
                        hit: false
                      - from: 24
                        to: 22
                        die: 2
                        hit: false
                      position: 24x14,17/24x12,22,21,13
                      position_id: null
                    - notation: 24/19
                      steps:
                      - from: 24
                        to: 21
                        die: 3
                        hit: false
                      - from: 21
                        to: 19
                        die: 2
                        hit: false
                      position: 24x14,17/24x13,19,13
                      position_id: null
                    - notation: 24/21 13/11
                      steps:
                      - from: 24
                        to: 21
                        die: 3
                        hit: false
                      - from: 13
                        to: 11
                        die: 2
                        hit: false
                      position: 24x14,17/24x13,21,11
                      position_id: null
                    - notation: 24/22 13/10
                      steps:
                      - from: 24
                        to: 22
                        die: 2
                        hit: false
                      - from: 13
                        to: 10
                        die: 3
                        hit: false
                      position: 24x14,17/24x13,22,10
                      position_id: null
                    - notation: 13/8
                      steps:
                      - from: 13
                        to: 10
                        die: 3
                        hit: false
                      - from: 10
                        to: 8
                        die: 2
                        hit: false
                      position: 24x14,17p/24x14,8
                      position_id: null
                closed_out:
                  value:
                    variant: backgammon
                    position: bar,6x14/6x2,5x2,4x2,3x2,2x2,1x2
                    position_id: 27YBAAD8/wAACA
                    roll:
                    - 6
                    - 6
                    count: 0
                    position_if_no_play: 6x2,5x2,4x2,3x2,2x2,1x2/bar,6x14
                    plays: []
          headers:
            Cache-Status:
              description: RFC 9211. A cached reply has `hit`, and `detail=memory` or `detail=redis`.
              required: true
              schema:
                type: string
        '400':
          description: 'A problem: `malformed_json`, `malformed_request`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: 'A problem: `unauthorized`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            WWW-Authenticate:
              description: Asks for a bearer key.
              required: true
              schema:
                type: string
        '413':
          description: 'A problem: `too_large`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: 'A problem: `unsupported_media_type`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: 'A problem: `invalid_request`, `invalid_position`, `unreadable_play`, `ambiguous_play`,
            `game_over`, `invalid_state`, `unreadable_record`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                impossible_position:
                  value:
                    type: about:blank
                    title: Unprocessable Content
                    status: 422
                    code: invalid_position
                    detail: 'position: The mover has 16 checkers, but backgammon is played with 15. See
                      errors for 1 more.'
                    errors:
                    - pointer: /position
                      code: too_many_checkers
                      message: The mover has 16 checkers, but backgammon is played with 15.
                    - pointer: /position
                      code: shared_point
                      message: Both sides have checkers on the mover's 6-point, which is the opponent's
                        19-point.
                  description: 'For `{"position": "6x16/19x2", "roll": [3, 1]}`.'
                misspelt_rule:
                  value:
                    type: about:blank
                    title: Unprocessable Content
                    status: 422
                    code: invalid_request
                    detail: 'rules/jacobi: Unknown field. The fields are opening, next_starter, triple_win,
                      hit_and_run, use_cube, max_cube, crawford_rule, holland, jacoby, beavers, automatic_doubles,
                      concessions, mother, ladder_after, ladder_rest.'
                    errors:
                    - pointer: /rules/jacobi
                      code: unknown_field
                      message: Unknown field. The fields are opening, next_starter, triple_win, hit_and_run,
                        use_cube, max_cube, crawford_rule, holland, jacoby, beavers, automatic_doubles,
                        concessions, mother, ladder_after, ladder_rest.
                  description: 'For `{"position": "start", "roll": [3, 1], "rules": {"jacobi": true}}`.'
                game_over:
                  value:
                    type: about:blank
                    title: Unprocessable Content
                    status: 422
                    code: game_over
                    detail: 'The game is over: the opponent has borne off every checker. Ask for its score
                      instead.'
                    errors: []
                  description: 'For `{"position": "6x15/-", "roll": [3, 1]}`.'
        '429':
          description: 'A problem: `rate_limited`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: The seconds to wait before sending the request again.
              required: true
              schema:
                type: string
        '500':
          description: 'A problem: `internal_error`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: 'A problem: `busy`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: The seconds to wait before sending the request again.
              required: true
              schema:
                type: string
    get:
      tags:
      - plays
      operationId: get_plays
      summary: List the legal plays, cacheably
      description: As the POST, with the fields in the query.
      parameters:
      - name: position
        in: query
        required: true
        description: 'Seen from the player on roll: `start`, Hakem''s notation (`24x2,13x5/6x3`), a GNU
          Backgammon Position ID with or without `:` and a Match ID, an XGID, an OGID, a FIBS board, text
          with one such ID in it, or an object.'
        schema:
          type: string
        example: 5,2/6x2
      - name: variant
        in: query
        required: false
        description: Defaults to `backgammon`.
        schema:
          $ref: '#/components/schemas/VariantName'
      - name: rules[opening]
        in: query
        required: false
        description: What the winner of the opening roll does.
        schema:
          $ref: '#/components/schemas/Opening'
      - name: rules[next_starter]
        in: query
        required: false
        description: Who starts each later game of a match.
        schema:
          $ref: '#/components/schemas/NextStarter'
      - name: rules[triple_win]
        in: query
        required: false
        description: Whether a backgammon (katmerli mars) counts 3, or 2 as a gammon.
        schema:
          type: boolean
      - name: rules[hit_and_run]
        in: query
        required: false
        description: False bans hitting in one's own home and leaving the point (vur-kaç).
        schema:
          type: boolean
      - name: rules[use_cube]
        in: query
        required: false
        description: Whether the doubling cube is in use.
        schema:
          type: boolean
      - name: rules[max_cube]
        in: query
        required: false
        description: The cube's highest value, a power of two.
        schema:
          type: integer
          minimum: 1
          maximum: 32768
      - name: rules[crawford_rule]
        in: query
        required: false
        description: Whether a match has a Crawford game, without doubling.
        schema:
          type: boolean
      - name: rules[holland]
        in: query
        required: false
        description: After the Crawford game, no double until each side has played two rolls.
        schema:
          type: boolean
      - name: rules[jacoby]
        in: query
        required: false
        description: 'Money play: every win is a single until a double has been taken.'
        schema:
          type: boolean
      - name: rules[beavers]
        in: query
        required: false
        description: 'Money play: how many immediate redoubles are allowed.'
        schema:
          type: integer
          minimum: 0
          maximum: 15
      - name: rules[automatic_doubles]
        in: query
        required: false
        description: 'Money play: how many tied opening rolls double the cube.'
        schema:
          type: integer
          minimum: 0
          maximum: 15
      - name: rules[concessions]
        in: query
        required: false
        description: '`certain` lets a player resign only a certain result.'
        schema:
          $ref: '#/components/schemas/Concessions'
      - name: rules[mother]
        in: query
        required: false
        description: 'In a pinning game: whether to pin the mother ends the game.'
        schema:
          $ref: '#/components/schemas/Mother'
      - name: rules[ladder_after]
        in: query
        required: false
        description: 'With ladders: how many turns of a game have usual doubles.'
        schema:
          type: integer
          minimum: 0
          maximum: 1000
      - name: rules[ladder_rest]
        in: query
        required: false
        description: 'With ladders: who gets the dice that cannot be played.'
        schema:
          $ref: '#/components/schemas/LadderRest'
      - name: roll
        in: query
        required: false
        description: Required unless the position's ID holds a roll.
        schema:
          type: string
          pattern: ^(([1-6]-?[1-6]|[^0-9]{4,40})|\[.*\])$
        example: '42'
      - name: If-None-Match
        in: header
        description: The `ETag` of a reply that the caller already has.
        schema:
          type: string
      - name: Accept-Language
        in: header
        description: 'For messages: en, tr. English is the default.'
        schema:
          type: string
      responses:
        '200':
          description: The legal plays of a turn.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayList'
              examples:
                bearing_off:
                  value:
                    variant: backgammon
                    position: 5,2/6x2
                    position_id: YAAAEAEAAAAAAA
                    roll:
                    - 4
                    - 2
                    count: 2
                    position_if_no_play: null
                    plays:
                    - notation: 5/1 2/off
                      steps:
                      - from: 5
                        to: 1
                        die: 4
                        hit: false
                      - from: 2
                        to: 0
                        die: 2
                        hit: false
                      position: 6x2/1
                      position_id: AQAAgAEAAAAAAA
                    - notation: 5/off
                      steps:
                      - from: 5
                        to: 3
                        die: 2
                        hit: false
                      - from: 3
                        to: 0
                        die: 4
                        hit: false
                      position: 6x2/2
                      position_id: AgAAgAEAAAAAAA
          headers:
            Cache-Status:
              description: RFC 9211. A cached reply has `hit`, and `detail=memory` or `detail=redis`.
              required: true
              schema:
                type: string
            ETag:
              description: The same for every spelling of a position and roll.
              required: true
              schema:
                type: string
            Cache-Control:
              description: 'The reply may be kept for a day: by any cache, unless the service has keys.'
              required: true
              schema:
                type: string
        '304':
          description: The reply has the `If-None-Match` tag.
          headers:
            Cache-Status:
              description: RFC 9211. A cached reply has `hit`, and `detail=memory` or `detail=redis`.
              required: true
              schema:
                type: string
            ETag:
              description: The same for every spelling of a position and roll.
              required: true
              schema:
                type: string
            Cache-Control:
              description: 'The reply may be kept for a day: by any cache, unless the service has keys.'
              required: true
              schema:
                type: string
        '400':
          description: 'A problem: `malformed_json`, `malformed_request`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: 'A problem: `unauthorized`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            WWW-Authenticate:
              description: Asks for a bearer key.
              required: true
              schema:
                type: string
        '413':
          description: 'A problem: `too_large`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: 'A problem: `invalid_request`, `invalid_position`, `unreadable_play`, `ambiguous_play`,
            `game_over`, `invalid_state`, `unreadable_record`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: 'A problem: `rate_limited`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: The seconds to wait before sending the request again.
              required: true
              schema:
                type: string
        '500':
          description: 'A problem: `internal_error`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: 'A problem: `busy`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: The seconds to wait before sending the request again.
              required: true
              schema:
                type: string
  /v1/plays/validate:
    post:
      tags:
      - plays
      operationId: validate_play
      summary: Judge a play
      description: 'The play is given as moves (`play`) or as the board that it left (`after`). An illegal
        play is an answer, not an error: 200, with the rule that it breaks.'
      parameters:
      - name: Accept-Language
        in: header
        description: 'For messages: en, tr. English is the default.'
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ValidateRequest'
            examples:
              blocked:
                value:
                  position: start
                  roll:
                  - 3
                  - 1
                  play: 13/12 8/5
              legal:
                value:
                  position: start
                  roll:
                  - 3
                  - 1
                  play: 8/5 6/5
              smaller_die:
                value:
                  position: 24,1x14/12x2,4x13
                  roll:
                  - 6
                  - 5
                  play:
                  - from: 24
                    to: 19
              by_board:
                value:
                  position: 5,2/6x15
                  roll:
                  - 6
                  - 4
                  cube:
                    value: 2
                    owner: mover
                  after: -/6x15
      responses:
        '200':
          description: The verdict on a play.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Verdict'
              examples:
                blocked:
                  value:
                    legal: false
                    play: null
                    violation:
                      code: point_blocked
                      message: '13/12 is not possible: the opponent has five checkers on your 12-point.'
                      step_index: 0
                      from: 13
                      to: 12
                      die: 1
                      point: 12
                      reason: null
                      example_play: null
                      example_steps: null
                      player: null
                      expected: null
                    outcome: null
                legal:
                  value:
                    legal: true
                    play:
                      notation: 8/5 6/5
                      steps:
                      - from: 8
                        to: 5
                        die: 3
                        hit: false
                      - from: 6
                        to: 5
                        die: 1
                        hit: false
                      position: 24x2,13x5,8x3,6x5/24x2,13x5,8x2,6x4,5x2
                      position_id: sGfwATDgc/ABMA
                    violation: null
                    outcome: null
                smaller_die:
                  value:
                    legal: false
                    play: null
                    violation:
                      code: larger_die_required
                      message: 'This play is not legal: only one die can be played, so it must be the
                        larger, the 6, as in 24/18.'
                      step_index: null
                      from: null
                      to: null
                      die: 6
                      point: null
                      reason: null
                      example_play: 24/18
                      example_steps:
                      - from: 24
                        to: 18
                        die: 6
                        hit: false
                      player: null
                      expected: null
                    outcome: null
                by_board:
                  value:
                    legal: true
                    play:
                      notation: 5/off 2/off
                      steps:
                      - from: 5
                        to: 0
                        die: 6
                        hit: false
                      - from: 2
                        to: 0
                        die: 4
                        hit: false
                      position: 6x15/-
                      position_id: AAAAwP8fAAAAAA
                    violation: null
                    outcome:
                      over: true
                      winner: mover
                      kind: gammon
                      points: 4
        '400':
          description: 'A problem: `malformed_json`, `malformed_request`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: 'A problem: `unauthorized`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            WWW-Authenticate:
              description: Asks for a bearer key.
              required: true
              schema:
                type: string
        '413':
          description: 'A problem: `too_large`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: 'A problem: `unsupported_media_type`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: 'A problem: `invalid_request`, `invalid_position`, `unreadable_play`, `ambiguous_play`,
            `game_over`, `invalid_state`, `unreadable_record`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unreadable:
                  value:
                    type: about:blank
                    title: Unprocessable Content
                    status: 422
                    code: unreadable_play
                    detail: 'play: Cannot read ''eight to five'' as a move. Write moves as 8/5, bar/22*,
                      6/off or 13/7(2).'
                    errors:
                    - pointer: /play
                      code: unreadable_play
                      message: Cannot read 'eight to five' as a move. Write moves as 8/5, bar/22*, 6/off
                        or 13/7(2).
                  description: 'For `{"position": "start", "roll": [3, 1], "play": "eight to five"}`.'
                ambiguous:
                  value:
                    type: about:blank
                    title: Unprocessable Content
                    status: 422
                    code: ambiguous_play
                    detail: 'Each route hits a blot on the way. Say which was played: 24/18*/13 or 24/19*/13.'
                    errors:
                    - pointer: /play
                      code: ambiguous_play
                      message: 'Each route hits a blot on the way. Say which was played: 24/18*/13 or
                        24/19*/13.'
                    candidates:
                    - 24/18*/13
                    - 24/19*/13
                  description: 'For `{"position": "24,6x14/7,6,2x13", "roll": [6, 5], "play": "24/13"}`.'
        '429':
          description: 'A problem: `rate_limited`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: The seconds to wait before sending the request again.
              required: true
              schema:
                type: string
        '500':
          description: 'A problem: `internal_error`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: 'A problem: `busy`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: The seconds to wait before sending the request again.
              required: true
              schema:
                type: string
  /v1/plays/next:
    post:
      tags:
      - plays
      operationId: next_steps
      summary: List the steps that may come next
      description: For click-to-move boards. Steps apply in the order given. One without a `die` takes
        the smallest that can still end legally.
      parameters:
      - name: Accept-Language
        in: header
        description: 'For messages: en, tr. English is the default.'
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NextRequest'
            examples:
              halfway:
                value:
                  position: start
                  roll:
                  - 3
                  - 1
                  steps:
                  - from: 8
                    to: 5
              dead_end:
                value:
                  position: 24,13,1x13/22x2,11x2,7x2,6x9
                  roll:
                  - 6
                  - 4
                  steps:
                  - from: 13
                    to: 9
      responses:
        '200':
          description: The verdict on the steps so far, and what may follow.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NextSteps'
              examples:
                halfway:
                  value:
                    legal: true
                    play: null
                    violation: null
                    outcome: null
                    next:
                    - from: 24
                      to: 23
                      die: 1
                      hit: false
                    - from: 8
                      to: 7
                      die: 1
                      hit: false
                    - from: 6
                      to: 5
                      die: 1
                      hit: false
                    - from: 5
                      to: 4
                      die: 1
                      hit: false
                    dice_left:
                    - 1
                    position_so_far: 24x2,13x5,8x2,6x5,5/24x2,13x5,8x3,6x5
                    complete: false
                    moves:
                    - from: 24
                      to: 23
                    - from: 8
                      to: 7
                    - from: 6
                      to: 5
                    - from: 5
                      to: 4
                    steps_read:
                    - from: 8
                      to: 5
                dead_end:
                  value:
                    legal: false
                    play: null
                    violation:
                      code: dice_unused
                      message: '13/9 leads to no legal play. This play is not legal: you must play as
                        many dice as you can. It plays one die, but 24/20 13/7 plays two.'
                      step_index: 0
                      from: 13
                      to: 9
                      die: 6
                      point: null
                      reason: null
                      example_play: 24/20 13/7
                      example_steps:
                      - from: 24
                        to: 20
                        die: 4
                        hit: false
                      - from: 13
                        to: 7
                        die: 6
                        hit: false
                      player: null
                      expected: null
                    outcome: null
                    next: []
                    dice_left:
                    - 6
                    - 4
                    position_so_far: 24,13,1x13/22x2,11x2,7x2,6x9
                    complete: false
                    moves: []
                    steps_read:
                    - from: 13
                      to: 9
        '400':
          description: 'A problem: `malformed_json`, `malformed_request`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: 'A problem: `unauthorized`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            WWW-Authenticate:
              description: Asks for a bearer key.
              required: true
              schema:
                type: string
        '413':
          description: 'A problem: `too_large`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: 'A problem: `unsupported_media_type`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: 'A problem: `invalid_request`, `invalid_position`, `unreadable_play`, `ambiguous_play`,
            `game_over`, `invalid_state`, `unreadable_record`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                no_roll:
                  value:
                    type: about:blank
                    title: Unprocessable Content
                    status: 422
                    code: invalid_request
                    detail: 'roll: A roll is required, unless the position''s ID holds one.'
                    errors:
                    - pointer: /roll
                      code: missing_field
                      message: A roll is required, unless the position's ID holds one.
                  description: 'For `{"position": "start", "steps": []}`.'
        '429':
          description: 'A problem: `rate_limited`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: The seconds to wait before sending the request again.
              required: true
              schema:
                type: string
        '500':
          description: 'A problem: `internal_error`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: 'A problem: `busy`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: The seconds to wait before sending the request again.
              required: true
              schema:
                type: string
  /v1/plays/tree:
    post:
      tags:
      - plays
      operationId: list_step_tree
      summary: List every way to play a turn step by step
      description: With this one reply, a board can check each drag and undo it, with no rule of its own.
        A node says what `/v1/plays/next` says after any steps that lead there.
      parameters:
      - name: Accept-Language
        in: header
        description: 'For messages: en, tr. English is the default.'
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PlaysRequest'
            examples:
              bearing_off:
                value:
                  position: 5,2/6x2
                  roll: '42'
      responses:
        '200':
          description: Every way to play a turn step by step.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StepTree'
              examples:
                bearing_off:
                  value:
                    nodes:
                    - dice_left:
                      - 4
                      - 2
                      complete: false
                      next:
                      - from: 5
                        to: 1
                        die: 4
                        hit: false
                        node: 1
                      - from: 5
                        to: 3
                        die: 2
                        hit: false
                        node: 2
                      - from: 2
                        to: 0
                        die: 2
                        hit: false
                        node: 3
                    - dice_left:
                      - 2
                      complete: false
                      next:
                      - from: 2
                        to: 0
                        die: 2
                        hit: false
                        node: 4
                    - dice_left:
                      - 4
                      complete: false
                      next:
                      - from: 3
                        to: 0
                        die: 4
                        hit: false
                        node: 5
                    - dice_left:
                      - 4
                      complete: false
                      next:
                      - from: 5
                        to: 1
                        die: 4
                        hit: false
                        node: 4
                    - dice_left: []
                      complete: true
                      next: []
                    - dice_left: []
                      complete: true
                      next: []
          headers:
            Cache-Status:
              description: RFC 9211. A cached reply has `hit`, and `detail=memory` or `detail=redis`.
              required: true
              schema:
                type: string
        '400':
          description: 'A problem: `malformed_json`, `malformed_request`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: 'A problem: `unauthorized`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            WWW-Authenticate:
              description: Asks for a bearer key.
              required: true
              schema:
                type: string
        '413':
          description: 'A problem: `too_large`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: 'A problem: `unsupported_media_type`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: 'A problem: `invalid_request`, `invalid_position`, `unreadable_play`, `ambiguous_play`,
            `game_over`, `invalid_state`, `unreadable_record`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                no_roll:
                  value:
                    type: about:blank
                    title: Unprocessable Content
                    status: 422
                    code: invalid_request
                    detail: 'roll: A roll is required, unless the position''s ID holds one.'
                    errors:
                    - pointer: /roll
                      code: missing_field
                      message: A roll is required, unless the position's ID holds one.
                  description: 'For `{"position": "start"}`.'
        '429':
          description: 'A problem: `rate_limited`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: The seconds to wait before sending the request again.
              required: true
              schema:
                type: string
        '500':
          description: 'A problem: `internal_error`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: 'A problem: `busy`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: The seconds to wait before sending the request again.
              required: true
              schema:
                type: string
  /v1/batch/plays:
    post:
      tags:
      - plays
      operationId: list_plays_in_batch
      summary: List the legal plays of many turns
      description: A request that cannot be judged gets its problem, and the others go on. Once the turns
        so far have 50,000 legal plays between them, each remaining request gets `too_large`.
      parameters:
      - name: Accept-Language
        in: header
        description: 'For messages: en, tr. English is the default.'
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BatchPlaysRequest'
            examples:
              one_without_a_roll:
                value:
                  requests:
                  - position: 5,2/6x2
                    roll: '42'
                  - position: start
      responses:
        '200':
          description: The lists of a batch.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BatchPlays'
              examples:
                one_without_a_roll:
                  value:
                    results:
                    - result:
                        variant: backgammon
                        position: 5,2/6x2
                        position_id: YAAAEAEAAAAAAA
                        roll:
                        - 4
                        - 2
                        count: 2
                        position_if_no_play: null
                        plays:
                        - notation: 5/1 2/off
                          steps:
                          - from: 5
                            to: 1
                            die: 4
                            hit: false
                          - from: 2
                            to: 0
                            die: 2
                            hit: false
                          position: 6x2/1
                          position_id: AQAAgAEAAAAAAA
                        - notation: 5/off
                          steps:
                          - from: 5
                            to: 3
                            die: 2
                            hit: false
                          - from: 3
                            to: 0
                            die: 4
                            hit: false
                          position: 6x2/2
                          position_id: AgAAgAEAAAAAAA
                      problem: null
                    - result: null
                      problem:
                        type: about:blank
                        title: Unprocessable Content
                        status: 422
                        code: invalid_request
                        detail: 'roll: A roll is required, unless the position''s ID holds one.'
                        errors:
                        - pointer: /roll
                          code: missing_field
                          message: A roll is required, unless the position's ID holds one.
        '400':
          description: 'A problem: `malformed_json`, `malformed_request`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: 'A problem: `unauthorized`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            WWW-Authenticate:
              description: Asks for a bearer key.
              required: true
              schema:
                type: string
        '413':
          description: 'A problem: `too_large`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: 'A problem: `unsupported_media_type`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: 'A problem: `invalid_request`, `invalid_position`, `unreadable_play`, `ambiguous_play`,
            `game_over`, `invalid_state`, `unreadable_record`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_a_list:
                  value:
                    type: about:blank
                    title: Unprocessable Content
                    status: 422
                    code: invalid_request
                    detail: 'requests: Must be a list.'
                    errors:
                    - pointer: /requests
                      code: invalid_value
                      message: Must be a list.
                  description: 'For `{"requests": {"position": "5,2/6x2", "roll": "42"}}`.'
        '429':
          description: 'A problem: `rate_limited`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: The seconds to wait before sending the request again.
              required: true
              schema:
                type: string
        '500':
          description: 'A problem: `internal_error`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: 'A problem: `busy`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: The seconds to wait before sending the request again.
              required: true
              schema:
                type: string
  /v1/batch/validate:
    post:
      tags:
      - plays
      operationId: validate_plays_in_batch
      summary: Judge many plays
      description: A request that cannot be judged gets its problem, and the others go on. Once the turns
        so far have 50,000 legal plays between them, each remaining request gets `too_large`.
      parameters:
      - name: Accept-Language
        in: header
        description: 'For messages: en, tr. English is the default.'
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BatchValidateRequest'
            examples:
              legal_illegal_and_unreadable:
                value:
                  requests:
                  - position: 5,2/6x2
                    roll: '42'
                    play: 5/1 2/off
                  - position: 5,2/6x2
                    roll: '42'
                    play: 5/1
                  - position: 5,2/6x2
                    roll: '42'
                    play: five
      responses:
        '200':
          description: The verdicts of a batch.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BatchVerdicts'
              examples:
                legal_illegal_and_unreadable:
                  value:
                    results:
                    - result:
                        legal: true
                        play:
                          notation: 5/1 2/off
                          steps:
                          - from: 5
                            to: 1
                            die: 4
                            hit: false
                          - from: 2
                            to: 0
                            die: 2
                            hit: false
                          position: 6x2/1
                          position_id: AQAAgAEAAAAAAA
                        violation: null
                        outcome: null
                      problem: null
                    - result:
                        legal: false
                        play: null
                        violation:
                          code: dice_unused
                          message: 'This play is not legal: you must play as many dice as you can. It
                            plays one die, but 5/1 2/off plays two.'
                          step_index: null
                          from: null
                          to: null
                          die: 2
                          point: null
                          reason: null
                          example_play: 5/1 2/off
                          example_steps:
                          - from: 5
                            to: 1
                            die: 4
                            hit: false
                          - from: 2
                            to: 0
                            die: 2
                            hit: false
                          player: null
                          expected: null
                        outcome: null
                      problem: null
                    - result: null
                      problem:
                        type: about:blank
                        title: Unprocessable Content
                        status: 422
                        code: unreadable_play
                        detail: 'play: Cannot read ''five'' as a move. Write moves as 8/5, bar/22*, 6/off
                          or 13/7(2).'
                        errors:
                        - pointer: /play
                          code: unreadable_play
                          message: Cannot read 'five' as a move. Write moves as 8/5, bar/22*, 6/off or
                            13/7(2).
        '400':
          description: 'A problem: `malformed_json`, `malformed_request`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: 'A problem: `unauthorized`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            WWW-Authenticate:
              description: Asks for a bearer key.
              required: true
              schema:
                type: string
        '413':
          description: 'A problem: `too_large`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: 'A problem: `unsupported_media_type`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: 'A problem: `invalid_request`, `invalid_position`, `unreadable_play`, `ambiguous_play`,
            `game_over`, `invalid_state`, `unreadable_record`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                no_requests:
                  value:
                    type: about:blank
                    title: Unprocessable Content
                    status: 422
                    code: invalid_request
                    detail: 'requests: This field is required.'
                    errors:
                    - pointer: /requests
                      code: missing_field
                      message: This field is required.
                  description: For `{}`.
        '429':
          description: 'A problem: `rate_limited`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: The seconds to wait before sending the request again.
              required: true
              schema:
                type: string
        '500':
          description: 'A problem: `internal_error`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: 'A problem: `busy`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: The seconds to wait before sending the request again.
              required: true
              schema:
                type: string
  /v1/positions:
    post:
      tags:
      - positions
      operationId: describe_position
      summary: Check and describe a position
      description: Reads a position in any notation and gives it back in all of them.
      parameters:
      - name: Accept-Language
        in: header
        description: 'For messages: en, tr. English is the default.'
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PositionRequest'
            examples:
              xgid:
                value:
                  position: XGID=-b----E-C--AeD---bAdb---A-:1:1:1:52:2:4:0:7:10
              object:
                value:
                  position:
                    mover:
                      points:
                        '24': 2
                      bar: 1
                    opponent:
                      points:
                        '6': 5
                      'off': 10
      responses:
        '200':
          description: A possible position, in every notation. An ID is null in a variant that it cannot
            hold.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PositionReport'
              examples:
                xgid:
                  value:
                    variant: backgammon
                    position: 24,18,13x4,11,8x3,6x5/24x2,13x5,8x2,6x4,5x2
                    position_id: sGfwATDgc+RBIA
                    match_id: UYnqAEAAEAAE
                    xgid: XGID=-b----E-C--AeD---bAdb---A-:1:1:1:52:2:4:0:7:10
                    fibs_board: board:mover:opponent:7:2:4:0:-2:0:0:0:0:5:0:3:0:0:1:-5:4:0:0:0:-2:1:-4:-2:0:0:0:1:0:1:5:2:0:0:2:1:0:0:1:-1:0:25:0:0:0:0:0:0:0:0
                    ogid: 17ccccehhhjjjjj:55666688dddddoo:W1N:25:B:R:2:4:7:0
                    found_id: null
                    board:
                      mover:
                        points:
                          '24': 1
                          '18': 1
                          '13': 4
                          '11': 1
                          '8': 3
                          '6': 5
                        bar: 0
                        'off': 0
                        pinned: []
                      opponent:
                        points:
                          '24': 2
                          '13': 5
                          '8': 2
                          '6': 4
                          '5': 2
                        bar: 0
                        'off': 0
                        pinned: []
                    pips:
                      mover: 159
                      opponent: 163
                    'off':
                      mover: 0
                      opponent: 0
                    contact: true
                    roll:
                    - 5
                    - 2
                    cube:
                      value: 2
                      owner: mover
                    match:
                      length: 7
                      score:
                        mover: 2
                        opponent: 4
                      crawford_game: false
                      jacoby: false
                      beavers: false
                      max_cube: 1024
                      offer: null
                object:
                  value:
                    variant: backgammon
                    position: bar,24x2/6x5
                    position_id: 4AMAAAAAYAEAAA
                    match_id: cAkAAAAAAAAE
                    xgid: XGID=-------------------e----BA:0:0:1:00:0:0:0:0:10
                    fibs_board: board:mover:opponent:9999:0:0:0:0:0:0:0:0:0:0:0:0:0:0:0:0:0:0:0:0:0:-5:0:0:0:0:2:1:1:0:0:0:0:1:1:1:0:1:-1:0:25:12:10:1:0:0:0:0:0
                    ogid: 011:66666:N0N::B:C:0:0:0:0
                    found_id: null
                    board:
                      mover:
                        points:
                          '24': 2
                        bar: 1
                        'off': 12
                        pinned: []
                      opponent:
                        points:
                          '6': 5
                        bar: 0
                        'off': 10
                        pinned: []
                    pips:
                      mover: 73
                      opponent: 30
                    'off':
                      mover: 12
                      opponent: 10
                    contact: true
                    roll: null
                    cube: null
                    match: null
        '400':
          description: 'A problem: `malformed_json`, `malformed_request`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: 'A problem: `unauthorized`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            WWW-Authenticate:
              description: Asks for a bearer key.
              required: true
              schema:
                type: string
        '413':
          description: 'A problem: `too_large`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: 'A problem: `unsupported_media_type`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: 'A problem: `invalid_request`, `invalid_position`, `unreadable_play`, `ambiguous_play`,
            `game_over`, `invalid_state`, `unreadable_record`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                several_faults:
                  value:
                    type: about:blank
                    title: Unprocessable Content
                    status: 422
                    code: invalid_position
                    detail: 'position: The mover lists point 26, but points run from 1 to 24; the bar
                      is written as bar. See errors for 3 more.'
                    errors:
                    - pointer: /position
                      code: no_such_point
                      message: The mover lists point 26, but points run from 1 to 24; the bar is written
                        as bar.
                    - pointer: /position
                      code: too_many_checkers
                      message: The mover has 16 checkers, but backgammon is played with 15.
                    - pointer: /position
                      code: impossible_pin
                      message: The opponent is pinned on point 7, but backgammon has no pins.
                    - pointer: /position
                      code: shared_point
                      message: Both sides have checkers on the mover's 6-point, which is the opponent's
                        19-point.
                  description: 'For `{"position": "26,6x15/19x2,7p"}`.'
        '429':
          description: 'A problem: `rate_limited`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: The seconds to wait before sending the request again.
              required: true
              schema:
                type: string
        '500':
          description: 'A problem: `internal_error`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: 'A problem: `busy`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: The seconds to wait before sending the request again.
              required: true
              schema:
                type: string
  /v1/positions/board.svg:
    get:
      tags:
      - positions
      operationId: draw_board
      summary: Draw a position, and a play on it
      description: 'An illegal play is an answer, not an error: 200, with the move at fault marked. The
        picture''s `title` and `desc` say in words all that it shows.'
      parameters:
      - name: position
        in: query
        required: true
        description: 'Seen from the player on roll: `start`, Hakem''s notation (`24x2,13x5/6x3`), a GNU
          Backgammon Position ID with or without `:` and a Match ID, an XGID, an OGID, a FIBS board, text
          with one such ID in it, or an object.'
        schema:
          type: string
        example: 5,2/6x2
      - name: variant
        in: query
        required: false
        description: Defaults to `backgammon`.
        schema:
          $ref: '#/components/schemas/VariantName'
      - name: rules[opening]
        in: query
        required: false
        description: What the winner of the opening roll does.
        schema:
          $ref: '#/components/schemas/Opening'
      - name: rules[next_starter]
        in: query
        required: false
        description: Who starts each later game of a match.
        schema:
          $ref: '#/components/schemas/NextStarter'
      - name: rules[triple_win]
        in: query
        required: false
        description: Whether a backgammon (katmerli mars) counts 3, or 2 as a gammon.
        schema:
          type: boolean
      - name: rules[hit_and_run]
        in: query
        required: false
        description: False bans hitting in one's own home and leaving the point (vur-kaç).
        schema:
          type: boolean
      - name: rules[use_cube]
        in: query
        required: false
        description: Whether the doubling cube is in use.
        schema:
          type: boolean
      - name: rules[max_cube]
        in: query
        required: false
        description: The cube's highest value, a power of two.
        schema:
          type: integer
          minimum: 1
          maximum: 32768
      - name: rules[crawford_rule]
        in: query
        required: false
        description: Whether a match has a Crawford game, without doubling.
        schema:
          type: boolean
      - name: rules[holland]
        in: query
        required: false
        description: After the Crawford game, no double until each side has played two rolls.
        schema:
          type: boolean
      - name: rules[jacoby]
        in: query
        required: false
        description: 'Money play: every win is a single until a double has been taken.'
        schema:
          type: boolean
      - name: rules[beavers]
        in: query
        required: false
        description: 'Money play: how many immediate redoubles are allowed.'
        schema:
          type: integer
          minimum: 0
          maximum: 15
      - name: rules[automatic_doubles]
        in: query
        required: false
        description: 'Money play: how many tied opening rolls double the cube.'
        schema:
          type: integer
          minimum: 0
          maximum: 15
      - name: rules[concessions]
        in: query
        required: false
        description: '`certain` lets a player resign only a certain result.'
        schema:
          $ref: '#/components/schemas/Concessions'
      - name: rules[mother]
        in: query
        required: false
        description: 'In a pinning game: whether to pin the mother ends the game.'
        schema:
          $ref: '#/components/schemas/Mother'
      - name: rules[ladder_after]
        in: query
        required: false
        description: 'With ladders: how many turns of a game have usual doubles.'
        schema:
          type: integer
          minimum: 0
          maximum: 1000
      - name: rules[ladder_rest]
        in: query
        required: false
        description: 'With ladders: who gets the dice that cannot be played.'
        schema:
          $ref: '#/components/schemas/LadderRest'
      - name: roll
        in: query
        required: false
        description: Defaults to the ID's. With none, no dice are drawn.
        schema:
          type: string
          pattern: ^(([1-6]-?[1-6]|[^0-9]{4,40})|\[.*\])$
        example: '42'
      - name: play
        in: query
        required: false
        description: A play to draw as arrows and to judge, on the board before it.
        schema:
          type: string
      - name: steps
        in: query
        required: false
        description: In place of `play`, a turn under way, drawn on the board after its steps.
        schema:
          type: string
      - name: after
        in: query
        required: false
        description: In place of `play`, the board that it left, from the same side.
        schema:
          type: string
      - name: mover
        in: query
        required: false
        description: The mover's colour. Light sits at the bottom, and is the default.
        schema:
          type: string
          enum:
          - light
          - dark
      - name: cube
        in: query
        required: false
        description: The cube's value. Defaults to the ID's cube, or else to a centred 1.
        schema:
          type: integer
          minimum: 1
          maximum: 32768
      - name: cube_owner
        in: query
        required: false
        description: Beside `cube`. Left out while it is centred.
        schema:
          $ref: '#/components/schemas/Player'
      - name: format
        in: query
        required: false
        description: '`text` is the board in ASCII. Defaults to `svg`.'
        schema:
          type: string
          enum:
          - svg
          - text
        example: text
      - name: If-None-Match
        in: header
        description: The `ETag` of a reply that the caller already has.
        schema:
          type: string
      - name: Accept-Language
        in: header
        description: 'For messages: en, tr. English is the default.'
        schema:
          type: string
      responses:
        '200':
          description: The reply.
          content:
            image/svg+xml:
              schema:
                type: string
            text/plain:
              schema:
                type: string
              examples:
                bearing_off:
                  value: |-
                    O, the opponent: 12 pips, 13 off
                      13  14  15  16  17  18       19  20  21  22  23  24
                    +------------------------+---+------------------------+
                    |                        |   | O                      |
                    |                        |   | O                      |
                    |                        |   |                        |
                    |                        |   |                        |
                    |                        |   |                        |
                    |                        |bar|                        |
                    |                        |   |                        |
                    |                        |   |                        |
                    |                        |   |                        |
                    |                        |   |                        |
                    |                        |   |     X           X      |
                    +------------------------+---+------------------------+
                      12  11  10  9   8   7        6   5   4   3   2   1
                    X, the mover: 7 pips, 13 off
                    Roll 4-2. The cube is on 1, centred.
          headers:
            ETag:
              description: The same for every spelling of a position and roll.
              required: true
              schema:
                type: string
            Cache-Control:
              description: 'The reply may be kept for a day: by any cache, unless the service has keys.'
              required: true
              schema:
                type: string
        '304':
          description: The reply has the `If-None-Match` tag.
          headers:
            ETag:
              description: The same for every spelling of a position and roll.
              required: true
              schema:
                type: string
            Cache-Control:
              description: 'The reply may be kept for a day: by any cache, unless the service has keys.'
              required: true
              schema:
                type: string
        '400':
          description: 'A problem: `malformed_json`, `malformed_request`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: 'A problem: `unauthorized`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            WWW-Authenticate:
              description: Asks for a bearer key.
              required: true
              schema:
                type: string
        '413':
          description: 'A problem: `too_large`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: 'A problem: `invalid_request`, `invalid_position`, `unreadable_play`, `ambiguous_play`,
            `game_over`, `invalid_state`, `unreadable_record`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: 'A problem: `rate_limited`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: The seconds to wait before sending the request again.
              required: true
              schema:
                type: string
        '500':
          description: 'A problem: `internal_error`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: 'A problem: `busy`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: The seconds to wait before sending the request again.
              required: true
              schema:
                type: string
  /v1/score:
    post:
      tags:
      - positions
      operationId: score_game
      summary: Score a game
      description: Says whether the game is over, who won, and for how many points.
      parameters:
      - name: Accept-Language
        in: header
        description: 'For messages: en, tr. English is the default.'
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ScoreRequest'
            examples:
              backgammon:
                value:
                  position: bar,6x14/-
                  cube:
                    value: 2
                    owner: mover
              mars:
                value:
                  position: bar,6x14/-
                  variant: tavla
              draw:
                value:
                  position: 24p,6x13,1/24p,6x13,1
                  variant: plakoto
              not_over:
                value:
                  position: start
      responses:
        '200':
          description: Whether the game is over, and what it is worth.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Score'
              examples:
                backgammon:
                  value:
                    over: true
                    winner: opponent
                    kind: backgammon
                    points: 6
                mars:
                  value:
                    over: true
                    winner: opponent
                    kind: gammon
                    points: 2
                draw:
                  value:
                    over: true
                    winner: null
                    kind: draw
                    points: 0
                not_over:
                  value:
                    over: false
                    winner: null
                    kind: null
                    points: 0
        '400':
          description: 'A problem: `malformed_json`, `malformed_request`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: 'A problem: `unauthorized`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            WWW-Authenticate:
              description: Asks for a bearer key.
              required: true
              schema:
                type: string
        '413':
          description: 'A problem: `too_large`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: 'A problem: `unsupported_media_type`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: 'A problem: `invalid_request`, `invalid_position`, `unreadable_play`, `ambiguous_play`,
            `game_over`, `invalid_state`, `unreadable_record`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                cube_in_tavla:
                  value:
                    type: about:blank
                    title: Unprocessable Content
                    status: 422
                    code: invalid_request
                    detail: 'cube: The cube is on 2, but the cube is not in use (rules.use_cube is false).'
                    errors:
                    - pointer: /cube
                      code: conflict
                      message: The cube is on 2, but the cube is not in use (rules.use_cube is false).
                  description: 'For `{"position": "6x15/-", "variant": "tavla", "cube": {"value": 2}}`.'
        '429':
          description: 'A problem: `rate_limited`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: The seconds to wait before sending the request again.
              required: true
              schema:
                type: string
        '500':
          description: 'A problem: `internal_error`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: 'A problem: `busy`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: The seconds to wait before sending the request again.
              required: true
              schema:
                type: string
  /v1/outcomes:
    post:
      tags:
      - positions
      operationId: list_outcomes
      summary: Say which results are still possible
      description: True and false are never wrong. Every race is decided. With contact, most is null.
      parameters:
      - name: Accept-Language
        in: header
        description: 'For messages: en, tr. English is the default.'
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OutcomesRequest'
            examples:
              can_still_be_lost:
                value:
                  position: 3,1x3/1x5
              certain_gammon:
                value:
                  position: 2,1/18x2,6x13
                  roll: '21'
                  variant: tavla
              with_contact:
                value:
                  position: start
      responses:
        '200':
          description: What can still happen, with some dice and some legal plays, however bad.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Outcomes'
              examples:
                can_still_be_lost:
                  value:
                    mover:
                      single: true
                      gammon: false
                      backgammon: false
                    opponent:
                      single: true
                      gammon: false
                      backgammon: false
                certain_gammon:
                  value:
                    mover:
                      single: false
                      gammon: true
                      backgammon: false
                    opponent:
                      single: false
                      gammon: false
                      backgammon: false
                with_contact:
                  value:
                    mover:
                      single: null
                      gammon: null
                      backgammon: null
                    opponent:
                      single: null
                      gammon: null
                      backgammon: null
        '400':
          description: 'A problem: `malformed_json`, `malformed_request`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: 'A problem: `unauthorized`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            WWW-Authenticate:
              description: Asks for a bearer key.
              required: true
              schema:
                type: string
        '413':
          description: 'A problem: `too_large`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: 'A problem: `unsupported_media_type`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: 'A problem: `invalid_request`, `invalid_position`, `unreadable_play`, `ambiguous_play`,
            `game_over`, `invalid_state`, `unreadable_record`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                no_position:
                  value:
                    type: about:blank
                    title: Unprocessable Content
                    status: 422
                    code: invalid_request
                    detail: 'position: This field is required.'
                    errors:
                    - pointer: /position
                      code: missing_field
                      message: This field is required.
                  description: For `{}`.
        '429':
          description: 'A problem: `rate_limited`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: The seconds to wait before sending the request again.
              required: true
              schema:
                type: string
        '500':
          description: 'A problem: `internal_error`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: 'A problem: `busy`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: The seconds to wait before sending the request again.
              required: true
              schema:
                type: string
  /v1/variants:
    get:
      tags:
      - positions
      operationId: list_variants
      summary: List the variants and their rules
      responses:
        '200':
          description: The games that Hakem referees.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/VariantList'
              examples:
                all:
                  value:
                    variants:
                    - name: backgammon
                      description: The international game, with the doubling cube and the triple win.
                      start: 24x2,13x5,8x3,6x5/24x2,13x5,8x3,6x5
                      checkers: 15
                      landing: hit
                      track:
                      - 24
                      - 23
                      - 22
                      - 21
                      - 20
                      - 19
                      - 18
                      - 17
                      - 16
                      - 15
                      - 14
                      - 13
                      - 12
                      - 11
                      - 10
                      - 9
                      - 8
                      - 7
                      - 6
                      - 5
                      - 4
                      - 3
                      - 2
                      - 1
                      default_length: 7
                      rules:
                        opening: play_dice
                        next_starter: opening_roll
                        triple_win: true
                        hit_and_run: true
                        use_cube: true
                        max_cube: 4096
                        crawford_rule: true
                        holland: false
                        jacoby: false
                        beavers: 0
                        automatic_doubles: 0
                        concessions: any
                        mother: ends
                        ladder_after: 6
                        ladder_rest: lost
                      has_ladders: false
                    - name: tavla
                      description: 'The Turkish game: no cube, and a mars (gammon) is the highest win.'
                      start: 24x2,13x5,8x3,6x5/24x2,13x5,8x3,6x5
                      checkers: 15
                      landing: hit
                      track:
                      - 24
                      - 23
                      - 22
                      - 21
                      - 20
                      - 19
                      - 18
                      - 17
                      - 16
                      - 15
                      - 14
                      - 13
                      - 12
                      - 11
                      - 10
                      - 9
                      - 8
                      - 7
                      - 6
                      - 5
                      - 4
                      - 3
                      - 2
                      - 1
                      default_length: 5
                      rules:
                        opening: roll_again
                        next_starter: winner
                        triple_win: false
                        hit_and_run: true
                        use_cube: false
                        max_cube: 4096
                        crawford_rule: false
                        holland: false
                        jacoby: false
                        beavers: 0
                        automatic_doubles: 0
                        concessions: any
                        mother: ends
                        ladder_after: 6
                        ladder_rest: lost
                      has_ladders: false
                    - name: nackgammon
                      description: Backgammon with four back checkers a side.
                      start: 24x2,23x2,13x4,8x3,6x4/24x2,23x2,13x4,8x3,6x4
                      checkers: 15
                      landing: hit
                      track:
                      - 24
                      - 23
                      - 22
                      - 21
                      - 20
                      - 19
                      - 18
                      - 17
                      - 16
                      - 15
                      - 14
                      - 13
                      - 12
                      - 11
                      - 10
                      - 9
                      - 8
                      - 7
                      - 6
                      - 5
                      - 4
                      - 3
                      - 2
                      - 1
                      default_length: 7
                      rules:
                        opening: play_dice
                        next_starter: opening_roll
                        triple_win: true
                        hit_and_run: true
                        use_cube: true
                        max_cube: 4096
                        crawford_rule: true
                        holland: false
                        jacoby: false
                        beavers: 0
                        automatic_doubles: 0
                        concessions: any
                        mother: ends
                        ladder_after: 6
                        ladder_rest: lost
                      has_ladders: false
                    - name: hypergammon
                      description: Backgammon with three checkers a side.
                      start: 24,23,22/24,23,22
                      checkers: 3
                      landing: hit
                      track:
                      - 24
                      - 23
                      - 22
                      - 21
                      - 20
                      - 19
                      - 18
                      - 17
                      - 16
                      - 15
                      - 14
                      - 13
                      - 12
                      - 11
                      - 10
                      - 9
                      - 8
                      - 7
                      - 6
                      - 5
                      - 4
                      - 3
                      - 2
                      - 1
                      default_length: 7
                      rules:
                        opening: play_dice
                        next_starter: opening_roll
                        triple_win: true
                        hit_and_run: true
                        use_cube: true
                        max_cube: 4096
                        crawford_rule: true
                        holland: false
                        jacoby: false
                        beavers: 0
                        automatic_doubles: 0
                        concessions: any
                        mother: ends
                        ladder_after: 6
                        ladder_rest: lost
                      has_ladders: false
                    - name: longgammon
                      description: Backgammon with every checker starting on the 24-point.
                      start: 24x15/24x15
                      checkers: 15
                      landing: hit
                      track:
                      - 24
                      - 23
                      - 22
                      - 21
                      - 20
                      - 19
                      - 18
                      - 17
                      - 16
                      - 15
                      - 14
                      - 13
                      - 12
                      - 11
                      - 10
                      - 9
                      - 8
                      - 7
                      - 6
                      - 5
                      - 4
                      - 3
                      - 2
                      - 1
                      default_length: 7
                      rules:
                        opening: play_dice
                        next_starter: opening_roll
                        triple_win: true
                        hit_and_run: true
                        use_cube: true
                        max_cube: 4096
                        crawford_rule: true
                        holland: false
                        jacoby: false
                        beavers: 0
                        automatic_doubles: 0
                        concessions: any
                        mother: ends
                        ladder_after: 6
                        ladder_rest: lost
                      has_ladders: false
                    - name: portes
                      description: The Greek game, played and scored as tavla.
                      start: 24x2,13x5,8x3,6x5/24x2,13x5,8x3,6x5
                      checkers: 15
                      landing: hit
                      track:
                      - 24
                      - 23
                      - 22
                      - 21
                      - 20
                      - 19
                      - 18
                      - 17
                      - 16
                      - 15
                      - 14
                      - 13
                      - 12
                      - 11
                      - 10
                      - 9
                      - 8
                      - 7
                      - 6
                      - 5
                      - 4
                      - 3
                      - 2
                      - 1
                      default_length: 5
                      rules:
                        opening: roll_again
                        next_starter: winner
                        triple_win: false
                        hit_and_run: true
                        use_cube: false
                        max_cube: 4096
                        crawford_rule: false
                        holland: false
                        jacoby: false
                        beavers: 0
                        automatic_doubles: 0
                        concessions: any
                        mother: ends
                        ladder_after: 6
                        ladder_rest: lost
                      has_ladders: false
                    - name: plakoto
                      description: 'The Greek pinning game: a blot is held where it stands, and nothing
                        is hit.'
                      start: 24x15/24x15
                      checkers: 15
                      landing: pin
                      track:
                      - 24
                      - 23
                      - 22
                      - 21
                      - 20
                      - 19
                      - 18
                      - 17
                      - 16
                      - 15
                      - 14
                      - 13
                      - 12
                      - 11
                      - 10
                      - 9
                      - 8
                      - 7
                      - 6
                      - 5
                      - 4
                      - 3
                      - 2
                      - 1
                      default_length: 5
                      rules:
                        opening: roll_again
                        next_starter: winner
                        triple_win: false
                        hit_and_run: true
                        use_cube: false
                        max_cube: 4096
                        crawford_rule: false
                        holland: false
                        jacoby: false
                        beavers: 0
                        automatic_doubles: 0
                        concessions: any
                        mother: ends
                        ladder_after: 6
                        ladder_rest: lost
                      has_ladders: false
                    - name: fevga
                      description: 'The Greek blocking game: both sides run one way, and one checker closes
                        a point.'
                      start: 24x15/24x15
                      checkers: 15
                      landing: block
                      track:
                      - 13
                      - 14
                      - 15
                      - 16
                      - 17
                      - 18
                      - 19
                      - 20
                      - 21
                      - 22
                      - 23
                      - 24
                      - 1
                      - 2
                      - 3
                      - 4
                      - 5
                      - 6
                      - 7
                      - 8
                      - 9
                      - 10
                      - 11
                      - 12
                      default_length: 5
                      rules:
                        opening: roll_again
                        next_starter: winner
                        triple_win: false
                        hit_and_run: true
                        use_cube: false
                        max_cube: 4096
                        crawford_rule: false
                        holland: false
                        jacoby: false
                        beavers: 0
                        automatic_doubles: 0
                        concessions: any
                        mother: ends
                        ladder_after: 6
                        ladder_rest: lost
                      has_ladders: false
                    - name: long_nardy
                      description: 'The Russian blocking game: fevga''s track, with one checker a turn
                        from the head.'
                      start: 24x15/24x15
                      checkers: 15
                      landing: block
                      track:
                      - 13
                      - 14
                      - 15
                      - 16
                      - 17
                      - 18
                      - 19
                      - 20
                      - 21
                      - 22
                      - 23
                      - 24
                      - 1
                      - 2
                      - 3
                      - 4
                      - 5
                      - 6
                      - 7
                      - 8
                      - 9
                      - 10
                      - 11
                      - 12
                      default_length: 5
                      rules:
                        opening: roll_again
                        next_starter: winner
                        triple_win: false
                        hit_and_run: true
                        use_cube: false
                        max_cube: 4096
                        crawford_rule: false
                        holland: false
                        jacoby: false
                        beavers: 0
                        automatic_doubles: 0
                        concessions: any
                        mother: ends
                        ladder_after: 6
                        ladder_rest: lost
                      has_ladders: false
                    - name: gulbahar
                      description: The Turkish blocking game, in which a double climbs on to the higher
                        doubles.
                      start: 24x15/24x15
                      checkers: 15
                      landing: block
                      track:
                      - 13
                      - 14
                      - 15
                      - 16
                      - 17
                      - 18
                      - 19
                      - 20
                      - 21
                      - 22
                      - 23
                      - 24
                      - 1
                      - 2
                      - 3
                      - 4
                      - 5
                      - 6
                      - 7
                      - 8
                      - 9
                      - 10
                      - 11
                      - 12
                      default_length: 5
                      rules:
                        opening: roll_again
                        next_starter: winner
                        triple_win: false
                        hit_and_run: true
                        use_cube: false
                        max_cube: 4096
                        crawford_rule: false
                        holland: false
                        jacoby: false
                        beavers: 0
                        automatic_doubles: 0
                        concessions: any
                        mother: ends
                        ladder_after: 6
                        ladder_rest: lost
                      has_ladders: true
                    - name: tawla31
                      description: The Egyptian blocking game, in which each checker that the loser has
                        left scores.
                      start: 24x15/24x15
                      checkers: 15
                      landing: block
                      track:
                      - 24
                      - 23
                      - 22
                      - 21
                      - 20
                      - 19
                      - 18
                      - 17
                      - 16
                      - 15
                      - 14
                      - 13
                      - 12
                      - 11
                      - 10
                      - 9
                      - 8
                      - 7
                      - 6
                      - 5
                      - 4
                      - 3
                      - 2
                      - 1
                      default_length: 31
                      rules:
                        opening: roll_again
                        next_starter: winner
                        triple_win: false
                        hit_and_run: true
                        use_cube: false
                        max_cube: 4096
                        crawford_rule: false
                        holland: false
                        jacoby: false
                        beavers: 0
                        automatic_doubles: 0
                        concessions: any
                        mother: ends
                        ladder_after: 6
                        ladder_rest: lost
                      has_ladders: false
                    - name: mahbusa
                      description: The Arab pinning game, played and scored as plakoto.
                      start: 24x15/24x15
                      checkers: 15
                      landing: pin
                      track:
                      - 24
                      - 23
                      - 22
                      - 21
                      - 20
                      - 19
                      - 18
                      - 17
                      - 16
                      - 15
                      - 14
                      - 13
                      - 12
                      - 11
                      - 10
                      - 9
                      - 8
                      - 7
                      - 6
                      - 5
                      - 4
                      - 3
                      - 2
                      - 1
                      default_length: 5
                      rules:
                        opening: roll_again
                        next_starter: winner
                        triple_win: false
                        hit_and_run: true
                        use_cube: false
                        max_cube: 4096
                        crawford_rule: false
                        holland: false
                        jacoby: false
                        beavers: 0
                        automatic_doubles: 0
                        concessions: any
                        mother: ends
                        ladder_after: 6
                        ladder_rest: lost
                      has_ladders: false
                    - name: tapa
                      description: The Bulgarian pinning game, played and scored as plakoto.
                      start: 24x15/24x15
                      checkers: 15
                      landing: pin
                      track:
                      - 24
                      - 23
                      - 22
                      - 21
                      - 20
                      - 19
                      - 18
                      - 17
                      - 16
                      - 15
                      - 14
                      - 13
                      - 12
                      - 11
                      - 10
                      - 9
                      - 8
                      - 7
                      - 6
                      - 5
                      - 4
                      - 3
                      - 2
                      - 1
                      default_length: 5
                      rules:
                        opening: roll_again
                        next_starter: winner
                        triple_win: false
                        hit_and_run: true
                        use_cube: false
                        max_cube: 4096
                        crawford_rule: false
                        holland: false
                        jacoby: false
                        beavers: 0
                        automatic_doubles: 0
                        concessions: any
                        mother: ends
                        ladder_after: 6
                        ladder_rest: lost
                      has_ladders: false
                    - name: sport_nardy
                      description: Long nardy under Russia's sport rules, with the doubling cube.
                      start: 24x15/24x15
                      checkers: 15
                      landing: block
                      track:
                      - 13
                      - 14
                      - 15
                      - 16
                      - 17
                      - 18
                      - 19
                      - 20
                      - 21
                      - 22
                      - 23
                      - 24
                      - 1
                      - 2
                      - 3
                      - 4
                      - 5
                      - 6
                      - 7
                      - 8
                      - 9
                      - 10
                      - 11
                      - 12
                      default_length: 7
                      rules:
                        opening: play_dice
                        next_starter: opening_roll
                        triple_win: false
                        hit_and_run: true
                        use_cube: true
                        max_cube: 4096
                        crawford_rule: true
                        holland: false
                        jacoby: false
                        beavers: 0
                        automatic_doubles: 0
                        concessions: any
                        mother: ends
                        ladder_after: 6
                        ladder_rest: lost
                      has_ladders: false
        '400':
          description: 'A problem: `malformed_json`, `malformed_request`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: 'A problem: `unauthorized`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            WWW-Authenticate:
              description: Asks for a bearer key.
              required: true
              schema:
                type: string
        '413':
          description: 'A problem: `too_large`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: 'A problem: `rate_limited`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: The seconds to wait before sending the request again.
              required: true
              schema:
                type: string
        '500':
          description: 'A problem: `internal_error`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: 'A problem: `busy`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: The seconds to wait before sending the request again.
              required: true
              schema:
                type: string
  /v1/matches/start:
    post:
      tags:
      - matches
      operationId: start_match
      summary: Start or resume a match
      description: Answers with the first state, and what may be done in it. Players are 0 and 1.
      parameters:
      - name: Accept-Language
        in: header
        description: 'For messages: en, tr. English is the default.'
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StartRequest'
            examples:
              tavla:
                value:
                  variant: tavla
              rotation:
                value:
                  rotation:
                  - tavla
                  - portes
                  length: 7
              money_play:
                value:
                  length: 0
                  rules:
                    jacoby: true
                    beavers: 2
              live:
                value:
                  variant: tavla
                  dice:
                    commitment: 630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd
                  clock: standard
              resumed:
                value:
                  length: 5
                  score:
                  - 4
                  - 2
                  turn: 1
                  position: 6x2,5/3x2
                  turns_played: 44
                  crawford: after
      responses:
        '200':
          description: What the actions did, and where the match then stands.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MatchReply'
              examples:
                tavla:
                  value:
                    legal: true
                    violation: null
                    action_index: null
                    events: []
                    results: []
                    state:
                      version: 1
                      variant: tavla
                      rules:
                        opening: roll_again
                        next_starter: winner
                        triple_win: false
                        hit_and_run: true
                        use_cube: false
                        max_cube: 4096
                        crawford_rule: false
                        holland: false
                        jacoby: false
                        beavers: 0
                        automatic_doubles: 0
                      length: 5
                      score:
                      - 0
                      - 0
                      game: 1
                      crawford: before
                      phase: opening_roll
                      turn: null
                      position: 24x2,13x5,8x3,6x5/24x2,13x5,8x3,6x5
                      roll: null
                      cube:
                        value: 1
                        owner: null
                      offer: null
                      turns_played: 0
                      winner: null
                    board:
                    - points:
                        '24': 2
                        '13': 5
                        '8': 3
                        '6': 5
                      bar: 0
                      'off': 0
                      pinned: []
                    - points:
                        '24': 2
                        '13': 5
                        '8': 3
                        '6': 5
                      bar: 0
                      'off': 0
                      pinned: []
                    allowed:
                    - player: null
                      type: opening_roll
                    - player: 0
                      type: resign
                      kinds:
                      - single
                      - gammon
                    - player: 1
                      type: resign
                      kinds:
                      - single
                      - gammon
                    - player: 0
                      type: forfeit
                    - player: 1
                      type: forfeit
                    - player: 0
                      type: set_position
                    - player: 1
                      type: set_position
                    xgid: XGID=-b----E-C---eE---c-e----B-:0:0:1:00:0:0:0:5:0
                    gnu_id: 4HPwATDgc/ABMA:MAGgAAAAAAAE
                    play_count: null
                    deadline: null
                    resumes_at: null
                rotation:
                  value:
                    legal: true
                    violation: null
                    action_index: null
                    events: []
                    results: []
                    state:
                      version: 3
                      variant: tavla
                      rules:
                        opening: roll_again
                        next_starter: winner
                        triple_win: false
                        hit_and_run: true
                        use_cube: false
                        max_cube: 4096
                        crawford_rule: false
                        holland: false
                        jacoby: false
                        beavers: 0
                        automatic_doubles: 0
                        concessions: any
                        mother: ends
                        ladder_after: 6
                        ladder_rest: lost
                      length: 7
                      score:
                      - 0
                      - 0
                      game: 1
                      crawford: before
                      phase: opening_roll
                      turn: null
                      position: 24x2,13x5,8x3,6x5/24x2,13x5,8x3,6x5
                      roll: null
                      cube:
                        value: 1
                        owner: null
                      offer: null
                      turns_played: 0
                      winner: null
                      dice: null
                      clock: null
                      rotation:
                      - tavla
                      - portes
                      handed_over: null
                    board:
                    - points:
                        '24': 2
                        '13': 5
                        '8': 3
                        '6': 5
                      bar: 0
                      'off': 0
                      pinned: []
                    - points:
                        '24': 2
                        '13': 5
                        '8': 3
                        '6': 5
                      bar: 0
                      'off': 0
                      pinned: []
                    allowed:
                    - player: null
                      type: opening_roll
                    - player: 0
                      type: resign
                      kinds:
                      - single
                      - gammon
                    - player: 1
                      type: resign
                      kinds:
                      - single
                      - gammon
                    - player: 0
                      type: forfeit
                    - player: 1
                      type: forfeit
                    - player: 0
                      type: set_position
                    - player: 1
                      type: set_position
                    - player: 0
                      type: award
                    - player: 1
                      type: award
                    - player: null
                      type: set_score
                    xgid: XGID=-b----E-C---eE---c-e----B-:0:0:1:00:0:0:0:7:0
                    gnu_id: 4HPwATDgc/ABMA:MAHgAAAAAAAE
                    play_count: null
                    deadline: null
                    resumes_at: null
                money_play:
                  value:
                    legal: true
                    violation: null
                    action_index: null
                    events: []
                    results: []
                    state:
                      version: 1
                      variant: backgammon
                      rules:
                        opening: play_dice
                        next_starter: opening_roll
                        triple_win: true
                        hit_and_run: true
                        use_cube: true
                        max_cube: 4096
                        crawford_rule: true
                        holland: false
                        jacoby: true
                        beavers: 2
                        automatic_doubles: 0
                      length: 0
                      score:
                      - 0
                      - 0
                      game: 1
                      crawford: before
                      phase: opening_roll
                      turn: null
                      position: 24x2,13x5,8x3,6x5/24x2,13x5,8x3,6x5
                      roll: null
                      cube:
                        value: 1
                        owner: null
                      offer: null
                      turns_played: 0
                      winner: null
                    board:
                    - points:
                        '24': 2
                        '13': 5
                        '8': 3
                        '6': 5
                      bar: 0
                      'off': 0
                      pinned: []
                    - points:
                        '24': 2
                        '13': 5
                        '8': 3
                        '6': 5
                      bar: 0
                      'off': 0
                      pinned: []
                    allowed:
                    - player: null
                      type: opening_roll
                    - player: 0
                      type: resign
                      kinds:
                      - single
                      - gammon
                      - backgammon
                    - player: 1
                      type: resign
                      kinds:
                      - single
                      - gammon
                      - backgammon
                    - player: 0
                      type: forfeit
                    - player: 1
                      type: forfeit
                    - player: 0
                      type: set_position
                    - player: 1
                      type: set_position
                    xgid: XGID=-b----E-C---eE---c-e----B-:0:0:1:00:0:0:3:0:12
                    gnu_id: 4HPwATDgc/ABMA:MAEAAAAAAAAA
                    play_count: null
                    deadline: null
                    resumes_at: null
                live:
                  value:
                    legal: true
                    violation: null
                    action_index: null
                    events: []
                    results: []
                    state:
                      version: 2
                      variant: tavla
                      rules:
                        opening: roll_again
                        next_starter: winner
                        triple_win: false
                        hit_and_run: true
                        use_cube: false
                        max_cube: 4096
                        crawford_rule: false
                        holland: false
                        jacoby: false
                        beavers: 0
                        automatic_doubles: 0
                        concessions: any
                      length: 5
                      score:
                      - 0
                      - 0
                      game: 1
                      crawford: before
                      phase: opening_roll
                      turn: null
                      position: 24x2,13x5,8x3,6x5/24x2,13x5,8x3,6x5
                      roll: null
                      cube:
                        value: 1
                        owner: null
                      offer: null
                      turns_played: 0
                      winner: null
                      dice:
                        commitment: 630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd
                        contributions: null
                        rolls: 0
                      clock:
                        delay_ms: 12000
                        reserve_ms:
                        - 600000
                        - 600000
                        period_ms: null
                        suspended_ms: null
                        paused: false
                        last_at: null
                        running: null
                    board:
                    - points:
                        '24': 2
                        '13': 5
                        '8': 3
                        '6': 5
                      bar: 0
                      'off': 0
                      pinned: []
                    - points:
                        '24': 2
                        '13': 5
                        '8': 3
                        '6': 5
                      bar: 0
                      'off': 0
                      pinned: []
                    allowed:
                    - player: null
                      type: opening_roll
                    - player: 0
                      type: resign
                      kinds:
                      - single
                      - gammon
                    - player: 1
                      type: resign
                      kinds:
                      - single
                      - gammon
                    - player: 0
                      type: forfeit
                    - player: 1
                      type: forfeit
                    - player: 0
                      type: set_position
                    - player: 1
                      type: set_position
                    - player: 0
                      type: award
                    - player: 1
                      type: award
                    - player: null
                      type: pause
                    xgid: XGID=-b----E-C---eE---c-e----B-:0:0:1:00:0:0:0:5:0
                    gnu_id: 4HPwATDgc/ABMA:MAGgAAAAAAAE
                    play_count: null
                    deadline: null
                    resumes_at: null
                resumed:
                  value:
                    legal: true
                    violation: null
                    action_index: null
                    events: []
                    results: []
                    state:
                      version: 1
                      variant: backgammon
                      rules:
                        opening: play_dice
                        next_starter: opening_roll
                        triple_win: true
                        hit_and_run: true
                        use_cube: true
                        max_cube: 4096
                        crawford_rule: true
                        holland: false
                        jacoby: false
                        beavers: 0
                        automatic_doubles: 0
                      length: 5
                      score:
                      - 4
                      - 2
                      game: 1
                      crawford: after
                      phase: roll
                      turn: 1
                      position: 6x2,5/3x2
                      roll: null
                      cube:
                        value: 1
                        owner: null
                      offer: null
                      turns_played: 44
                      winner: null
                    board:
                    - points:
                        '3': 2
                      bar: 0
                      'off': 13
                      pinned: []
                    - points:
                        '6': 2
                        '5': 1
                      bar: 0
                      'off': 12
                      pinned: []
                    allowed:
                    - player: 1
                      type: roll
                    - player: 1
                      type: double
                    - player: 0
                      type: resign
                      kinds:
                      - single
                    - player: 1
                      type: resign
                      kinds:
                      - single
                    - player: 0
                      type: forfeit
                    - player: 1
                      type: forfeit
                    - player: 0
                      type: set_position
                    - player: 1
                      type: set_position
                    xgid: XGID=---B---------------ba-----:0:0:-1:00:4:2:0:5:12
                    gnu_id: DAAAgAYAAAAAAA:cAmgAEAAEAAE
                    play_count: null
                    deadline: null
                    resumes_at: null
        '400':
          description: 'A problem: `malformed_json`, `malformed_request`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: 'A problem: `unauthorized`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            WWW-Authenticate:
              description: Asks for a bearer key.
              required: true
              schema:
                type: string
        '413':
          description: 'A problem: `too_large`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: 'A problem: `unsupported_media_type`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: 'A problem: `invalid_request`, `invalid_position`, `unreadable_play`, `ambiguous_play`,
            `game_over`, `invalid_state`, `unreadable_record`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                jacoby_in_a_match:
                  value:
                    type: about:blank
                    title: Unprocessable Content
                    status: 422
                    code: invalid_request
                    detail: 'rules/jacoby: jacoby is for money play (length 0), but this is a match to
                      7.'
                    errors:
                    - pointer: /rules/jacoby
                      code: conflict
                      message: jacoby is for money play (length 0), but this is a match to 7.
                  description: 'For `{"length": 7, "rules": {"jacoby": true}}`.'
                crawford_in_doubt:
                  value:
                    type: about:blank
                    title: Unprocessable Content
                    status: 422
                    code: invalid_request
                    detail: 'crawford: At this score it may be the Crawford game or a later one. Say now
                      or after.'
                    errors:
                    - pointer: /crawford
                      code: missing_field
                      message: At this score it may be the Crawford game or a later one. Say now or after.
                  description: 'For `{"length": 5, "score": [4, 2]}`.'
        '429':
          description: 'A problem: `rate_limited`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: The seconds to wait before sending the request again.
              required: true
              schema:
                type: string
        '500':
          description: 'A problem: `internal_error`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: 'A problem: `busy`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: The seconds to wait before sending the request again.
              required: true
              schema:
                type: string
  /v1/matches/act:
    post:
      tags:
      - matches
      operationId: act_in_match
      summary: Referee the next actions of a match
      description: 'Actions apply in order, up to the first illegal one, which is an answer: 200, with
        the rule that it breaks. One that cannot be read is a 422, and then none is applied.'
      parameters:
      - name: Accept-Language
        in: header
        description: 'For messages: en, tr. English is the default.'
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ActRequest'
            examples:
              opening:
                value:
                  state:
                    version: 1
                    variant: backgammon
                    rules:
                      opening: play_dice
                      next_starter: opening_roll
                      triple_win: true
                      hit_and_run: true
                      use_cube: true
                      max_cube: 4096
                      crawford_rule: true
                      holland: false
                      jacoby: false
                      beavers: 0
                      automatic_doubles: 0
                    length: 7
                    score:
                    - 0
                    - 0
                    game: 1
                    crawford: before
                    phase: opening_roll
                    turn: null
                    position: 24x2,13x5,8x3,6x5/24x2,13x5,8x3,6x5
                    roll: null
                    cube:
                      value: 1
                      owner: null
                    offer: null
                    turns_played: 0
                    winner: null
                  actions:
                  - type: opening_roll
                    dice:
                    - 3
                    - 1
                  - type: play
                    player: 0
                    play: 8/5 6/5
              double_and_pass:
                value:
                  state:
                    version: 1
                    variant: backgammon
                    rules:
                      opening: play_dice
                      next_starter: opening_roll
                      triple_win: true
                      hit_and_run: true
                      use_cube: true
                      max_cube: 4096
                      crawford_rule: true
                      holland: false
                      jacoby: false
                      beavers: 0
                      automatic_doubles: 0
                    length: 5
                    score:
                    - 2
                    - 2
                    game: 1
                    crawford: before
                    phase: roll
                    turn: 1
                    position: 6x2,5/3x2
                    roll: null
                    cube:
                      value: 1
                      owner: null
                    offer: null
                    turns_played: 44
                    winner: null
                  actions:
                  - type: double
                    player: 1
                  - type: pass
                    player: 0
              live:
                value:
                  state:
                    version: 2
                    variant: tavla
                    rules:
                      opening: roll_again
                      next_starter: winner
                      triple_win: false
                      hit_and_run: true
                      use_cube: false
                      max_cube: 4096
                      crawford_rule: false
                      holland: false
                      jacoby: false
                      beavers: 0
                      automatic_doubles: 0
                      concessions: any
                    length: 5
                    score:
                    - 0
                    - 0
                    game: 1
                    crawford: before
                    phase: opening_roll
                    turn: null
                    position: 24x2,13x5,8x3,6x5/24x2,13x5,8x3,6x5
                    roll: null
                    cube:
                      value: 1
                      owner: null
                    offer: null
                    turns_played: 0
                    winner: null
                    dice:
                      commitment: 630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd
                      contributions: null
                      rolls: 0
                    clock:
                      delay_ms: 12000
                      reserve_ms:
                      - 600000
                      - 600000
                      period_ms: null
                      suspended_ms: null
                      paused: false
                      last_at: null
                      running: null
                  actions: []
                  seed: 000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f
                  at: 0
                  auto:
                  - roll
                  - no_play
                  include:
                  - seats
              crawford_game:
                value:
                  state:
                    version: 1
                    variant: backgammon
                    rules:
                      opening: play_dice
                      next_starter: opening_roll
                      triple_win: true
                      hit_and_run: true
                      use_cube: true
                      max_cube: 4096
                      crawford_rule: true
                      holland: false
                      jacoby: false
                      beavers: 0
                      automatic_doubles: 0
                    length: 5
                    score:
                    - 4
                    - 2
                    game: 1
                    crawford: now
                    phase: roll
                    turn: 1
                    position: 6x2,5/3x2
                    roll: null
                    cube:
                      value: 1
                      owner: null
                    offer: null
                    turns_played: 44
                    winner: null
                  actions:
                  - type: double
                    player: 1
      responses:
        '200':
          description: What the actions did, and where the match then stands.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MatchReply'
              examples:
                opening:
                  value:
                    legal: true
                    violation: null
                    action_index: null
                    events:
                    - type: opening_roll
                      player: null
                      game: 1
                      dice:
                      - 3
                      - 1
                      cube_value: 1
                    - type: play
                      player: 0
                      game: 1
                      roll:
                      - 3
                      - 1
                      notation: 8/5 6/5
                      steps:
                      - from: 8
                        to: 5
                        die: 3
                        hit: false
                      - from: 6
                        to: 5
                        die: 1
                        hit: false
                      position: 24x2,13x5,8x3,6x5/24x2,13x5,8x2,6x4,5x2
                      violation: null
                    results: []
                    state:
                      version: 1
                      variant: backgammon
                      rules:
                        opening: play_dice
                        next_starter: opening_roll
                        triple_win: true
                        hit_and_run: true
                        use_cube: true
                        max_cube: 4096
                        crawford_rule: true
                        holland: false
                        jacoby: false
                        beavers: 0
                        automatic_doubles: 0
                      length: 7
                      score:
                      - 0
                      - 0
                      game: 1
                      crawford: before
                      phase: roll
                      turn: 1
                      position: 24x2,13x5,8x3,6x5/24x2,13x5,8x2,6x4,5x2
                      roll: null
                      cube:
                        value: 1
                        owner: null
                      offer: null
                      turns_played: 1
                      winner: null
                    board:
                    - points:
                        '24': 2
                        '13': 5
                        '8': 2
                        '6': 4
                        '5': 2
                      bar: 0
                      'off': 0
                      pinned: []
                    - points:
                        '24': 2
                        '13': 5
                        '8': 3
                        '6': 5
                      bar: 0
                      'off': 0
                      pinned: []
                    allowed:
                    - player: 1
                      type: roll
                    - player: 1
                      type: double
                    - player: 0
                      type: resign
                      kinds:
                      - single
                      - gammon
                      - backgammon
                    - player: 1
                      type: resign
                      kinds:
                      - single
                      - gammon
                      - backgammon
                    - player: 0
                      type: forfeit
                    - player: 1
                      type: forfeit
                    - player: 0
                      type: set_position
                    - player: 1
                      type: set_position
                    xgid: XGID=-b---BD-B---eE---c-e----B-:0:0:-1:00:0:0:0:7:12
                    gnu_id: sGfwATDgc/ABMA:cAngAAAAAAAE
                    play_count: null
                    deadline: null
                    resumes_at: null
                double_and_pass:
                  value:
                    legal: true
                    violation: null
                    action_index: null
                    events:
                    - type: double
                      player: 1
                      game: 1
                      cube_value: 2
                    - type: pass
                      player: 0
                      game: 1
                    results:
                    - game: 1
                      winner: 1
                      kind: single
                      cube_value: 1
                      points: 1
                      ended_by: pass
                      board:
                      - points:
                          '3': 2
                        bar: 0
                        'off': 13
                        pinned: []
                      - points:
                          '6': 2
                          '5': 1
                        bar: 0
                        'off': 12
                        pinned: []
                    state:
                      version: 1
                      variant: backgammon
                      rules:
                        opening: play_dice
                        next_starter: opening_roll
                        triple_win: true
                        hit_and_run: true
                        use_cube: true
                        max_cube: 4096
                        crawford_rule: true
                        holland: false
                        jacoby: false
                        beavers: 0
                        automatic_doubles: 0
                      length: 5
                      score:
                      - 2
                      - 3
                      game: 2
                      crawford: before
                      phase: opening_roll
                      turn: null
                      position: 24x2,13x5,8x3,6x5/24x2,13x5,8x3,6x5
                      roll: null
                      cube:
                        value: 1
                        owner: null
                      offer: null
                      turns_played: 0
                      winner: null
                    board:
                    - points:
                        '24': 2
                        '13': 5
                        '8': 3
                        '6': 5
                      bar: 0
                      'off': 0
                      pinned: []
                    - points:
                        '24': 2
                        '13': 5
                        '8': 3
                        '6': 5
                      bar: 0
                      'off': 0
                      pinned: []
                    allowed:
                    - player: null
                      type: opening_roll
                    - player: 0
                      type: resign
                      kinds:
                      - single
                      - gammon
                      - backgammon
                    - player: 1
                      type: resign
                      kinds:
                      - single
                      - gammon
                      - backgammon
                    - player: 0
                      type: forfeit
                    - player: 1
                      type: forfeit
                    - player: 0
                      type: set_position
                    - player: 1
                      type: set_position
                    xgid: XGID=-b----E-C---eE---c-e----B-:0:0:1:00:2:3:0:5:12
                    gnu_id: 4HPwATDgc/ABMA:MAGgACAAGAAE
                    play_count: null
                    deadline: null
                    resumes_at: null
                live:
                  value:
                    legal: true
                    violation: null
                    action_index: null
                    events:
                    - type: opening_roll
                      player: null
                      game: 1
                      dice:
                      - 6
                      - 4
                      cube_value: 1
                      at: 0
                      auto: true
                    - type: roll
                      player: 0
                      game: 1
                      roll:
                      - 3
                      - 2
                      at: 0
                      auto: true
                    results: []
                    state:
                      version: 2
                      variant: tavla
                      rules:
                        opening: roll_again
                        next_starter: winner
                        triple_win: false
                        hit_and_run: true
                        use_cube: false
                        max_cube: 4096
                        crawford_rule: false
                        holland: false
                        jacoby: false
                        beavers: 0
                        automatic_doubles: 0
                        concessions: any
                      length: 5
                      score:
                      - 0
                      - 0
                      game: 1
                      crawford: before
                      phase: play
                      turn: 0
                      position: 24x2,13x5,8x3,6x5/24x2,13x5,8x3,6x5
                      roll:
                      - 3
                      - 2
                      cube:
                        value: 1
                        owner: null
                      offer: null
                      turns_played: 0
                      winner: null
                      dice:
                        commitment: 630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd
                        contributions: null
                        rolls: 2
                      clock:
                        delay_ms: 12000
                        reserve_ms:
                        - 600000
                        - 600000
                        period_ms: 0
                        suspended_ms: null
                        paused: false
                        last_at: 0
                        running: 0
                    board:
                    - points:
                        '24': 2
                        '13': 5
                        '8': 3
                        '6': 5
                      bar: 0
                      'off': 0
                      pinned: []
                    - points:
                        '24': 2
                        '13': 5
                        '8': 3
                        '6': 5
                      bar: 0
                      'off': 0
                      pinned: []
                    allowed:
                    - player: 0
                      type: play
                    - player: 0
                      type: resign
                      kinds:
                      - single
                      - gammon
                    - player: 1
                      type: resign
                      kinds:
                      - single
                      - gammon
                    - player: 0
                      type: forfeit
                    - player: 1
                      type: forfeit
                    - player: 0
                      type: set_position
                    - player: 1
                      type: set_position
                    - player: null
                      type: pause
                    xgid: XGID=-b----E-C---eE---c-e----B-:0:0:1:32:0:0:0:5:0
                    gnu_id: 4HPwATDgc/ABMA:MIGpAAAAAAAE
                    play_count: 17
                    deadline: 612000
                    resumes_at: null
                    seats:
                    - - player: 0
                        type: play
                      - player: 0
                        type: resign
                        kinds:
                        - single
                        - gammon
                      - player: 0
                        type: forfeit
                    - - player: 1
                        type: resign
                        kinds:
                        - single
                        - gammon
                      - player: 1
                        type: forfeit
                crawford_game:
                  value:
                    legal: false
                    violation:
                      code: crawford_game
                      message: Player 1 may not double. This is the Crawford game, which is played without
                        the cube. Player 1 is to roll.
                      step_index: null
                      from: null
                      to: null
                      die: null
                      point: null
                      reason: null
                      example_play: null
                      example_steps: null
                      player: 1
                      expected:
                      - player: 1
                        type: roll
                    action_index: 0
                    events: []
                    results: []
                    state:
                      version: 1
                      variant: backgammon
                      rules:
                        opening: play_dice
                        next_starter: opening_roll
                        triple_win: true
                        hit_and_run: true
                        use_cube: true
                        max_cube: 4096
                        crawford_rule: true
                        holland: false
                        jacoby: false
                        beavers: 0
                        automatic_doubles: 0
                      length: 5
                      score:
                      - 4
                      - 2
                      game: 1
                      crawford: now
                      phase: roll
                      turn: 1
                      position: 6x2,5/3x2
                      roll: null
                      cube:
                        value: 1
                        owner: null
                      offer: null
                      turns_played: 44
                      winner: null
                    board:
                    - points:
                        '3': 2
                      bar: 0
                      'off': 13
                      pinned: []
                    - points:
                        '6': 2
                        '5': 1
                      bar: 0
                      'off': 12
                      pinned: []
                    allowed:
                    - player: 1
                      type: roll
                    - player: 0
                      type: resign
                      kinds:
                      - single
                    - player: 1
                      type: resign
                      kinds:
                      - single
                    - player: 0
                      type: forfeit
                    - player: 1
                      type: forfeit
                    - player: 0
                      type: set_position
                    - player: 1
                      type: set_position
                    xgid: XGID=---B---------------ba-----:0:0:-1:00:4:2:1:5:12
                    gnu_id: DAAAgAYAAAAAAA:8AmgAEAAEAAE
                    play_count: null
                    deadline: null
                    resumes_at: null
        '400':
          description: 'A problem: `malformed_json`, `malformed_request`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: 'A problem: `unauthorized`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            WWW-Authenticate:
              description: Asks for a bearer key.
              required: true
              schema:
                type: string
        '413':
          description: 'A problem: `too_large`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: 'A problem: `unsupported_media_type`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: 'A problem: `invalid_request`, `invalid_position`, `unreadable_play`, `ambiguous_play`,
            `game_over`, `invalid_state`, `unreadable_record`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                no_player:
                  value:
                    type: about:blank
                    title: Unprocessable Content
                    status: 422
                    code: invalid_request
                    detail: 'actions/0/player: This field is required.'
                    errors:
                    - pointer: /actions/0/player
                      code: missing_field
                      message: This field is required.
                  description: 'For `{"state": {"version": 1, "variant": "backgammon", "rules": {"opening":
                    "play_dice", "next_starter": "opening_roll", "triple_win": true, "hit_and_run": true,
                    "use_cube": true, "max_cube": 4096, "crawford_rule": true, "holland": false, "jacoby":
                    false, "beavers": 0, "automatic_doubles": 0}, "length": 7, "score": [0, 0], "game":
                    1, "crawford": "before", "phase": "opening_roll", "turn": null, "position": "24x2,13x5,8x3,6x5/24x2,13x5,8x3,6x5",
                    "roll": null, "cube": {"value": 1, "owner": null}, "offer": null, "turns_played":
                    0, "winner": null}, "actions": [{"type": "forfeit"}]}`.'
        '429':
          description: 'A problem: `rate_limited`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: The seconds to wait before sending the request again.
              required: true
              schema:
                type: string
        '500':
          description: 'A problem: `internal_error`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: 'A problem: `busy`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: The seconds to wait before sending the request again.
              required: true
              schema:
                type: string
  /v1/dice/seed:
    post:
      tags:
      - matches
      operationId: make_seed
      summary: Make a seed for a match's dice
      description: It takes no body. The service keeps no copy.
      responses:
        '200':
          description: A secret to roll a match's dice from, and the proof of which one it is.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Seed'
          headers:
            Cache-Control:
              description: '`no-store`.'
              required: true
              schema:
                type: string
        '400':
          description: 'A problem: `malformed_json`, `malformed_request`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: 'A problem: `unauthorized`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            WWW-Authenticate:
              description: Asks for a bearer key.
              required: true
              schema:
                type: string
        '413':
          description: 'A problem: `too_large`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: 'A problem: `rate_limited`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: The seconds to wait before sending the request again.
              required: true
              schema:
                type: string
        '500':
          description: 'A problem: `internal_error`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: 'A problem: `busy`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: The seconds to wait before sending the request again.
              required: true
              schema:
                type: string
  /v1/records/audit:
    post:
      tags:
      - records
      operationId: audit_record
      summary: Audit a match file
      description: 'Checks every play, the turn order, the cube, each game''s points, each score line
        and the end of the match. An irregular record is an answer, not an error: 200.'
      parameters:
      - name: variant
        in: query
        required: false
        description: Overrides the file's.
        schema:
          $ref: '#/components/schemas/VariantName'
      - name: rules[opening]
        in: query
        required: false
        description: What the winner of the opening roll does.
        schema:
          $ref: '#/components/schemas/Opening'
      - name: rules[next_starter]
        in: query
        required: false
        description: Who starts each later game of a match.
        schema:
          $ref: '#/components/schemas/NextStarter'
      - name: rules[triple_win]
        in: query
        required: false
        description: Whether a backgammon (katmerli mars) counts 3, or 2 as a gammon.
        schema:
          type: boolean
      - name: rules[hit_and_run]
        in: query
        required: false
        description: False bans hitting in one's own home and leaving the point (vur-kaç).
        schema:
          type: boolean
      - name: rules[use_cube]
        in: query
        required: false
        description: Whether the doubling cube is in use.
        schema:
          type: boolean
      - name: rules[max_cube]
        in: query
        required: false
        description: The cube's highest value, a power of two.
        schema:
          type: integer
          minimum: 1
          maximum: 32768
      - name: rules[crawford_rule]
        in: query
        required: false
        description: Whether a match has a Crawford game, without doubling.
        schema:
          type: boolean
      - name: rules[holland]
        in: query
        required: false
        description: After the Crawford game, no double until each side has played two rolls.
        schema:
          type: boolean
      - name: rules[jacoby]
        in: query
        required: false
        description: 'Money play: every win is a single until a double has been taken.'
        schema:
          type: boolean
      - name: rules[beavers]
        in: query
        required: false
        description: 'Money play: how many immediate redoubles are allowed.'
        schema:
          type: integer
          minimum: 0
          maximum: 15
      - name: rules[automatic_doubles]
        in: query
        required: false
        description: 'Money play: how many tied opening rolls double the cube.'
        schema:
          type: integer
          minimum: 0
          maximum: 15
      - name: rules[concessions]
        in: query
        required: false
        description: '`certain` lets a player resign only a certain result.'
        schema:
          $ref: '#/components/schemas/Concessions'
      - name: rules[mother]
        in: query
        required: false
        description: 'In a pinning game: whether to pin the mother ends the game.'
        schema:
          $ref: '#/components/schemas/Mother'
      - name: rules[ladder_after]
        in: query
        required: false
        description: 'With ladders: how many turns of a game have usual doubles.'
        schema:
          type: integer
          minimum: 0
          maximum: 1000
      - name: rules[ladder_rest]
        in: query
        required: false
        description: 'With ladders: who gets the dice that cannot be played.'
        schema:
          $ref: '#/components/schemas/LadderRest'
      - name: encoding
        in: query
        required: false
        description: The file's, such as `windows-1254`. Without it, Hakem detects one.
        schema:
          type: string
      - name: repair
        in: query
        required: false
        description: Mend what can only be a typo, and go on from there.
        schema:
          type: boolean
      - name: expect[opening]
        in: query
        required: false
        description: What the winner of the opening roll does.
        schema:
          $ref: '#/components/schemas/Opening'
      - name: expect[next_starter]
        in: query
        required: false
        description: Who starts each later game of a match.
        schema:
          $ref: '#/components/schemas/NextStarter'
      - name: expect[triple_win]
        in: query
        required: false
        description: Whether a backgammon (katmerli mars) counts 3, or 2 as a gammon.
        schema:
          type: boolean
      - name: expect[hit_and_run]
        in: query
        required: false
        description: False bans hitting in one's own home and leaving the point (vur-kaç).
        schema:
          type: boolean
      - name: expect[use_cube]
        in: query
        required: false
        description: Whether the doubling cube is in use.
        schema:
          type: boolean
      - name: expect[max_cube]
        in: query
        required: false
        description: The cube's highest value, a power of two.
        schema:
          type: integer
          minimum: 1
          maximum: 32768
      - name: expect[crawford_rule]
        in: query
        required: false
        description: Whether a match has a Crawford game, without doubling.
        schema:
          type: boolean
      - name: expect[holland]
        in: query
        required: false
        description: After the Crawford game, no double until each side has played two rolls.
        schema:
          type: boolean
      - name: expect[jacoby]
        in: query
        required: false
        description: 'Money play: every win is a single until a double has been taken.'
        schema:
          type: boolean
      - name: expect[beavers]
        in: query
        required: false
        description: 'Money play: how many immediate redoubles are allowed.'
        schema:
          type: integer
          minimum: 0
          maximum: 15
      - name: expect[automatic_doubles]
        in: query
        required: false
        description: 'Money play: how many tied opening rolls double the cube.'
        schema:
          type: integer
          minimum: 0
          maximum: 15
      - name: expect[concessions]
        in: query
        required: false
        description: '`certain` lets a player resign only a certain result.'
        schema:
          $ref: '#/components/schemas/Concessions'
      - name: expect[mother]
        in: query
        required: false
        description: 'In a pinning game: whether to pin the mother ends the game.'
        schema:
          $ref: '#/components/schemas/Mother'
      - name: expect[ladder_after]
        in: query
        required: false
        description: 'With ladders: how many turns of a game have usual doubles.'
        schema:
          type: integer
          minimum: 0
          maximum: 1000
      - name: expect[ladder_rest]
        in: query
        required: false
        description: 'With ladders: who gets the dice that cannot be played.'
        schema:
          $ref: '#/components/schemas/LadderRest'
      - name: expect[length]
        in: query
        required: false
        description: The points that win a match, or 0 for money play.
        schema:
          type: integer
          minimum: 0
          maximum: 32767
      - name: expect[variant]
        in: query
        required: false
        description: The game, or the games that take turns.
        schema:
          $ref: '#/components/schemas/VariantOrRotationName'
      - name: fix
        in: query
        required: false
        description: 'A person''s corrections, each as `fix[GAME.TURN]=43: 13/10 13/9`. An empty text
          removes the turn, and turns that are joined by `;` put back those that were lost.'
        style: deepObject
        explode: true
        schema:
          type: object
          propertyNames:
            pattern: ^[1-9][0-9]{0,8}\.[1-9][0-9]{0,8}$
          additionalProperties:
            type: string
            maxLength: 1000
          maxProperties: 100
        example: {}
      - name: member
        in: query
        required: false
        description: Send a zip, and name one file of it as the zip's event report does.
        schema:
          type: string
      - name: Accept-Language
        in: header
        description: 'For messages: en, tr. English is the default.'
        schema:
          type: string
      requestBody:
        description: Jellyfish text, SGF, `.xg`, OGXM or a JSON record, told apart by content. Any content
          type but a multipart form's means that the body is the file.
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/JsonRecord'
            example:
              version: 1
              players:
              - Ayla
              - Berk
              setup:
                variant: backgammon
                rules: {}
                length: 1
              actions:
              - type: opening_roll
                dice:
                - 3
                - 1
              - type: play
                player: 0
                play: 8/5 6/5
              - type: roll
                player: 1
                roll:
                - 4
                - 2
              - type: play
                player: 1
                play: 8/4 6/4
              - type: roll
                player: 0
                roll:
                - 6
                - 5
              - type: play
                player: 0
                play: 24/13
              - type: roll
                player: 1
                roll:
                - 2
                - 1
              - type: play
                player: 1
                play: 13/11 24/22
              - type: roll
                player: 0
                roll:
                - 4
                - 3
              - type: play
                player: 0
                play: 13/10 13/9
              - type: resign
                player: 0
                kind: single
              - type: accept
                player: 1
          application/octet-stream:
            schema:
              type: string
              format: binary
            example: |2
               1 point match

               Game 1
               Ayla : 0                        Berk : 0
                1) 31: 8/5 6/5                 42: 8/4 6/4
                2) 65: 24/13                   21: 13/11 24/22
                3) 43: 13/9 13/10              Wins 1 point and the match
          multipart/form-data:
            schema:
              type: object
              properties:
                file:
                  type: string
                  format: binary
              required:
              - file
      responses:
        '200':
          description: Whether a match was played and scored by the rules.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AuditReport'
              examples:
                illegal_play:
                  value:
                    format: mat
                    encoding: utf-8
                    players:
                    - Ayla
                    - Berk
                    variant: backgammon
                    rules:
                      opening: play_dice
                      next_starter: opening_roll
                      triple_win: true
                      hit_and_run: true
                      use_cube: true
                      max_cube: 4096
                      crawford_rule: true
                      holland: false
                      jacoby: false
                      beavers: 0
                      automatic_doubles: 0
                      concessions: any
                      mother: ends
                      ladder_after: 6
                      ladder_rest: lost
                    length: 1
                    verdict: irregular
                    complete: true
                    score:
                    - 0
                    - 1
                    winner: 1
                    games:
                    - number: 1
                      score_before:
                      - 0
                      - 0
                      crawford: after
                      winner: 1
                      points: 1
                      recorded_points: 1
                      ended_by: resignation
                      cube_value: 1
                      judged: true
                      score_after:
                      - 0
                      - 1
                      variant: backgammon
                    findings:
                    - severity: error
                      code: illegal_play
                      game: 1
                      turn: 4
                      player: 1
                      line: 6
                      action_index: null
                      message: '24/22 is not possible: it is 2 pips, but the rest of the play leaves only
                        a 1.'
                      message_parts:
                      - text: '24/22 is not possible: it is 2 pips, but the rest of the play leaves only
                          a 1.'
                        player: null
                      position: 24x2,13x5,8x2,6x4,4x2/24,13x6,8x2,6x4,5x2
                      roll:
                      - 2
                      - 1
                      play_text: 13/11 24/22
                      cube:
                        value: 1
                        owner: null
                      violation:
                        code: wrong_distance
                        message: '24/22 is not possible: it is 2 pips, but the rest of the play leaves
                          only a 1.'
                        step_index: 1
                        from: 24
                        to: 22
                        die: null
                        point: null
                        reason: null
                        example_play: null
                        example_steps: null
                        player: 1
                        expected:
                        - player: 1
                          type: play
                      note: null
                      ruled: false
                      suggestions:
                      - roll:
                        - 2
                        - 1
                        play: 24/23 13/11
                      went_on: either
                      repaired: false
                      kind: doubt
                      slip: wrong_point
                    truncated: false
                    dice: null
                    details: {}
                    rotation: null
        '400':
          description: 'A problem: `malformed_json`, `malformed_request`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: 'A problem: `unauthorized`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            WWW-Authenticate:
              description: Asks for a bearer key.
              required: true
              schema:
                type: string
        '413':
          description: 'A problem: `too_large`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: 'A problem: `unsupported_media_type`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: 'A problem: `invalid_request`, `invalid_position`, `unreadable_play`, `ambiguous_play`,
            `game_over`, `invalid_state`, `unreadable_record`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                no_score_line:
                  value:
                    type: about:blank
                    title: Unprocessable Content
                    status: 422
                    code: unreadable_record
                    detail: 'Line 4: A game begins with both names and scores, as in ''Ayla : 0   Berk
                      : 2'', but this is ''Ayla  0                        Berk  0''.'
                    errors: []
                    line: 4
        '429':
          description: 'A problem: `rate_limited`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: The seconds to wait before sending the request again.
              required: true
              schema:
                type: string
        '500':
          description: 'A problem: `internal_error`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: 'A problem: `busy`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: The seconds to wait before sending the request again.
              required: true
              schema:
                type: string
  /v1/records/replay:
    post:
      tags:
      - records
      operationId: replay_record
      summary: Replay a match file turn by turn
      description: The frames come from the audit's own pass, so an irregular record has them too. By
        default, a replay has at most 20,000.
      parameters:
      - name: variant
        in: query
        required: false
        description: Overrides the file's.
        schema:
          $ref: '#/components/schemas/VariantName'
      - name: rules[opening]
        in: query
        required: false
        description: What the winner of the opening roll does.
        schema:
          $ref: '#/components/schemas/Opening'
      - name: rules[next_starter]
        in: query
        required: false
        description: Who starts each later game of a match.
        schema:
          $ref: '#/components/schemas/NextStarter'
      - name: rules[triple_win]
        in: query
        required: false
        description: Whether a backgammon (katmerli mars) counts 3, or 2 as a gammon.
        schema:
          type: boolean
      - name: rules[hit_and_run]
        in: query
        required: false
        description: False bans hitting in one's own home and leaving the point (vur-kaç).
        schema:
          type: boolean
      - name: rules[use_cube]
        in: query
        required: false
        description: Whether the doubling cube is in use.
        schema:
          type: boolean
      - name: rules[max_cube]
        in: query
        required: false
        description: The cube's highest value, a power of two.
        schema:
          type: integer
          minimum: 1
          maximum: 32768
      - name: rules[crawford_rule]
        in: query
        required: false
        description: Whether a match has a Crawford game, without doubling.
        schema:
          type: boolean
      - name: rules[holland]
        in: query
        required: false
        description: After the Crawford game, no double until each side has played two rolls.
        schema:
          type: boolean
      - name: rules[jacoby]
        in: query
        required: false
        description: 'Money play: every win is a single until a double has been taken.'
        schema:
          type: boolean
      - name: rules[beavers]
        in: query
        required: false
        description: 'Money play: how many immediate redoubles are allowed.'
        schema:
          type: integer
          minimum: 0
          maximum: 15
      - name: rules[automatic_doubles]
        in: query
        required: false
        description: 'Money play: how many tied opening rolls double the cube.'
        schema:
          type: integer
          minimum: 0
          maximum: 15
      - name: rules[concessions]
        in: query
        required: false
        description: '`certain` lets a player resign only a certain result.'
        schema:
          $ref: '#/components/schemas/Concessions'
      - name: rules[mother]
        in: query
        required: false
        description: 'In a pinning game: whether to pin the mother ends the game.'
        schema:
          $ref: '#/components/schemas/Mother'
      - name: rules[ladder_after]
        in: query
        required: false
        description: 'With ladders: how many turns of a game have usual doubles.'
        schema:
          type: integer
          minimum: 0
          maximum: 1000
      - name: rules[ladder_rest]
        in: query
        required: false
        description: 'With ladders: who gets the dice that cannot be played.'
        schema:
          $ref: '#/components/schemas/LadderRest'
      - name: encoding
        in: query
        required: false
        description: The file's, such as `windows-1254`. Without it, Hakem detects one.
        schema:
          type: string
      - name: repair
        in: query
        required: false
        description: Mend what can only be a typo, and go on from there.
        schema:
          type: boolean
      - name: expect[opening]
        in: query
        required: false
        description: What the winner of the opening roll does.
        schema:
          $ref: '#/components/schemas/Opening'
      - name: expect[next_starter]
        in: query
        required: false
        description: Who starts each later game of a match.
        schema:
          $ref: '#/components/schemas/NextStarter'
      - name: expect[triple_win]
        in: query
        required: false
        description: Whether a backgammon (katmerli mars) counts 3, or 2 as a gammon.
        schema:
          type: boolean
      - name: expect[hit_and_run]
        in: query
        required: false
        description: False bans hitting in one's own home and leaving the point (vur-kaç).
        schema:
          type: boolean
      - name: expect[use_cube]
        in: query
        required: false
        description: Whether the doubling cube is in use.
        schema:
          type: boolean
      - name: expect[max_cube]
        in: query
        required: false
        description: The cube's highest value, a power of two.
        schema:
          type: integer
          minimum: 1
          maximum: 32768
      - name: expect[crawford_rule]
        in: query
        required: false
        description: Whether a match has a Crawford game, without doubling.
        schema:
          type: boolean
      - name: expect[holland]
        in: query
        required: false
        description: After the Crawford game, no double until each side has played two rolls.
        schema:
          type: boolean
      - name: expect[jacoby]
        in: query
        required: false
        description: 'Money play: every win is a single until a double has been taken.'
        schema:
          type: boolean
      - name: expect[beavers]
        in: query
        required: false
        description: 'Money play: how many immediate redoubles are allowed.'
        schema:
          type: integer
          minimum: 0
          maximum: 15
      - name: expect[automatic_doubles]
        in: query
        required: false
        description: 'Money play: how many tied opening rolls double the cube.'
        schema:
          type: integer
          minimum: 0
          maximum: 15
      - name: expect[concessions]
        in: query
        required: false
        description: '`certain` lets a player resign only a certain result.'
        schema:
          $ref: '#/components/schemas/Concessions'
      - name: expect[mother]
        in: query
        required: false
        description: 'In a pinning game: whether to pin the mother ends the game.'
        schema:
          $ref: '#/components/schemas/Mother'
      - name: expect[ladder_after]
        in: query
        required: false
        description: 'With ladders: how many turns of a game have usual doubles.'
        schema:
          type: integer
          minimum: 0
          maximum: 1000
      - name: expect[ladder_rest]
        in: query
        required: false
        description: 'With ladders: who gets the dice that cannot be played.'
        schema:
          $ref: '#/components/schemas/LadderRest'
      - name: expect[length]
        in: query
        required: false
        description: The points that win a match, or 0 for money play.
        schema:
          type: integer
          minimum: 0
          maximum: 32767
      - name: expect[variant]
        in: query
        required: false
        description: The game, or the games that take turns.
        schema:
          $ref: '#/components/schemas/VariantOrRotationName'
      - name: fix
        in: query
        required: false
        description: 'A person''s corrections, each as `fix[GAME.TURN]=43: 13/10 13/9`. An empty text
          removes the turn, and turns that are joined by `;` put back those that were lost.'
        style: deepObject
        explode: true
        schema:
          type: object
          propertyNames:
            pattern: ^[1-9][0-9]{0,8}\.[1-9][0-9]{0,8}$
          additionalProperties:
            type: string
            maxLength: 1000
          maxProperties: 100
        example: {}
      - name: member
        in: query
        required: false
        description: Send a zip, and name one file of it as the zip's event report does.
        schema:
          type: string
      - name: Accept-Language
        in: header
        description: 'For messages: en, tr. English is the default.'
        schema:
          type: string
      requestBody:
        description: Jellyfish text, SGF, `.xg`, OGXM or a JSON record, told apart by content. Any content
          type but a multipart form's means that the body is the file.
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/JsonRecord'
            example:
              version: 1
              players:
              - Ayla
              - Berk
              setup:
                variant: backgammon
                rules: {}
                length: 1
              actions:
              - type: opening_roll
                dice:
                - 3
                - 1
              - type: play
                player: 0
                play: 8/5 6/5
              - type: roll
                player: 1
                roll:
                - 4
                - 2
              - type: play
                player: 1
                play: 8/4 6/4
              - type: roll
                player: 0
                roll:
                - 6
                - 5
              - type: play
                player: 0
                play: 24/13
              - type: roll
                player: 1
                roll:
                - 2
                - 1
              - type: play
                player: 1
                play: 13/11 24/22
              - type: roll
                player: 0
                roll:
                - 4
                - 3
              - type: play
                player: 0
                play: 13/10 13/9
              - type: resign
                player: 0
                kind: single
              - type: accept
                player: 1
          application/octet-stream:
            schema:
              type: string
              format: binary
            example: |2
               1 point match

               Game 1
               Ayla : 0                        Berk : 0
                1) 31: 8/5 6/5                 42: 8/4 6/4
                2) 65: 24/13                   21: 13/11 24/22
                3) 43: 13/9 13/10              Wins 1 point and the match
          multipart/form-data:
            schema:
              type: object
              properties:
                file:
                  type: string
                  format: binary
              required:
              - file
      responses:
        '200':
          description: A match turn by turn, with its audit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Replay'
              examples:
                illegal_play:
                  value:
                    report:
                      format: mat
                      encoding: utf-8
                      players:
                      - Ayla
                      - Berk
                      variant: backgammon
                      rules:
                        opening: play_dice
                        next_starter: opening_roll
                        triple_win: true
                        hit_and_run: true
                        use_cube: true
                        max_cube: 4096
                        crawford_rule: true
                        holland: false
                        jacoby: false
                        beavers: 0
                        automatic_doubles: 0
                        concessions: any
                        mother: ends
                        ladder_after: 6
                        ladder_rest: lost
                      length: 1
                      verdict: irregular
                      complete: true
                      score:
                      - 0
                      - 1
                      winner: 1
                      games:
                      - number: 1
                        score_before:
                        - 0
                        - 0
                        crawford: after
                        winner: 1
                        points: 1
                        recorded_points: 1
                        ended_by: resignation
                        cube_value: 1
                        judged: true
                        score_after:
                        - 0
                        - 1
                        variant: backgammon
                      findings:
                      - severity: error
                        code: illegal_play
                        game: 1
                        turn: 4
                        player: 1
                        line: 6
                        action_index: null
                        message: '24/22 is not possible: it is 2 pips, but the rest of the play leaves
                          only a 1.'
                        message_parts:
                        - text: '24/22 is not possible: it is 2 pips, but the rest of the play leaves
                            only a 1.'
                          player: null
                        position: 24x2,13x5,8x2,6x4,4x2/24,13x6,8x2,6x4,5x2
                        roll:
                        - 2
                        - 1
                        play_text: 13/11 24/22
                        cube:
                          value: 1
                          owner: null
                        violation:
                          code: wrong_distance
                          message: '24/22 is not possible: it is 2 pips, but the rest of the play leaves
                            only a 1.'
                          step_index: 1
                          from: 24
                          to: 22
                          die: null
                          point: null
                          reason: null
                          example_play: null
                          example_steps: null
                          player: 1
                          expected:
                          - player: 1
                            type: play
                        note: null
                        ruled: false
                        suggestions:
                        - roll:
                          - 2
                          - 1
                          play: 24/23 13/11
                        went_on: either
                        repaired: false
                        kind: doubt
                        slip: wrong_point
                      truncated: false
                      dice: null
                      details: {}
                      rotation: null
                    frames:
                    - type: play
                      game: 1
                      turn: 1
                      line: 5
                      action_index: null
                      player: 0
                      variant: backgammon
                      position: 24x2,13x5,8x3,6x5/24x2,13x5,8x3,6x5
                      roll:
                      - 3
                      - 1
                      play: 8/5 6/5
                      steps:
                      - from: 8
                        to: 5
                        die: 3
                        hit: false
                      - from: 6
                        to: 5
                        die: 1
                        hit: false
                      board:
                      - points:
                          '24': 2
                          '13': 5
                          '8': 2
                          '6': 4
                          '5': 2
                        bar: 0
                        'off': 0
                        pinned: []
                      - points:
                          '24': 2
                          '13': 5
                          '8': 3
                          '6': 5
                        bar: 0
                        'off': 0
                        pinned: []
                      cube:
                        value: 1
                        owner: null
                      score:
                      - 0
                      - 0
                      findings: []
                    - type: play
                      game: 1
                      turn: 2
                      line: 5
                      action_index: null
                      player: 1
                      variant: backgammon
                      position: 24x2,13x5,8x3,6x5/24x2,13x5,8x2,6x4,5x2
                      roll:
                      - 4
                      - 2
                      play: 8/4 6/4
                      steps:
                      - from: 8
                        to: 4
                        die: 4
                        hit: false
                      - from: 6
                        to: 4
                        die: 2
                        hit: false
                      board:
                      - points:
                          '24': 2
                          '13': 5
                          '8': 2
                          '6': 4
                          '5': 2
                        bar: 0
                        'off': 0
                        pinned: []
                      - points:
                          '24': 2
                          '13': 5
                          '8': 2
                          '6': 4
                          '4': 2
                        bar: 0
                        'off': 0
                        pinned: []
                      cube:
                        value: 1
                        owner: null
                      score:
                      - 0
                      - 0
                      findings: []
                    - type: play
                      game: 1
                      turn: 3
                      line: 6
                      action_index: null
                      player: 0
                      variant: backgammon
                      position: 24x2,13x5,8x2,6x4,5x2/24x2,13x5,8x2,6x4,4x2
                      roll:
                      - 6
                      - 5
                      play: 24/13
                      steps:
                      - from: 24
                        to: 18
                        die: 6
                        hit: false
                      - from: 18
                        to: 13
                        die: 5
                        hit: false
                      board:
                      - points:
                          '24': 1
                          '13': 6
                          '8': 2
                          '6': 4
                          '5': 2
                        bar: 0
                        'off': 0
                        pinned: []
                      - points:
                          '24': 2
                          '13': 5
                          '8': 2
                          '6': 4
                          '4': 2
                        bar: 0
                        'off': 0
                        pinned: []
                      cube:
                        value: 1
                        owner: null
                      score:
                      - 0
                      - 0
                      findings: []
                    - type: play
                      game: 1
                      turn: 4
                      line: 6
                      action_index: null
                      player: 1
                      variant: backgammon
                      position: 24x2,13x5,8x2,6x4,4x2/24,13x6,8x2,6x4,5x2
                      roll:
                      - 2
                      - 1
                      play: 13/11 24/22
                      steps:
                      - from: 24
                        to: 22
                        die: 2
                        hit: false
                      - from: 13
                        to: 11
                        die: null
                        hit: false
                      board:
                      - points:
                          '24': 1
                          '13': 6
                          '8': 2
                          '6': 4
                          '5': 2
                        bar: 0
                        'off': 0
                        pinned: []
                      - points:
                          '24': 1
                          '22': 1
                          '13': 4
                          '11': 1
                          '8': 2
                          '6': 4
                          '4': 2
                        bar: 0
                        'off': 0
                        pinned: []
                      cube:
                        value: 1
                        owner: null
                      score:
                      - 0
                      - 0
                      findings:
                      - 0
                    - type: play
                      game: 1
                      turn: 5
                      line: 7
                      action_index: null
                      player: 0
                      variant: backgammon
                      position: 24,13x6,8x2,6x4,5x2/24,22,13x4,11,8x2,6x4,4x2
                      roll:
                      - 4
                      - 3
                      play: 13/10 13/9
                      steps:
                      - from: 13
                        to: 9
                        die: 4
                        hit: false
                      - from: 13
                        to: 10
                        die: 3
                        hit: false
                      board:
                      - points:
                          '24': 1
                          '13': 4
                          '10': 1
                          '9': 1
                          '8': 2
                          '6': 4
                          '5': 2
                        bar: 0
                        'off': 0
                        pinned: []
                      - points:
                          '24': 1
                          '22': 1
                          '13': 4
                          '11': 1
                          '8': 2
                          '6': 4
                          '4': 2
                        bar: 0
                        'off': 0
                        pinned: []
                      cube:
                        value: 1
                        owner: null
                      score:
                      - 0
                      - 0
                      findings: []
                    - type: result
                      game: 1
                      turn: null
                      line: 7
                      action_index: null
                      player: 1
                      variant: backgammon
                      position: 24,22,13x4,11,8x2,6x4,4x2/24,13x4,10,9,8x2,6x4,5x2
                      roll: null
                      play: null
                      steps: null
                      board:
                      - points:
                          '24': 1
                          '13': 4
                          '10': 1
                          '9': 1
                          '8': 2
                          '6': 4
                          '5': 2
                        bar: 0
                        'off': 0
                        pinned: []
                      - points:
                          '24': 1
                          '22': 1
                          '13': 4
                          '11': 1
                          '8': 2
                          '6': 4
                          '4': 2
                        bar: 0
                        'off': 0
                        pinned: []
                      cube:
                        value: 1
                        owner: null
                      score:
                      - 0
                      - 1
                      findings: []
        '400':
          description: 'A problem: `malformed_json`, `malformed_request`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: 'A problem: `unauthorized`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            WWW-Authenticate:
              description: Asks for a bearer key.
              required: true
              schema:
                type: string
        '413':
          description: 'A problem: `too_large`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: 'A problem: `unsupported_media_type`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: 'A problem: `invalid_request`, `invalid_position`, `unreadable_play`, `ambiguous_play`,
            `game_over`, `invalid_state`, `unreadable_record`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                no_score_line:
                  value:
                    type: about:blank
                    title: Unprocessable Content
                    status: 422
                    code: unreadable_record
                    detail: 'Line 4: A game begins with both names and scores, as in ''Ayla : 0   Berk
                      : 2'', but this is ''Ayla  0                        Berk  0''.'
                    errors: []
                    line: 4
        '429':
          description: 'A problem: `rate_limited`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: The seconds to wait before sending the request again.
              required: true
              schema:
                type: string
        '500':
          description: 'A problem: `internal_error`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: 'A problem: `busy`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: The seconds to wait before sending the request again.
              required: true
              schema:
                type: string
  /v1/records/convert:
    post:
      tags:
      - records
      operationId: convert_record
      summary: Rewrite a match file in another format
      description: Faults are kept, unless `repair` mends them, so the copy audits as the original does.
        What the format cannot hold is refused by name, as `cannot_hold`. Analysis and comments are not
        copied. The reply is UTF-8.
      parameters:
      - name: variant
        in: query
        required: false
        description: Overrides the file's.
        schema:
          $ref: '#/components/schemas/VariantName'
      - name: rules[opening]
        in: query
        required: false
        description: What the winner of the opening roll does.
        schema:
          $ref: '#/components/schemas/Opening'
      - name: rules[next_starter]
        in: query
        required: false
        description: Who starts each later game of a match.
        schema:
          $ref: '#/components/schemas/NextStarter'
      - name: rules[triple_win]
        in: query
        required: false
        description: Whether a backgammon (katmerli mars) counts 3, or 2 as a gammon.
        schema:
          type: boolean
      - name: rules[hit_and_run]
        in: query
        required: false
        description: False bans hitting in one's own home and leaving the point (vur-kaç).
        schema:
          type: boolean
      - name: rules[use_cube]
        in: query
        required: false
        description: Whether the doubling cube is in use.
        schema:
          type: boolean
      - name: rules[max_cube]
        in: query
        required: false
        description: The cube's highest value, a power of two.
        schema:
          type: integer
          minimum: 1
          maximum: 32768
      - name: rules[crawford_rule]
        in: query
        required: false
        description: Whether a match has a Crawford game, without doubling.
        schema:
          type: boolean
      - name: rules[holland]
        in: query
        required: false
        description: After the Crawford game, no double until each side has played two rolls.
        schema:
          type: boolean
      - name: rules[jacoby]
        in: query
        required: false
        description: 'Money play: every win is a single until a double has been taken.'
        schema:
          type: boolean
      - name: rules[beavers]
        in: query
        required: false
        description: 'Money play: how many immediate redoubles are allowed.'
        schema:
          type: integer
          minimum: 0
          maximum: 15
      - name: rules[automatic_doubles]
        in: query
        required: false
        description: 'Money play: how many tied opening rolls double the cube.'
        schema:
          type: integer
          minimum: 0
          maximum: 15
      - name: rules[concessions]
        in: query
        required: false
        description: '`certain` lets a player resign only a certain result.'
        schema:
          $ref: '#/components/schemas/Concessions'
      - name: rules[mother]
        in: query
        required: false
        description: 'In a pinning game: whether to pin the mother ends the game.'
        schema:
          $ref: '#/components/schemas/Mother'
      - name: rules[ladder_after]
        in: query
        required: false
        description: 'With ladders: how many turns of a game have usual doubles.'
        schema:
          type: integer
          minimum: 0
          maximum: 1000
      - name: rules[ladder_rest]
        in: query
        required: false
        description: 'With ladders: who gets the dice that cannot be played.'
        schema:
          $ref: '#/components/schemas/LadderRest'
      - name: encoding
        in: query
        required: false
        description: The file's, such as `windows-1254`. Without it, Hakem detects one.
        schema:
          type: string
      - name: repair
        in: query
        required: false
        description: Mend what can only be a typo, and go on from there.
        schema:
          type: boolean
      - name: to
        in: query
        required: true
        description: The format to write.
        schema:
          type: string
          enum:
          - mat
          - sgf
          - json
        example: mat
      - name: fix
        in: query
        required: false
        description: 'A person''s corrections, each as `fix[GAME.TURN]=43: 13/10 13/9`. An empty text
          removes the turn, and turns that are joined by `;` put back those that were lost.'
        style: deepObject
        explode: true
        schema:
          type: object
          propertyNames:
            pattern: ^[1-9][0-9]{0,8}\.[1-9][0-9]{0,8}$
          additionalProperties:
            type: string
            maxLength: 1000
          maxProperties: 100
        example: {}
      - name: member
        in: query
        required: false
        description: Send a zip, and name one file of it as the zip's event report does.
        schema:
          type: string
      - name: Accept-Language
        in: header
        description: 'For messages: en, tr. English is the default.'
        schema:
          type: string
      requestBody:
        description: Jellyfish text, SGF, `.xg`, OGXM or a JSON record, told apart by content. Any content
          type but a multipart form's means that the body is the file.
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/JsonRecord'
            example:
              version: 1
              players:
              - Ayla
              - Berk
              setup:
                variant: backgammon
                rules: {}
                length: 1
              actions:
              - type: opening_roll
                dice:
                - 3
                - 1
              - type: play
                player: 0
                play: 8/5 6/5
              - type: roll
                player: 1
                roll:
                - 4
                - 2
              - type: play
                player: 1
                play: 8/4 6/4
              - type: roll
                player: 0
                roll:
                - 6
                - 5
              - type: play
                player: 0
                play: 24/13
              - type: roll
                player: 1
                roll:
                - 2
                - 1
              - type: play
                player: 1
                play: 13/11 24/22
              - type: roll
                player: 0
                roll:
                - 4
                - 3
              - type: play
                player: 0
                play: 13/10 13/9
              - type: resign
                player: 0
                kind: single
              - type: accept
                player: 1
          application/octet-stream:
            schema:
              type: string
              format: binary
            example: |2
               1 point match

               Game 1
               Ayla : 0                        Berk : 0
                1) 31: 8/5 6/5                 42: 8/4 6/4
                2) 65: 24/13                   21: 13/11 24/22
                3) 43: 13/9 13/10              Wins 1 point and the match
          multipart/form-data:
            schema:
              type: object
              properties:
                file:
                  type: string
                  format: binary
              required:
              - file
      responses:
        '200':
          description: The reply.
          content:
            text/plain:
              schema:
                type: string
              examples:
                to_mat:
                  value: |
                    ; [Player 1 "Ayla"]
                    ; [Player 2 "Berk"]
                    ; [Variation "Backgammon"]
                    ; [Crawford "On"]
                    ; [CubeLimit "4096"]

                    1 point match

                     Game 1
                     Ayla : 0                              Berk : 0
                      1) 31: 8/5 6/5                       42: 8/4 6/4
                      2) 65: 24/18 18/13                   21: Illegal play (1;0;1;0;1;a;b;0;0;0;1;0;0;-1;0;-1;0;2;4;0;2;0;0;0;-4;6;-1;0;0;-2;0;-4;0;-2;0;0;1;0;0;0;) 13/11 24/22
                      3) 43: 13/9 13/10                     Wins 1 point and the match
            application/x-go-sgf:
              schema:
                type: string
              examples:
                to_sgf:
                  value: |
                    (;FF[4]GM[6]CA[UTF-8]AP[Hakem]MI[length:1][game:0][ws:0][bs:0][cubelimit:4096]PW[Ayla]PB[Berk]RU[Crawford]RE[B+1R]
                    ;W[31hefe]
                    ;B[42qusu]
                    ;W[65xrrm]
                    ;B[21acln]
                    ;W[43mimj])
            application/json:
              schema:
                $ref: '#/components/schemas/JsonRecord'
              examples:
                to_json:
                  value:
                    version: 1
                    players:
                    - Ayla
                    - Berk
                    setup:
                      variant: backgammon
                      rules: {}
                      length: 1
                    actions:
                    - type: opening_roll
                      dice:
                      - 3
                      - 1
                    - type: play
                      player: 0
                      play: 8/5 6/5
                    - type: roll
                      player: 1
                      roll:
                      - 4
                      - 2
                    - type: play
                      player: 1
                      play: 8/4 6/4
                    - type: roll
                      player: 0
                      roll:
                      - 6
                      - 5
                    - type: play
                      player: 0
                      play: 24/13
                    - type: roll
                      player: 1
                      roll:
                      - 2
                      - 1
                    - type: play
                      player: 1
                      play: 13/11 24/22
                    - type: roll
                      player: 0
                      roll:
                      - 4
                      - 3
                    - type: play
                      player: 0
                      play: 13/10 13/9
                    - type: resign
                      player: 0
                      kind: single
                    - type: accept
                      player: 1
        '400':
          description: 'A problem: `malformed_json`, `malformed_request`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: 'A problem: `unauthorized`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            WWW-Authenticate:
              description: Asks for a bearer key.
              required: true
              schema:
                type: string
        '413':
          description: 'A problem: `too_large`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: 'A problem: `unsupported_media_type`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: 'A problem: `invalid_request`, `invalid_position`, `unreadable_play`, `ambiguous_play`,
            `game_over`, `invalid_state`, `unreadable_record`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                no_score_line:
                  value:
                    type: about:blank
                    title: Unprocessable Content
                    status: 422
                    code: unreadable_record
                    detail: 'Line 4: A game begins with both names and scores, as in ''Ayla : 0   Berk
                      : 2'', but this is ''Ayla  0                        Berk  0''.'
                    errors: []
                    line: 4
        '429':
          description: 'A problem: `rate_limited`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: The seconds to wait before sending the request again.
              required: true
              schema:
                type: string
        '500':
          description: 'A problem: `internal_error`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: 'A problem: `busy`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: The seconds to wait before sending the request again.
              required: true
              schema:
                type: string
  /v1/events/audit:
    post:
      tags:
      - events
      operationId: audit_event
      summary: Audit many match files
      description: A file that cannot be read gets a `problem` of its own, and spoils no other.
      parameters:
      - name: variant
        in: query
        required: false
        description: Overrides the file's.
        schema:
          $ref: '#/components/schemas/VariantName'
      - name: rules[opening]
        in: query
        required: false
        description: What the winner of the opening roll does.
        schema:
          $ref: '#/components/schemas/Opening'
      - name: rules[next_starter]
        in: query
        required: false
        description: Who starts each later game of a match.
        schema:
          $ref: '#/components/schemas/NextStarter'
      - name: rules[triple_win]
        in: query
        required: false
        description: Whether a backgammon (katmerli mars) counts 3, or 2 as a gammon.
        schema:
          type: boolean
      - name: rules[hit_and_run]
        in: query
        required: false
        description: False bans hitting in one's own home and leaving the point (vur-kaç).
        schema:
          type: boolean
      - name: rules[use_cube]
        in: query
        required: false
        description: Whether the doubling cube is in use.
        schema:
          type: boolean
      - name: rules[max_cube]
        in: query
        required: false
        description: The cube's highest value, a power of two.
        schema:
          type: integer
          minimum: 1
          maximum: 32768
      - name: rules[crawford_rule]
        in: query
        required: false
        description: Whether a match has a Crawford game, without doubling.
        schema:
          type: boolean
      - name: rules[holland]
        in: query
        required: false
        description: After the Crawford game, no double until each side has played two rolls.
        schema:
          type: boolean
      - name: rules[jacoby]
        in: query
        required: false
        description: 'Money play: every win is a single until a double has been taken.'
        schema:
          type: boolean
      - name: rules[beavers]
        in: query
        required: false
        description: 'Money play: how many immediate redoubles are allowed.'
        schema:
          type: integer
          minimum: 0
          maximum: 15
      - name: rules[automatic_doubles]
        in: query
        required: false
        description: 'Money play: how many tied opening rolls double the cube.'
        schema:
          type: integer
          minimum: 0
          maximum: 15
      - name: rules[concessions]
        in: query
        required: false
        description: '`certain` lets a player resign only a certain result.'
        schema:
          $ref: '#/components/schemas/Concessions'
      - name: rules[mother]
        in: query
        required: false
        description: 'In a pinning game: whether to pin the mother ends the game.'
        schema:
          $ref: '#/components/schemas/Mother'
      - name: rules[ladder_after]
        in: query
        required: false
        description: 'With ladders: how many turns of a game have usual doubles.'
        schema:
          type: integer
          minimum: 0
          maximum: 1000
      - name: rules[ladder_rest]
        in: query
        required: false
        description: 'With ladders: who gets the dice that cannot be played.'
        schema:
          $ref: '#/components/schemas/LadderRest'
      - name: encoding
        in: query
        required: false
        description: The file's, such as `windows-1254`. Without it, Hakem detects one.
        schema:
          type: string
      - name: repair
        in: query
        required: false
        description: Mend what can only be a typo, and go on from there.
        schema:
          type: boolean
      - name: expect[opening]
        in: query
        required: false
        description: What the winner of the opening roll does.
        schema:
          $ref: '#/components/schemas/Opening'
      - name: expect[next_starter]
        in: query
        required: false
        description: Who starts each later game of a match.
        schema:
          $ref: '#/components/schemas/NextStarter'
      - name: expect[triple_win]
        in: query
        required: false
        description: Whether a backgammon (katmerli mars) counts 3, or 2 as a gammon.
        schema:
          type: boolean
      - name: expect[hit_and_run]
        in: query
        required: false
        description: False bans hitting in one's own home and leaving the point (vur-kaç).
        schema:
          type: boolean
      - name: expect[use_cube]
        in: query
        required: false
        description: Whether the doubling cube is in use.
        schema:
          type: boolean
      - name: expect[max_cube]
        in: query
        required: false
        description: The cube's highest value, a power of two.
        schema:
          type: integer
          minimum: 1
          maximum: 32768
      - name: expect[crawford_rule]
        in: query
        required: false
        description: Whether a match has a Crawford game, without doubling.
        schema:
          type: boolean
      - name: expect[holland]
        in: query
        required: false
        description: After the Crawford game, no double until each side has played two rolls.
        schema:
          type: boolean
      - name: expect[jacoby]
        in: query
        required: false
        description: 'Money play: every win is a single until a double has been taken.'
        schema:
          type: boolean
      - name: expect[beavers]
        in: query
        required: false
        description: 'Money play: how many immediate redoubles are allowed.'
        schema:
          type: integer
          minimum: 0
          maximum: 15
      - name: expect[automatic_doubles]
        in: query
        required: false
        description: 'Money play: how many tied opening rolls double the cube.'
        schema:
          type: integer
          minimum: 0
          maximum: 15
      - name: expect[concessions]
        in: query
        required: false
        description: '`certain` lets a player resign only a certain result.'
        schema:
          $ref: '#/components/schemas/Concessions'
      - name: expect[mother]
        in: query
        required: false
        description: 'In a pinning game: whether to pin the mother ends the game.'
        schema:
          $ref: '#/components/schemas/Mother'
      - name: expect[ladder_after]
        in: query
        required: false
        description: 'With ladders: how many turns of a game have usual doubles.'
        schema:
          type: integer
          minimum: 0
          maximum: 1000
      - name: expect[ladder_rest]
        in: query
        required: false
        description: 'With ladders: who gets the dice that cannot be played.'
        schema:
          $ref: '#/components/schemas/LadderRest'
      - name: expect[length]
        in: query
        required: false
        description: The points that win a match, or 0 for money play.
        schema:
          type: integer
          minimum: 0
          maximum: 32767
      - name: expect[variant]
        in: query
        required: false
        description: The game, or the games that take turns.
        schema:
          $ref: '#/components/schemas/VariantOrRotationName'
      - name: format
        in: query
        required: false
        description: '`html` is a page for the committee, `xlsx` a workbook, and `csv` a table for programs.
          Defaults to `json`.'
        schema:
          type: string
          enum:
          - json
          - html
          - csv
          - xlsx
      - name: Accept-Language
        in: header
        description: 'For messages: en, tr. English is the default.'
        schema:
          type: string
      requestBody:
        description: A form with any number of match files and zips, or one zip as the body.
        required: true
        content:
          multipart/form-data:
            schema:
              type: object
              properties:
                file:
                  type: array
                  items:
                    type: string
                    format: binary
                  example:
                  - |2
                     1 point match

                     Game 1
                     Ayla : 0                        Berk : 0
                      1) 31: 8/5 6/5                 42: 8/4 6/4
                      2) 65: 24/13                   21: 13/11 24/22
                      3) 43: 13/9 13/10              Wins 1 point and the match
              required:
              - file
          application/octet-stream:
            schema:
              type: string
              format: binary
      responses:
        '200':
          description: The reply.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EventReport'
              examples:
                two_copies:
                  value:
                    files:
                    - name: final.mat
                      report:
                        format: mat
                        encoding: utf-8
                        players:
                        - Ayla
                        - Berk
                        variant: backgammon
                        rules:
                          opening: play_dice
                          next_starter: opening_roll
                          triple_win: true
                          hit_and_run: true
                          use_cube: true
                          max_cube: 4096
                          crawford_rule: true
                          holland: false
                          jacoby: false
                          beavers: 0
                          automatic_doubles: 0
                          concessions: any
                          mother: ends
                          ladder_after: 6
                          ladder_rest: lost
                        length: 1
                        verdict: irregular
                        complete: true
                        score:
                        - 0
                        - 1
                        winner: 1
                        games:
                        - number: 1
                          score_before:
                          - 0
                          - 0
                          crawford: after
                          winner: 1
                          points: 1
                          recorded_points: 1
                          ended_by: resignation
                          cube_value: 1
                          judged: true
                          score_after:
                          - 0
                          - 1
                          variant: backgammon
                        findings:
                        - severity: error
                          code: illegal_play
                          game: 1
                          turn: 4
                          player: 1
                          line: 6
                          action_index: null
                          message: '24/22 is not possible: it is 2 pips, but the rest of the play leaves
                            only a 1.'
                          message_parts:
                          - text: '24/22 is not possible: it is 2 pips, but the rest of the play leaves
                              only a 1.'
                            player: null
                          position: 24x2,13x5,8x2,6x4,4x2/24,13x6,8x2,6x4,5x2
                          roll:
                          - 2
                          - 1
                          play_text: 13/11 24/22
                          cube:
                            value: 1
                            owner: null
                          violation:
                            code: wrong_distance
                            message: '24/22 is not possible: it is 2 pips, but the rest of the play leaves
                              only a 1.'
                            step_index: 1
                            from: 24
                            to: 22
                            die: null
                            point: null
                            reason: null
                            example_play: null
                            example_steps: null
                            player: 1
                            expected:
                            - player: 1
                              type: play
                          note: null
                          ruled: false
                          suggestions:
                          - roll:
                            - 2
                            - 1
                            play: 24/23 13/11
                          went_on: either
                          repaired: false
                          kind: doubt
                          slip: wrong_point
                        truncated: false
                        dice: null
                        details: {}
                        rotation: null
                      problem: null
                    - name: copy.txt
                      report:
                        format: mat
                        encoding: utf-8
                        players:
                        - Ayla
                        - Berk
                        variant: backgammon
                        rules:
                          opening: play_dice
                          next_starter: opening_roll
                          triple_win: true
                          hit_and_run: true
                          use_cube: true
                          max_cube: 4096
                          crawford_rule: true
                          holland: false
                          jacoby: false
                          beavers: 0
                          automatic_doubles: 0
                          concessions: any
                          mother: ends
                          ladder_after: 6
                          ladder_rest: lost
                        length: 1
                        verdict: irregular
                        complete: true
                        score:
                        - 0
                        - 1
                        winner: 1
                        games:
                        - number: 1
                          score_before:
                          - 0
                          - 0
                          crawford: after
                          winner: 1
                          points: 1
                          recorded_points: 1
                          ended_by: resignation
                          cube_value: 1
                          judged: true
                          score_after:
                          - 0
                          - 1
                          variant: backgammon
                        findings:
                        - severity: error
                          code: illegal_play
                          game: 1
                          turn: 4
                          player: 1
                          line: 6
                          action_index: null
                          message: '24/22 is not possible: it is 2 pips, but the rest of the play leaves
                            only a 1.'
                          message_parts:
                          - text: '24/22 is not possible: it is 2 pips, but the rest of the play leaves
                              only a 1.'
                            player: null
                          position: 24x2,13x5,8x2,6x4,4x2/24,13x6,8x2,6x4,5x2
                          roll:
                          - 2
                          - 1
                          play_text: 13/11 24/22
                          cube:
                            value: 1
                            owner: null
                          violation:
                            code: wrong_distance
                            message: '24/22 is not possible: it is 2 pips, but the rest of the play leaves
                              only a 1.'
                            step_index: 1
                            from: 24
                            to: 22
                            die: null
                            point: null
                            reason: null
                            example_play: null
                            example_steps: null
                            player: 1
                            expected:
                            - player: 1
                              type: play
                          note: null
                          ruled: false
                          suggestions:
                          - roll:
                            - 2
                            - 1
                            play: 24/23 13/11
                          went_on: either
                          repaired: false
                          kind: doubt
                          slip: wrong_point
                        truncated: false
                        dice: null
                        details: {}
                        rotation: null
                      problem: null
                    counts:
                      clean: 0
                      irregular: 2
                      unreadable: 0
                    duplicates:
                    - - final.mat
                      - copy.txt
                    decisions:
                    - file: final.mat
                      reason: doubt
                      message: A fault may be a foul or a typo.
                      copies:
                      - copy.txt
                    rounds:
                    - name: null
                      title: No round given
                      files:
                      - final.mat
                      - copy.txt
                    players:
                    - name: Ayla
                      matches: 1
                      won: 0
                      fouls: 0
                      doubts: 0
                    - name: Berk
                      matches: 1
                      won: 1
                      fouls: 0
                      doubts: 1
                    dice_statistics:
                      verdict: too_few
                      message: There are too few rolls to say anything about the dice.
                      all:
                        rolls: 3
                        faces:
                        - 0
                        - 1
                        - 1
                        - 2
                        - 1
                        - 1
                        doubles: 0
                        entries:
                          tries: 0
                          expected: 0.0
                          made: 0
                        p:
                          faces: null
                          doubles: null
                          entries: null
                        unusual: false
                      players:
                      - name: Ayla
                        rolls: 2
                        faces:
                        - 0
                        - 0
                        - 1
                        - 1
                        - 1
                        - 1
                        doubles: 0
                        entries:
                          tries: 0
                          expected: 0.0
                          made: 0
                        p:
                          faces: null
                          doubles: null
                          entries: null
                        unusual: false
                      - name: Berk
                        rolls: 1
                        faces:
                        - 0
                        - 1
                        - 0
                        - 1
                        - 0
                        - 0
                        doubles: 0
                        entries:
                          tries: 0
                          expected: 0.0
                          made: 0
                        p:
                          faces: null
                          doubles: null
                          entries: null
                        unusual: false
                    judged_by:
                      variant: null
                      rules: {}
                      expect: {}
                      repair: false
                      date: '2026-01-13'
                    short_names:
                    - final.mat
                    - copy.txt
            text/html:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
        '400':
          description: 'A problem: `malformed_json`, `malformed_request`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: 'A problem: `unauthorized`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            WWW-Authenticate:
              description: Asks for a bearer key.
              required: true
              schema:
                type: string
        '413':
          description: 'A problem: `too_large`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: 'A problem: `unsupported_media_type`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: 'A problem: `invalid_request`, `invalid_position`, `unreadable_play`, `ambiguous_play`,
            `game_over`, `invalid_state`, `unreadable_record`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: 'A problem: `rate_limited`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: The seconds to wait before sending the request again.
              required: true
              schema:
                type: string
        '500':
          description: 'A problem: `internal_error`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: 'A problem: `busy`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: The seconds to wait before sending the request again.
              required: true
              schema:
                type: string
  /healthz:
    get:
      tags:
      - service
      operationId: check_health
      summary: Check that the process is alive
      security: []
      responses:
        '200':
          description: The process is alive.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
              examples:
                alive:
                  value:
                    status: ok
        '400':
          description: 'A problem: `malformed_json`, `malformed_request`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: 'A problem: `too_large`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: 'A problem: `rate_limited`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: The seconds to wait before sending the request again.
              required: true
              schema:
                type: string
        '500':
          description: 'A problem: `internal_error`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: 'A problem: `busy`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: The seconds to wait before sending the request again.
              required: true
              schema:
                type: string
  /readyz:
    get:
      tags:
      - service
      operationId: check_readiness
      summary: Check that the service can answer, and how its caches are
      description: 'It is always ready: without Redis the answers are the same.'
      security: []
      responses:
        '200':
          description: The service can answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Readiness'
              examples:
                without_redis:
                  value:
                    status: ready
                    version: 0.1.0
                    generator: compiled
                    memory_cache:
                      bytes: 0
                      max_bytes: 33554432
                    redis:
                      status: 'off'
                      damaged_entries: 0
        '400':
          description: 'A problem: `malformed_json`, `malformed_request`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: 'A problem: `too_large`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: 'A problem: `rate_limited`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: The seconds to wait before sending the request again.
              required: true
              schema:
                type: string
        '500':
          description: 'A problem: `internal_error`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: 'A problem: `busy`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: The seconds to wait before sending the request again.
              required: true
              schema:
                type: string
  /metrics:
    get:
      tags:
      - service
      operationId: get_metrics
      summary: Fetch the metrics of all of this server's workers
      description: For Prometheus.
      responses:
        '200':
          description: The reply.
          content:
            text/plain:
              schema:
                type: string
        '400':
          description: 'A problem: `malformed_json`, `malformed_request`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: 'A problem: `unauthorized`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            WWW-Authenticate:
              description: Asks for a bearer key.
              required: true
              schema:
                type: string
        '413':
          description: 'A problem: `too_large`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: 'A problem: `rate_limited`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: The seconds to wait before sending the request again.
              required: true
              schema:
                type: string
        '500':
          description: 'A problem: `internal_error`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: 'A problem: `busy`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: The seconds to wait before sending the request again.
              required: true
              schema:
                type: string
  /openapi.yaml:
    get:
      tags:
      - service
      operationId: get_spec
      summary: Fetch this contract
      description: As `application/yaml`.
      security: []
      responses:
        '200':
          description: The reply.
        '400':
          description: 'A problem: `malformed_json`, `malformed_request`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: 'A problem: `too_large`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: 'A problem: `rate_limited`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: The seconds to wait before sending the request again.
              required: true
              schema:
                type: string
        '500':
          description: 'A problem: `internal_error`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: 'A problem: `busy`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: The seconds to wait before sending the request again.
              required: true
              schema:
                type: string
  /docs:
    get:
      tags:
      - service
      operationId: get_docs
      summary: Browse this contract
      security: []
      responses:
        '200':
          description: The reply.
          content:
            text/html:
              schema:
                type: string
        '400':
          description: 'A problem: `malformed_json`, `malformed_request`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: 'A problem: `too_large`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: 'A problem: `rate_limited`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: The seconds to wait before sending the request again.
              required: true
              schema:
                type: string
        '500':
          description: 'A problem: `internal_error`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: 'A problem: `busy`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: The seconds to wait before sending the request again.
              required: true
              schema:
                type: string
components:
  schemas:
    ActRequest:
      description: A state, and what has happened since.
      type: object
      properties:
        at:
          type:
          - integer
          - 'null'
          minimum: -4503599627370496
          maximum: 4503599627370495
          description: The time of the actions, in milliseconds from any origin.
        seed:
          type:
          - string
          - 'null'
          pattern: ^[0-9a-fA-F]{64}$
          description: The secret that a match with committed dice rolls from.
        as_player:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1
          description: The player whose own device the actions come from.
        auto:
          type: array
          items:
            type: string
            enum:
            - no_play
            - forced
            - roll
            - claim_time
          maxItems: 8
          description: What the referee does by itself after the actions.
        include:
          type: array
          items:
            type: string
            enum:
            - tree
            - seats
          maxItems: 4
          description: 'More fields for the reply: `tree`, `seats` or both.'
        state:
          $ref: '#/components/schemas/MatchState'
          description: As the last reply gave it.
        actions:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/Action'
            - $ref: '#/components/schemas/Event'
          description: Applied in order, up to the first illegal one. By default, at most 5,000. An event
            of an earlier reply is taken as its action.
      required:
      - actions
      - state
      additionalProperties: false
    AwardAction:
      description: A director gives a player points, between games.
      type: object
      properties:
        at:
          type: integer
          minimum: -4503599627370496
          maximum: 4503599627370495
          description: When, in milliseconds from any origin. Defaults to the request's.
        note:
          type:
          - string
          - 'null'
          maxLength: 500
          description: Kept as text in the event, and in an audit's findings.
        type:
          type: string
          enum:
          - award
          default: award
          description: What is done.
        player:
          type: integer
          minimum: 0
          maximum: 1
          description: Who gets them.
        points:
          type: integer
          minimum: 1
          maximum: 32767
          description: How many.
      required:
      - player
      - points
      - type
      additionalProperties: false
    BatchPlaysRequest:
      description: Turns to list.
      type: object
      properties:
        requests:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/PlaysRequest'
            - {}
          description: At most 1,000, unless the service is set otherwise. Each is judged by itself.
      required:
      - requests
      additionalProperties: false
    BatchValidateRequest:
      description: Plays to judge.
      type: object
      properties:
        requests:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/ValidateRequest'
            - {}
          description: At most 1,000, unless the service is set otherwise. Each is judged by itself.
      required:
      - requests
      additionalProperties: false
    BoardInput:
      description: A position as an object.
      type: object
      properties:
        mover:
          $ref: '#/components/schemas/SideInput'
          description: The player on roll.
        opponent:
          $ref: '#/components/schemas/SideInput'
          description: The other player.
      required:
      - mover
      - opponent
      additionalProperties: false
    CallAction:
      description: An action that a word says in full.
      type: object
      properties:
        at:
          type: integer
          minimum: -4503599627370496
          maximum: 4503599627370495
          description: When, in milliseconds from any origin. Defaults to the request's.
        note:
          type:
          - string
          - 'null'
          maxLength: 500
          description: Kept as text in the event, and in an audit's findings.
        type:
          type: string
          enum:
          - double
          - take
          - pass
          - beaver
          - raccoon
          - accept
          - reject
          - forfeit
          - claim_time
          description: What is done.
        player:
          type: integer
          minimum: 0
          maximum: 1
          description: Who does it, 0 or 1.
        concedes_game:
          type: boolean
          description: Only for a `forfeit` during a game of money play. That game is then lost, for the
            most that it could still cost. A seat's forfeit always does this.
      required:
      - player
      - type
      additionalProperties: false
    ClockAction:
      description: A director stops the clock, or starts it again.
      type: object
      properties:
        at:
          type: integer
          minimum: -4503599627370496
          maximum: 4503599627370495
          description: When, in milliseconds from any origin. Defaults to the request's.
        note:
          type:
          - string
          - 'null'
          maxLength: 500
          description: Kept as text in the event, and in an audit's findings.
        type:
          type: string
          enum:
          - pause
          - resume
          description: What is done.
        player:
          type:
          - integer
          - 'null'
          const: null
          description: It is null if given, as in `allowed`.
      required:
      - type
      additionalProperties: false
    ClockSetup:
      description: A time control.
      type: object
      properties:
        delay_ms:
          type: integer
          minimum: 0
          maximum: 1099511627775
          description: What each period may take for nothing.
        reserve_ms:
          oneOf:
          - type: integer
            minimum: 0
            maximum: 1099511627775
          - type: array
            items:
              type: integer
              minimum: 0
              maximum: 1099511627775
            minItems: 2
            maxItems: 2
          description: 'For the match: each player''s, or a pair.'
        break_ms:
          type: integer
          minimum: 0
          maximum: 1099511627775
          description: A rest after each game, in which nobody may roll. Defaults to 0.
      required:
      - delay_ms
      - reserve_ms
      additionalProperties: false
    ClockState:
      description: The clock, as the last action left it.
      type: object
      properties:
        delay_ms:
          type: integer
          minimum: 0
          maximum: 1099511627775
          description: What each period may take for nothing.
        reserve_ms:
          type: array
          items:
            type: integer
            minimum: 0
            maximum: 1099511627775
          minItems: 2
          maxItems: 2
          description: As the last finished period left them.
        running:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1
          description: Whose time is passing. Null in a pause, and between games with no offer.
        paused:
          type: boolean
          description: Whether the match waits for `resume`.
        period_ms:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 9007199254740991
          description: What the period under way had taken at `last_at`.
        suspended_ms:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 9007199254740991
          description: The same for the period that an offer to resign suspends.
        last_at:
          type:
          - integer
          - 'null'
          minimum: -4503599627370496
          maximum: 4503599627370495
          description: The time of the last action. Null before the first.
        break_ms:
          type: integer
          minimum: 0
          maximum: 1099511627775
          description: 'Only in version 3: the rest after each game.'
        resumes_at:
          type:
          - integer
          - 'null'
          minimum: -4503599627370496
          maximum: 9007199254740991
          description: 'Only in version 3: when the rest after the last game ends.'
      required:
      - delay_ms
      - last_at
      - paused
      - period_ms
      - reserve_ms
      - running
      - suspended_ms
    Cube:
      description: The doubling cube.
      type: object
      properties:
        value:
          type: integer
          minimum: 1
          maximum: 32768
          description: A power of two.
        owner:
          oneOf:
          - $ref: '#/components/schemas/Player'
          - type: 'null'
          description: Null while the cube is centred.
      required:
      - value
      additionalProperties: false
    DiceSetup:
      description: Dice that are drawn from a seed, and that the players can check once it is revealed.
      type: object
      properties:
        commitment:
          type: string
          pattern: ^[0-9a-fA-F]{64}$
          description: The SHA-256 of the seed's bytes.
        contributions:
          type:
          - array
          - 'null'
          items:
            type: string
          minItems: 2
          maxItems: 2
          description: Player 0's text, then player 1's, each of at most 64 bytes.
        rolls:
          type: integer
          minimum: 0
          maximum: 4503599627370495
          description: In a resumed match, how many rolls of this seed are used up.
      required:
      - commitment
      additionalProperties: false
    DiceState:
      description: The committed dice of a match. The seed is never here.
      type: object
      properties:
        commitment:
          type: string
          pattern: ^[0-9a-fA-F]{64}$
          description: The SHA-256 of the seed's bytes.
        contributions:
          type:
          - array
          - 'null'
          items:
            type: string
          minItems: 2
          maxItems: 2
          description: Player 0's text, then player 1's, each of at most 64 bytes.
        rolls:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: How many rolls are used up, which is the next one's n.
      required:
      - commitment
      - contributions
      - rolls
    JsonRecord:
      description: A whole match, as what `/v1/matches/start` and `/v1/matches/act` take. Callers store
        it.
      type: object
      properties:
        version:
          type: integer
          minimum: 1
          maximum: 9007199254740991
          description: 1, or 2 for a live match. 3 with breaks, `set_score`, `set_clock` or `concedes_game`.
        players:
          type: array
          items:
            type: string
          minItems: 2
          maxItems: 2
          description: Player 0's name, then player 1's.
        setup:
          $ref: '#/components/schemas/StartRequest'
          description: How the match starts.
        actions:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/Action'
            - $ref: '#/components/schemas/Event'
          description: 'All that was done, in order: as it was sent, or as the `events` that came back.'
        seed:
          type:
          - string
          - 'null'
          pattern: ^[0-9a-fA-F]{64}$
          description: Of the committed dice, once it has been revealed.
        details:
          $ref: '#/components/schemas/RecordDetails'
          description: Kept from the original file.
        score_sheet:
          type: array
          items:
            $ref: '#/components/schemas/SheetGame'
          description: Every game, but only in a record whose scores don't all follow from its actions.
      required:
      - actions
      - players
      - setup
      - version
      additionalProperties: false
    MatchCube:
      description: The doubling cube of a match.
      type: object
      properties:
        value:
          type: integer
          minimum: 1
          maximum: 32768
          description: A power of two. A double counts once it is taken.
        owner:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1
          description: Player 0 or 1, or null while it is centred.
      required:
      - value
      additionalProperties: false
    MatchState:
      description: Where a match stands. Store it whole and send it back unchanged, unknown fields included.
      type: object
      properties:
        version:
          type: integer
          minimum: 1
          maximum: 9007199254740991
          description: 'From 1 to 3: the oldest that holds the match.'
        variant:
          type: string
          description: 'That of the game under way. Known values: `backgammon`, `tavla`, `nackgammon`,
            `hypergammon`, `longgammon`, `portes`, `plakoto`, `fevga`, `long_nardy`, `gulbahar`, `tawla31`,
            `mahbusa`, `tapa`, `sport_nardy`.'
          x-extensible-enum:
          - backgammon
          - tavla
          - nackgammon
          - hypergammon
          - longgammon
          - portes
          - plakoto
          - fevga
          - long_nardy
          - gulbahar
          - tawla31
          - mahbusa
          - tapa
          - sport_nardy
        rules:
          $ref: '#/components/schemas/Rules'
          description: Every rule field of its version.
        length:
          type: integer
          minimum: 0
          maximum: 32767
          description: The points that win the match, or 0 for money play.
        score:
          type: array
          items:
            type: integer
            minimum: 0
            maximum: 9007199254740991
          minItems: 2
          maxItems: 2
          description: Player 0's points, then player 1's.
        game:
          type: integer
          minimum: 1
          maximum: 9007199254740991
          description: The number of this game, from 1.
        crawford:
          type: string
          description: 'Whether this game is before the Crawford game, is it, or is after it. Known values:
            `before`, `now`, `after`.'
          x-extensible-enum:
          - before
          - now
          - after
        phase:
          type: string
          description: 'What is awaited. Known values: `opening_roll`, `roll`, `play`, `double_offered`,
            `resignation_offered`, `over`.'
          x-extensible-enum:
          - opening_roll
          - roll
          - play
          - double_offered
          - resignation_offered
          - over
        turn:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1
          description: The mover of `position`, whoever must answer an offer. Null until the opening roll
            is won.
        position:
          type: string
          description: In Hakem's notation, seen from `turn`.
        roll:
          type:
          - array
          - 'null'
          items:
            type: integer
            minimum: 1
            maximum: 6
          minItems: 2
          maxItems: 2
          description: The dice to be played, the larger first.
        cube:
          $ref: '#/components/schemas/MatchCube'
          description: The doubling cube.
        offer:
          oneOf:
          - $ref: '#/components/schemas/PendingOffer'
          - type: 'null'
          description: Null when none is pending.
        turns_played:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: The plays made in this game, by both players together.
        winner:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1
          description: Null until the match is over.
        rejected:
          oneOf:
          - $ref: '#/components/schemas/RejectedOffers'
          - type: 'null'
          description: Only after a rejected offer to resign.
        dice:
          oneOf:
          - $ref: '#/components/schemas/DiceState'
          - type: 'null'
          description: From version 2, where it is required.
        clock:
          oneOf:
          - $ref: '#/components/schemas/ClockState'
          - type: 'null'
          description: From version 2, where it is required.
        rotation:
          type:
          - array
          - 'null'
          items:
            type: string
            description: 'Known values: `backgammon`, `tavla`, `nackgammon`, `hypergammon`, `longgammon`,
              `portes`, `plakoto`, `fevga`, `long_nardy`, `gulbahar`, `tawla31`, `mahbusa`, `tapa`, `sport_nardy`.'
            x-extensible-enum:
            - backgammon
            - tavla
            - nackgammon
            - hypergammon
            - longgammon
            - portes
            - plakoto
            - fevga
            - long_nardy
            - gulbahar
            - tawla31
            - mahbusa
            - tapa
            - sport_nardy
          maxItems: 5
          minItems: 2
          description: 'From version 3, where it is required: the variants that take turns, or null.'
        handed_over:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 4
          description: From version 3, where it is required. It is null, unless `roll` is a rung of the
            other player's ladder. Then it says how many of those dice are to be played.
      required:
      - crawford
      - cube
      - game
      - length
      - offer
      - phase
      - position
      - roll
      - rules
      - score
      - turn
      - turns_played
      - variant
      - version
      - winner
    NextRequest:
      description: A turn under way.
      type: object
      properties:
        position:
          oneOf:
          - type: string
          - $ref: '#/components/schemas/BoardInput'
          description: 'Required unless `state` is given. Seen from the player on roll: `start`, Hakem''s
            notation (`24x2,13x5/6x3`), a GNU Backgammon Position ID with or without `:` and a Match ID,
            an XGID, an OGID, a FIBS board, text with one such ID in it, or an object.'
        variant:
          $ref: '#/components/schemas/VariantName'
          description: Defaults to `backgammon`.
        rules:
          $ref: '#/components/schemas/RuleOverrides'
          description: Overrides the variant's rule fields.
        cube:
          oneOf:
          - $ref: '#/components/schemas/Cube'
          - type: 'null'
          description: Defaults to the cube inside the position's ID, or else to a centred 1.
        state:
          $ref: '#/components/schemas/MatchState'
          description: A match's, in place of the position, roll, variant, rules and cube.
        roll:
          oneOf:
          - type: array
            items:
              type: integer
              minimum: 1
              maximum: 6
            minItems: 2
            maxItems: 2
          - type: string
            pattern: ^([1-6]-?[1-6]|[^0-9]{4,40})$
          - type: 'null'
          description: Required unless the position's ID or `state` holds a roll.
        steps:
          oneOf:
          - type: string
          - type: array
            items:
              $ref: '#/components/schemas/StepInput'
            maxItems: 16
          description: The steps so far, in order, as a list or as text. Undo is sending fewer.
      additionalProperties: false
    OpeningRollAction:
      description: One die each. After a tie, another opening roll follows.
      type: object
      properties:
        at:
          type: integer
          minimum: -4503599627370496
          maximum: 4503599627370495
          description: When, in milliseconds from any origin. Defaults to the request's.
        note:
          type:
          - string
          - 'null'
          maxLength: 500
          description: Kept as text in the event, and in an audit's findings.
        type:
          type: string
          enum:
          - opening_roll
          default: opening_roll
          description: What is done.
        dice:
          type: array
          items:
            type: integer
            minimum: 1
            maximum: 6
          minItems: 2
          maxItems: 2
          description: Player 0's die, then player 1's. Leave it out to have committed dice drawn.
        player:
          type:
          - integer
          - 'null'
          const: null
          description: Both players roll, so it is null if given, as in `allowed`.
      required:
      - type
      additionalProperties: false
    OutcomesRequest:
      description: A position, with a roll or without, or the state of a match.
      type: object
      properties:
        position:
          oneOf:
          - type: string
          - $ref: '#/components/schemas/BoardInput'
          description: 'Required unless `state` is given. Seen from the player on roll: `start`, Hakem''s
            notation (`24x2,13x5/6x3`), a GNU Backgammon Position ID with or without `:` and a Match ID,
            an XGID, an OGID, a FIBS board, text with one such ID in it, or an object.'
        variant:
          $ref: '#/components/schemas/VariantName'
          description: Defaults to `backgammon`.
        rules:
          $ref: '#/components/schemas/RuleOverrides'
          description: Overrides the variant's rule fields.
        state:
          $ref: '#/components/schemas/MatchState'
          description: A match's, in place of the position, roll, variant, rules and cube.
        roll:
          oneOf:
          - type: array
            items:
              type: integer
              minimum: 1
              maximum: 6
            minItems: 2
            maxItems: 2
          - type: string
            pattern: ^([1-6]-?[1-6]|[^0-9]{4,40})$
          - type: 'null'
          description: Defaults to the ID's. With none, any roll may come.
      additionalProperties: false
    PendingOffer:
      description: An offer that awaits its answer. A double, beaver or raccoon offers twice `cube.value`.
      type: object
      properties:
        type:
          type: string
          description: 'Known values: `double`, `beaver`, `raccoon`, `resignation`.'
          x-extensible-enum:
          - double
          - beaver
          - raccoon
          - resignation
        player:
          type: integer
          minimum: 0
          maximum: 1
          description: Who made it.
        kind:
          type:
          - string
          - 'null'
          description: 'What a resignation gives up. Known values: `single`, `gammon`, `backgammon`.'
          x-extensible-enum:
          - single
          - gammon
          - backgammon
        redoubles:
          type: integer
          minimum: 0
          maximum: 15
          description: 1 for a beaver, 2 for its raccoon, and so on.
      required:
      - kind
      - player
      - redoubles
      - type
    PlayAction:
      description: A play. Give exactly one of `play` and `after`, also when there is no legal play.
      type: object
      properties:
        at:
          type: integer
          minimum: -4503599627370496
          maximum: 4503599627370495
          description: When, in milliseconds from any origin. Defaults to the request's.
        note:
          type:
          - string
          - 'null'
          maxLength: 500
          description: Kept as text in the event, and in an audit's findings.
        type:
          type: string
          enum:
          - play
          default: play
          description: What is done.
        player:
          type: integer
          minimum: 0
          maximum: 1
          description: Who does it, 0 or 1.
        play:
          oneOf:
          - type: string
          - type: array
            items:
              $ref: '#/components/schemas/StepInput'
            maxItems: 16
          description: Text as players write it (`8/5 6/5`, `bar/22*`, `13/7(2)`), or steps in any order.
            No play is `""` or `[]`.
        after:
          oneOf:
          - type: string
          - $ref: '#/components/schemas/BoardInput'
          description: The board that the play left, in any notation, from `player`'s side.
        stands:
          type: boolean
          description: A director's ruling that the play counts even if it is illegal.
      required:
      - player
      - type
      additionalProperties: false
    PlaysRequest:
      description: A position and a roll, or the state of a match.
      type: object
      properties:
        position:
          oneOf:
          - type: string
          - $ref: '#/components/schemas/BoardInput'
          description: 'Required unless `state` is given. Seen from the player on roll: `start`, Hakem''s
            notation (`24x2,13x5/6x3`), a GNU Backgammon Position ID with or without `:` and a Match ID,
            an XGID, an OGID, a FIBS board, text with one such ID in it, or an object.'
        variant:
          $ref: '#/components/schemas/VariantName'
          description: Defaults to `backgammon`.
        rules:
          $ref: '#/components/schemas/RuleOverrides'
          description: Overrides the variant's rule fields.
        state:
          $ref: '#/components/schemas/MatchState'
          description: A match's, in place of the position, roll, variant, rules and cube.
        roll:
          oneOf:
          - type: array
            items:
              type: integer
              minimum: 1
              maximum: 6
            minItems: 2
            maxItems: 2
          - type: string
            pattern: ^([1-6]-?[1-6]|[^0-9]{4,40})$
          - type: 'null'
          description: Required unless the position's ID or `state` holds a roll.
      additionalProperties: false
    PositionRequest:
      description: A position, and the game that it belongs to.
      type: object
      properties:
        position:
          oneOf:
          - type: string
          - $ref: '#/components/schemas/BoardInput'
          description: 'Seen from the player on roll: `start`, Hakem''s notation (`24x2,13x5/6x3`), a
            GNU Backgammon Position ID with or without `:` and a Match ID, an XGID, an OGID, a FIBS board,
            text with one such ID in it, or an object.'
        variant:
          $ref: '#/components/schemas/VariantName'
          description: Defaults to `backgammon`.
        rules:
          $ref: '#/components/schemas/RuleOverrides'
          description: Overrides the variant's rule fields.
      required:
      - position
      additionalProperties: false
    RecordDetails:
      description: The occasion, as the original file gave it.
      type: object
      properties:
        event:
          type: string
          description: The tournament.
        round:
          type: string
          description: The round within it.
        site:
          type: string
          description: The place or the server.
        date:
          type: string
          description: Usually as 2026-01-13.
        transcriber:
          type: string
          description: Who wrote the match down.
      additionalProperties: false
    RejectedOffers:
      description: The offers to resign that were rejected since the last play.
      type: object
      properties:
        kinds:
          type: array
          items:
            type:
            - string
            - 'null'
            description: 'Known values: `single`, `gammon`, `backgammon`.'
            x-extensible-enum:
            - single
            - gammon
            - backgammon
          minItems: 2
          maxItems: 2
          description: The most that player 0 has offered, then player 1.
        game:
          type: integer
          minimum: 1
          maximum: 9007199254740991
          description: The game in which they were made.
        turns_played:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: They count only while the state has this many.
      required:
      - game
      - kinds
      - turns_played
    ResignAction:
      description: An offer to resign the game, which the opponent accepts or rejects.
      type: object
      properties:
        at:
          type: integer
          minimum: -4503599627370496
          maximum: 4503599627370495
          description: When, in milliseconds from any origin. Defaults to the request's.
        note:
          type:
          - string
          - 'null'
          maxLength: 500
          description: Kept as text in the event, and in an audit's findings.
        type:
          type: string
          enum:
          - resign
          default: resign
          description: What is done.
        player:
          type: integer
          minimum: 0
          maximum: 1
          description: Who does it, 0 or 1.
        kind:
          $ref: '#/components/schemas/Kind'
          description: What is given up.
      required:
      - kind
      - player
      - type
      additionalProperties: false
    RollAction:
      description: The roll that begins a turn.
      type: object
      properties:
        at:
          type: integer
          minimum: -4503599627370496
          maximum: 4503599627370495
          description: When, in milliseconds from any origin. Defaults to the request's.
        note:
          type:
          - string
          - 'null'
          maxLength: 500
          description: Kept as text in the event, and in an audit's findings.
        type:
          type: string
          enum:
          - roll
          default: roll
          description: What is done.
        player:
          type: integer
          minimum: 0
          maximum: 1
          description: Who does it, 0 or 1.
        roll:
          oneOf:
          - type: array
            items:
              type: integer
              minimum: 1
              maximum: 6
            minItems: 2
            maxItems: 2
          - type: string
            pattern: ^([1-6]-?[1-6]|[^0-9]{4,40})$
          description: The two dice. Leave it out to have committed dice drawn.
      required:
      - player
      - type
      additionalProperties: false
    RuleOverrides:
      description: Rule fields to change. The others keep the variant's values.
      type: object
      properties:
        opening:
          $ref: '#/components/schemas/Opening'
          description: What the winner of the opening roll does.
        next_starter:
          $ref: '#/components/schemas/NextStarter'
          description: Who starts each later game of a match.
        triple_win:
          type: boolean
          description: Whether a backgammon (katmerli mars) counts 3, or 2 as a gammon.
        hit_and_run:
          type: boolean
          description: False bans hitting in one's own home and leaving the point (vur-kaç).
        use_cube:
          type: boolean
          description: Whether the doubling cube is in use.
        max_cube:
          type: integer
          minimum: 1
          maximum: 32768
          description: The cube's highest value, a power of two.
        crawford_rule:
          type: boolean
          description: Whether a match has a Crawford game, without doubling.
        holland:
          type: boolean
          description: After the Crawford game, no double until each side has played two rolls.
        jacoby:
          type: boolean
          description: 'Money play: every win is a single until a double has been taken.'
        beavers:
          type: integer
          minimum: 0
          maximum: 15
          description: 'Money play: how many immediate redoubles are allowed.'
        automatic_doubles:
          type: integer
          minimum: 0
          maximum: 15
          description: 'Money play: how many tied opening rolls double the cube.'
        concessions:
          $ref: '#/components/schemas/Concessions'
          description: '`certain` lets a player resign only a certain result.'
        mother:
          $ref: '#/components/schemas/Mother'
          description: 'In a pinning game: whether to pin the mother ends the game.'
        ladder_after:
          type: integer
          minimum: 0
          maximum: 1000
          description: 'With ladders: how many turns of a game have usual doubles.'
        ladder_rest:
          $ref: '#/components/schemas/LadderRest'
          description: 'With ladders: who gets the dice that cannot be played.'
      additionalProperties: false
    ScoreRequest:
      description: A position to score.
      type: object
      properties:
        position:
          oneOf:
          - type: string
          - $ref: '#/components/schemas/BoardInput'
          description: 'Seen from the player on roll: `start`, Hakem''s notation (`24x2,13x5/6x3`), a
            GNU Backgammon Position ID with or without `:` and a Match ID, an XGID, an OGID, a FIBS board,
            text with one such ID in it, or an object.'
        variant:
          $ref: '#/components/schemas/VariantName'
          description: Defaults to `backgammon`.
        rules:
          $ref: '#/components/schemas/RuleOverrides'
          description: Overrides the variant's rule fields.
        cube:
          oneOf:
          - $ref: '#/components/schemas/Cube'
          - type: 'null'
          description: Defaults to the cube inside the position's ID, or else to a centred 1.
      required:
      - position
      additionalProperties: false
    SetClockAction:
      description: A director corrects the reserves, while the clock is paused.
      type: object
      properties:
        at:
          type: integer
          minimum: -4503599627370496
          maximum: 4503599627370495
          description: When, in milliseconds from any origin. Defaults to the request's.
        note:
          type:
          - string
          - 'null'
          maxLength: 500
          description: Kept as text in the event, and in an audit's findings.
        type:
          type: string
          enum:
          - set_clock
          default: set_clock
          description: What is done.
        reserve_ms:
          oneOf:
          - type: integer
            minimum: 0
            maximum: 1099511627775
          - type: array
            items:
              type: integer
              minimum: 0
              maximum: 1099511627775
            minItems: 2
            maxItems: 2
          description: What each player then has left, or a pair.
        player:
          type:
          - integer
          - 'null'
          const: null
          description: It is null if given, as in `allowed`.
      required:
      - reserve_ms
      - type
      additionalProperties: false
    SetPositionAction:
      description: A director's correction. It cancels any roll and any pending offer.
      type: object
      properties:
        at:
          type: integer
          minimum: -4503599627370496
          maximum: 4503599627370495
          description: When, in milliseconds from any origin. Defaults to the request's.
        note:
          type:
          - string
          - 'null'
          maxLength: 500
          description: Kept as text in the event, and in an audit's findings.
        type:
          type: string
          enum:
          - set_position
          default: set_position
          description: What is done.
        player:
          type: integer
          minimum: 0
          maximum: 1
          description: Who is then on turn.
        position:
          oneOf:
          - type: string
          - $ref: '#/components/schemas/BoardInput'
          description: In any notation, seen from `player`. A roll inside an ID is then to be played.
        cube:
          oneOf:
          - $ref: '#/components/schemas/MatchCube'
          - type: 'null'
          description: Defaults to the cube inside the position's ID, or else stays as it is.
        roll:
          oneOf:
          - type: array
            items:
              type: integer
              minimum: 1
              maximum: 6
            minItems: 2
            maxItems: 2
          - type: string
            pattern: ^([1-6]-?[1-6]|[^0-9]{4,40})$
          - type: 'null'
          description: Dice that are then to be played. Defaults to the ID's.
      required:
      - player
      - position
      - type
      additionalProperties: false
    SetScoreAction:
      description: A director corrects the score, at any time. That may end the match, or open it again.
      type: object
      properties:
        at:
          type: integer
          minimum: -4503599627370496
          maximum: 4503599627370495
          description: When, in milliseconds from any origin. Defaults to the request's.
        note:
          type:
          - string
          - 'null'
          maxLength: 500
          description: Kept as text in the event, and in an audit's findings.
        type:
          type: string
          enum:
          - set_score
          default: set_score
          description: What is done.
        score:
          type: array
          items:
            type: integer
            minimum: 0
            maximum: 999999999
          minItems: 2
          maxItems: 2
          description: Player 0's points, then player 1's.
        crawford:
          $ref: '#/components/schemas/Crawford'
          description: Whether this game is before the Crawford game, is it, or is after it. Required
            where the score cannot tell.
        player:
          type:
          - integer
          - 'null'
          const: null
          description: It is null if given, as in `allowed`.
      required:
      - score
      - type
      additionalProperties: false
    SheetGame:
      description: A game's line on the score sheet.
      type: object
      properties:
        first_action:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: Where in `actions` it begins, from 0.
        number:
          type: integer
          minimum: 1
          maximum: 9007199254740991
          description: From 1.
        score_before:
          type: array
          items:
            type: integer
            minimum: 0
            maximum: 9007199254740991
          minItems: 2
          maxItems: 2
          description: As it was written down.
        result:
          $ref: '#/components/schemas/SheetResult'
          description: Left out for a drawn or unfinished game.
      required:
      - first_action
      - number
      - score_before
      additionalProperties: false
    SheetResult:
      description: A game's result as it was written down, right or wrong.
      type: object
      properties:
        winner:
          type: integer
          minimum: 0
          maximum: 1
          description: Player 0 or 1.
        points:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: What the winner was given.
        wins_match:
          type: boolean
          description: The match is said to end here.
        settled:
          type: boolean
          description: The players agreed on the points.
      required:
      - points
      - winner
      additionalProperties: false
    SideInput:
      description: One player's checkers, in that player's own numbering.
      type: object
      properties:
        points:
          type: object
          propertyNames:
            pattern: ^([1-9]|1[0-9]|2[0-4])$
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 999
          description: How many checkers stand on each point.
        bar:
          type: integer
          minimum: 0
          maximum: 999
          description: Checkers on the bar.
        'off':
          type: integer
          minimum: 0
          maximum: 999
          description: Checkers borne off. Checked when given.
        pinned:
          type: array
          items:
            type: integer
            minimum: 1
            maximum: 24
          maxItems: 24
          description: Points on which a checker is pinned.
      additionalProperties: false
    StartRequest:
      description: A match to start. To resume one, add its score, and in mid-game also whose turn it
        is.
      type: object
      properties:
        variant:
          $ref: '#/components/schemas/VariantOrRotationName'
          description: Defaults to `backgammon`. `tavli` is short for the rotation portes, plakoto, fevga.
        rotation:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/VariantName'
          maxItems: 5
          minItems: 2
          description: Variants that take turns, game by game. All have the rule fields of the first.
        rules:
          $ref: '#/components/schemas/RuleOverrides'
          description: Overrides the variant's rule fields.
        length:
          type: integer
          minimum: 0
          maximum: 32767
          description: The points that win the match, or 0 for money play. Defaults to the variant's usual
            length.
        score:
          type: array
          items:
            type: integer
            minimum: 0
            maximum: 999999999
          minItems: 2
          maxItems: 2
          description: Player 0's points, then player 1's.
        crawford:
          $ref: '#/components/schemas/Crawford'
          description: Whether this game is before the Crawford game, is it, or is after it. Required
            where the score cannot tell.
        game:
          type: integer
          minimum: 1
          maximum: 999999999
          description: The number of this game, from 1.
        turn:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1
          description: The mover of `position`, whoever must answer an offer. Null until the opening roll
            is won.
        position:
          oneOf:
          - type: string
          - $ref: '#/components/schemas/BoardInput'
          description: In any notation, seen from `turn`. Defaults to the start.
        roll:
          oneOf:
          - type: array
            items:
              type: integer
              minimum: 1
              maximum: 6
            minItems: 2
            maxItems: 2
          - type: string
            pattern: ^([1-6]-?[1-6]|[^0-9]{4,40})$
          - type: 'null'
          description: The dice that `turn` has to play. Defaults to the ID's.
        cube:
          oneOf:
          - $ref: '#/components/schemas/MatchCube'
          - type: 'null'
          description: Defaults to the cube inside the position's ID, or else to a centred 1.
        turns_played:
          type: integer
          minimum: 0
          maximum: 999999999
          description: The plays made in this game, by both players together. Required where the Holland
            rule or ladders count them.
        dice:
          oneOf:
          - $ref: '#/components/schemas/DiceSetup'
          - type: 'null'
          description: Commits to a seed that `act` rolls from.
        clock:
          oneOf:
          - type: string
            enum:
            - standard
          - $ref: '#/components/schemas/ClockSetup'
          - type: 'null'
          description: '`standard` is 12 seconds, and 2 minutes for each point needed on average.'
        include:
          type: array
          items:
            type: string
            enum:
            - tree
            - seats
          maxItems: 4
          description: 'More fields for the reply: `tree`, `seats` or both.'
      additionalProperties: false
    StepInput:
      description: One checker's move. Without `die` it may take several dice.
      type: object
      properties:
        from:
          type: integer
          minimum: 1
          maximum: 25
          description: A point, or 25 for the bar.
        to:
          type: integer
          minimum: 0
          maximum: 25
          description: A point, or 0 for off.
        die:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 6
          description: The one die that makes this step.
        hit:
          type:
          - boolean
          - 'null'
          description: 'A hint only: the board decides what is hit.'
      required:
      - from
      - to
      additionalProperties: false
    ValidateRequest:
      description: A play to judge. Give exactly one of `play` and `after`.
      type: object
      properties:
        position:
          oneOf:
          - type: string
          - $ref: '#/components/schemas/BoardInput'
          description: 'Required unless `state` is given. Seen from the player on roll: `start`, Hakem''s
            notation (`24x2,13x5/6x3`), a GNU Backgammon Position ID with or without `:` and a Match ID,
            an XGID, an OGID, a FIBS board, text with one such ID in it, or an object.'
        variant:
          $ref: '#/components/schemas/VariantName'
          description: Defaults to `backgammon`.
        rules:
          $ref: '#/components/schemas/RuleOverrides'
          description: Overrides the variant's rule fields.
        cube:
          oneOf:
          - $ref: '#/components/schemas/Cube'
          - type: 'null'
          description: Defaults to the cube inside the position's ID, or else to a centred 1.
        state:
          $ref: '#/components/schemas/MatchState'
          description: A match's, in place of the position, roll, variant, rules and cube.
        roll:
          oneOf:
          - type: array
            items:
              type: integer
              minimum: 1
              maximum: 6
            minItems: 2
            maxItems: 2
          - type: string
            pattern: ^([1-6]-?[1-6]|[^0-9]{4,40})$
          - type: 'null'
          description: Required unless the position's ID or `state` holds a roll.
        play:
          oneOf:
          - type: string
          - type: array
            items:
              $ref: '#/components/schemas/StepInput'
            maxItems: 16
          description: Text as players write it (`8/5 6/5`, `bar/22*`, `13/7(2)`), or steps in any order.
            No play is `""` or `[]`.
        after:
          oneOf:
          - type: string
          - $ref: '#/components/schemas/BoardInput'
          description: The board that the play left, in any notation, from the same side as `position`.
      additionalProperties: false
    AllowedAction:
      description: An action that may come next.
      type: object
      properties:
        player:
          type:
          - integer
          - 'null'
          description: Null where the action is no one player's.
        type:
          type: string
          description: 'Known values: `opening_roll`, `roll`, `play`, `double`, `take`, `pass`, `beaver`,
            `raccoon`, `resign`, `accept`, `reject`, `forfeit`, `set_position`, `award`, `claim_time`,
            `pause`, `resume`, `set_score`, `set_clock`.'
          x-extensible-enum:
          - opening_roll
          - roll
          - play
          - double
          - take
          - pass
          - beaver
          - raccoon
          - resign
          - accept
          - reject
          - forfeit
          - set_position
          - award
          - claim_time
          - pause
          - resume
          - set_score
          - set_clock
        kinds:
          type: array
          items:
            type: string
            description: 'Known values: `single`, `gammon`, `backgammon`.'
            x-extensible-enum:
            - single
            - gammon
            - backgammon
          description: 'For `resign`: the kinds that may be offered.'
      required:
      - player
      - type
    AuditReport:
      description: Whether a match was played and scored by the rules.
      type: object
      properties:
        format:
          type: string
          description: 'As told from the content. Known values: `mat`, `sgf`, `xg`, `json`, `ogxm`.'
          x-extensible-enum:
          - mat
          - sgf
          - xg
          - json
          - ogxm
        encoding:
          type:
          - string
          - 'null'
          description: What the text was read as. Null for a binary file in Unicode.
        players:
          type: array
          items:
            type: string
          minItems: 2
          maxItems: 2
          description: Player 0 is the left column, SGF's White, XG's first player.
        variant:
          type: string
          description: 'The first, in a match that rotates. Known values: `backgammon`, `tavla`, `nackgammon`,
            `hypergammon`, `longgammon`, `portes`, `plakoto`, `fevga`, `long_nardy`, `gulbahar`, `tawla31`,
            `mahbusa`, `tapa`, `sport_nardy`.'
          x-extensible-enum:
          - backgammon
          - tavla
          - nackgammon
          - hypergammon
          - longgammon
          - portes
          - plakoto
          - fevga
          - long_nardy
          - gulbahar
          - tawla31
          - mahbusa
          - tapa
          - sport_nardy
        rules:
          $ref: '#/components/schemas/Rules'
          description: The rule fields that the record was judged by.
        length:
          type: integer
          description: The points that win the match, or 0 for money play.
        verdict:
          type: string
          description: 'Irregular if any finding is an error. Known values: `clean`, `irregular`.'
          x-extensible-enum:
          - clean
          - irregular
        complete:
          type: boolean
          description: The match or session is finished, and every turn was judged.
        score:
          type: array
          items:
            type: integer
          minItems: 2
          maxItems: 2
          description: After the last game.
        winner:
          type:
          - integer
          - 'null'
          description: Null for an unfinished match, and for money play.
        games:
          type: array
          items:
            $ref: '#/components/schemas/AuditedGame'
          description: In the file's order.
        findings:
          type: array
          items:
            $ref: '#/components/schemas/Finding'
          description: In the file's order.
        truncated:
          type: boolean
          description: Whether findings were left out for the limit. Notes go first.
        dice:
          type:
          - string
          - 'null'
          description: 'Null unless the dice were committed. Known values: `verified`, `mismatch`, `unverified`.'
          x-extensible-enum:
          - verified
          - mismatch
          - unverified
        details:
          $ref: '#/components/schemas/Details'
          description: What the file says of the occasion.
        rotation:
          type:
          - array
          - 'null'
          items:
            type: string
            description: 'Known values: `backgammon`, `tavla`, `nackgammon`, `hypergammon`, `longgammon`,
              `portes`, `plakoto`, `fevga`, `long_nardy`, `gulbahar`, `tawla31`, `mahbusa`, `tapa`, `sport_nardy`.'
            x-extensible-enum:
            - backgammon
            - tavla
            - nackgammon
            - hypergammon
            - longgammon
            - portes
            - plakoto
            - fevga
            - long_nardy
            - gulbahar
            - tawla31
            - mahbusa
            - tapa
            - sport_nardy
          description: The variants that take turns, if several do.
      required:
      - complete
      - details
      - dice
      - encoding
      - findings
      - format
      - games
      - length
      - players
      - rotation
      - rules
      - score
      - truncated
      - variant
      - verdict
      - winner
    AuditedFile:
      description: One file, with what `/v1/records/audit` would answer for it.
      type: object
      properties:
        name:
          type: string
          description: As the form or the zip gives it.
        report:
          oneOf:
          - $ref: '#/components/schemas/AuditReport'
          - type: 'null'
          description: Null if it has a problem.
        problem:
          oneOf:
          - $ref: '#/components/schemas/Problem'
          - type: 'null'
          description: Why it could not be audited.
      required:
      - name
      - problem
      - report
    AuditedGame:
      description: One game of a record.
      type: object
      properties:
        number:
          type: integer
          description: As the file numbers it, from 1.
        score_before:
          type: array
          items:
            type: integer
          minItems: 2
          maxItems: 2
          description: As the file gives it, or as the games before make it.
        crawford:
          type: string
          description: 'Its place beside the Crawford game. Known values: `before`, `now`, `after`.'
          x-extensible-enum:
          - before
          - now
          - after
        winner:
          type:
          - integer
          - 'null'
          description: Player 0 or 1. Null if it is drawn or unfinished.
        points:
          type:
          - integer
          - 'null'
          description: What the board and the cube give, or the record where the game was given up.
        recorded_points:
          type:
          - integer
          - 'null'
          description: What the file gives, if anything.
        ended_by:
          type: string
          description: 'Known values: `bear_off`, `pass`, `resignation`, `forfeit`, `mother`, `time`,
            `unfinished`.'
          x-extensible-enum:
          - bear_off
          - pass
          - resignation
          - forfeit
          - mother
          - time
          - unfinished
        cube_value:
          type: integer
          description: The cube as the game ended.
        judged:
          type: boolean
          description: False if a fault left the board unknown, so that plays went unjudged.
        score_after:
          type: array
          items:
            type: integer
          minItems: 2
          maxItems: 2
          description: '`score_before` and the points. What follows may differ.'
        variant:
          type: string
          description: 'This game''s. Known values: `backgammon`, `tavla`, `nackgammon`, `hypergammon`,
            `longgammon`, `portes`, `plakoto`, `fevga`, `long_nardy`, `gulbahar`, `tawla31`, `mahbusa`,
            `tapa`, `sport_nardy`.'
          x-extensible-enum:
          - backgammon
          - tavla
          - nackgammon
          - hypergammon
          - longgammon
          - portes
          - plakoto
          - fevga
          - long_nardy
          - gulbahar
          - tawla31
          - mahbusa
          - tapa
          - sport_nardy
      required:
      - crawford
      - cube_value
      - ended_by
      - judged
      - number
      - points
      - recorded_points
      - score_after
      - score_before
      - variant
      - winner
    BatchPlays:
      description: The lists of a batch.
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/PlayListResult'
          description: In the order of the requests.
      required:
      - results
    BatchVerdicts:
      description: The verdicts of a batch.
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/VerdictResult'
          description: In the order of the requests.
      required:
      - results
    Board:
      description: A position as an object.
      type: object
      properties:
        mover:
          $ref: '#/components/schemas/Side'
          description: The player on roll.
        opponent:
          $ref: '#/components/schemas/Side'
          description: The other player.
      required:
      - mover
      - opponent
    ByPlayer:
      description: A number for each player.
      type: object
      properties:
        mover:
          type: integer
          description: For the player on roll.
        opponent:
          type: integer
          description: For the other player.
      required:
      - mover
      - opponent
    Chances:
      description: The chance of so large a departure with fair dice. It is null where there are too few.
      type: object
      properties:
        faces:
          type:
          - number
          - 'null'
          description: Of the six counts.
        doubles:
          type:
          - number
          - 'null'
          description: Of the number of doubles.
        entries:
          type:
          - number
          - 'null'
          description: Of the number of entries.
      required:
      - doubles
      - entries
      - faces
    Decision:
      description: A match that needs a decision.
      type: object
      properties:
        file:
          type: string
          description: Its file. Of several copies, this has the most pressing findings.
        reason:
          type: string
          description: '`result` if its winner, score or conditions are in question. Known values: `result`,
            `foul`, `doubt`.'
          x-extensible-enum:
          - result
          - foul
          - doubt
        message:
          type: string
          description: The reason, for people.
        copies:
          type: array
          items:
            type: string
          description: The other files that hold this match.
      required:
      - copies
      - file
      - message
      - reason
    Details:
      description: The occasion. Each is there only if the file gives it.
      type: object
      properties:
        event:
          type: string
          description: The tournament.
        round:
          type: string
          description: The round within it.
        site:
          type: string
          description: The place or the server.
        date:
          type: string
          description: Usually as 2026-01-13.
        transcriber:
          type: string
          description: Who wrote the match down.
    DiceFigures:
      description: The dice of one player, or of all.
      type: object
      properties:
        name:
          type: string
          description: Only a player's figures have it.
        rolls:
          type: integer
          description: Those of a player who is not on the bar, without the opening roll.
        faces:
          type: array
          items:
            type: integer
          description: How often their dice showed each of 1 to 6.
        doubles:
          type: integer
          description: How many of those rolls were doubles.
        entries:
          $ref: '#/components/schemas/Entries'
          description: The turns on the bar.
        p:
          $ref: '#/components/schemas/Chances'
          description: With many players, a few small ones are to be expected.
        unusual:
          type: boolean
          description: Whether one of `p` is too small, even among so many figures.
      required:
      - doubles
      - entries
      - faces
      - p
      - rolls
      - unusual
    DiceStatistics:
      description: Whether an event's dice look fair. A duplicate counts once.
      type: object
      properties:
        verdict:
          type: string
          description: 'Fair dice are unusual in at most one event in 100. Known values: `too_few`, `nothing_unusual`,
            `unusual`.'
          x-extensible-enum:
          - too_few
          - nothing_unusual
          - unusual
        message:
          type: string
          description: The verdict, for people.
        all:
          $ref: '#/components/schemas/DiceFigures'
          description: Of all the players together.
        players:
          type: array
          items:
            $ref: '#/components/schemas/DiceFigures'
          description: Of each one who has a name, by name.
      required:
      - all
      - message
      - players
      - verdict
    Entries:
      description: The turns on the bar in which some rolls enter and some do not.
      type: object
      properties:
        tries:
          type: integer
          description: How many there were.
        expected:
          type: number
          description: In how many a checker would enter, on average.
        made:
          type: integer
          description: In how many one did.
      required:
      - expected
      - made
      - tries
    Event:
      description: An action that was taken. Each field after `game` comes with the types that it names.
      type: object
      properties:
        type:
          type: string
          description: 'Known values: `opening_roll`, `roll`, `play`, `double`, `take`, `pass`, `beaver`,
            `raccoon`, `resign`, `accept`, `reject`, `forfeit`, `set_position`, `award`, `claim_time`,
            `pause`, `resume`, `set_score`, `set_clock`.'
          x-extensible-enum:
          - opening_roll
          - roll
          - play
          - double
          - take
          - pass
          - beaver
          - raccoon
          - resign
          - accept
          - reject
          - forfeit
          - set_position
          - award
          - claim_time
          - pause
          - resume
          - set_score
          - set_clock
        player:
          type:
          - integer
          - 'null'
          description: Who acted. Null where the action is no one player's.
        game:
          type: integer
          description: The game that it belongs to.
        dice:
          type: array
          items:
            type: integer
          minItems: 2
          maxItems: 2
          description: '`opening_roll`: player 0''s die, then player 1''s.'
        roll:
          type: array
          items:
            type: integer
          minItems: 2
          maxItems: 2
          description: '`roll`, `play`, and `set_position` from an ID with dice: the larger die first.'
        notation:
          type: string
          description: '`play`: its steps as text.'
        steps:
          type: array
          items:
            $ref: '#/components/schemas/PlayedStep'
          description: '`play`: in an order in which they can be shown. Empty for no play, and for a board
            that stood although no moves lead to it.'
        position:
          type: string
          description: '`play` and `set_position`: the result. A play''s is from the opponent''s side.'
        violation:
          oneOf:
          - $ref: '#/components/schemas/Violation'
          - type: 'null'
          description: '`play`: null, or the rule broken by a play that stood.'
        cube_value:
          type: integer
          description: '`double`, `beaver`, `raccoon` and `take`: the value offered or taken. `opening_roll`:
            the value after any automatic double.'
        cube:
          $ref: '#/components/schemas/MatchCube'
          description: '`set_position`: the cube after it.'
        kind:
          type: string
          description: '`resign`: what is offered. Known values: `single`, `gammon`, `backgammon`.'
          x-extensible-enum:
          - single
          - gammon
          - backgammon
        points:
          type: integer
          description: '`award`: how many.'
        score:
          type: array
          items:
            type: integer
          minItems: 2
          maxItems: 2
          description: '`set_score`: the corrected score.'
        crawford:
          type: string
          description: '`set_score`: if it was stated. Known values: `before`, `now`, `after`.'
          x-extensible-enum:
          - before
          - now
          - after
        reserve_ms:
          type: array
          items:
            type: integer
          minItems: 2
          maxItems: 2
          description: '`set_clock`: the corrected reserves.'
        concedes_game:
          type: boolean
          description: '`forfeit`: true if it also lost the game.'
        at:
          type: integer
          description: 'Any type: its time, if it was given one.'
        note:
          type: string
          description: 'Any type: its note, if it has one.'
        auto:
          type: boolean
          description: 'Any type: true if the referee did it, for `auto`.'
      required:
      - game
      - player
      - type
    EventReport:
      description: The audit of each of an event's files.
      type: object
      properties:
        files:
          type: array
          items:
            $ref: '#/components/schemas/AuditedFile'
          description: In the form's order, and by name within a zip.
        counts:
          $ref: '#/components/schemas/VerdictCounts'
          description: By verdict.
        duplicates:
          type: array
          items:
            type: array
            items:
              type: string
          description: Each is the names of files that hold one match.
        decisions:
          type: array
          items:
            $ref: '#/components/schemas/Decision'
          description: The matches that need one, the most pressing first.
        rounds:
          type: array
          items:
            $ref: '#/components/schemas/Round'
          description: In their order of play, with the spellings of one merged.
        players:
          type: array
          items:
            $ref: '#/components/schemas/PlayerSummary'
          description: In the order of their names.
        dice_statistics:
          $ref: '#/components/schemas/DiceStatistics'
          description: Whether the dice look fair.
        judged_by:
          oneOf:
          - $ref: '#/components/schemas/JudgedBy'
          - type: 'null'
          description: What the request said, and the date.
        short_names:
          type: array
          items:
            type: string
          description: For each of `files`, its name without the zip and the folder that all share.
      required:
      - counts
      - decisions
      - dice_statistics
      - duplicates
      - files
      - judged_by
      - players
      - rounds
      - short_names
    FieldError:
      description: One thing wrong with a request.
      type: object
      properties:
        pointer:
          type: string
          description: A JSON Pointer to the field. A query is pointed at as if a body.
        code:
          $ref: '#/components/schemas/ErrorCode'
          description: Stable between releases.
        message:
          type: string
          description: For people. Its wording may change.
      required:
      - code
      - message
      - pointer
    Finding:
      description: An irregularity, or a note on how the record was read.
      type: object
      properties:
        severity:
          type: string
          description: 'Only an error makes a record irregular. Known values: `error`, `note`.'
          x-extensible-enum:
          - error
          - note
        code:
          $ref: '#/components/schemas/FindingCode'
          description: Stable between releases.
        game:
          type: integer
          description: The game's number.
        turn:
          type:
          - integer
          - 'null'
          description: Counts both players' turns in the game, from 1.
        player:
          type:
          - integer
          - 'null'
          description: Whose action or result it is about.
        line:
          type:
          - integer
          - 'null'
          description: In a text or SGF file, from 1.
        action_index:
          type:
          - integer
          - 'null'
          description: In a JSON record's `actions`, from 0.
        message:
          type: string
          description: For people. Its wording may change.
        message_parts:
          type: array
          items:
            $ref: '#/components/schemas/MessagePart'
          description: The same, cut where it names a player.
        position:
          type:
          - string
          - 'null'
          description: Before the action, or as the game ended. From `player`'s side.
        roll:
          type:
          - array
          - 'null'
          items:
            type: integer
          minItems: 2
          maxItems: 2
          description: The larger die first.
        play_text:
          type:
          - string
          - 'null'
          description: The play as it is written, or as the board after it shows.
        cube:
          oneOf:
          - $ref: '#/components/schemas/Cube'
          - type: 'null'
          description: Beside `position`, where it is in use. `mover` is `player`.
        violation:
          oneOf:
          - $ref: '#/components/schemas/Violation'
          - type: 'null'
          description: The rule of play or of the match that was broken.
        note:
          type:
          - string
          - 'null'
          description: The action's own, in a JSON record.
        ruled:
          type: boolean
          description: Whether it is of a play that a director let stand.
        suggestions:
          type: array
          items:
            $ref: '#/components/schemas/Suggestion'
          description: For a faulty turn. The closest to its text first.
        went_on:
          type:
          - string
          - 'null'
          description: 'Which story the rest of the game fits. Null if none was found. Known values: `as_written`,
            `with_repair`, `either`.'
          x-extensible-enum:
          - as_written
          - with_repair
          - either
        repaired:
          type: boolean
          description: Whether the audit went on with the slip mended.
        kind:
          type: string
          description: 'What a committee has to do about it. Known values: `foul`, `doubt`, `typo`, `score`,
            `damage`, `note`.'
          x-extensible-enum:
          - foul
          - doubt
          - typo
          - score
          - damage
          - note
        slip:
          type:
          - string
          - 'null'
          description: 'The transcriber''s likeliest mistake behind it. Null if none explains it. Known
            values: `wrong_point`, `missing_move`, `wrong_die`, `swapped_dice`, `swapped_turns`, `swapped_columns`,
            `repeated_turn`, `missing_turn`, `wrong_cube_value`, `missing_double`, `wrong_score`.'
          x-extensible-enum:
          - wrong_point
          - missing_move
          - wrong_die
          - swapped_dice
          - swapped_turns
          - swapped_columns
          - repeated_turn
          - missing_turn
          - wrong_cube_value
          - missing_double
          - wrong_score
        handed_over:
          type: integer
          description: How many dice of `roll` were to be played, if the other player's ladder left them.
      required:
      - action_index
      - code
      - cube
      - game
      - kind
      - line
      - message
      - message_parts
      - note
      - play_text
      - player
      - position
      - repaired
      - roll
      - ruled
      - severity
      - slip
      - suggestions
      - turn
      - violation
      - went_on
    Frame:
      description: One turn, one other action, or one game's result.
      type: object
      properties:
        type:
          type: string
          description: '`play` is a roll with its play, or with none. Known values: `opening_roll`, `play`,
            `double`, `take`, `pass`, `beaver`, `raccoon`, `resign`, `accept`, `reject`, `forfeit`, `set_position`,
            `award`, `claim_time`, `pause`, `resume`, `set_score`, `set_clock`, `result`.'
          x-extensible-enum:
          - opening_roll
          - play
          - double
          - take
          - pass
          - beaver
          - raccoon
          - resign
          - accept
          - reject
          - forfeit
          - set_position
          - award
          - claim_time
          - pause
          - resume
          - set_score
          - set_clock
          - result
        game:
          type: integer
          description: The game's number.
        turn:
          type:
          - integer
          - 'null'
          description: As in a finding. Null for a result.
        line:
          type:
          - integer
          - 'null'
          description: In a text or SGF file, from 1.
        action_index:
          type:
          - integer
          - 'null'
          description: In a JSON record's `actions`, from 0.
        player:
          type:
          - integer
          - 'null'
          description: Who acts. A result's is its winner.
        variant:
          type: string
          description: 'This game''s. Known values: `backgammon`, `tavla`, `nackgammon`, `hypergammon`,
            `longgammon`, `portes`, `plakoto`, `fevga`, `long_nardy`, `gulbahar`, `tawla31`, `mahbusa`,
            `tapa`, `sport_nardy`.'
          x-extensible-enum:
          - backgammon
          - tavla
          - nackgammon
          - hypergammon
          - longgammon
          - portes
          - plakoto
          - fevga
          - long_nardy
          - gulbahar
          - tawla31
          - mahbusa
          - tapa
          - sport_nardy
        position:
          type:
          - string
          - 'null'
          description: Before the frame, from `player`'s side. Null if it is not known.
        roll:
          type:
          - array
          - 'null'
          items:
            type: integer
          minItems: 2
          maxItems: 2
          description: The larger die first.
        handed_over:
          type: integer
          description: As in a finding.
        play:
          type:
          - string
          - 'null'
          description: As text. Empty where no die can be played, and null with no play.
        steps:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/PlayedStep'
          description: With their hits. Null unless the play was made on a known board.
        board:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Side'
          minItems: 2
          maxItems: 2
          description: 'After the frame: player 0''s side, then player 1''s. Null if it is not known.'
        cube:
          $ref: '#/components/schemas/MatchCube'
          description: After the frame.
        score:
          type: array
          items:
            type: integer
          minItems: 2
          maxItems: 2
          description: After the frame.
        findings:
          type: array
          items:
            type: integer
          description: The places in the report's `findings` of those about it.
      required:
      - action_index
      - board
      - cube
      - findings
      - game
      - line
      - play
      - player
      - position
      - roll
      - score
      - steps
      - turn
      - type
      - variant
    GameResult:
      description: A game that has ended.
      type: object
      properties:
        game:
          type: integer
          description: Its number.
        winner:
          type:
          - integer
          - 'null'
          description: Player 0 or 1. Null for a draw.
        kind:
          type:
          - string
          - 'null'
          description: 'What it counts as. Null on time, and for a forfeit that concedes no game. Known
            values: `single`, `gammon`, `backgammon`, `draw`.'
          x-extensible-enum:
          - single
          - gammon
          - backgammon
          - draw
        cube_value:
          type: integer
          description: The cube that it was scored with.
        points:
          type: integer
          description: What the winner's score rose by. 0 for a draw, and where `kind` is null.
        ended_by:
          type: string
          description: 'Known values: `bear_off`, `pass`, `resignation`, `forfeit`, `mother`, `time`.'
          x-extensible-enum:
          - bear_off
          - pass
          - resignation
          - forfeit
          - mother
          - time
        board:
          type: array
          items:
            $ref: '#/components/schemas/Side'
          minItems: 2
          maxItems: 2
          description: As the game ended. Player 0's side, then player 1's.
      required:
      - board
      - cube_value
      - ended_by
      - game
      - kind
      - points
      - winner
    Health:
      description: The process is alive.
      type: object
      properties:
        status:
          type: string
          description: 'Known values: `ok`.'
          x-extensible-enum:
          - ok
      required:
      - status
    JudgedBy:
      description: What an event was judged by.
      type: object
      properties:
        variant:
          type:
          - string
          - 'null'
          description: 'Null if each file''s own was taken. Known values: `backgammon`, `tavla`, `nackgammon`,
            `hypergammon`, `longgammon`, `portes`, `plakoto`, `fevga`, `long_nardy`, `gulbahar`, `tawla31`,
            `mahbusa`, `tapa`, `sport_nardy`.'
          x-extensible-enum:
          - backgammon
          - tavla
          - nackgammon
          - hypergammon
          - longgammon
          - portes
          - plakoto
          - fevga
          - long_nardy
          - gulbahar
          - tawla31
          - mahbusa
          - tapa
          - sport_nardy
        rules:
          type: object
          additionalProperties: true
          description: The rule fields that were given in place of the files'.
        expect:
          type: object
          additionalProperties: true
          description: The conditions that every match was to meet.
        repair:
          type: boolean
          description: Whether typos were mended.
        date:
          type: string
          description: The day of the audit, as 2026-01-13.
      required:
      - date
      - expect
      - repair
      - rules
      - variant
    MatchContext:
      description: What an ID says about the match. Null stands for what that notation doesn't say.
      type: object
      properties:
        length:
          type: integer
          description: 0 is money play.
        score:
          $ref: '#/components/schemas/ByPlayer'
          description: The points won so far.
        crawford_game:
          type:
          - boolean
          - 'null'
          description: Whether this is the Crawford game.
        jacoby:
          type:
          - boolean
          - 'null'
          description: Whether the Jacoby rule applies.
        beavers:
          type:
          - boolean
          - 'null'
          description: Whether beavers are allowed.
        max_cube:
          type:
          - integer
          - 'null'
          description: The cube's highest value.
        offer:
          oneOf:
          - $ref: '#/components/schemas/Offer'
          - type: 'null'
          description: Null when none is pending.
      required:
      - beavers
      - crawford_game
      - jacoby
      - length
      - max_cube
      - offer
      - score
    MatchReply:
      description: What the actions did, and where the match then stands.
      type: object
      properties:
        legal:
          type: boolean
          description: Whether every action was taken.
        violation:
          oneOf:
          - $ref: '#/components/schemas/Violation'
          - type: 'null'
          description: Why an action was refused.
        action_index:
          type:
          - integer
          - 'null'
          description: Which one, from 0. Those after it were not judged.
        events:
          type: array
          items:
            $ref: '#/components/schemas/Event'
          description: The actions taken, in order.
        results:
          type: array
          items:
            $ref: '#/components/schemas/GameResult'
          description: The games that they ended.
        state:
          $ref: '#/components/schemas/MatchState'
          description: To store, and to send with the next actions.
        board:
          type: array
          items:
            $ref: '#/components/schemas/Side'
          minItems: 2
          maxItems: 2
          description: It never flips. Player 0's side, then player 1's.
        allowed:
          type: array
          items:
            $ref: '#/components/schemas/AllowedAction'
          description: Exactly what may come next, for `as_player`.
        play_count:
          type:
          - integer
          - 'null'
          description: How many legal plays there are, if a roll waits to be played.
        deadline:
          type:
          - integer
          - 'null'
          description: The last `at` at which the running player is in time.
        resumes_at:
          type:
          - integer
          - 'null'
          description: When the break after a game ends. Null outside a break.
        xgid:
          type:
          - string
          - 'null'
          description: With player 0 at the bottom. Null in a variant that it cannot hold.
        gnu_id:
          type:
          - string
          - 'null'
          description: GNU Backgammon's Position ID and Match ID. Null in a variant that they cannot hold.
        tree:
          oneOf:
          - $ref: '#/components/schemas/StepTree'
          - type: 'null'
          description: 'If included: the tree of the roll that waits.'
        seats:
          type: array
          items:
            type: array
            items:
              $ref: '#/components/schemas/AllowedAction'
          minItems: 2
          maxItems: 2
          description: 'If included: `allowed` for the seat of player 0, then of player 1.'
      required:
      - action_index
      - allowed
      - board
      - deadline
      - events
      - gnu_id
      - legal
      - play_count
      - results
      - resumes_at
      - state
      - violation
      - xgid
    MemoryCacheHealth:
      description: The memory cache of the worker that answered.
      type: object
      properties:
        bytes:
          type: integer
          description: How much it holds.
        max_bytes:
          type: integer
          description: Its bound, or 0 when it is off.
      required:
      - bytes
      - max_bytes
    MessagePart:
      description: A piece of a message.
      type: object
      properties:
        text:
          type: string
          description: The pieces' texts together are the message.
        player:
          type:
          - integer
          - 'null'
          description: The player whom this piece names. A page can show the name instead.
      required:
      - player
      - text
    Move:
      description: One checker's journey, over one die or several.
      type: object
      properties:
        from:
          type: integer
          description: A point, or 25 for the bar.
        to:
          type: integer
          description: A point, or 0 for off.
      required:
      - from
      - to
    NextSteps:
      description: The verdict on the steps so far, and what may follow.
      type: object
      properties:
        legal:
          type: boolean
          description: Whether the play breaks no rule.
        play:
          oneOf:
          - $ref: '#/components/schemas/Play'
          - type: 'null'
          description: The play as it is listed. Null unless legal and complete.
        violation:
          oneOf:
          - $ref: '#/components/schemas/Violation'
          - type: 'null'
          description: Null if legal.
        outcome:
          oneOf:
          - $ref: '#/components/schemas/Score'
          - type: 'null'
          description: Null unless the play ends the game. `mover` is who played.
        next:
          type: array
          items:
            $ref: '#/components/schemas/Step'
          description: The steps that can still end in a listed play.
        moves:
          type: array
          items:
            $ref: '#/components/schemas/Move'
          description: Each journey that can still end legally.
        steps_read:
          type: array
          items:
            $ref: '#/components/schemas/Move'
          description: '`steps` as it was read, with each repeat and leg.'
        dice_left:
          type: array
          items:
            type: integer
          description: The dice not used, whether or not they can be.
        position_so_far:
          type: string
          description: After the last accepted step, from the mover's side.
        complete:
          type: boolean
          description: Whether the turn is over.
      required:
      - complete
      - dice_left
      - legal
      - moves
      - next
      - outcome
      - play
      - position_so_far
      - steps_read
      - violation
    Offer:
      description: An offer that awaits its answer.
      type: object
      properties:
        type:
          type: string
          description: 'Known values: `double`, `beaver`, `raccoon`, `resignation`.'
          x-extensible-enum:
          - double
          - beaver
          - raccoon
          - resignation
        by:
          $ref: '#/components/schemas/Player'
          description: Who made it.
        kind:
          type:
          - string
          - 'null'
          description: 'What a resignation gives up. Known values: `single`, `gammon`, `backgammon`.'
          x-extensible-enum:
          - single
          - gammon
          - backgammon
      required:
      - by
      - kind
      - type
    Outcomes:
      description: What can still happen, with some dice and some legal plays, however bad.
      type: object
      properties:
        mover:
          $ref: '#/components/schemas/Wins'
          description: The player on roll.
        opponent:
          $ref: '#/components/schemas/Wins'
          description: The other player.
      required:
      - mover
      - opponent
    Play:
      description: A legal play.
      type: object
      properties:
        notation:
          type: string
          description: As GNU Backgammon writes it.
        steps:
          type: array
          items:
            $ref: '#/components/schemas/Step'
          description: In an order in which they can be played.
        position:
          type: string
          description: The result from the opponent's side, ready to be sent back.
        position_id:
          type:
          - string
          - 'null'
          description: The GNU Backgammon Position ID. Null in a variant that it cannot hold.
      required:
      - notation
      - position
      - position_id
      - steps
    PlayList:
      description: The legal plays of a turn.
      type: object
      properties:
        variant:
          type: string
          description: 'Known values: `backgammon`, `tavla`, `nackgammon`, `hypergammon`, `longgammon`,
            `portes`, `plakoto`, `fevga`, `long_nardy`, `gulbahar`, `tawla31`, `mahbusa`, `tapa`, `sport_nardy`.'
          x-extensible-enum:
          - backgammon
          - tavla
          - nackgammon
          - hypergammon
          - longgammon
          - portes
          - plakoto
          - fevga
          - long_nardy
          - gulbahar
          - tawla31
          - mahbusa
          - tapa
          - sport_nardy
        position:
          type: string
          description: The position asked about, in Hakem's notation.
        position_id:
          type:
          - string
          - 'null'
          description: The GNU Backgammon Position ID. Null in a variant that it cannot hold.
        roll:
          type: array
          items:
            type: integer
          minItems: 2
          maxItems: 2
          description: The larger die first.
        count:
          type: integer
          description: How many plays there are.
        position_if_no_play:
          type:
          - string
          - 'null'
          description: With no legal play, the position from the opponent's side.
        plays:
          type: array
          items:
            $ref: '#/components/schemas/Play'
          description: One for each distinct result, in a fixed order.
      required:
      - count
      - plays
      - position
      - position_id
      - position_if_no_play
      - roll
      - variant
    PlayListResult:
      description: What `/v1/plays` would answer. One of the two fields is null.
      type: object
      properties:
        result:
          oneOf:
          - $ref: '#/components/schemas/PlayList'
          - type: 'null'
          description: The list.
        problem:
          oneOf:
          - $ref: '#/components/schemas/Problem'
          - type: 'null'
          description: Why there is no result. Its pointers start from this request.
      required:
      - problem
      - result
    PlayedStep:
      description: One checker's move, in a play that may have stood although it was illegal.
      type: object
      properties:
        from:
          type: integer
          description: A point, or 25 for the bar.
        to:
          type: integer
          description: A point, or 0 for off.
        die:
          type:
          - integer
          - 'null'
          description: The die that it uses. Null in a play that stood, if no die allowed it.
        hit:
          type: boolean
          description: Whether it sends a blot to the bar. A pin is no hit.
      required:
      - die
      - from
      - hit
      - to
    PlayerSummary:
      description: One player's part in an event. A duplicate counts once.
      type: object
      properties:
        name:
          type: string
          description: As the first file spells it. Case and spacing make no other player.
        matches:
          type: integer
          description: How many the player has played.
        won:
          type: integer
          description: How many of them the files give to the player.
        fouls:
          type: integer
          description: The player's findings of the kind `foul`.
        doubts:
          type: integer
          description: Those of the kind `doubt`. They accuse nobody.
      required:
      - doubts
      - fouls
      - matches
      - name
      - won
    PositionReport:
      description: A possible position, in every notation. An ID is null in a variant that it cannot hold.
      type: object
      properties:
        variant:
          type: string
          description: 'Known values: `backgammon`, `tavla`, `nackgammon`, `hypergammon`, `longgammon`,
            `portes`, `plakoto`, `fevga`, `long_nardy`, `gulbahar`, `tawla31`, `mahbusa`, `tapa`, `sport_nardy`.'
          x-extensible-enum:
          - backgammon
          - tavla
          - nackgammon
          - hypergammon
          - longgammon
          - portes
          - plakoto
          - fevga
          - long_nardy
          - gulbahar
          - tawla31
          - mahbusa
          - tapa
          - sport_nardy
        position:
          type: string
          description: In Hakem's notation.
        position_id:
          type:
          - string
          - 'null'
          description: The GNU Backgammon Position ID. Null in a variant that it cannot hold.
        match_id:
          type:
          - string
          - 'null'
          description: The GNU Backgammon Match ID, with the mover as player 1.
        xgid:
          type:
          - string
          - 'null'
          description: The XGID, with the mover at the bottom.
        fibs_board:
          type:
          - string
          - 'null'
          description: The FIBS board, addressed to the mover, or to a doubled opponent.
        ogid:
          type:
          - string
          - 'null'
          description: OpenGammon's OGID, with the mover as White.
        found_id:
          type:
          - string
          - 'null'
          description: The ID that was picked out, if `position` held more than an ID.
        board:
          $ref: '#/components/schemas/Board'
          description: The object form.
        pips:
          $ref: '#/components/schemas/ByPlayer'
          description: The pip counts.
        'off':
          $ref: '#/components/schemas/ByPlayer'
          description: Checkers borne off.
        contact:
          type: boolean
          description: False once the sides have passed each other.
        roll:
          type:
          - array
          - 'null'
          items:
            type: integer
          minItems: 2
          maxItems: 2
          description: The roll that the ID carried, the larger die first.
        cube:
          oneOf:
          - $ref: '#/components/schemas/Cube'
          - type: 'null'
          description: The cube that the ID carried.
        match:
          oneOf:
          - $ref: '#/components/schemas/MatchContext'
          - type: 'null'
          description: The match context that the ID carried.
      required:
      - board
      - contact
      - cube
      - fibs_board
      - found_id
      - match
      - match_id
      - 'off'
      - ogid
      - pips
      - position
      - position_id
      - roll
      - variant
      - xgid
    Problem:
      description: An RFC 9457 problem document.
      type: object
      properties:
        type:
          type: string
          description: '`about:blank`: tell problems apart by `code`.'
        title:
          type: string
          description: The name of the HTTP status.
        status:
          type: integer
          description: The HTTP status.
        code:
          $ref: '#/components/schemas/ProblemCode'
          description: Stable between releases.
        detail:
          type: string
          description: For people. Its wording may change.
        errors:
          type: array
          items:
            $ref: '#/components/schemas/FieldError'
          description: The fields at fault, where there are any.
        line:
          type:
          - integer
          - 'null'
          description: 'For `unreadable_record`: where, from 1. Null if no one line is at fault.'
        candidates:
          type: array
          items:
            type: string
          description: 'For `ambiguous_play`: each play that may be meant, as text.'
      required:
      - code
      - detail
      - errors
      - status
      - title
      - type
    Readiness:
      description: The service can answer.
      type: object
      properties:
        status:
          type: string
          description: 'Known values: `ready`.'
          x-extensible-enum:
          - ready
        version:
          type: string
          description: Hakem's release.
        generator:
          type: string
          description: 'What lists the plays. Answers are the same. Known values: `compiled`, `general`.'
          x-extensible-enum:
          - compiled
          - general
        memory_cache:
          $ref: '#/components/schemas/MemoryCacheHealth'
          description: The first tier.
        redis:
          $ref: '#/components/schemas/RedisHealth'
          description: The second tier.
      required:
      - generator
      - memory_cache
      - redis
      - status
      - version
    RedisHealth:
      description: The shared cache. Answers are the same whatever this says.
      type: object
      properties:
        status:
          type: string
          description: '`off` means that no Redis is set. Known values: `off`, `ok`, `full`, `read_only`,
            `slow`, `unreachable`.'
          x-extensible-enum:
          - 'off'
          - ok
          - full
          - read_only
          - slow
          - unreachable
        damaged_entries:
          type: integer
          description: Found by any replica. Back to 0 an hour after the last.
      required:
      - damaged_entries
      - status
    Replay:
      description: A match turn by turn, with its audit.
      type: object
      properties:
        report:
          $ref: '#/components/schemas/AuditReport'
          description: What `/v1/records/audit` answers.
        frames:
          type: array
          items:
            $ref: '#/components/schemas/Frame'
          description: In the order of play.
      required:
      - frames
      - report
    Round:
      description: The matches of one round.
      type: object
      properties:
        name:
          type:
          - string
          - 'null'
          description: As its first file spells it. Null for files that name none.
        title:
          type: string
          description: A heading, in the report's language.
        files:
          type: array
          items:
            type: string
          description: The names of its files.
      required:
      - files
      - name
      - title
    Rules:
      description: Every rule field of a variant.
      type: object
      properties:
        opening:
          type: string
          description: 'What the winner of the opening roll does. Known values: `play_dice`, `roll_again`.'
          x-extensible-enum:
          - play_dice
          - roll_again
        next_starter:
          type: string
          description: 'Who starts each later game of a match. Known values: `opening_roll`, `winner`.'
          x-extensible-enum:
          - opening_roll
          - winner
        triple_win:
          type: boolean
          description: Whether a backgammon (katmerli mars) counts 3, or 2 as a gammon.
        hit_and_run:
          type: boolean
          description: False bans hitting in one's own home and leaving the point (vur-kaç).
        use_cube:
          type: boolean
          description: Whether the doubling cube is in use.
        max_cube:
          type: integer
          description: The cube's highest value, a power of two.
        crawford_rule:
          type: boolean
          description: Whether a match has a Crawford game, without doubling.
        holland:
          type: boolean
          description: After the Crawford game, no double until each side has played two rolls.
        jacoby:
          type: boolean
          description: 'Money play: every win is a single until a double has been taken.'
        beavers:
          type: integer
          description: 'Money play: how many immediate redoubles are allowed.'
        automatic_doubles:
          type: integer
          description: 'Money play: how many tied opening rolls double the cube.'
        concessions:
          type: string
          description: '`certain` lets a player resign only a certain result. A state has it from version
            2. Known values: `any`, `certain`.'
          x-extensible-enum:
          - any
          - certain
        mother:
          type: string
          description: 'In a pinning game: whether to pin the mother ends the game. A state has it from
            version 3. Known values: `ends`, `played_out`.'
          x-extensible-enum:
          - ends
          - played_out
        ladder_after:
          type: integer
          description: 'With ladders: how many turns of a game have usual doubles. A state has it from
            version 3.'
        ladder_rest:
          type: string
          description: 'With ladders: who gets the dice that cannot be played. A state has it from version
            3. Known values: `lost`, `opponent`.'
          x-extensible-enum:
          - lost
          - opponent
      required:
      - automatic_doubles
      - beavers
      - crawford_rule
      - hit_and_run
      - holland
      - jacoby
      - max_cube
      - next_starter
      - opening
      - triple_win
      - use_cube
    Score:
      description: Whether the game is over, and what it is worth.
      type: object
      properties:
        over:
          type: boolean
          description: Whether the game has ended.
        winner:
          oneOf:
          - $ref: '#/components/schemas/Player'
          - type: 'null'
          description: Null while the game goes on, and for a draw.
        kind:
          type:
          - string
          - 'null'
          description: 'What the win counts as, or `draw`. Known values: `single`, `gammon`, `backgammon`,
            `draw`.'
          x-extensible-enum:
          - single
          - gammon
          - backgammon
          - draw
        points:
          type: integer
          description: The kind's worth times the cube, or 0 while the game goes on.
      required:
      - kind
      - over
      - points
      - winner
    Seed:
      description: A secret to roll a match's dice from, and the proof of which one it is.
      type: object
      properties:
        seed:
          type: string
          description: 32 random bytes in hex. Keep it from the players until the match ends.
        commitment:
          type: string
          description: The SHA-256 of those bytes, in hex. Show it to the players first.
      required:
      - commitment
      - seed
    Side:
      description: One player's checkers, in that player's own numbering.
      type: object
      properties:
        points:
          type: object
          additionalProperties:
            type: integer
          description: Counts by point.
        bar:
          type: integer
          description: Checkers on the bar.
        'off':
          type: integer
          description: Checkers borne off.
        pinned:
          type: array
          items:
            type: integer
          description: Points on which a checker is pinned.
      required:
      - bar
      - 'off'
      - pinned
      - points
    Step:
      description: A step moves one checker by one die.
      type: object
      properties:
        from:
          type: integer
          description: A point, or 25 for the bar.
        to:
          type: integer
          description: A point, or 0 for off.
        die:
          type: integer
          description: The die that the step uses.
        hit:
          type: boolean
          description: Whether it sends a blot to the bar. A pin is no hit.
      required:
      - die
      - from
      - hit
      - to
    StepTree:
      description: Every way to play a turn step by step.
      type: object
      properties:
        nodes:
          type: array
          items:
            $ref: '#/components/schemas/TreeNode'
          description: The first is the turn's start. Orders that reach the same board with the same dice
            left share a node.
      required:
      - nodes
    Suggestion:
      description: A legal turn with which the game's later turns fit.
      type: object
      properties:
        roll:
          type: array
          items:
            type: integer
          minItems: 2
          maxItems: 2
          description: The larger die first.
        play:
          type: string
          description: As text. Empty where no die can be played.
      required:
      - play
      - roll
    TreeNode:
      description: Where a turn stands after some steps.
      type: object
      properties:
        dice_left:
          type: array
          items:
            type: integer
          description: The dice not used, whether or not they can be.
        complete:
          type: boolean
          description: Whether the turn is over.
        next:
          type: array
          items:
            $ref: '#/components/schemas/TreeStep'
          description: The steps that can still end in a listed play.
      required:
      - complete
      - dice_left
      - next
    TreeStep:
      description: One checker moved by one die, and the node that this leads to.
      type: object
      properties:
        from:
          type: integer
          description: A point, or 25 for the bar.
        to:
          type: integer
          description: A point, or 0 for off.
        die:
          type: integer
          description: The die that the step uses.
        hit:
          type: boolean
          description: Whether it sends a blot to the bar. A pin is no hit.
        node:
          type: integer
          description: Its place in `nodes`.
      required:
      - die
      - from
      - hit
      - node
      - to
    Variant:
      description: A game that Hakem referees.
      type: object
      properties:
        name:
          type: string
          description: 'What requests send as `variant`. Known values: `backgammon`, `tavla`, `nackgammon`,
            `hypergammon`, `longgammon`, `portes`, `plakoto`, `fevga`, `long_nardy`, `gulbahar`, `tawla31`,
            `mahbusa`, `tapa`, `sport_nardy`.'
          x-extensible-enum:
          - backgammon
          - tavla
          - nackgammon
          - hypergammon
          - longgammon
          - portes
          - plakoto
          - fevga
          - long_nardy
          - gulbahar
          - tawla31
          - mahbusa
          - tapa
          - sport_nardy
        description:
          type: string
          description: One line for people.
        start:
          type: string
          description: The opening position, in Hakem's notation.
        checkers:
          type: integer
          description: How many each side has.
        landing:
          type: string
          description: 'What a lone opposing checker means: it is hit, it is pinned, or it blocks the
            point. Known values: `hit`, `pin`, `block`.'
          x-extensible-enum:
          - hit
          - pin
          - block
        track:
          type: array
          items:
            type: integer
          description: The opponent's number for each of a player's points 1 to 24.
        default_length:
          type: integer
          description: The usual length of a match.
        rules:
          $ref: '#/components/schemas/Rules'
          description: The values that a request's `rules` override.
        has_ladders:
          type: boolean
          description: Whether a double may go on to the higher doubles.
      required:
      - checkers
      - default_length
      - description
      - has_ladders
      - landing
      - name
      - rules
      - start
      - track
    VariantList:
      description: The games that Hakem referees.
      type: object
      properties:
        variants:
          type: array
          items:
            $ref: '#/components/schemas/Variant'
          description: In a fixed order.
      required:
      - variants
    Verdict:
      description: The verdict on a play.
      type: object
      properties:
        legal:
          type: boolean
          description: Whether the play breaks no rule.
        play:
          oneOf:
          - $ref: '#/components/schemas/Play'
          - type: 'null'
          description: The play as it is listed. Null unless legal and complete.
        violation:
          oneOf:
          - $ref: '#/components/schemas/Violation'
          - type: 'null'
          description: Null if legal.
        outcome:
          oneOf:
          - $ref: '#/components/schemas/Score'
          - type: 'null'
          description: Null unless the play ends the game. `mover` is who played.
      required:
      - legal
      - outcome
      - play
      - violation
    VerdictCounts:
      description: How many files have each verdict.
      type: object
      properties:
        clean:
          type: integer
          description: With no error. Some may not be `complete`.
        irregular:
          type: integer
          description: With an error.
        unreadable:
          type: integer
          description: With a problem.
      required:
      - clean
      - irregular
      - unreadable
    VerdictResult:
      description: What `/v1/plays/validate` would answer. One of the two fields is null.
      type: object
      properties:
        result:
          oneOf:
          - $ref: '#/components/schemas/Verdict'
          - type: 'null'
          description: The verdict.
        problem:
          oneOf:
          - $ref: '#/components/schemas/Problem'
          - type: 'null'
          description: Why there is no result. Its pointers start from this request.
      required:
      - problem
      - result
    Violation:
      description: A broken rule. A fact that doesn't apply is null. Points are in the mover's numbering.
      type: object
      properties:
        code:
          $ref: '#/components/schemas/ViolationCode'
          description: Stable between releases.
        message:
          type: string
          description: A sentence for the players. Its wording may change.
        step_index:
          type:
          - integer
          - 'null'
          description: The move at fault, from 0, with each repeat and leg counted.
        from:
          type:
          - integer
          - 'null'
          description: Where that move starts.
        to:
          type:
          - integer
          - 'null'
          description: Where that move ends.
        die:
          type:
          - integer
          - 'null'
          description: The die that cannot be played so, or that had to be played.
        point:
          type:
          - integer
          - 'null'
          description: The point that the rule is about, or 25 for the bar.
        reason:
          type:
          - string
          - 'null'
          description: 'What makes an `unreachable_position` or an `illegal_block`. Known values: `other_side`,
            `missed_hit`, `false_hit`, `opponent_moved`, `checker_returned`, `too_different`, `wrong_pin`,
            `starting_quarter`, `shut_in`, `none_past`.'
          x-extensible-enum:
          - other_side
          - missed_hit
          - false_hit
          - opponent_moved
          - checker_returned
          - too_different
          - wrong_pin
          - starting_quarter
          - shut_in
          - none_past
        example_play:
          type:
          - string
          - 'null'
          description: A legal play that proves the point, as text.
        example_steps:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Step'
          description: The steps of `example_play`.
        player:
          type:
          - integer
          - 'null'
          description: In a match, who broke the rule.
        expected:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/AllowedAction'
          description: In a match, the actions that it was waiting for.
      required:
      - code
      - die
      - example_play
      - example_steps
      - expected
      - from
      - message
      - player
      - point
      - reason
      - step_index
      - to
    Wins:
      description: Whether a side can still win in exactly each way. Null is for what is not known.
      type: object
      properties:
        single:
          type:
          - boolean
          - 'null'
          description: With an opposing checker borne off.
        gammon:
          type:
          - boolean
          - 'null'
          description: With none borne off, where that is not a backgammon.
        backgammon:
          type:
          - boolean
          - 'null'
          description: Only under `triple_win`.
      required:
      - backgammon
      - gammon
      - single
    Player:
      type: string
      enum:
      - mover
      - opponent
    VariantName:
      type: string
      enum:
      - backgammon
      - tavla
      - nackgammon
      - hypergammon
      - longgammon
      - portes
      - plakoto
      - fevga
      - long_nardy
      - gulbahar
      - tawla31
      - mahbusa
      - tapa
      - sport_nardy
    Kind:
      type: string
      enum:
      - single
      - gammon
      - backgammon
    Opening:
      type: string
      enum:
      - play_dice
      - roll_again
    NextStarter:
      type: string
      enum:
      - opening_roll
      - winner
    Concessions:
      type: string
      enum:
      - any
      - certain
    Mother:
      type: string
      enum:
      - ends
      - played_out
    LadderRest:
      type: string
      enum:
      - lost
      - opponent
    Crawford:
      type: string
      enum:
      - before
      - now
      - after
    VariantOrRotationName:
      type: string
      enum:
      - backgammon
      - tavla
      - nackgammon
      - hypergammon
      - longgammon
      - portes
      - plakoto
      - fevga
      - long_nardy
      - gulbahar
      - tawla31
      - mahbusa
      - tapa
      - sport_nardy
      - tavli
    Action:
      description: Something that a player or the director does.
      oneOf:
      - $ref: '#/components/schemas/OpeningRollAction'
      - $ref: '#/components/schemas/RollAction'
      - $ref: '#/components/schemas/PlayAction'
      - $ref: '#/components/schemas/ResignAction'
      - $ref: '#/components/schemas/SetPositionAction'
      - $ref: '#/components/schemas/AwardAction'
      - $ref: '#/components/schemas/ClockAction'
      - $ref: '#/components/schemas/CallAction'
      - $ref: '#/components/schemas/SetScoreAction'
      - $ref: '#/components/schemas/SetClockAction'
      discriminator:
        propertyName: type
        mapping:
          opening_roll: '#/components/schemas/OpeningRollAction'
          roll: '#/components/schemas/RollAction'
          play: '#/components/schemas/PlayAction'
          resign: '#/components/schemas/ResignAction'
          set_position: '#/components/schemas/SetPositionAction'
          award: '#/components/schemas/AwardAction'
          pause: '#/components/schemas/ClockAction'
          resume: '#/components/schemas/ClockAction'
          double: '#/components/schemas/CallAction'
          take: '#/components/schemas/CallAction'
          pass: '#/components/schemas/CallAction'
          beaver: '#/components/schemas/CallAction'
          raccoon: '#/components/schemas/CallAction'
          accept: '#/components/schemas/CallAction'
          reject: '#/components/schemas/CallAction'
          forfeit: '#/components/schemas/CallAction'
          claim_time: '#/components/schemas/CallAction'
          set_score: '#/components/schemas/SetScoreAction'
          set_clock: '#/components/schemas/SetClockAction'
    ViolationCode:
      type: string
      description: |-
        The rule that was broken. More codes may be added.

        - `no_checker`: A move starts where the mover has no checker.
        - `wrong_direction`: A move goes backwards.
        - `wrong_distance`: No remaining die or dice make a move.
        - `too_many_moves`: The play goes on after the dice are used.
        - `bar_first`: Another checker moves while one is on the bar.
        - `point_blocked`: A checker lands or touches down on a closed point.
        - `not_all_home`: A checker is borne off before all are home.
        - `higher_checker_first`: A larger die bears off while a checker stands higher.
        - `dice_unused`: Fewer dice are played than were possible.
        - `larger_die_required`: Only one die can be played, and it had to be the larger.
        - `unreachable_position`: No other code explains an `after` board.
        - `hit_and_run`: Under the vur-kaç ban, a checker hits in its own home and moves on.
        - `checker_pinned`: In plakoto, a pinned checker moves, or its side bears off.
        - `first_checker`: In fevga, a second checker leaves 24 before the first has reached 11, or 6 in tawla 31.
        - `head_limit`: In long nardy, one checker too many leaves 24 in a turn.
        - `illegal_block`: In fevga or long nardy, a forbidden six in a row. See `reason`.
        - `match_over`: The match already has a winner.
        - `not_your_turn`: The other player is to act.
        - `wrong_phase`: The action doesn't belong at this moment, as a double after the roll.
        - `cube_not_in_use`: The match is played without a cube.
        - `cube_not_owned`: The opponent owns the cube.
        - `crawford_game`: The Crawford game has no doubling.
        - `holland_rule`: After the Crawford game, each side has yet to play two rolls.
        - `dead_cube`: The player's score and the cube already reach the match's length.
        - `cube_at_limit`: The cube would pass `max_cube`.
        - `beaver_not_allowed`: No further immediate redouble is allowed, or not by that name.
        - `impossible_resignation`: The position or the variant rules out that kind of loss.
        - `impossible_cube`: A correction gives a cube on 1 an owner, or a doubled one none.
        - `not_permitted`: With `as_player`: the action is not that player's to send.
        - `clock_paused`: A player acts while the match is paused.
        - `out_of_time`: A player acts after the deadline.
        - `in_break`: A roll comes during the rest after a game.
        - `offer_repeated`: The player has offered to resign as much or more, in vain, since the last play.
        - `time_remains`: A win on time is claimed, but the other player's time has not run out.
        - `not_certain`: Under `concessions`, the result that is conceded is not known to be the only one.
        - `dice_mismatch`: The stated dice are not those that the seed gives.
      x-extensible-enum:
      - no_checker
      - wrong_direction
      - wrong_distance
      - too_many_moves
      - bar_first
      - point_blocked
      - not_all_home
      - higher_checker_first
      - dice_unused
      - larger_die_required
      - unreachable_position
      - hit_and_run
      - checker_pinned
      - first_checker
      - head_limit
      - illegal_block
      - match_over
      - not_your_turn
      - wrong_phase
      - cube_not_in_use
      - cube_not_owned
      - crawford_game
      - holland_rule
      - dead_cube
      - cube_at_limit
      - beaver_not_allowed
      - impossible_resignation
      - impossible_cube
      - not_permitted
      - clock_paused
      - out_of_time
      - in_break
      - offer_repeated
      - time_remains
      - not_certain
      - dice_mismatch
    ProblemCode:
      type: string
      description: |-
        Why the request cannot be judged. More codes may be added.

        - `malformed_json`: (400) The body is not JSON, is nested too deeply, or repeats a name.
        - `malformed_request`: (400) The request is not valid HTTP, or its body is damaged or cut short.
        - `unauthorized`: (401) The service has keys, and the request has none of them.
        - `not_found`: (404) There is no such route.
        - `method_not_allowed`: (405) The route takes other methods, which `Allow` lists.
        - `too_large`: (413) The body, its items, actions or turns, the URL or the headers pass a limit.
        - `unsupported_media_type`: (415) The body is not sent as `application/json`, or is packed.
        - `invalid_request`: (422) Fields are missing, unknown, wrong or in conflict. See `errors`.
        - `invalid_position`: (422) A position cannot be read or cannot exist. `errors` has every fault.
        - `unreadable_play`: (422) The play's text cannot be read.
        - `ambiguous_play`: (422) Each route of a move hits a different blot. See `candidates`.
        - `game_over`: (422) The game has ended on this board, so there is no turn to play.
        - `invalid_state`: (422) A match state is damaged or contradicts itself. See `errors`.
        - `unreadable_record`: (422) A match file is empty, damaged or in another format. See `line`.
        - `rate_limited`: (429) A proxy in front limits each caller's rate. See `Retry-After`.
        - `internal_error`: (500) Hakem failed.
        - `busy`: (503) There is no room just now for a long request, or a large body or reply. See `Retry-After`.
      x-extensible-enum:
      - malformed_json
      - malformed_request
      - unauthorized
      - not_found
      - method_not_allowed
      - too_large
      - unsupported_media_type
      - invalid_request
      - invalid_position
      - unreadable_play
      - ambiguous_play
      - game_over
      - invalid_state
      - unreadable_record
      - rate_limited
      - internal_error
      - busy
    ErrorCode:
      type: string
      description: |-
        What is wrong with one field. More codes may be added.

        - `missing_field`: A required field is not given.
        - `unknown_field`: The route has no such field.
        - `invalid_value`: The value has the wrong type or is out of range.
        - `conflict`: The value contradicts another field or a rule.
        - `cannot_hold`: The format asked for has no way to say something in the record.
        - `unreadable`: The text, or a part of it, is in no known notation.
        - `bad_field`: A field of an ID or a FIBS board has an impossible value.
        - `no_such_point`: A point is not from 1 to 24.
        - `repeated_point`: A side lists a point twice.
        - `too_many_checkers`: A side has more checkers than the variant gives it.
        - `wrong_off`: The stated `off` and the checkers in play don't add up.
        - `shared_point`: Both sides stand on one point, with no pin to explain it.
        - `no_checkers`: Both sides have borne off every checker.
        - `impossible_pin`: A checker is marked as pinned where it cannot be.
        - `no_bar`: A checker is on the bar in a variant that has none.
        - `wrong_notation`: The notation cannot hold a position of this variant.
        - `unreadable_play`: The play's text cannot be read.
        - `ambiguous_play`: The play may mean any of the `candidates`.
        - `game_over`: No game can go on from this position.
      x-extensible-enum:
      - missing_field
      - unknown_field
      - invalid_value
      - conflict
      - cannot_hold
      - unreadable
      - bad_field
      - no_such_point
      - repeated_point
      - too_many_checkers
      - wrong_off
      - shared_point
      - no_checkers
      - impossible_pin
      - no_bar
      - wrong_notation
      - unreadable_play
      - ambiguous_play
      - game_over
    FindingCode:
      type: string
      description: |-
        What was found. More codes may be added.

        - `illegal_play`: (error) A play breaks the rule in `violation`.
        - `missing_play`: (error) A roll that could be played has no play, and the game goes on.
        - `unreadable_turn`: (error) The file is damaged: a turn or a set-up is garbled or missing.
        - `out_of_turn`: (error) A player rolls or plays when it is the other's turn.
        - `illegal_cube_action`: (error) A double or its answer is not allowed, missing or misvalued.
        - `illegal_action`: (error) Another action is not allowed, such as an opening roll of a double.
        - `play_after_game`: (error) A game goes on after it has ended.
        - `wrong_points`: (error) A game's recorded result is not what the board and the cube give.
        - `wrong_winner`: (error) The record gives a game to the player who did not win it, or who resigned it.
        - `names_differ`: (error) A game is between other players than the first game is.
        - `wrong_score`: (error) A game's score line doesn't follow from the games before it.
        - `wrong_match_end`: (error) The match goes on after it was won, or is claimed too early.
        - `dice_mismatch`: (error) A roll is not the one that the record's seed gives.
        - `unexpected_conditions`: (error) The length, the variant or a rule is not what `expect` says.
        - `unfinished`: (note) A game or the match has no end in the record.
        - `forfeit`: (note) A game was given up unplayed, or the whole match was.
        - `last_game_points`: (note) The last game's recorded points are not its value.
        - `writers_habit`: (note) A play or a win is written oddly, and the rest of the record decides.
        - `stray_text`: (note) Text within a game is no part of it.
        - `position_set`: (note) The record sets the board or the cube by hand.
        - `winner_assumed`: (note) The text doesn't show for certain who won a game that was given up.
        - `variant_assumed`: (note) The file names no variant, and fits nackgammon or tavla far better than backgammon.
        - `jacoby_assumed`: (note) Games are scored by the Jacoby rule, although the file doesn't say so.
        - `under_conceded`: (note) A game was conceded, although a larger loss was certain.
        - `over_conceded`: (note) A game was conceded for more than could still be lost.
        - `score_set`: (note) A director corrected the score.
        - `clock_set`: (note) A director corrected the clock.
        - `award`: (note) A director gave a player points, or the match.
        - `fixed`: (note) A person's `fix` stands in place of the file's turn.
      x-extensible-enum:
      - illegal_play
      - missing_play
      - unreadable_turn
      - out_of_turn
      - illegal_cube_action
      - illegal_action
      - play_after_game
      - wrong_points
      - wrong_winner
      - names_differ
      - wrong_score
      - wrong_match_end
      - dice_mismatch
      - unexpected_conditions
      - unfinished
      - forfeit
      - last_game_points
      - writers_habit
      - stray_text
      - position_set
      - winner_assumed
      - variant_assumed
      - jacoby_assumed
      - under_conceded
      - over_conceded
      - score_set
      - clock_set
      - award
      - fixed
  securitySchemes:
    key:
      type: http
      scheme: bearer
      description: Needed only if the service has keys.
