import { Gunzip, Unzlib } from 'fflate';
import { Decompress } from 'fzstd';
import { InputError } from '../engine/index.ts';
import type { RawLayer } from './schema.ts';

const DECOMPRESSORS = { gzip: Gunzip, zlib: Unzlib, zstd: Decompress };
/** Fed in slices this small, data that swells is caught before it has filled much memory. */
const SLICE_BYTES = 256;

/** The gids of a layer or chunk that has `count` cells. */
export function decodeGids(
  layer: RawLayer,
  data: string | readonly unknown[],
  count: number,
  place: string,
): Uint32Array {
  const fail = (cause: string) => new InputError(`${place}: ${cause}.`);
  if (typeof data === 'string' && layer.encoding === 'base64') {
    const bytes = unpack(data, layer.compression, count * 4, fail);
    const words = new DataView(bytes.buffer);
    return Uint32Array.from({ length: count }, (_, cell) => words.getUint32(cell * 4, true));
  }
  const values = typeof data === 'string' ? (data.match(/[^\s,]+/g) ?? []).map(Number) : data;
  if (values.length !== count)
    throw fail(`its data has ${values.length} cells, but its size is ${count}`);
  return Uint32Array.from(values, (value, cell) => {
    if (typeof value === 'number' && value >>> 0 === value) return value;
    throw fail(`cell ${cell + 1} of its data is not a tile id`);
  });
}

function unpack(
  text: string,
  compression: RawLayer['compression'],
  size: number,
  fail: (cause: string) => InputError,
): Uint8Array {
  const bytes = new Uint8Array(size);
  let filled = 0;
  const take = (chunk: Uint8Array) => {
    if (filled + chunk.length > size)
      throw fail(`its data has more than the ${size / 4} cells of its size`);
    bytes.set(chunk, filled);
    filled += chunk.length;
  };
  try {
    const packed = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
    if (compression === '') take(packed);
    else {
      const stream = new DECOMPRESSORS[compression](take);
      for (let start = 0; start < packed.length; start += SLICE_BYTES) {
        stream.push(
          packed.subarray(start, start + SLICE_BYTES),
          start + SLICE_BYTES >= packed.length,
        );
      }
    }
  } catch (error) {
    throw error instanceof InputError
      ? error
      : fail(`its data is not valid base64${compression && ` of ${compression}`}`);
  }
  if (filled < size)
    throw fail(`its data has ${Math.floor(filled / 4)} cells, but its size is ${size / 4}`);
  return bytes;
}
