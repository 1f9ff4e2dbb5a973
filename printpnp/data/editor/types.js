// What the server sends. printpnp/editor/page_json.py and session.py write these.

/**
 * @typedef {object} News
 * @property {string} version
 * @property {number} revision Counts the readings of the files.
 * @property {string} folder
 * @property {string | null} given The card list or the art that the command named.
 * @property {boolean} isStarted Whether the folder has a game file.
 * @property {Game | null} game The last one that could be read.
 * @property {Finding[]} refusal Why the files cannot be read now.
 * @property {boolean} isBrokenHere Whether an edit of the editor's led to that.
 * @property {Record<string, string>} files Each file's version, by its name.
 * @property {Finding[]} findings Of the last whole check.
 * @property {boolean} isChecked Whether that check was of this revision.
 * @property {string | null} undo
 * @property {string | null} redo
 */

/**
 * @typedef {object} Game
 * @property {string} name
 * @property {string} file
 * @property {string} language
 * @property {string[]} languages Its translations.
 * @property {Deck[]} decks
 */

/**
 * @typedef {object} Deck
 * @property {string} name
 * @property {string} title
 * @property {string} kind
 * @property {number[]} size In millimetres.
 * @property {{name: string, count: number, hasBack: boolean}[]} cards
 */

/**
 * @typedef {object} Finding
 * @property {"error" | "warning" | "note"} severity
 * @property {string} code
 * @property {string} message
 * @property {string} hint
 * @property {string} where The place in words.
 * @property {string} [setting] The Print view's setting that is its place.
 * @property {{label: string, route: string, asked: object | null} | null} [offer] What mends it:
 *   an edit, or with no `asked` a slow route that gives its `findings`.
 * @property {string | null} file Null outside the game's folder.
 * @property {number | null} line
 * @property {string | null} cell
 * @property {string | null} deck
 * @property {[string, number][]} cards Each one's deck and index.
 * @property {string | null} rule
 * @property {[string, string[]] | null} element Its template, and the names that lead to it.
 * @property {boolean} [isOnRow] Whether its place is in the first card's row.
 * @property {string | null} [field] The one field of that card that is written there.
 * @property {"front" | "back"} [side] The side of that card that has the element.
 */

/**
 * Lengths are millimetres from the top left corner of the cut.
 * @typedef {object} Face
 * @property {string} picture It covers `extent`.
 * @property {number[]} size
 * @property {number[]} extent Left, top, width and height, with the bleed.
 * @property {number[][][]} trim
 * @property {number[][][]} bleed
 * @property {number[][][]} safe
 * @property {{severity: string, message: string, hint: string, box: number[] | null}[]} faults
 */

/**
 * What a view's `mount` returns.
 * @typedef {object} View
 * @property {() => void} [update] Called while it is shown: at first, and when the news or the
 *   place changes.
 * @property {() => void} [hide] Called when another view takes its place.
 * @property {(finding: Finding) => void} [reveal] Point at what a finding is about.
 * @property {(files: File[]) => void} [drop] Take files that were dropped anywhere on it.
 */

export {};
