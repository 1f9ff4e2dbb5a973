// Ranges of cells as the tab-separated text that spreadsheets copy and paste.

/** @param {string[][]} rows */
export function toTabbed(rows) {
  const cell = (/** @type {string} */ text) =>
    /[\t\n]|^"/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  return rows.map((row) => row.map(cell).join("\t")).join("\n");
}

/**
 * Spreadsheets quote only a cell with a line break, a tab or a quote. Other quotes are its words.
 * @param {string} text
 */
export function fromTabbed(text) {
  text = text.replace(/\r\n?/g, "\n").replace(/\n$/, "");
  const cell = /(?:"((?:[^"]|"")*)"(?=[\t\n]|$)|[^\t\n]*)/y;
  /** @type {string[][]} */
  const rows = [[]];
  for (;;) {
    const [whole, inside] = /** @type {RegExpExecArray} */ (cell.exec(text));
    const isQuoted = inside !== undefined && /[\t\n"]/.test(inside);
    rows[rows.length - 1].push(isQuoted ? inside.replaceAll('""', '"') : whole);
    if (cell.lastIndex >= text.length) return rows;
    if (text[cell.lastIndex++] === "\n") rows.push([]);
  }
}
