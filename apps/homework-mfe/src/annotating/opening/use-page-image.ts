import { inkSizeOf, type PageSize } from '@chalkpost/contract';
import { useEffect, useState } from 'react';
import type { OpenedFile, PageImage } from './opened-file';

interface Rendered {
  /** In the units of its ink. It stays known when the image is let go. */
  size?: PageSize;
  image?: PageImage;
  failed?: boolean;
}

/** Renders a page while it is near the screen, and never coarser than the picture that the student is to get. */
export function usePageImage(file: OpenedFile, number: number, isNear: boolean, zoom: number): Rendered {
  const [rendered, setRendered] = useState<Rendered>({});
  if (!isNear && rendered.image) setRendered({ size: rendered.size });
  const detail = zoom > 1 ? 2 : 1;

  useEffect(() => {
    if (!isNear) return;
    const stop = new AbortController();
    async function render(): Promise<Rendered> {
      const page = await file.page(number);
      stop.signal.throwIfAborted();
      const size = inkSizeOf(page);
      return { size, image: await page.render(size.width * detail, stop.signal) };
    }
    render().then(
      (done) => stop.signal.aborted || setRendered(done),
      () => stop.signal.aborted || setRendered({ failed: true }),
    );
    return () => stop.abort();
  }, [file, number, isNear, detail]);

  return rendered;
}
