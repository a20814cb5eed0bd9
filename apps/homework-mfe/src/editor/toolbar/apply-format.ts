import type { Format } from './text-edits';

/** Edits the field as typing would, so that its form hears of the change. */
export function applyFormat(area: HTMLTextAreaElement, format: Format): void {
  const { start, end, parts } = format({
    text: area.value,
    start: area.selectionStart,
    end: area.selectionEnd,
  });
  area.focus();
  area.setSelectionRange(start, end);
  if (!insertUndoably(parts.join(''))) {
    area.setRangeText(parts.join(''));
    area.dispatchEvent(new Event('input', { bubbles: true }));
  }
  const from = start + parts[0].length;
  area.setSelectionRange(from, from + parts[1].length);
}

/** `execCommand` is deprecated, but nothing else lets Ctrl+Z take the edit back. */
function insertUndoably(text: string) {
  const editing: { execCommand?: (name: string, showUi: boolean, text: string) => boolean } = document;
  return editing.execCommand?.('insertText', false, text);
}
