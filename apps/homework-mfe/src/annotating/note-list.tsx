import type { Ink } from '@chalkpost/contract';
import { IconButton } from '@chalkpost/ui';
import { Pencil, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './annotating.module.css';

interface NoteListProps {
  notes: Ink[];
  label: string;
  /** Missing if the notes can only be read. */
  actions?: { edit: (note: Ink) => void; erase: (note: Ink) => void };
}

/** A page's notes as text, for a small screen, a keyboard or a screen reader. */
export function NoteList({ notes, label, actions }: NoteListProps): ReactNode {
  if (notes.length === 0) return null;
  return (
    <ul className={styles.notes} aria-label={`Notes on ${label}`}>
      {notes.map((note) => (
        <li key={note.id}>
          <span dir="auto">{note.text}</span>
          {actions && <IconButton icon={Pencil} label="Edit note" onClick={() => actions.edit(note)} />}
          {actions && <IconButton icon={Trash2} label="Erase note" onClick={() => actions.erase(note)} />}
        </li>
      ))}
    </ul>
  );
}
