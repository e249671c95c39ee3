const longestSide = 1600;
const mostBytesSent = 2 ** 20;
const mostMegabytes = 50;
const mostMegapixels = 110;

const notAPicture = "That file is not a picture that this browser can read, or is damaged. Choose a JPEG or a PNG.";

/** Browsers show half a JPEG without complaint. Its end is sought past the header, whose thumbnail has one too. */
function isCutOffJpeg(bytes: Uint8Array) {
  const [startOfImage, startOfScan, endOfImage] = [0xd8, 0xda, 0xd9];
  if (bytes[0] !== 0xff || bytes[1] !== startOfImage) return false;
  let at = 2;
  while (bytes[at] === 0xff && bytes[at + 1] !== startOfScan)
    at += 2 + (bytes[at + 2] ?? 0) * 256 + (bytes[at + 3] ?? 0);
  return !bytes.subarray(at).some((byte, index, rest) => byte === endOfImage && rest[index - 1] === 0xff);
}

/** An image element has turned the picture the right way up, and knows its size before it has decoded it. */
async function load(file: Blob) {
  const image = new Image();
  const address = URL.createObjectURL(file);
  await new Promise((resolve, reject) => {
    image.onload = resolve;
    image.onerror = () => reject(new Error(notAPicture));
    image.src = address;
  }).finally(() => URL.revokeObjectURL(address));
  return image;
}

function draw(image: HTMLImageElement) {
  const { naturalWidth: width, naturalHeight: height } = image;
  if (width * height > mostMegapixels * 1e6)
    throw new Error(`That picture has more than ${mostMegapixels} million pixels. Choose a smaller one.`);
  const scale = Math.min(1, longestSide / Math.max(width, height));
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.round(width * scale));
  canvas.height = Math.max(1, Math.round(height * scale));
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("This device is short of memory. Close some tabs, and try again.");
  // A JPEG would show what is transparent as black.
  pen.fillStyle = "white";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas;
}

/** Any picture as a small, upright JPEG, which has none of the file's metadata. */
export async function scaled(file: Blob): Promise<Blob> {
  if (file.size > mostMegabytes * 1e6)
    throw new Error(`That file is larger than ${mostMegabytes} MB. Choose a smaller one.`);
  if (isCutOffJpeg(new Uint8Array(await file.arrayBuffer())))
    throw new Error("That picture is cut off. Fetch it again, or choose another.");
  const canvas = draw(await load(file));
  for (const quality of [0.8, 0.6, 0.3]) {
    const jpeg = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, "image/jpeg", quality));
    if (jpeg && jpeg.size <= mostBytesSent) return jpeg;
  }
  throw new Error("That picture cannot be made small enough. Choose another.");
}
