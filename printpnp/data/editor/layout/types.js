// What printpnp/editor/layout_view/scene.py sends. Lengths are millimetres.

/** @typedef {number[]} Box Left, top, width and height. */
/** @typedef {number[]} Matrix Six numbers, in SVG's order. */
/** @typedef {number[]} Point */

/**
 * @typedef {object} Scene
 * @property {string} side
 * @property {string[]} sides
 * @property {"finished" | "side"} [lack] Why it has nothing more: it is finished art, or not there.
 * @property {import("../types.js").Face} face
 * @property {number} safe
 * @property {Layer[]} layers From the lowest.
 * @property {Value & {image?: string}} background
 * @property {{title: string, file: string | null, line: number | null, others: string[]}} template
 * @property {Column[]} columns
 * @property {Record<string, string>} palette
 * @property {Record<string, string>} lookColors Those that the template works out for each card.
 * @property {(Value & {name: string, isIdle: boolean})[]} defaults Idle if this card has its own.
 * @property {string[]} icons
 */

/**
 * @typedef {object} Layer
 * @property {string} id
 * @property {string} name
 * @property {string} kind
 * @property {[string, string[]]} element As a finding names it.
 * @property {string} holder The same for those that can change places.
 * @property {string | null} from The template that it is inherited from.
 * @property {boolean} isHidden
 * @property {string | null} flow That places it.
 * @property {string | null} whyFixed
 * @property {Frame[]} frames One for each repeat on this card.
 * @property {Record<string, Value | undefined>} values
 * @property {Layer[]} children
 * @property {{severity: string, message: string, hint: string}[]} faults On this card.
 */

/**
 * @typedef {object} Frame
 * @property {Box} box In its parent's coordinates.
 * @property {Box} room Its parent's.
 * @property {Matrix} matrix From those coordinates to the face.
 * @property {Matrix} turned Its own turn and flip.
 * @property {number} rotate
 * @property {boolean} isSolid Whether a click inside it is on it.
 * @property {boolean} isBlank
 */

/**
 * @typedef {object} Value
 * @property {string} text As typed.
 * @property {string} [result] What it comes to on this card.
 * @property {string} [from] Where it is written, if not on the element itself.
 * @property {string | null} [style]
 * @property {string} [language] If it is for one language only.
 * @property {string | null} [css]
 * @property {Record<string, Value | undefined>} [parts]
 * @property {Record<string, any>} [gradient]
 */

/**
 * @typedef {object} Column
 * @property {string} name
 * @property {string} spelling In a formula.
 * @property {string} sample Its value on this card.
 * @property {string} example The same, or if that is blank, another card's.
 * @property {boolean} isCell Whether that is plain text in the card's row.
 */

/** @typedef {{id: string, shifts: number[], repeat: number}} Move Of left, top, right and bottom. */
/** @typedef {{nodes: any, show: () => void, showPlace?: () => void}} Form What the panel shows. */

export {};
