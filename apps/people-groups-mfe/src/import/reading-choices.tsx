import type { ImportReport } from '@chalkpost/api-client';
import { SelectField } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import type { Corrections } from './import-request';
import styles from './import.module.css';

type Encoding = NonNullable<Corrections['encoding']>;
type Separator = NonNullable<Corrections['separator']>;

const encodings: Record<Encoding, string> = {
  'utf-8': 'Unicode (UTF-8)',
  'utf-16': 'Unicode (UTF-16)',
  'utf-16le': 'Unicode (UTF-16 LE)',
  'utf-16be': 'Unicode (UTF-16 BE)',
  'windows-1252': 'Western (Windows)',
  macintosh: 'Western (Mac)',
  cp850: 'Western (DOS)',
  'windows-1250': 'Central European (Windows)',
  'iso-8859-2': 'Central European (ISO)',
  'windows-1257': 'Baltic',
  'windows-1251': 'Cyrillic (Windows)',
  'koi8-r': 'Cyrillic (KOI8-R)',
  'windows-1253': 'Greek',
  'windows-1254': 'Turkish',
  'windows-1255': 'Hebrew',
  'windows-1256': 'Arabic',
  shift_jis: 'Japanese',
  gb18030: 'Chinese (simplified)',
  big5: 'Chinese (traditional)',
  'euc-kr': 'Korean',
};

const separators: Record<Separator, string> = {
  comma: 'Comma',
  semicolon: 'Semicolon',
  tab: 'Tab',
  bar: 'Vertical bar',
};

const MOST_NAMES = 12;

interface ReadingChoicesProps {
  report: ImportReport;
  corrections: Corrections;
  onChange: (corrections: Corrections) => void;
}

/** Another separator or sheet gives other columns, so their uses are then guessed afresh. */
export function ReadingChoices({ report, corrections, onChange }: ReadingChoicesProps): ReactNode {
  const { encoding, separator, sheet } = { ...report, ...corrections };
  return (
    <div className={styles.choices}>
      {encoding && (
        <SelectField
          label="Encoding"
          hint={encodingHint(report)}
          value={encoding}
          onChange={({ target }) => onChange({ ...corrections, encoding: target.value as Encoding })}
        >
          <Options labels={encodings} />
        </SelectField>
      )}
      {separator && (
        <SelectField
          label="Separator"
          value={separator}
          onChange={({ target }) =>
            onChange({ encoding: corrections.encoding, separator: target.value as Separator })
          }
        >
          <Options labels={separators} />
        </SelectField>
      )}
      {sheet && (
        <SelectField
          label="Sheet"
          hint={report.sheets.length > 1 ? 'One sheet is imported at a time.' : undefined}
          value={sheet}
          onChange={({ target }) => onChange({ sheet: Number(target.value) })}
        >
          <Options labels={Object.fromEntries(report.sheets.map((name, index) => [index + 1, name]))} />
        </SelectField>
      )}
    </div>
  );
}

/** What the teacher needs to judge the encoding by, since a short list fits several. */
function encodingHint({ encoding, encodingGuessed, people }: ImportReport): string {
  if (encoding?.startsWith('utf-')) return 'Change it if names show odd letters.';
  const lead = encodingGuessed ? 'This is a guess, since the file is not Unicode. ' : '';
  const names = accentedNames(people.flatMap(({ fullName, groups }) => [fullName, ...groups]));
  if (names.length === 0) return `${lead}No name has an accent.`;
  // Isolated, so that names which read from the right keep their order.
  return `${lead}Change it if these look wrong: ${names.map((name) => `\u2068${name}\u2069`).join(', ')}`;
}

/** Encodings can differ in a single letter, so each name that is shown brings a new one. */
function accentedNames(names: string[]): string[] {
  const seen = new Set<string>();
  const bringsLetter = (name: string): boolean => {
    const before = seen.size;
    for (const letter of name.match(/\P{ASCII}/gu) ?? []) seen.add(letter);
    return seen.size > before;
  };
  return names.filter(bringsLetter).slice(0, MOST_NAMES);
}

export function Options({ labels }: { labels: Record<string, string> }): ReactNode {
  return Object.entries(labels).map(([value, label]) => (
    <option key={value} value={value}>
      {label}
    </option>
  ));
}
