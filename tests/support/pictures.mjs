// JPEG files made to order.
import { createHash } from "node:crypto";

const twoBytes = (number) => [number >> 8, number & 255];

export function segment(marker, contents) {
  const bytes = Buffer.from(contents);
  return Buffer.concat([Buffer.from([0xff, marker, ...twoBytes(bytes.length + 2)]), bytes]);
}

/** The file with those segments at its head, where a camera puts its own. */
export const withSegments = (jpeg, ...segments) => Buffer.concat([jpeg.subarray(0, 2), ...segments, jpeg.subarray(2)]);

/** An Exif segment with one tag, the orientation, and then some words. */
export const exif = (orientation, words = "") =>
  segment(0xe1, [
    ...Buffer.from("Exif\0\0MM\0*"),
    ...[0, 0, 0, 8, 0, 1, 0x01, 0x12, 0, 3, 0, 0, 0, 1, 0, orientation, 0, 0, 0, 0, 0, 0],
    ...Buffer.from(words),
  ]);

/** Seeded noise. Its Huffman tables make each coefficient one byte, so it has about a byte for each pixel and ink. */
export function noise(seed, { width = 16, height = 16, inks = 1 } = {}) {
  const blocks = Math.ceil(width / 8) * Math.ceil(height / 8);
  const data = createHash("shake128", { outputLength: blocks * inks * 64 })
    .update(`${seed}`)
    .digest()
    // Each block's first coefficient is a step from the last block's, so these go up and down by turns.
    .map((byte, at) => (at % 64 ? byte & 0x7f : 0x40 - (Math.floor(at / 64 / inks) % 2)));
  const eachInk = (...rest) => Array.from({ length: inks }, (_, ink) => [ink + 1, ...rest]).flat();
  return Buffer.concat([
    Buffer.from([0xff, 0xd8]),
    segment(0xdb, [0, ...Array(64).fill(1)]),
    segment(0xc0, [8, ...twoBytes(height), ...twoBytes(width), inks, ...eachInk(0x11, 0)]),
    ...[0x00, 0x10].map((table) => segment(0xc4, [table, 1, ...Array(15).fill(0), 7])),
    segment(0xda, [inks, ...eachInk(0), 0, 63, 0]),
    data,
    Buffer.from([0xff, 0xd9]),
  ]);
}

/** The body of a request that adds it to the first battle. */
export const upload = (jpeg, fields) => ({ battle: 1, jpeg: jpeg.toString("base64"), ...fields });
