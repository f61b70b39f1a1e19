// The parts of openapi/openapi.yaml that the page uses.

/** @typedef {"red" | "blue"} Colour */
/** @typedef {"normal" | "hard" | "expert" | "master"} NamedLevel */
/** @typedef {NamedLevel | number} Level */
/** @typedef {"good" | "inaccuracy" | "mistake" | "blunder"} Grade */
/** @typedef {"easy" | "medium" | "hard"} PuzzleDifficulty */
/** @typedef {{width: number, height: number}} Size */
/** @typedef {{board: string[], toMove: Colour}} Position */

/**
 * @typedef {object} Query A position in one of its three forms, and an endpoint's own fields.
 * @property {number} [size]
 * @property {number} [width]
 * @property {number} [height]
 * @property {string[]} [moves]
 * @property {string[]} [board]
 * @property {Colour} [toMove]
 * @property {string} [game]
 * @property {number} [gameNumber]
 * @property {number} [ply]
 * @property {number} [node]
 * @property {string[]} [then]
 * @property {boolean} [swapRule]
 * @property {number} [timeMs]
 * @property {number} [maxNodes]
 * @property {Level | PuzzleDifficulty} [difficulty]
 * @property {boolean} [allMoves]
 * @property {boolean} [explain]
 * @property {"sgf" | "hexworld" | "moves"} [to]
 * @property {string} [comment]
 * @property {boolean} [delete]
 */

/**
 * @typedef {object} Situation
 * @property {Size & Position & {canSwap: boolean}} position
 * @property {Colour | null} winner
 * @property {string[] | null} winningPath
 * @property {Record<Colour, Side>} evaluation
 * @property {GameRecord | null} record
 */

/**
 * @typedef {object} Side
 * @property {number | null} distance
 * @property {string[] | null} path
 * @property {{ends: string[], carrier: string[]}[]} bridges
 */

/**
 * @typedef {object} GameRecord
 * @property {Record<Colour, string | null>} players
 * @property {string | null} date
 * @property {string | null} event
 * @property {string | null} title
 * @property {Situation["position"]} setup
 * @property {number} plies
 * @property {number} ply
 * @property {Colour | null} result
 * @property {boolean | null} swapRule
 * @property {{move: string, player: Colour}[]} moves
 */

/**
 * @typedef {object} RecordNode
 * @property {number | null} parent
 * @property {number} ply
 * @property {string | null} move
 * @property {Colour | null} player
 * @property {string | null} comment
 */

/** @typedef {Size & Pick<GameRecord, "players" | "plies" | "result" | "date" | "event" | "title">} GameHeading */
/** @typedef {{gameNumber: number, heading: GameHeading | null, error: string | null}} ListedGame */

/**
 * @typedef {object} Solution
 * @property {Colour | null} provenWinner
 * @property {string | null} move
 * @property {string | null} method
 * @property {string[] | null} winningMoves
 * @property {string[] | null} losingMoves
 * @property {string[] | null} unknownMoves
 */

/** @typedef {{from: string, to: string, cells: string[], key: string | null, name: string | null}} Connection */

/**
 * @typedef {object} Explanation
 * @property {string[] | null} line
 * @property {string[] | null} carrier
 * @property {string[] | null} mustplay
 * @property {string[] | null} dead
 * @property {Record<Colour, string[]> | null} captured
 * @property {Connection[] | null} connections
 */

/**
 * @typedef {object} Analysis
 * @property {number} redWinProbability
 * @property {Colour | null} provenWinner
 * @property {{move: string, redWinProbability: number, visits: number, pv: string[]}[]} candidates
 * @property {Record<string, number>} policy
 * @property {Record<string, {redWinProbability: number}> | null} swapMap
 */

/**
 * @typedef {object} GradedMove
 * @property {number} ply
 * @property {string} move
 * @property {Colour} player
 * @property {number} redWinProbability
 * @property {string | null} bestMove
 * @property {string[]} bestLine
 * @property {number} loss
 * @property {Grade} grade
 * @property {boolean} provenBlunder
 * @property {Colour | null} provenWinner
 */

/** @typedef {{startRedWinProbability: number, progress: number, moves: GradedMove[]}} Review */

/** @typedef {{search: {nodes: number, timeMs: number, waitedMs: number, stoppedBy: string | null}}} Searched */

/**
 * @typedef {object} Answers
 * @property {Situation} evaluate
 * @property {Situation & {move: string | null}} move
 * @property {Situation & Solution & Explanation & Searched} solve
 * @property {Situation & {difficulty: PuzzleDifficulty}} puzzle
 * @property {Situation & Analysis & Searched} analyze
 * @property {Situation & Review} review
 * @property {Situation & {text: string}} convert
 * @property {{games: ListedGame[]}} games
 * @property {Situation & {record: GameRecord, nodes: RecordNode[], node: number, text: string | null}} tree
 */

export {};
