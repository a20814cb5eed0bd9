export interface StoredFile {
  id: string;
  name: string;
  /** Found from the content. What the sender claims is not believed. */
  mediaType: string;
  size: number;
  /** The SHA-256 of its bytes, in hex. Files from before digests were kept have none. */
  digest?: string;
  /** Whose folder holds it, if it came from a person who has since been merged into another. */
  personId?: string | null;
}

/** A digest is for checking the store, and stays in the event that brought the file. */
export function withoutDigest({ id, name, mediaType, size }: StoredFile): StoredFile {
  return { id, name, mediaType, size };
}
