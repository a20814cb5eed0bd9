import type { PagedQuery } from '@chalkpost/api-client';
import { FieldGroup, Muted, Paged, Row, SearchBox, useSettled } from '@chalkpost/ui';
import { Plus, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useController } from 'react-hook-form';
import styles from './chip-picker.module.css';

export interface Chip {
  id: string;
  name: string;
}

interface ChipPickerProps<Item> {
  /** The form's field, which holds the chosen chips. */
  name: string;
  label: string;
  /** What is listed, in the plural and in lower case. */
  noun: string;
  failure: string;
  useItems: (filter: { search?: string; limit: number }) => PagedQuery<Item>;
  describe: (item: Item) => { name: string; detail?: string };
}

const limit = 8;

/** Chooses any number of things. The server searches and pages, and what is chosen stays in sight. */
export function ChipPicker<Item extends { id: string }>(props: ChipPickerProps<Item>): ReactNode {
  const { name, label, noun, failure, useItems, describe } = props;
  const { value: chosen, onChange } = useController<Record<string, Chip[]>>({ name }).field;
  const [text, setText] = useState('');
  const query = useItems({ search: useSettled(text), limit });
  const total = useItems({ limit }).data?.total;
  if (total === 0 && chosen.length === 0) return null;

  function chip({ id, name, detail }: Chip & { detail?: string }) {
    const pressed = chosen.some((other) => other.id === id);
    return (
      <button
        key={id}
        type="button"
        className={styles.chip}
        title={detail}
        aria-pressed={pressed}
        onClick={() =>
          onChange(pressed ? chosen.filter((other) => other.id !== id) : [...chosen, { id, name }])
        }
      >
        {name}
        {pressed ? <X size={14} /> : <Plus size={14} />}
      </button>
    );
  }

  const unlisted = chosen.filter(({ id }) => !query.data?.items.some((item) => item.id === id));
  return (
    <FieldGroup label={label} optional>
      {(total ?? 0) > limit && <SearchBox label={`Search ${noun}`} value={text} onChange={setText} />}
      {unlisted.length > 0 && <Row>{unlisted.map(chip)}</Row>}
      <Paged query={query} failure={failure} empty={<Muted>{`No ${noun} found`}</Muted>}>
        {(items) => <Row>{items.map((item) => chip({ id: item.id, ...describe(item) }))}</Row>}
      </Paged>
    </FieldGroup>
  );
}
