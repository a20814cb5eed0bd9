import { fetchBytes } from './fetch-bytes';
import { Unreadable } from './opened-file';
import { startWorker } from './start-worker';

const worker = new URL('./heic-worker.js', import.meta.url);
const script = new URL('libheif-js/libheif-wasm/libheif.js', import.meta.url);
const wasm = new URL('libheif-js/libheif-wasm/libheif.wasm', import.meta.url);

/** What Safari on a phone allows one canvas. */
const CANVAS_PIXELS = 16_000_000;

export async function decodeHeic(
  bytes: Uint8Array<ArrayBuffer>,
  signal: AbortSignal,
): Promise<HTMLCanvasElement> {
  const [decoder, wasmBinary] = await Promise.all([startWorker(worker, signal), fetchBytes(wasm, signal)]);
  const pixels = await new Promise<ImageData | string>((resolve) => {
    decoder.onmessage = ({ data }: MessageEvent<ImageData | string>) => resolve(data);
    decoder.onerror = () => resolve('damaged');
    decoder.postMessage({ script: script.href, wasmBinary, bytes }, [bytes.buffer]);
  });
  decoder.terminate();
  if (typeof pixels === 'string')
    throw new Unreadable(
      `This HEIC picture is ${pixels === 'too-large' ? 'too large to show here' : 'damaged'}.`,
    );

  const scale = Math.min(1, Math.sqrt(CANVAS_PIXELS / (pixels.width * pixels.height)));
  const [width, height] = [Math.ceil(pixels.width * scale), Math.ceil(pixels.height * scale)];
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const bitmap = await createImageBitmap(pixels);
  canvas.getContext('2d')?.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return canvas;
}
