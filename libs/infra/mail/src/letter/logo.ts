import type { StoredFile } from '@chalkpost/files';

/** Mail clients keep it when they quote a picture, even if they rename and redraw it. */
export const LOGO_LABEL = 'Logo of the sender';

export function logoFile({ id, mediaType, size }: Omit<StoredFile, 'name'>): StoredFile {
  return { id, mediaType, size, name: `logo.${mediaType.replace('image/', '')}` };
}

export function logoContentId({ id }: Omit<StoredFile, 'name'>): string {
  return `${id}@chalkpost`;
}

/** A browser knows no `cid:` addresses, so to show a message there its logo is put into the markup. */
export function withLogoInPlace(html: string, logo?: { mediaType: string; content: Buffer }): string {
  if (!logo) return html;
  const source = `data:${logo.mediaType};base64,${logo.content.toString('base64')}`;
  return html.replace(/<img src="cid:[^"]*"/, () => `<img src="${source}"`);
}
