import { inkLimits, type PageSize } from '@chalkpost/contract';
import type { PageImage } from '../opening/opened-file';

/** A JPEG of the page. It is painted at once, so the file may be closed before the promise resolves. */
export async function pictureOf(image: PageImage, { width, height }: PageSize): Promise<Blob> {
  const scale = Math.min(1, ('naturalWidth' in image ? image.naturalWidth : image.width) / width);
  const canvas = document.createElement('canvas');
  Object.assign(canvas, { width: Math.ceil(width * scale), height: Math.ceil(height * scale) });
  const context = canvas.getContext('2d');
  if (context) {
    // A JPEG would show what is transparent as black.
    Object.assign(context, { fillStyle: '#fff', imageSmoothingQuality: 'high' });
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.drawImage(image, 0, 0, canvas.width, canvas.height);
  }
  for (const quality of [0.8, 0.4]) {
    const jpeg = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, 'image/jpeg', quality));
    if (context && jpeg && jpeg.size <= inkLimits.pictureBytes) return jpeg;
  }
  throw new Error('This browser could not make a picture of the page.');
}
