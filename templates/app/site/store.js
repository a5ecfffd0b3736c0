// The player's files, in the browser's database. Each save has a number, by which one tab learns
// that another has saved, and which keeps it from saving over what it has not seen.

const [FILES, NUMBERS, REVISION] = ["files", "numbers", "revision"];

/** Another tab saved first. */
export class Overtaken extends Error {}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** Two sites on one host each have their own. */
function open() {
  const request = indexedDB.open(`hullbox ${new URL(".", location.href).pathname}`, 1);
  request.onupgradeneeded = () => {
    for (const name of [FILES, NUMBERS]) request.result.createObjectStore(name);
  };
  return result(request);
}

/** @type {Promise<IDBDatabase> | undefined} */
let database;

/** @param {IDBTransactionMode} mode */
async function begin(mode) {
  database ??= open();
  try {
    const transaction = (await database).transaction([FILES, NUMBERS], mode);
    const [files, numbers] = [transaction.objectStore(FILES), transaction.objectStore(NUMBERS)];
    const revision = Number((await result(numbers.get(REVISION))) ?? 0);
    return { transaction, files, numbers, revision };
  } catch (error) {
    database = undefined; // the browser may have closed it, and may yet open it again
    throw error;
  }
}

/**
 * @param {number | undefined} seen the revision that the caller already has
 * @returns {Promise<{revision: number, files: Map<string, Uint8Array>} | undefined>}
 */
export async function loadIfNewer(seen) {
  const { files, revision } = await begin("readonly");
  if (revision === seen) return undefined;
  const [names, held] = await Promise.all([result(files.getAllKeys()), result(files.getAll())]);
  return { revision, files: new Map(names.map((name, index) => [String(name), held[index]])) };
}

/**
 * Stores all of these or none.
 * @param {Map<string, Uint8Array | undefined>} changes one with no bytes is deleted
 * @param {number | undefined} seen
 * @returns {Promise<number>} the new revision
 */
export async function save(changes, seen) {
  const { transaction, files, numbers, revision } = await begin("readwrite");
  if (revision !== seen) throw new Overtaken();
  for (const [name, data] of changes) {
    if (data) files.put(data, name);
    else files.delete(name);
  }
  numbers.put(revision + 1, REVISION);
  await new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  return revision + 1;
}
