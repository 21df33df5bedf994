// The messages of tournament_service.proto, as JSON, and the followed tournament that holds them.

/** @import { Basis } from "../core/basis.js" */

/** @typedef {{ scores: Record<string, string>, winner?: string, forfeited?: string[] }} Outcome */
/** @typedef {{ player: string, name: string, list?: number, mayChooseList?: boolean }} Side */
/** @typedef {{ margin?: number, points: number[] }} Grade */
/** @typedef {{ round: number, name?: string, template?: string }} Scenario */
/** @typedef {{ id: string, text: string, players?: string[] }} Obstacle */

/**
 * @typedef {object} Table
 * @property {number} round
 * @property {number} number
 * @property {Side[]} sides
 * @property {{ id: string, finished?: boolean, openDisputes?: number }} [game]
 * @property {Outcome} [result]
 * @property {{ player: string, outcome: Outcome }} [claim]
 * @property {string} [source]
 * @property {boolean} [flagged]
 * @property {{ before: Outcome, reason?: string }} [appeal]
 * @property {string} [setAside]
 */

/**
 * @typedef {object} Player
 * @property {string} id
 * @property {string} name
 * @property {string} [club]
 * @property {string} [clubId]
 * @property {string} [faction]
 * @property {boolean} [dropped]
 * @property {boolean} [waiting]
 * @property {number} [missed]
 * @property {number[]} [lists]
 * @property {number[]} [openLists]
 * @property {number} [nextList]
 */

/**
 * @typedef {object} ForceTerms
 * @property {boolean} [taken]
 * @property {number} [lists]
 * @property {number} [pointsLimit]
 * @property {boolean} [sealed]
 * @property {boolean} [sealedNow]
 */

/**
 * @typedef {object} Scoring
 * @property {Record<string, number>} [points]
 * @property {Grade[]} [scale]
 * @property {(string | number)[]} [unplayedScores]
 * @property {string[]} [tieBreaks]
 */

/** @typedef {Scoring & { system: string, plannedRounds: number, ruleset?: string, scenario?: string, ended?: boolean }} Info */

/** @typedef {(method: string, request: object) => Promise<any>} Ask */
/** @typedef {{ round?: number, check: (whole: any, ask: Ask) => Promise<void> }} Guard */

/**
 * A `FollowedEvent`.
 * @typedef {object} Tournament
 * @property {string} id
 * @property {{ signal: AbortSignal }} page
 * @property {Info} info
 * @property {number} round
 * @property {?string} me
 * @property {boolean} manages
 * @property {boolean} isStaff
 * @property {string} [template]
 * @property {ForceTerms} forces
 * @property {Scenario[]} scenarios
 * @property {Obstacle[]} obstacles
 * @property {Player[]} players
 * @property {Player[]} active
 * @property {Table[]} tables
 * @property {Side[]} byes
 * @property {Table[]} setAside
 * @property {Table[]} appealed
 * @property {(id: ?string) => Player} player
 * @property {(id: string) => string} nameOf
 * @property {(id: ?string) => Table | undefined} seatOf
 * @property {(game: string) => Table | undefined} tableOf
 * @property {(...tab: (string | number)[]) => string} href
 * @property {Ask} ask
 * @property {(command: object, basis?: Guard) => Promise<any>} send
 * @property {(shown: any, read: (whole: any) => any, how?: { round?: number }) => Basis<any, any>} basis
 * @property {(pick: (info: any) => any) => Basis<any, any>} basisIn
 * @property {<T>(element: HTMLElement, pick: () => T, draw: (picked: T) => any) => HTMLElement} view
 */

export {};
