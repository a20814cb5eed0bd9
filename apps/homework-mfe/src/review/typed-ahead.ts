import type { KeyboardEvent } from 'react';

/** What the teacher types between Save and Next and the arrival of the next form, which is meant for that one. */
export class TypedAhead {
  private text: string | undefined;

  start(): void {
    this.text ??= '';
  }

  hear(event: KeyboardEvent): void {
    const { key, ctrlKey, metaKey, altKey } = event;
    // Windows reports AltGr as Ctrl and Alt.
    if (this.text === undefined || metaKey || (ctrlKey && !altKey)) return;
    if (key === 'Backspace') this.text = this.text.slice(0, -1);
    else if (key.length === 1) this.text += key;
    else return;
    event.preventDefault();
  }

  end(): string {
    const { text = '' } = this;
    this.text = undefined;
    return text;
  }
}
