import type { FileInfo } from '@chalkpost/api-client';

export const PDF = 'application/pdf';

export function hasPages({ mediaType, removed }: FileInfo): boolean {
  return !removed && (mediaType === PDF || mediaType.startsWith('image/'));
}
