/** What these keys would have done in the palette's field, up to the first Enter. */
export function typedAhead(keys: KeyboardEvent[]): { text: string; entered: boolean } {
  const typed: string[] = [];
  for (const { key, ctrlKey, metaKey, altKey } of keys) {
    if (key === 'Enter') return { text: typed.join(''), entered: true };
    // Windows reports AltGr as Ctrl and Alt.
    const isShortcut = metaKey || (ctrlKey && !altKey);
    if (key === 'Backspace') typed.pop();
    else if (key.length === 1 && !isShortcut) typed.push(key);
  }
  return { text: typed.join(''), entered: false };
}
