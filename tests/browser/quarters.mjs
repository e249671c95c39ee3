// A picture that shows how it has been turned. Both functions run in the page.

/** Red, green, blue and black quarters, in reading order and in base64. With `clear`, the last is transparent. */
export function drawQuarters({ width, height, type = "image/jpeg", clear = false }) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d");
  for (const [index, colour] of ["#f00", "#0f0", "#00f", clear ? "#0000" : "#000"].entries()) {
    pen.fillStyle = colour;
    pen.fillRect((index % 2) * (width / 2), (index >> 1) * (height / 2), width / 2, height / 2);
  }
  return canvas.toDataURL(type).split(",")[1];
}

/** Its size, and a letter for the colour of each quarter. */
export async function readQuarters(image) {
  await image.decode();
  const pen = document.createElement("canvas").getContext("2d");
  pen.drawImage(image, 0, 0, 4, 4);
  const letterAt = (x, y) => {
    const [red, green, blue] = pen.getImageData(x, y, 1, 1).data.map((level) => level > 128);
    return "KBGCRMYW"[red * 4 + green * 2 + blue];
  };
  return `${image.naturalWidth}x${image.naturalHeight} ${letterAt(0, 0)}${letterAt(3, 0)}${letterAt(0, 3)}${letterAt(3, 3)}`;
}
