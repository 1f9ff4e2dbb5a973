// The files of a drop, with those inside any dropped folder.

/** @type {WeakMap<File, string>} */
const folders = new WeakMap();

/**
 * Where a file lay in what was dropped, such as "backs". It is "" for most.
 * @param {File} file
 */
export const droppedFolder = (file) => folders.get(file) ?? "";

/**
 * Call it in the drop's own event, after which the browser forgets what was dropped.
 * @param {DataTransfer} transfer
 * @returns {Promise<File[]>}
 */
export async function droppedFiles(transfer) {
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some((entry) => entry.isDirectory)) return [...transfer.files];
  // One folder stands for its contents. Several, such as fronts and backs, keep their names.
  return filesIn(entries.length === 1 ? await entriesOf(entries[0]) : entries, []);
}

/**
 * @param {FileSystemEntry[]} entries
 * @param {string[]} path
 * @returns {Promise<File[]>}
 */
async function filesIn(entries, path) {
  const files = [];
  for (const entry of entries) {
    if (/^(\.|~\$|thumbs\.db$|desktop\.ini$)/i.test(entry.name)) continue;
    if (entry.isDirectory) {
      files.push(...(await filesIn(await entriesOf(entry), [...path, entry.name])));
    } else {
      /** @type {File} */
      const file = await new Promise((done, failed) => {
        /** @type {FileSystemFileEntry} */ (entry).file(done, failed);
      });
      folders.set(file, path.join("/"));
      files.push(file);
    }
  }
  return files;
}

/** @param {FileSystemEntry} folder */
async function entriesOf(folder) {
  const reader = /** @type {FileSystemDirectoryEntry} */ (folder).createReader();
  /** @type {FileSystemEntry[]} */
  const entries = [];
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const more = await new Promise((done, failed) => reader.readEntries(done, failed));
    if (!more.length) return entries;
    entries.push(...more);
  }
}
