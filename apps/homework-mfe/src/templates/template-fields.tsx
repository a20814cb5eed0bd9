import { placeholders } from '@chalkpost/contract';
import { Button, FieldGroup, Muted, Row, TextArea, TextField } from '@chalkpost/ui';
import { useRef, type ChangeEvent, type FocusEvent, type ReactNode } from 'react';
import type { Kind, Template } from './template-texts';

type Control = HTMLInputElement | HTMLTextAreaElement;

const inBraces = placeholders.map((name) => `{${name}}`);

const subjects = {
  homework: {
    placeholder: 'Homework for {name}: {title}',
    hint: 'Where siblings share an address, a subject without {name} gets the name added.',
  },
  reminder: {
    placeholder: 'Reminder for {name}: {title}',
    hint: 'An overdue notice keeps its own subject, and takes this greeting and sign-off.',
  },
};

interface TemplateFieldsProps {
  kind: Kind;
  readOnly: boolean;
  template: Partial<Template>;
  onChange: (name: keyof Template, text: string) => void;
}

export function TemplateFields({ kind, readOnly, template, onChange }: TemplateFieldsProps): ReactNode {
  const subject = useRef<HTMLInputElement>(null);
  const lastUsed = useRef<Control>(null);
  const take = ({ name, value }: Control) => onChange(name as keyof Template, value);
  const field = (name: keyof Template) => ({
    name,
    readOnly,
    optional: true,
    dir: 'auto',
    autoComplete: 'off',
    value: template[name] ?? '',
    onChange: ({ target }: ChangeEvent<Control>) => take(target),
  });

  function remember({ target }: FocusEvent<Control>) {
    lastUsed.current = target;
  }

  function insert(placeholder: string) {
    const control = lastUsed.current ?? subject.current;
    if (!control) return;
    control.focus();
    control.setRangeText(placeholder, control.selectionStart ?? 0, control.selectionEnd ?? 0, 'end');
    take(control);
  }

  return (
    <>
      <TextField label="Subject" ref={subject} {...subjects[kind]} onFocus={remember} {...field('subject')} />
      <TextField label="Greeting" placeholder="Hi {name}," onFocus={remember} {...field('greeting')} />
      <TextArea label="Sign-off" onFocus={remember} {...field('signOff')} />
      {!readOnly && (
        <FieldGroup label="Insert a placeholder">
          <Row>
            {inBraces.map((placeholder) => (
              <Button key={placeholder} size="small" onClick={() => insert(placeholder)}>
                {placeholder}
              </Button>
            ))}
          </Row>
          <Muted>A blank field means our wording. Guardians’ copies always keep it.</Muted>
        </FieldGroup>
      )}
    </>
  );
}
