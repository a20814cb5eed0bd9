/** An rspack loader that makes one edit. */
export default function plant(source) {
  const [before, after] = this.getOptions().edit;
  if (source.split(before).length !== 2)
    throw new Error(`This must occur exactly once, to plant a bug: ${before}`);
  return source.replace(before, () => after);
}
