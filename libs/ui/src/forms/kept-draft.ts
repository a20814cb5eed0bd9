import { readStored, removeStored, store, storedNames, tabId } from '@chalkpost/api-client';
import { isEqual } from '../editing/edit';

/**
 * A form's draft in the browser's storage. Each tab writes its own, so that neither typing nor saving in one
 * replaces the draft of another. A tab that has none takes over another's, since that tab may have been closed.
 */
export class KeptDraft {
  readonly found: object | undefined;
  private readonly own: string;
  private readonly foundUnder: string;

  constructor(storageName: string) {
    this.own = `${storageName}#${tabId()}`;
    const names = storedNames().filter((name) => name.split('#')[0] === storageName);
    this.foundUnder = names.includes(this.own) ? this.own : (names[0] ?? this.own);
    this.found = readStored(this.foundUnder) ?? undefined;
  }

  /** With nothing, removes it. */
  keep(draft?: object): void {
    // If it has changed since, its tab is still open and has text that this one never showed.
    if (isEqual(readStored(this.foundUnder), this.found)) removeStored(this.foundUnder);
    if (draft) store(this.own, draft);
    else removeStored(this.own);
  }
}
