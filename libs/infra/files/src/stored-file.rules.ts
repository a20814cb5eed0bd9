export interface StoredFile {
  id: string;
  name: string;
  /** Detected from the content. The type that the sender claims is ignored. */
  mediaType: string;
  size: number;
  /** The SHA-256 of its bytes, in hex. Files from before digests were kept have none. */
  digest?: string;
  /** The person whose folder holds the file, if they have since been merged into another. */
  personId?: string | null;
}

/** A digest serves only to check the store, so only the event that added the file holds it. */
export function withoutDigest({ id, name, mediaType, size }: StoredFile): StoredFile {
  return { id, name, mediaType, size };
}
