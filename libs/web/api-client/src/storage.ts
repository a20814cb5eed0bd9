/** The browser's storage can be full, switched off or hold anything. None of that may stop a form. */
function attempt<Result>(access: () => Result): Result | undefined {
  try {
    return access();
  } catch {
    return undefined;
  }
}

export function readStored(name: string): Record<string, unknown> | undefined {
  return attempt(() => JSON.parse(localStorage.getItem(name) ?? '') as Record<string, unknown>);
}

export function store(name: string, value: object): void {
  attempt(() => localStorage.setItem(name, JSON.stringify(value)));
}

export function removeStored(name: string): void {
  attempt(() => localStorage.removeItem(name));
}

/** The drafts about a person or of a teacher, whose names hold that id. */
export function removeStoredAbout(id: string): void {
  for (const name of storedNames()) if (name.includes(id)) removeStored(name);
}

export function storedNames(): string[] {
  return attempt(() => Object.keys(localStorage)) ?? [];
}

/** Differs from tab to tab, and outlives a reload. */
export function tabId(): string {
  const name = 'chalkpost:tab';
  const id = attempt(() => sessionStorage.getItem(name)) ?? Math.random().toString(36).slice(2);
  attempt(() => sessionStorage.setItem(name, id));
  return id;
}
