import type { PageSize } from '@chalkpost/contract';

export type PageImage = HTMLImageElement | HTMLCanvasElement;

/** Its size is upright, as the file's own orientation says. */
export interface OpenedPage extends PageSize {
  render: (pixelWidth: number, signal: AbortSignal) => Promise<PageImage>;
}

export interface OpenedFile {
  pageCount: number;
  /** From 1. */
  page: (number: number) => Promise<OpenedPage>;
}

/** The file itself is at fault, so trying again would not help. The message is fit to show. */
export class Unreadable extends Error {}
