import type { StoredFile } from '@chalkpost/files';
import { contentIdOf } from './inline-pictures';

/** Mail clients keep it when they quote a picture, even if they rename and redraw it. */
export const LOGO_LABEL = 'Logo of the sender';

export function logoFile({ id, mediaType, size }: Omit<StoredFile, 'name'>): StoredFile {
  return { id, mediaType, size, name: `logo.${mediaType.replace('image/', '')}` };
}

export const logoContentId: (logo: Omit<StoredFile, 'name'>) => string = contentIdOf;
