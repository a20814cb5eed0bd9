import { readStored, removeStored, store, storedNames, tabId } from '@chalkpost/api-client';
import { isEqual } from '../editing/edit';

/** Written just before a form removes a draft, so that other tabs can tell this from an erasure or a sign-out. */
const TAKEN = { taken: true };

/**
 * A form's draft in the browser's storage. Each tab writes its own, so that neither typing nor saving in one
 * replaces the draft of another. A tab that has none takes over another's, since that tab may have been closed.
 */
export class KeptDraft {
  readonly found: object | undefined;
  private readonly own: string;
  private foundUnder: string;
  private latest: object | undefined;

  constructor(storageName: string) {
    this.own = `${storageName}#${tabId()}`;
    const names = storedNames().filter((name) => name.split('#')[0] === storageName);
    this.foundUnder = names.includes(this.own) ? this.own : (names[0] ?? this.own);
    this.found = readStored(this.foundUnder) ?? undefined;
    if (this.foundUnder === this.own) this.latest = this.found;
  }

  /** Without an argument, removes the draft. */
  keep(draft?: object): void {
    // If the adopted draft has changed since, its tab is still open and has text that this one never showed.
    if (this.foundUnder !== this.own && isEqual(readStored(this.foundUnder), this.found))
      take(this.foundUnder);
    this.foundUnder = this.own;
    this.latest = draft;
    if (draft) store(this.own, draft);
    else removeStored(this.own);
  }

  /** Puts the draft back if another tab takes it while this form is open, until the returned function is called. */
  guard(): () => void {
    const putBack = ({ key, oldValue }: StorageEvent): void => {
      if (key === this.own && oldValue === JSON.stringify(TAKEN) && this.latest) store(key, this.latest);
    };
    addEventListener('storage', putBack);
    return () => removeEventListener('storage', putBack);
  }
}

function take(name: string): void {
  store(name, TAKEN);
  removeStored(name);
}
