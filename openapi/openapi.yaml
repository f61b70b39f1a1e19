openapi: 3.1.0
info:
  title: Hexbridge
  version: 0.1.0
  description: |
    An engine and solver for the board game Hex. It keeps nothing between requests: each one holds a
    whole position, as `moves`, as a `board`, or as a `game` record.

    Red moves first and joins the top row to the bottom row; blue joins the left column to the right
    one. `a1` is the top left cell, `aa` follows `z`, and `b1` touches `a2`. Cells, moves, colours
    and levels are read in any letter case; `black` means red and `white` means blue.

    In a request, `null` is the same as leaving a field out. In an answer, no field is left out.
    While a swap is still possible, answers name each player by the colour held in the request.
servers:
  - url: /
tags:
  - name: Hex

paths:
  /evaluate:
    post:
      tags: [Hex]
      operationId: evaluate
      summary: Describe a position, without a search
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/EvaluateRequest'}
            examples:
              moves:
                summary: A list of moves
                value: {size: 7, moves: [d4, c5]}
              board:
                summary: A diagram
                value: {board: ['.R.', 'BR.', '...'], toMove: blue}
              game:
                summary: A record, cut after two moves, with another third move
                value: {game: '(;GM[11]SZ[5]PB[Ada];B[c3];W[b4]C[Too close.];B[a4])', ply: 2, then: [c4]}
      responses:
        '200':
          description: The position.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Situation'}
              examples:
                board:
                  value:
                    position: {width: 3, height: 3, board: ['.R.', 'BR.', '...'], toMove: blue, canSwap: false, sidesSwapped: false}
                    winner: null
                    winningPath: null
                    evaluation:
                      red: {distance: 1, path: [b1, b2, a3], bridges: []}
                      blue: {distance: 3, path: [a3, b3, c2], bridges: []}
                      score: 2
                    record: null
        '400': {$ref: '#/components/responses/BadRequest'}
        '408': {$ref: '#/components/responses/TooSlow'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/NotJson'}
        '503': {$ref: '#/components/responses/Busy'}

  /move:
    post:
      tags: [Hex]
      operationId: move
      summary: Choose a move
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/MoveRequest'}
            examples:
              reply:
                summary: Reply within 100 ms
                value: {size: 7, moves: [d4], timeMs: 100}
              pie:
                summary: Decide on a swap
                value: {size: 11, moves: f6, swapRule: true, difficulty: hard}
              dial:
                summary: A gentle opponent
                value: {size: 9, moves: [e5], difficulty: 3}
              repeatable:
                summary: The same answer on every machine
                value: {width: 9, height: 7, moves: [e4], maxNodes: 5000, seed: 1}
      responses:
        '200':
          description: The move, and the position after it.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/MoveAnswer'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '408': {$ref: '#/components/responses/TooSlow'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/NotJson'}
        '501': {$ref: '#/components/responses/NoNetwork'}
        '503': {$ref: '#/components/responses/Busy'}

  /solve:
    post:
      tags: [Hex]
      operationId: solve
      summary: Prove who wins
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/SolveRequest'}
            examples:
              search:
                summary: Who wins, and by which move
                value: {size: 5, moves: [a1]}
              allMoves:
                summary: Every move, sorted into winning and losing
                value: {size: 4, allMoves: true}
              pairing:
                summary: A theorem, at any size
                value: {width: 20, height: 19}
              explain:
                summary: Why it is won
                value: {size: 5, moves: [c3], explain: true}
      responses:
        '200':
          description: The proof, as far as the limits allowed.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SolveAnswer'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '408': {$ref: '#/components/responses/TooSlow'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/NotJson'}
        '503': {$ref: '#/components/responses/Busy'}

  /puzzle:
    post:
      tags: [Hex]
      operationId: puzzle
      summary: Set a position in which exactly one move wins
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/PuzzleRequest'}
            examples:
              repeatable:
                summary: The same puzzle on every machine
                value: {size: 6, difficulty: easy, seed: 1}
      responses:
        '200':
          description: The puzzle.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PuzzleAnswer'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '408': {$ref: '#/components/responses/TooSlow'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/NotJson'}
        '501': {$ref: '#/components/responses/NoNetwork'}
        '503': {$ref: '#/components/responses/Busy'}

  /analyze:
    post:
      tags: [Hex]
      operationId: analyze
      summary: Estimate the chances, and list the best moves
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/AnalyzeRequest'}
            examples:
              opening:
                summary: Three candidates
                value: {size: 11, moves: [c3, f6], candidates: 3, timeMs: 200}
      responses:
        '200':
          description: The analysis.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/AnalyzeAnswer'}
            text/event-stream:
              schema: {$ref: '#/components/schemas/Events'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '408': {$ref: '#/components/responses/TooSlow'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/NotJson'}
        '501': {$ref: '#/components/responses/NoNetwork'}
        '503': {$ref: '#/components/responses/Busy'}

  /review:
    post:
      tags: [Hex]
      operationId: review
      summary: Grade every move of a game
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ReviewRequest'}
            examples:
              link:
                summary: A game from a link
                value: {game: 'https://hexworld.org/board/#5,c3b4a4b2c2', timeMs: 300}
      responses:
        '200':
          description: The review.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ReviewAnswer'}
            text/event-stream:
              schema: {$ref: '#/components/schemas/Events'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '408': {$ref: '#/components/responses/TooSlow'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/NotJson'}
        '501': {$ref: '#/components/responses/NoNetwork'}
        '503': {$ref: '#/components/responses/Busy'}

  /convert:
    post:
      tags: [Hex]
      operationId: convert
      summary: Write a game in another format
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ConvertRequest'}
            examples:
              sgf:
                summary: A link as SGF
                value: {game: 'https://hexworld.org/board/#5,b1:sc3d2', to: sgf}
              branch:
                summary: A record, with another second move as a variation
                value: {game: '(;GM[11]SZ[5];B[c3];W[b4])', ply: 1, then: [d2], to: sgf, branch: true}
              hexworld:
                summary: Moves as a link
                value: {size: 7, moves: [d4, c5], to: hexworld}
      responses:
        '200':
          description: The text. A format that cannot hold the game, such as its set-up stones, is a 400.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ConvertAnswer'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '408': {$ref: '#/components/responses/TooSlow'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/NotJson'}
        '503': {$ref: '#/components/responses/Busy'}

  /games:
    post:
      tags: [Hex]
      operationId: games
      summary: List the games in a text
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/GamesRequest'}
            examples:
              collection:
                summary: Two games, the second with an illegal move
                value: {game: '(;GM[11]SZ[5]PB[Ada]EV[Cup];B[c3];W[resign]) (;GM[11];B[a1];W[a1])'}
      responses:
        '200':
          description: The games, in the order of the text. More than 20,000 are a 400.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/GamesAnswer'}
              examples:
                collection:
                  value:
                    games:
                      - gameNumber: 1
                        heading: {players: {red: Ada, blue: null}, width: 5, height: 5, plies: 2, result: red, date: null, event: Cup, title: null}
                        error: null
                      - gameNumber: 2
                        heading: null
                        error: 'Line 1, column 63: Move 2, a1, is on an occupied cell.'
        '400': {$ref: '#/components/responses/BadRequest'}
        '408': {$ref: '#/components/responses/TooSlow'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/NotJson'}
        '503': {$ref: '#/components/responses/Busy'}

  /tree:
    post:
      tags: [Hex]
      operationId: tree
      summary: Show a record's whole tree, and edit it
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TreeRequest'}
            examples:
              show:
                summary: The tree, and the position in its variation
                value: {game: '(;GM[11]SZ[5];B[c3](;W[d2])(;W[b4]C[My idea.]))', node: 3}
              add:
                summary: Go on from that variation, and comment on the last move
                value: {game: '(;GM[11]SZ[5];B[c3](;W[d2])(;W[b4]))', node: 3, then: [a4, b3], comment: Unclear.}
              delete:
                summary: Delete the variation
                value: {game: '(;GM[11]SZ[5];B[c3](;W[d2])(;W[b4]))', node: 3, delete: true}
      responses:
        '200':
          description: The tree after the edits, and the position at `node`.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TreeAnswer'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '408': {$ref: '#/components/responses/TooSlow'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/NotJson'}
        '503': {$ref: '#/components/responses/Busy'}

components:
  responses:
    BadRequest:
      description: Malformed JSON, an unknown field, a wrong type, an illegal position, or a limit out of range.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example: {type: 'urn:hexbridge:problem:illegal-move', status: 400, title: Illegal move, detail: 'Move 3, d4, is on an occupied cell.', field: 'moves[2]'}
    TooSlow:
      description: The body did not arrive whole in time, which is 10 seconds by default.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    TooLarge:
      description: The body is over 1 MiB.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    NotJson:
      description: 'The body was not sent with `Content-Type: application/json`.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    NoNetwork:
      description: The network that `master`, the numbered levels, puzzles, analysis and review need did not load on this machine.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    Busy:
      description: >-
        There is no capacity to answer in time, or to parse a body of over 4 KiB. The same request can
        be sent again.
      headers:
        Retry-After:
          description: The seconds to wait first.
          schema: {type: integer}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}

  schemas:
    PositionFields:
      type: object
      description: One position, in exactly one of the forms `moves`, `board` and `game`.
      properties:
        size:
          type: integer
          minimum: 1
          maximum: 32
          description: The side of a square board. Needed with `moves`, and with a `game` whose text has no size.
        width:
          type: integer
          minimum: 1
          maximum: 32
          description: The columns. With `height`, it replaces `size`.
        height:
          type: integer
          minimum: 1
          maximum: 32
          description: The rows.
        moves: {$ref: '#/components/schemas/Moves'}
        board:
          type: [array, 'null']
          items: {type: string}
          description: Rows from the top, of `R`, `B` and `.`; spaces are ignored. Any stone counts are allowed.
        toMove:
          type: string
          description: >-
            With `board`: `red` or `blue`. By default the colour with one stone fewer, or red at equal
            counts. Needed at a larger difference, and at equal counts above zero under `swapRule`.
        canSwap:
          type: boolean
          description: >-
            With `board` under `swapRule`: whether the mover may still swap. Needed for one red stone
            with blue to move, which looks the same before and after a swap of sides.
        game:
          type: string
          description: SGF, a Little Golem file, a HexWorld or trmph link, or a list of moves. Links are never fetched.
        gameNumber:
          type: integer
          minimum: 1
          description: With `game`, which of the text's games is meant, from 1. Needed where it holds several.
        ply:
          type: integer
          minimum: 0
          description: With `game`, the number of moves to stop after, swaps and passes included.
        node:
          type: integer
          minimum: 0
          description: With `game`, and in place of `ply`, any node of its tree, by its index in the `nodes` of `/tree`.
        then: {$ref: '#/components/schemas/Moves'}
        swapRule:
          type: boolean
          description: >-
            Whether the pie rule is in force; under it the engine opens near even, and swaps when that
            is better. By default it is as the `game` says, and otherwise off. Where neither says, the
            review of a `game` blames nothing that depends on it.

    Moves:
      description: >-
        Moves in order, as an array or as one string. A move is a cell, `pass`, `swap-pieces` (or
        `swap`; it mirrors and recolours the one stone, on a square board only), `swap-sides`, or a
        last `resign` or `forfeit`. `moves` start from the empty board; `then` continues any form.
      oneOf:
        - type: array
          items: {type: string}
        - type: string

    LimitFields:
      type: object
      properties:
        timeMs:
          type: integer
          minimum: 1
          description: >-
            Wall time from the request's arrival to its answer, waiting included, up to the operator's
            ceiling, which is 30000 by default. With `maxNodes` or a numbered level, it defaults to the
            ceiling. With no limit, a search thinks for 1200 ms as `expert`, 10000 for a review, and
            otherwise 1000. Under load such a move gets less, down to a tenth in CPU time, and such a
            solve, analysis or review ends later, by the ceiling at most.
        maxNodes:
          type: integer
          format: int64
          minimum: 1
          description: A bound on work, for strength that does not depend on the machine.
        seed:
          type: integer
          format: int64
          description: >-
            With the same seed, a search that the clock did not cut short gives the same answer. It has
            no effect on a review, where the same request gives the same grades unless the time runs out.

    EvaluateRequest:
      allOf:
        - $ref: '#/components/schemas/PositionFields'
      unevaluatedProperties: false

    MoveRequest:
      allOf:
        - $ref: '#/components/schemas/PositionFields'
        - $ref: '#/components/schemas/LimitFields'
        - type: object
          properties:
            difficulty: {$ref: '#/components/schemas/Difficulty'}
      unevaluatedProperties: false

    Difficulty:
      description: >-
        A level's name, or a number on the dial; by default `expert`. A numbered level does a fixed
        amount of work, so it is as strong on any machine and under any load. Level 1 is for a
        child's first game.
      oneOf:
        - $ref: '#/components/schemas/NamedLevel'
        - type: integer
          minimum: 1
          maximum: 20

    NamedLevel:
      type: string
      enum: [normal, hard, expert, master]

    SolveRequest:
      allOf:
        - $ref: '#/components/schemas/PositionFields'
        - $ref: '#/components/schemas/LimitFields'
        - type: object
          properties:
            allMoves:
              type: boolean
              default: false
              description: Also sort every move into winning, losing and unknown.
            book:
              type: boolean
              default: true
              description: Whether to use the opening book. Without it, the search itself can be timed.
            explain:
              type: boolean
              default: false
              description: Also show why it is won, within the same limits.
      unevaluatedProperties: false

    PuzzleRequest:
      type: object
      properties:
        size:
          type: integer
          enum: [5, 6, 7, 8, 9, 11]
          default: 7
          description: The side of the board. The puzzles on 11 are endgames.
        seed:
          type: integer
          format: int64
          description: With the same size and difficulty, the same seed gives the same puzzle, within a release. By default one is drawn.
        difficulty: {$ref: '#/components/schemas/PuzzleDifficulty'}
      unevaluatedProperties: false

    PuzzleDifficulty:
      type: string
      enum: [easy, medium, hard]
      default: medium
      description: How hard the winning move is to see.

    AnalyzeRequest:
      allOf:
        - $ref: '#/components/schemas/PositionFields'
        - $ref: '#/components/schemas/LimitFields'
        - type: object
          properties:
            candidates:
              type: integer
              minimum: 1
              maximum: 1024
              default: 5
              description: The most moves to list.
      unevaluatedProperties: false

    ReviewRequest:
      allOf:
        - $ref: '#/components/schemas/PositionFields'
        - $ref: '#/components/schemas/LimitFields'
      unevaluatedProperties: false

    ConvertRequest:
      allOf:
        - $ref: '#/components/schemas/PositionFields'
        - type: object
          required: [to]
          properties:
            to:
              type: string
              enum: [sgf, hexworld, moves]
            branch:
              type: boolean
              default: false
              description: >-
                With `game` and `sgf`: write the whole record, with `then` as a variation at `ply` or `node`.
                Otherwise the game is written up to the position.
      unevaluatedProperties: false

    GamesRequest:
      type: object
      required: [game]
      properties:
        game:
          type: string
          description: Any text that `game` takes elsewhere, with any number of games.
        size: {type: integer, minimum: 1, maximum: 32, description: For games whose text has no size.}
        width: {type: integer, minimum: 1, maximum: 32}
        height: {type: integer, minimum: 1, maximum: 32}
      unevaluatedProperties: false

    TreeRequest:
      description: >-
        Needs the `game` form. The moves in `then` are followed from `node` as far as the tree has them,
        and the rest are added as its last variation there. A `swapRule` is written into the record.
      allOf:
        - $ref: '#/components/schemas/PositionFields'
        - type: object
          properties:
            comment:
              type: string
              description: Replaces the comment of the node reached after `then`. An empty one deletes it.
            delete:
              type: boolean
              default: false
              description: Delete `node`, which must be off the main line, with all that follows it.
      unevaluatedProperties: false

    Situation:
      type: object
      description: What every answer says of a position.
      required: [position, winner, winningPath, evaluation, record]
      properties:
        position: {$ref: '#/components/schemas/Position'}
        winner:
          oneOf: [{$ref: '#/components/schemas/Colour'}, {type: 'null'}]
          description: The colour that has connected, or whose opponent resigned or forfeited with the last move.
        winningPath:
          type: [array, 'null']
          items: {type: string}
          description: The winner's chain from edge to edge, where there is one.
        evaluation: {$ref: '#/components/schemas/Evaluation'}
        record:
          description: The whole record, for the `game` form.
          oneOf:
            - $ref: '#/components/schemas/GameRecord'
            - type: 'null'

    Colour:
      type: string
      enum: [red, blue]

    Position:
      type: object
      required: [width, height, board, toMove, canSwap, sidesSwapped]
      properties:
        width: {type: integer}
        height: {type: integer}
        board:
          type: array
          items: {type: string}
          description: Rows from the top, of `R`, `B` and `.`.
        toMove: {$ref: '#/components/schemas/Colour'}
        canSwap:
          type: boolean
          description: The pie rule is in force, and the mover may swap now.
        sidesSwapped:
          type: boolean
          description: The game holds a `swap-sides`, so the player who opened is now blue.

    Evaluation:
      type: object
      required: [red, blue, score]
      properties:
        red: {$ref: '#/components/schemas/Side'}
        blue: {$ref: '#/components/schemas/Side'}
        score:
          type: [integer, 'null']
          description: Blue's distance minus red's, so positive favours red; null once a side has connected.

    Side:
      type: object
      required: [distance, path, bridges]
      properties:
        distance:
          type: [integer, 'null']
          description: The fewest empty cells that complete a chain; null when cut off.
        path:
          type: [array, 'null']
          items: {type: string}
          description: One such chain from edge to edge, own stones included; null when cut off.
        bridges:
          type: array
          items: {$ref: '#/components/schemas/Bridge'}

    Bridge:
      type: object
      description: Two own stones, not adjacent, with two common empty neighbours.
      required: [ends, carrier]
      properties:
        ends:
          type: array
          items: {type: string}
          description: The two stones.
        carrier:
          type: array
          items: {type: string}
          description: The two empty cells.

    GameRecord:
      type: object
      required: [games, players, date, event, title, swapRule, setup, plies, ply, result, comment, moves]
      properties:
        games:
          type: integer
          description: How many games the text holds.
        players: {$ref: '#/components/schemas/Players'}
        date:
          type: [string, 'null']
          description: SGF's `DT`, as it is written.
        event:
          type: [string, 'null']
          description: SGF's `EV`.
        title:
          type: [string, 'null']
          description: SGF's `GN`, or else the first line of `GC`, where Little Golem has the game's number.
        swapRule:
          type: [boolean, 'null']
          description: >-
            Whether the record says that the pie rule was in force, whatever the request says; null
            if it does not say. A record that holds a swap says true.
        setup:
          $ref: '#/components/schemas/Position'
          description: The position before the first move.
        plies:
          type: integer
          description: The length of the main line.
        ply:
          type: integer
          description: Where the text itself stands, which is its end unless a HexWorld link has moves still ahead.
        result:
          oneOf: [{$ref: '#/components/schemas/Colour'}, {type: 'null'}]
          description: >-
            The colour that won, as held at the end of the main line: by a resignation or a forfeit, by
            the stones or, failing both, by the record's own word.
        comment:
          type: [string, 'null']
          description: The comment before the first move.
        moves:
          type: array
          items: {$ref: '#/components/schemas/RecordedMove'}
          description: The whole main line, whatever `ply` and `then` say.

    Players:
      type: object
      description: Who holds each colour in the answer's `position`, so exchanged once `sidesSwapped`.
      required: [red, blue]
      properties:
        red: {type: [string, 'null']}
        blue: {type: [string, 'null']}

    RecordedMove:
      type: object
      required: [move, player, comment]
      properties:
        move: {type: string}
        player: {$ref: '#/components/schemas/Colour'}
        comment: {type: [string, 'null']}

    Effort:
      type: object
      description: What a search cost.
      required: [nodes, timeMs, waitedMs, cpuMs, stoppedBy]
      properties:
        nodes:
          type: integer
          format: int64
          description: The positions visited.
        timeMs:
          type: integer
          description: Wall time since the request arrived.
        waitedMs:
          type: integer
          description: The part of `timeMs` spent waiting for a core.
        cpuMs:
          type: integer
          description: The CPU time that the search got.
        stoppedBy:
          type: [string, 'null']
          enum: [time, nodes, depth, proof, null]
          description: >-
            Why the search ended; null in an `update`. `depth` is a level's own end, or a choice of move
            that more search could not change.

    MoveAnswer:
      allOf:
        - $ref: '#/components/schemas/Situation'
        - type: object
          required: [move, player, search]
          properties:
            move:
              type: [string, 'null']
              description: A cell or a swap. If the game was already over it is null, as are `player` and `search`.
            player:
              oneOf: [{$ref: '#/components/schemas/Colour'}, {type: 'null'}]
              description: Whose move it is.
            search:
              oneOf:
                - $ref: '#/components/schemas/MoveSearch'
                - type: 'null'

    MoveSearch:
      allOf:
        - $ref: '#/components/schemas/Effort'
        - type: object
          required: [depth, pv, redWinProbability, provenWinner]
          properties:
            depth:
              type: integer
              description: The plies searched in full or, for `master`, the length of the main line.
            pv:
              type: array
              items: {type: string}
              description: The line expected, starting with the move.
            redWinProbability:
              type: [number, 'null']
              format: double
              minimum: 0
              maximum: 1
              description: Null where the level gives no estimate.
            provenWinner:
              oneOf: [{$ref: '#/components/schemas/Colour'}, {type: 'null'}]
              description: Who wins with best play; null unless that is proven.

    SolveAnswer:
      allOf:
        - $ref: '#/components/schemas/Situation'
        - type: object
          required:
            [provenWinner, move, method, winningMoves, losingMoves, unknownMoves,
             line, carrier, mustplay, dead, captured, connections, search]
          properties:
            provenWinner:
              oneOf: [{$ref: '#/components/schemas/Colour'}, {type: 'null'}]
              description: Who wins with best play; null when the limits ran out.
            move:
              type: [string, 'null']
              description: A winning move, if the mover has one and it is known.
            method:
              type: [string, 'null']
              enum: [connected, search, book, pairing, strategy-stealing, null]
              description: How it was proven.
            winningMoves:
              type: [array, 'null']
              items: {type: string}
              description: The moves proven to win for the mover. The three lists are null without `allMoves`.
            losingMoves:
              type: [array, 'null']
              items: {type: string}
            unknownMoves:
              type: [array, 'null']
              items: {type: string}
            line:
              type: [array, 'null']
              items: {type: string}
              description: >-
                Moves from the position to the winner's finished chain, the mover's first, with stubborn
                defence. Under the pie rule it may hold a swap. This and the next five fields are null
                without `explain`; this one also if no winner is proven, or the limits ran out.
            carrier:
              type: [array, 'null']
              items: {type: string}
              description: >-
                The empty cells that the win needs: it stands if the loser is given all the others. Null
                if no winner is proven, the limits ran out, or the win rests on a swap.
            mustplay:
              type: [array, 'null']
              items: {type: string}
              description: >-
                The cells outside which a stone of the mover loses at once: every empty cell where no threat
                is seen, and none if the mover has lost by tactics. Given even where nothing is proven, as
                are `dead` and `captured`.
            dead:
              type: [array, 'null']
              items: {type: string}
              description: The empty cells whose colour cannot matter, once the captured ones are filled in.
            captured:
              oneOf: [{$ref: '#/components/schemas/CapturedCells'}, {type: 'null'}]
            connections:
              type: [array, 'null']
              items: {$ref: '#/components/schemas/VirtualConnection'}
              description: >-
                The winner's virtual connections, in order from the top or left edge to the other; null
                unless tactics alone decide. No two share a cell. Stones that touch need none.
            search: {$ref: '#/components/schemas/Effort'}

    CapturedCells:
      type: object
      description: The empty cells that each colour may count as its own, since it has an answer to any move there.
      required: [red, blue]
      properties:
        red:
          type: array
          items: {type: string}
        blue:
          type: array
          items: {type: string}

    VirtualConnection:
      type: object
      description: A link that the winner can make against any defence.
      required: [from, to, cells, key, name]
      properties:
        from:
          type: string
          description: A stone of a group, the cell of the winning move, or `top`, `bottom`, `left` or `right`.
        to: {type: string}
        cells:
          type: array
          items: {type: string}
          description: The empty cells that it needs, without the key.
        key:
          type: [string, 'null']
          description: The winning move, if it counts on that stone; null if it holds as the stones stand.
        name:
          type: [string, 'null']
          description: What players call it, such as `bridge`, `ziggurat` or `fourth-row template`.

    PuzzleAnswer:
      allOf:
        - $ref: '#/components/schemas/Situation'
        - type: object
          required: [solution, line, difficulty, seed]
          properties:
            solution:
              type: string
              description: The only cell that wins for the mover. Every other is proven to lose.
            line:
              type: array
              items: {type: string}
              description: The moves from the solution to the finished chain, with stubborn defence.
            difficulty: {$ref: '#/components/schemas/PuzzleDifficulty'}
            seed:
              type: integer
              format: int64
              description: The seed that gives this puzzle again.

    AnalyzeAnswer:
      allOf:
        - $ref: '#/components/schemas/Situation'
        - type: object
          required: [redWinProbability, provenWinner, candidates, policy, swapMap, search]
          properties:
            redWinProbability: {$ref: '#/components/schemas/Probability'}
            provenWinner:
              oneOf: [{$ref: '#/components/schemas/Colour'}, {type: 'null'}]
              description: >-
                Who wins with best play; null unless that is proven. A resignation is no proof: a
                resigned game is analysed as its stones stand.
            candidates:
              type: array
              items: {$ref: '#/components/schemas/Candidate'}
              description: The best moves, the best first; none once a side has connected.
            policy:
              type: object
              additionalProperties: {$ref: '#/components/schemas/Probability'}
              description: For each empty cell, how likely the network thinks it the best move, before any search.
            swapMap:
              type: [object, 'null']
              additionalProperties: {$ref: '#/components/schemas/FirstMove'}
              description: On the empty board, every cell as a first move; otherwise null.
            search: {$ref: '#/components/schemas/Effort'}

    FirstMove:
      type: object
      description: What a first stone is worth if it is not swapped. The fairest are those nearest to 0.5.
      required: [redWinProbability, provenWinner]
      properties:
        redWinProbability: {$ref: '#/components/schemas/Probability'}
        provenWinner:
          oneOf: [{$ref: '#/components/schemas/Colour'}, {type: 'null'}]

    Candidate:
      type: object
      description: A move, and the chances after it.
      required: [move, redWinProbability, provenWinner, visits, pv]
      properties:
        move: {type: string}
        redWinProbability: {$ref: '#/components/schemas/Probability'}
        provenWinner:
          oneOf: [{$ref: '#/components/schemas/Colour'}, {type: 'null'}]
        visits:
          type: integer
          format: int64
          description: The work that the move got.
        pv:
          type: array
          items: {type: string}
          description: The line expected, starting with the move.

    ReviewAnswer:
      allOf:
        - $ref: '#/components/schemas/Situation'
        - type: object
          required: [startRedWinProbability, moves, progress, search]
          properties:
            startRedWinProbability:
              $ref: '#/components/schemas/Probability'
              description: Red's chances before the first move.
            moves:
              type: array
              items: {$ref: '#/components/schemas/GradedMove'}
              description: >-
                The moves up to the position, in order, but for a final forfeit; later updates revise
                them. If the time is too short even to glance at each, the last ones are missing.
            progress:
              type: number
              minimum: 0
              maximum: 1
              description: The part of the planned work that is done; under 1 in the result if the time ran out.
            search: {$ref: '#/components/schemas/Effort'}

    GradedMove:
      type: object
      required: [ply, move, player, redWinProbability, provenWinner, bestMove, bestLine, loss, grade, provenBlunder]
      properties:
        ply:
          type: integer
          description: The move's number, from 1.
        move: {type: string}
        player: {$ref: '#/components/schemas/Colour'}
        redWinProbability:
          $ref: '#/components/schemas/Probability'
          description: The chances of whoever holds red after the move.
        provenWinner:
          oneOf: [{$ref: '#/components/schemas/Colour'}, {type: 'null'}]
          description: Who wins after the move; null unless the stones prove that, which a resignation never does.
        bestMove:
          type: [string, 'null']
          description: The move itself if none was better; null if the game was already over.
        bestLine:
          type: array
          items: {type: string}
          description: The play expected from the position before the move, starting with `bestMove`; empty where that is null.
        loss:
          $ref: '#/components/schemas/Probability'
          description: >-
            The chance to win that the mover gave away. A loss that would be blamed counts only once a
            deeper search has confirmed it, so it need not be the step between two `redWinProbability`.
        grade:
          type: string
          enum: [good, inaccuracy, mistake, blunder]
        provenBlunder:
          type: boolean
          description: The move turned a proven win into a proven loss.

    Probability:
      type: number
      format: double
      minimum: 0
      maximum: 1

    Events:
      type: string
      description: >-
        With `Accept: text/event-stream`: `update` events as the search goes on, then one `result`.
        The data of each is the endpoint's JSON answer, on one line. A failure after the first event
        ends the stream with an `error` event that holds a problem.

    ConvertAnswer:
      allOf:
        - $ref: '#/components/schemas/Situation'
        - type: object
          required: [text]
          properties:
            text: {type: string}

    GamesAnswer:
      type: object
      required: [games]
      properties:
        games:
          type: array
          items: {$ref: '#/components/schemas/ListedGame'}

    ListedGame:
      type: object
      description: Exactly one of `heading` and `error` is null.
      required: [gameNumber, heading, error]
      properties:
        gameNumber: {type: integer}
        heading:
          oneOf: [{$ref: '#/components/schemas/GameHeading'}, {type: 'null'}]
        error:
          type: [string, 'null']
          description: Why the game cannot be read, with its place in the text.

    GameHeading:
      type: object
      description: As in `GameRecord`, with the size and the players' colours at the end of the main line.
      required: [players, width, height, plies, result, date, event, title]
      properties:
        players: {$ref: '#/components/schemas/Players'}
        width: {type: integer}
        height: {type: integer}
        plies: {type: integer}
        result:
          oneOf: [{$ref: '#/components/schemas/Colour'}, {type: 'null'}]
        date: {type: [string, 'null']}
        event: {type: [string, 'null']}
        title: {type: [string, 'null']}

    TreeAnswer:
      allOf:
        - $ref: '#/components/schemas/Situation'
        - type: object
          required: [nodes, node, text]
          properties:
            nodes:
              type: array
              items: {$ref: '#/components/schemas/TreeNode'}
              description: >-
                Every node, depth first. Those from 0 to `record.plies` are the main line, where an
                index is a ply. An edit may change the indexes of the others.
            node:
              type: integer
              description: The node reached after `then`, or the parent of the one deleted.
            text:
              type: [string, 'null']
              description: >-
                This game as SGF, with the edits and everything else that it held; send it as the next
                `game`. Null only for a HexWorld link whose swap turns a rectangle, which SGF cannot hold.

    TreeNode:
      type: object
      description: The start, a move, or a variation that begins with no move, as with set-up stones.
      required: [parent, ply, move, player, comment]
      properties:
        parent:
          type: [integer, 'null']
          description: The index of the node before it; null at the start.
        ply:
          type: integer
          description: The number of moves up to it, its own included.
        move:
          type: [string, 'null']
          description: Off the main line it is checked only when its position is asked for.
        player:
          oneOf: [{$ref: '#/components/schemas/Colour'}, {type: 'null'}]
        comment: {type: [string, 'null']}

    Problem:
      type: object
      description: An error, as RFC 9457 writes it.
      required: [type, status, title, detail, field]
      properties:
        type:
          type: string
          description: >-
            The kind of fault, for programs: `urn:hexbridge:problem:` and the title in lower case with
            hyphens, or `about:blank` where the status says it all.
        status: {type: integer}
        title:
          type: string
          description: The kind of fault.
        detail:
          type: string
          description: What is wrong, and how to mend it.
        field:
          type: [string, 'null']
          description: The field at fault, such as `moves[2]`; null if no single one is.
