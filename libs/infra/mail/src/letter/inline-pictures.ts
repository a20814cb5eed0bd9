interface Picture {
  contentId?: string;
  mediaType: string;
  content: Buffer;
}

export function contentIdOf({ id }: { id: string }): string {
  return `${id}@chalkpost`;
}

export function showsPicture(html: string, contentId: string): boolean {
  return html.includes(`<img src="cid:${contentId}"`);
}

/** A browser knows no `cid:` addresses, so to show a message there its pictures are put into the markup. */
export function withPicturesInPlace(html: string, pictures: Picture[]): string {
  const placed = new Set<string>();
  return html.replace(/<img src="cid:([^"]*)"/g, (whole, id: string) => {
    const picture = pictures.find(({ contentId }) => contentId === id);
    // A text can show one photo a hundred times. After the first, its description stands for it.
    if (!picture || placed.has(id)) return whole;
    placed.add(id);
    return `<img src="data:${picture.mediaType};base64,${picture.content.toString('base64')}"`;
  });
}
