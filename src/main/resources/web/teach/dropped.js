// From what is dropped or chosen to the body of one request. The browser reads the files only as it sends them.

/** @typedef {{path: string, file: File | null}} Dropped A folder has no file. */

/** As the server has it. A drop of a whole disk must not be walked to its end. */
export const MAX_FILES = 20_000;

/** @param {Iterable<File>} files */
export const chosen = (files) => [...files].map((file) => ({ path: file.webkitRelativePath || file.name, file }));

/**
 * It must be called during the event, after which the browser empties the transfer. It stops one past the limit.
 * @param {DataTransfer} transfer
 * @returns {Promise<Dropped[]>}
 */
export async function dropped(transfer) {
  const waiting = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (waiting.length === 0) return chosen(transfer.files);
  /** @type {Dropped[]} */
  const all = [];
  for (const entry of waiting) {
    if (all.length > MAX_FILES) break;
    const path = entry.fullPath.slice(1);
    if (entry.isFile) {
      const file = /** @type {FileSystemFileEntry} */ (entry);
      all.push({ path, file: await new Promise((resolve, reject) => file.file(resolve, reject)) });
      continue;
    }
    all.push({ path: `${path}/`, file: null });
    const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
    // Each call gives only some of a folder's entries.
    for (let before = -1; before < waiting.length; ) {
      before = waiting.length;
      waiting.push(...(await new Promise((resolve, reject) => reader.readEntries(resolve, reject))));
    }
  }
  return all;
}

/**
 * A line that lists the files, and then their contents.
 * @param {Dropped[]} all
 */
export function bodyOf(all) {
  const list = all.map(({ path, file }) => ({ path, bytes: file?.size ?? -1, saved: file?.lastModified ?? 0 }));
  return new Blob([JSON.stringify(list), "\n", ...all.flatMap(({ file }) => file ?? [])]);
}
