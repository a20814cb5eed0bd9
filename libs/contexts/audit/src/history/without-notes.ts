/** A person's details hold the teacher's notes beside the name, in one ciphertext. So notes are taken out after decrypting. */
export function withoutNotes<Details>(details: Details): Details {
  if (!hasNotes(details)) return details;
  return Object.fromEntries(Object.entries(details).filter(([name]) => name !== 'notes')) as Details;
}

/** True for empty notes too, so that withholding does not tell who has any. */
export function hasNotes(details: unknown): details is object {
  return typeof details === 'object' && details !== null && 'notes' in details;
}
