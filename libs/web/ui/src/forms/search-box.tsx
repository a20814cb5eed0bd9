import { firstCharacters, limits } from '@chalkpost/contract';
import { Search } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './field.module.css';

interface SearchBoxProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
}

export function SearchBox({ label, value, onChange }: SearchBoxProps): ReactNode {
  return (
    <div className={styles.search}>
      <Search size={16} />
      <input
        type="search"
        className={styles.control}
        aria-label={label}
        placeholder={label}
        value={value}
        onChange={(event) => onChange(firstCharacters(event.target.value, limits.search))}
        // Inside a form, Enter would otherwise submit it.
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      />
    </div>
  );
}
