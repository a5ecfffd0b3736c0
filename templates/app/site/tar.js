// Reads the tar that holds the engine. Python could, but would take a second longer.

const BLOCK = 512;

/**
 * @param {Uint8Array} tar in the ustar format, with only files in it
 * @returns {Generator<[string, Uint8Array]>} each file's path and bytes
 */
export function* filesOf(tar) {
  const decoder = new TextDecoder();
  for (let at = 0; tar[at]; ) {
    const field = (/** @type {number} */ start, /** @type {number} */ length) =>
      decoder.decode(tar.subarray(at + start, at + start + length)).replace(/\0.*/s, "");
    const size = Number.parseInt(field(124, 12), 8);
    const path = [field(345, 155), field(0, 100)].filter(Boolean).join("/");
    yield [path, tar.subarray(at + BLOCK, at + BLOCK + size)];
    at += BLOCK * (1 + Math.ceil(size / BLOCK));
  }
}
