import { tagKey } from '@chalkpost/contract';
import { Button, Row, Stack, TextField } from '@chalkpost/ui';
import { Plus } from 'lucide-react';
import { useImperativeHandle, useRef, type ReactNode, type Ref } from 'react';
import { tagsIn } from './typed-tags';
import { useTags } from './use-tags';

const SUGGESTED = 6;

interface TagsInputProps {
  label: string;
  value: string;
  onChange: (typed: string) => void;
  error?: { message?: string };
  /** Tags that are not worth suggesting. */
  besides?: string[];
  ref?: Ref<HTMLInputElement>;
}

/** Suggests the most used tags or, while one is being typed, those that contain it. */
export function TagsInput({ value, onChange, besides = [], ref, ...field }: TagsInputProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  useImperativeHandle(ref, () => input.current as HTMLInputElement, []);
  const inUse = useTags();
  const typed = tagsIn(value);
  const last = /[,，、]\s*$/.test(value) ? '' : tagKey(typed.at(-1) ?? '');
  const begun = inUse.some(({ tag }) => tagKey(tag) === last) ? '' : last;
  const taken = new Set([...typed, ...besides].map(tagKey));
  const suggested = inUse
    .filter(({ tag }) => !taken.has(tagKey(tag)) && tagKey(tag).includes(begun))
    .sort((one, other) => other.count - one.count)
    .slice(0, SUGGESTED);

  function take(tag: string) {
    onChange(`${[...(begun ? typed.slice(0, -1) : typed), tag].join(', ')}, `);
    input.current?.focus();
  }

  return (
    <Stack gap={2}>
      <TextField
        {...field}
        ref={input}
        optional
        autoComplete="off"
        dir="auto"
        hint="Separate them with commas. Students do not see them."
        value={value}
        onChange={({ target }) => onChange(target.value)}
      />
      {suggested.length > 0 && (
        <div role="group" aria-label="Suggestions">
          <Row gap={1}>
            {suggested.map(({ tag }) => (
              <Button key={tag} size="small" variant="ghost" icon={Plus} onClick={() => take(tag)}>
                {tag}
              </Button>
            ))}
          </Row>
        </div>
      )}
    </Stack>
  );
}
