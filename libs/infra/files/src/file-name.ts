import { composed, limits } from '@chalkpost/contract';
import { storable } from '@chalkpost/rules';

/** With these, "photo‹U+202E›gpj.exe" would read as "photoexe.jpg". */
const REORDERING = /\p{Bidi_Control}/gu;
const BREAKING = /[\p{Cc}\p{Zl}\p{Zp}]+/gu;
const EXTENSION = /\.[\p{L}\p{N}]{1,16}$/u;

/** A name that is safe to show and to save under. A long one keeps its extension. */
export function tidyFileName(given: string): string {
  const last = given.slice(Math.max(given.lastIndexOf('/'), given.lastIndexOf('\\')) + 1);
  const name = composed(storable(last.replace(REORDERING, '').replace(BREAKING, ' '))).trim();
  if (/^\.*$/.test(name)) return 'file';

  const characters = [...name];
  if (characters.length <= limits.fileName) return name;
  const extension = EXTENSION.exec(name)?.[0] ?? '';
  return characters.slice(0, limits.fileName - [...extension].length).join('') + extension;
}
