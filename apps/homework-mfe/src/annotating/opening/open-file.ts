import type { FileInfo } from '@chalkpost/api-client';
import { fileAddress } from '../../files/requests';
import { fetchBytes } from './fetch-bytes';
import { PDF } from './has-pages';
import { Unreadable, type OpenedFile, type PageImage } from './opened-file';

/** `signal` also closes the file once it is open. */
export async function openFile(
  { id, mediaType }: Pick<FileInfo, 'id' | 'mediaType'>,
  signal: AbortSignal,
): Promise<OpenedFile> {
  const address = fileAddress(id);
  if (mediaType === PDF) return (await import('./open-pdf')).openPdf(address, signal);

  // Safari shows HEIC by itself, and so the browser is always asked first.
  const image = await loadImage(address);
  if (image) return onePage(image, image.naturalWidth, image.naturalHeight);
  // An image does not say why it failed, and this tells a lost connection from a bad file.
  const bytes = await fetchBytes(address, signal);
  if (!/^image\/hei[cf]/.test(mediaType))
    throw new Unreadable(
      `This browser cannot show this ${mediaType.slice('image/'.length).toUpperCase()} picture.`,
    );
  const canvas = await (await import('./decode-heic')).decodeHeic(bytes, signal);
  return onePage(canvas, canvas.width, canvas.height);
}

function loadImage(src: string): Promise<HTMLImageElement | undefined> {
  return new Promise((resolve) => {
    const image = Object.assign(new Image(), { src, draggable: false });
    image.onload = () => resolve(image);
    image.onerror = () => resolve(undefined);
  });
}

function onePage(image: PageImage, width: number, height: number): OpenedFile {
  const page = { width, height, render: () => Promise.resolve(image) };
  return { pageCount: 1, page: () => Promise.resolve(page) };
}
