import type { PagedQuery } from '@chalkpost/api-client';
import { useId, useState, type ReactNode } from 'react';
import { Muted, Strong } from '../display/text';
import { Paged } from '../states/loaded';
import { EmptyState } from '../states/placeholders';
import field from './field.module.css';
import styles from './picker.module.css';
import { SearchBox } from './search-box';
import { useSettled } from './use-settled';

interface PickerOption {
  title: string;
  detail: string;
}

interface Listing<Item> {
  label: string;
  /** What is listed, in the plural and in lower case. */
  noun: string;
  empty: string;
  failure?: string;
  useItems: (filter: { search?: string }) => PagedQuery<Item>;
  describe: (item: Item) => PickerOption;
}

interface PickerProps<Item> extends Listing<Item> {
  value: Item | undefined;
  onChange: (item: Item) => void;
}

interface MultiPickerProps<Item> extends Listing<Item> {
  /** In the order in which they were chosen. */
  value: Item[];
  onChange: (items: Item[]) => void;
}

interface OptionsProps<Item> extends Listing<Item> {
  type: 'radio' | 'checkbox';
  chosen: Item[];
  onPick: (item: Item) => void;
}

/** Chooses one of any number of things: the server searches and pages, so only a few are ever here. */
export function Picker<Item extends { id: string }>(props: PickerProps<Item>): ReactNode {
  const { value, onChange, ...listing } = props;
  return <Options {...listing} type="radio" chosen={value ? [value] : []} onPick={onChange} />;
}

export function MultiPicker<Item extends { id: string }>(props: MultiPickerProps<Item>): ReactNode {
  const { value, onChange, ...listing } = props;

  function toggle(item: Item) {
    const others = value.filter(({ id }) => id !== item.id);
    onChange(others.length < value.length ? others : [...value, item]);
  }

  return <Options {...listing} type="checkbox" chosen={value} onPick={toggle} />;
}

function Options<Item extends { id: string }>(props: OptionsProps<Item>) {
  const { label, noun, empty, useItems, describe, type, chosen, onPick } = props;
  const id = useId();
  const [text, setText] = useState('');
  const search = useSettled(text);
  const query = useItems({ search });

  // What is chosen stays in sight, whatever the search, so that nothing is sent to someone unseen.
  const chosenElsewhere = chosen.filter((one) => !query.data?.items.some((item) => item.id === one.id));

  function option(item: Item) {
    const { title, detail } = describe(item);
    return (
      <label key={item.id} className={styles.option}>
        <input
          type={type}
          name={id}
          checked={chosen.some((one) => one.id === item.id)}
          onChange={() => onPick(item)}
        />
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
        {chosenElsewhere.map(option)}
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
