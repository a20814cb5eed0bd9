import { inkLimits } from '@chalkpost/contract';
import type * as Pdfjs from 'pdfjs-dist';
import { fetchBytes } from './fetch-bytes';
import { Unreadable, type OpenedFile, type OpenedPage } from './opened-file';
import { startWorker } from './start-worker';

// The legacy build is the one for the browsers that Chalkpost supports.
const library = new URL('pdfjs-dist/legacy/build/pdf.min.mjs', import.meta.url);
const workerModule = new URL('pdfjs-dist/legacy/build/pdf.worker.min.mjs', import.meta.url);

/** The decoders that scans need, and the two standard fonts for which a system has no substitute. */
const parts = new Map([
  ['jbig2.wasm', new URL('pdfjs-dist/wasm/jbig2.wasm', import.meta.url)],
  ['openjpeg.wasm', new URL('pdfjs-dist/wasm/openjpeg.wasm', import.meta.url)],
  ['FoxitSymbol.pfb', new URL('pdfjs-dist/standard_fonts/FoxitSymbol.pfb', import.meta.url)],
  ['FoxitDingbats.pfb', new URL('pdfjs-dist/standard_fonts/FoxitDingbats.pfb', import.meta.url)],
]);

class BinaryDataFactory {
  fetch({ filename }: { filename: string }): Promise<Uint8Array> {
    const address = parts.get(filename);
    return address ? fetchBytes(address) : Promise.reject(new Error(`${filename} is not included`));
  }
}

const CANVAS_PIXELS = 16_000_000;

/** Pages are only painted. Nothing here runs a PDF's scripts, fills its forms or follows its links. */
const options = {
  BinaryDataFactory,
  useWorkerFetch: false,
  enableXfa: false,
  disableWorkerRendering: true,
  verbosity: 0,
};

/** How long a worker gets to close its file. One that a bad file keeps busy never would. */
const CLOSING_TIME = 1_000;

export async function openPdf(address: string, signal: AbortSignal): Promise<OpenedFile> {
  signal.throwIfAborted();
  const ending = new AbortController();
  signal.addEventListener('abort', () => setTimeout(() => ending.abort(), CLOSING_TIME));
  const [{ getDocument, PDFWorker }, port, data] = await Promise.all([
    import(/* webpackIgnore: true */ library.href) as Promise<typeof Pdfjs>,
    startWorker(workerModule, ending.signal),
    fetchBytes(address, signal),
  ]);
  const task = getDocument({ ...options, data, worker: PDFWorker.create({ port, verbosity: 0 }) });
  signal.addEventListener('abort', () => void task.destroy().catch(() => undefined));
  const pdf = await task.promise.catch(({ name }: Error) => {
    throw new Unreadable(
      `This PDF is ${name === 'PasswordException' ? 'protected by a password' : 'damaged'}.`,
    );
  });
  if (pdf.numPages === 0) throw new Unreadable('This PDF has no pages.');
  return {
    pageCount: Math.min(pdf.numPages, inkLimits.pageNumber),
    page: async (number) => openedPage(await pdf.getPage(number)),
  };
}

function openedPage(page: Pdfjs.PDFPageProxy): OpenedPage {
  const { width, height } = page.getViewport({ scale: 1 });
  async function render(pixelWidth: number, signal: AbortSignal): Promise<HTMLCanvasElement> {
    const scale = Math.min(pixelWidth / width, Math.sqrt(CANVAS_PIXELS / (width * height)));
    const viewport = page.getViewport({ scale });
    const canvas = document.createElement('canvas');
    Object.assign(canvas, { width: Math.ceil(viewport.width), height: Math.ceil(viewport.height) });
    const task = page.render({ canvas, viewport });
    signal.addEventListener('abort', () => task.cancel());
    await task.promise;
    // A scan's decoded picture is far larger than the canvas.
    page.cleanup();
    return canvas;
  }
  return { width, height, render };
}
