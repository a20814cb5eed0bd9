import type { PagedQuery } from '@chalkpost/api-client';
import { useId, useState, type ReactNode } from 'react';
import { Muted, Strong } from '../display/text';
import { Paged } from '../states/loaded';
import { EmptyState } from '../states/placeholders';
import field from './field.module.css';
import styles from './picker.module.css';
import { SearchBox, useSettled } from './search-box';

interface PickerOption {
  title: string;
  detail: string;
}

interface PickerProps<Item> {
  label: string;
  /** What is listed, in the plural and in lower case. */
  noun: string;
  empty: string;
  failure?: string;
  useItems: (filter: { search?: string }) => PagedQuery<Item>;
  describe: (item: Item) => PickerOption;
  value: Item | undefined;
  onChange: (item: Item) => void;
}

/** Chooses one of any number of things: the server searches and pages, so only a few are ever here. */
export function Picker<Item extends { id: string }>(props: PickerProps<Item>): ReactNode {
  const { label, noun, empty, useItems, describe, value, onChange } = props;
  const id = useId();
  const [text, setText] = useState('');
  const search = useSettled(text);
  const query = useItems({ search });

  // What is chosen stays in sight, whatever the search, so that nothing is sent to someone unseen.
  const chosenElsewhere = value && !query.data?.items.some((item) => item.id === value.id);

  function option(item: Item) {
    const { title, detail } = describe(item);
    return (
      <label key={item.id} className={styles.option}>
        <input type="radio" name={id} checked={item.id === value?.id} onChange={() => onChange(item)} />
        <span className={styles.text}>
          <Strong>{title}</Strong>
          <Muted clamp>{detail}</Muted>
        </span>
      </label>
    );
  }

  return (
    <div role="group" aria-labelledby={id} className={field.field}>
      <span id={id} className={field.label}>
        {label}
      </span>
      <SearchBox label={`Search ${noun}`} value={text} onChange={setText} />
      <div className={styles.options}>
        {chosenElsewhere && option(value)}
        <Paged
          query={query}
          failure={props.failure ?? `Failed to fetch ${noun}`}
          empty={<EmptyState title={search ? `No ${noun} found` : empty} />}
        >
          {(items) => items.map(option)}
        </Paged>
      </div>
    </div>
  );
}
