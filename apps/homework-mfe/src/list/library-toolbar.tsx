import { tagKey } from '@chalkpost/contract';
import { SearchBox, SelectField, ViewSwitch } from '@chalkpost/ui';
import { LayoutGrid, Rows3 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTags } from '../tags/use-tags';
import styles from './library.module.css';
import type { LibraryFilter } from './use-library-filter';

const views = { cards: { label: 'Cards', icon: LayoutGrid }, table: { label: 'Table', icon: Rows3 } };

export function LibraryToolbar({ filter }: { filter: LibraryFilter }): ReactNode {
  const { query, search, sort, change } = filter;
  const tags = useTags().map(({ tag }) => tag);
  const chosen = tags.find((tag) => tagKey(tag) === tagKey(query.tag ?? '')) ?? query.tag;
  // A tag that has just gone out of use must stay, or the filter could be neither seen nor cleared.
  if (chosen && !tags.includes(chosen)) tags.push(chosen);

  return (
    <div className={styles.toolbar}>
      <div className={styles.search}>
        <SearchBox label="Search titles and tags" value={search.text} onChange={search.setText} />
      </div>
      <SelectField
        label="Show"
        unlabelled
        value={query.quick ? 'quick' : ''}
        onChange={({ target }) => change({ show: target.value, tag: '' })}
      >
        <option value="">Library</option>
        <option value="quick">Quick homework</option>
      </SelectField>
      {!query.quick && tags.length > 0 && (
        <SelectField
          label="Tag"
          unlabelled
          value={chosen ?? ''}
          onChange={({ target }) => change({ tag: target.value })}
        >
          <option value="">All tags</option>
          {tags.map((tag) => (
            <option key={tag}>{tag}</option>
          ))}
        </SelectField>
      )}
      <SelectField
        label="Sort"
        unlabelled
        value={sort.key}
        onChange={({ target }) => change({ sort: target.value, direction: '' })}
      >
        <option value="created">
          {sort.key === 'created' && sort.direction === 'asc' ? 'Oldest' : 'Newest'}
        </option>
        <option value="title">By title</option>
        <option value="lastSent">By last sent</option>
      </SelectField>
      <ViewSwitch name="library" options={views} />
    </div>
  );
}
