import { firstCharacters, limits } from '@chalkpost/contract';
import { IconButton } from '@chalkpost/ui';
import { Search, X } from 'lucide-react';
import { useEffect, useId, useState, type KeyboardEvent as ReactKeyboardEvent, type ReactNode } from 'react';
import { OptionRow } from './option-row';
import styles from './palette.module.css';
import { typedAhead } from './typed-ahead';
import { useCommands } from './use-commands';
import { useResults } from './use-results';

interface SearchFieldProps {
  takeKeys: () => KeyboardEvent[];
  onChoose: (to: string) => void;
  onClose: () => void;
}

const steps: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

/** A combobox. Commands come first, since they are known at once and so stay in place when the results arrive. */
export function SearchField({ takeKeys, onChoose, onClose }: SearchFieldProps): ReactNode {
  const id = useId();
  const [text, setText] = useState('');
  const [pickedTo, setPickedTo] = useState<string>();
  const [entered, setEntered] = useState(false);
  const commands = useCommands(text);
  const results = useResults(text);
  const options = [...commands, ...results.options];

  // A result of an earlier text is never the default, or a quick Enter would open the wrong person.
  const first = commands[0] ?? (results.areCurrent ? results.options[0] : undefined);
  const active = options.find(({ to }) => to === pickedTo) ?? first;
  const place = active ? options.indexOf(active) : -1;

  useEffect(() => {
    if (entered && active) onChoose(active.to);
  });
  if (entered && !active && results.areCurrent) setEntered(false);

  function type(typed: string) {
    setText(firstCharacters(typed, limits.search));
    setPickedTo(undefined);
    setEntered(false);
  }

  function catchUp() {
    const keys = takeKeys();
    if (keys.length === 0) return;
    const ahead = typedAhead(keys);
    type(ahead.text);
    setEntered(ahead.entered);
  }

  function onKeyDown(event: ReactKeyboardEvent) {
    if (event.nativeEvent.isComposing) return;
    const step = steps[event.key];
    if (step) setPickedTo(options.at((Math.max(place, step < 0 ? 0 : -1) + step) % options.length)?.to);
    else if (event.key !== 'Enter') return;
    setEntered(!step);
    event.preventDefault();
  }

  return (
    <>
      <div className={styles.field}>
        <Search size={18} />
        <input
          role="combobox"
          aria-label="Search people, groups, homework and commands"
          aria-autocomplete="list"
          aria-expanded={options.length > 0}
          aria-controls={id}
          aria-activedescendant={active && `${id}-${place}`}
          placeholder="Search or type a command"
          autoComplete="off"
          autoCapitalize="none"
          spellCheck={false}
          enterKeyHint="go"
          value={text}
          onFocus={catchUp}
          onChange={(event) => type(event.target.value)}
          onKeyDown={onKeyDown}
        />
        <IconButton icon={X} label="Close" onClick={onClose} />
      </div>
      <ul
        id={id}
        role="listbox"
        aria-label="Results and commands"
        aria-busy={!results.areCurrent}
        className={styles.options}
        hidden={options.length === 0}
      >
        {options.map((option, index) => (
          <OptionRow
            key={option.to}
            id={`${id}-${index}`}
            option={option}
            isActive={option === active}
            onChoose={() => onChoose(option.to)}
          />
        ))}
      </ul>
      {results.failure ? (
        <p role="alert" className={styles.note}>
          The search failed. {results.failure.message}
        </p>
      ) : (
        <p role="status" className={options.length > 0 ? styles.unseen : styles.note}>
          {results.areCurrent ? summary(options.length, text) : 'Searching...'}
        </p>
      )}
    </>
  );
}

function summary(count: number, text: string) {
  if (count === 0) return `Nothing matches "${text.trim()}"`;
  return count === 1 ? '1 option' : `${count} options`;
}
