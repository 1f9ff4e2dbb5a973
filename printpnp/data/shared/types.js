// The JSON that printpnp/proofs/page_data.py makes. Lengths are millimetres.
// What repeats is stored once, in a table, and named by its index.

/** @typedef {[x: number, y: number, width: number, height: number]} Box */
/** @typedef {[x: number, y: number][][]} Polygons */
/** @typedef {"error" | "warning" | "note"} Severity */

/**
 * @typedef {object} Finding
 * @property {Severity} severity
 * @property {string} code
 * @property {string} message
 * @property {string | null} hint
 * @property {string} where
 */

/** @typedef {string | {items: Value[]} | {fields: Field[]}} Value */
/** @typedef {[name: string, value: Value]} Field */

/**
 * @typedef {object} Card
 * @property {string} key The same from one save to the next, unless the card is renamed.
 * @property {number} deck
 * @property {string} name
 * @property {number} count
 * @property {string} source
 * @property {Field[]} fields In every language.
 * @property {number} front
 * @property {number | null} back
 * @property {number[]} findings
 */

/** @typedef {{name: string, size: string, printing: string}} Deck */
/** @typedef {{id: string, extent: Box, trim: Polygons, bleed: Polygons, safe: Polygons}} Shape */
/** @typedef {{name: string, where: string, box: Box, turn: number}} Part */
/** @typedef {{severity: Severity, box: Box}} Fault */
/** @typedef {{picture: string, inks: string, shape: number, parts: number[], faults: Fault[]}} Face */
/** @typedef {{faces: Face[], shapes: Shape[], parts: Part[]}} FaceTables */

/**
 * @typedef {object} Sheet
 * @property {string} title
 * @property {number} number
 * @property {string} files
 * @property {string} decks
 * @property {number} layout
 * @property {string} front
 * @property {string | null} back
 */

/**
 * @typedef {object} SheetLayout
 * @property {[number, number]} size
 * @property {Box} front The part of the page that the table shows.
 * @property {Box} [kept] The part of the page of backs that is laid behind it.
 * @property {number[]} [matrix] How that part is moved.
 * @property {Polygons} fronts
 * @property {Polygons} backs
 * @property {string} story
 */

/** @typedef {{sheets: Sheet[], sheetCount: number, layouts: SheetLayout[]}} SheetTables */

/**
 * @typedef {object} GameDocument
 * @property {string} file
 * @property {string} source
 * @property {[number, number]} size
 * @property {boolean} isBooklet
 * @property {string[]} pages
 */

/** @typedef {{picture: string, size: [number, number], caption: string}} SourcePage */
/** @typedef {{name: string, pages: SourcePage[]}} Source */

/** @typedef {string[]} Marked A text in runs, of which the second, fourth and so on differ. */

/**
 * @typedef {object} Change
 * @property {"added" | "removed" | "changed"} kind
 * @property {string} deck
 * @property {string} name
 * @property {number} count
 * @property {string} source
 * @property {[name: string, before: string, after: string][]} fields
 * @property {[name: string, before: Marked, after: Marked][]} marked The same, word by word.
 * @property {string} summary
 * @property {[caption: string, face: number][]} faces
 * @property {string | null} card
 */

/**
 * @typedef {object} ProofParts
 * @property {string} title
 * @property {Card[]} cards
 * @property {Deck[]} decks
 * @property {(Finding & {cards: number[]})[]} findings
 * @property {GameDocument[]} documents
 * @property {Source[]} sources
 * @property {Change[]} [changes]
 * @property {string} [against]
 * @property {string} [tally]
 * @property {string[]} [caveats]
 */

/** @typedef {ProofParts & FaceTables & SheetTables} Proof */

export {};
