// A deck's table, as printpnp/editor/cards/table_json.py writes it.

/**
 * @typedef {object} Column
 * @property {string} name
 * @property {"text" | "list" | "lines" | "nested"} form
 * @property {boolean} isCount
 * @property {boolean} isName
 * @property {boolean} isWritten False for the count of a list that has none.
 * @property {boolean} isUsed Whether a template reads it.
 * @property {boolean} isPicture
 * @property {boolean} isPrinted Whether a text on the card has its words.
 * @property {string} folder What the layout puts before the names of its pictures, such as "art/".
 * @property {string | null} original The column that it translates.
 * @property {string | null} language
 */

/**
 * @typedef {object} Row
 * @property {string[]} cells
 * @property {number} part
 * @property {number | null} line
 * @property {number[]} cards The indexes of the deck's cards that are made of it.
 * @property {boolean} isKept Whether the deck's `where` keeps it.
 * @property {string[]} shared The columns whose values it takes from elsewhere.
 */

/**
 * One of the deck's lists.
 * @typedef {object} Part
 * @property {string | null} file
 * @property {number | null} line
 * @property {boolean} isOneCard
 * @property {{kind: string, message: string, hint: string, link: string | null} | null} lock
 * @property {string[]} open The columns that can be typed in despite the lock.
 * @property {Record<string, string>} defaults
 * @property {string | null} condition
 */

/**
 * @typedef {{row: number, column: string | null, severity: string, message: string, hint: string}} Mark
 * @typedef {{deck: string, decks: string[], columns: Column[], rows: Row[], parts: Part[],
 *   marks: Mark[], repeats: string[], icons: string[], unprinted?: string}} Table
 */

export {};
