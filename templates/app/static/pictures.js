// Decodes pictures for a static site's engine, which has no means to. As an image, an SVG runs no
// script and fetches nothing.

const LONGEST_SIDE = 900;

/**
 * @param {Blob} blob
 * @returns {Promise<string>}
 */
export function dataUrl(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

/**
 * @param {Uint8Array<ArrayBuffer>} data a PNG, a JPEG or an SVG
 * @returns {Promise<ImageData | null>} its pixels, upright; or null if it cannot be shown
 */
export async function pixelsOf(data) {
  const isDrawing = data[0] === "<".charCodeAt(0);
  const image = new Image();
  try {
    // The page's policy allows no image from a blob: address.
    image.src = await dataUrl(new Blob([data], { type: isDrawing ? "image/svg+xml" : "" }));
    await image.decode();
    const [across, down] = [image.naturalWidth || 1, image.naturalHeight || 1];
    const scale = Math.min(LONGEST_SIDE / Math.max(across, down), isDrawing ? Infinity : 1);
    const [width, height] = [Math.ceil(across * scale), Math.ceil(down * scale)];
    const pen = new OffscreenCanvas(width, height).getContext("2d");
    if (!pen) return null;
    pen.imageSmoothingQuality = "high";
    pen.drawImage(image, 0, 0, width, height);
    return pen.getImageData(0, 0, width, height);
  } catch {
    return null;
  }
}
