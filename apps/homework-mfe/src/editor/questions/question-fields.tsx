import { questionKinds, type QuestionKind } from '@chalkpost/contract';
import { Muted, SelectField, TextArea, TextField } from '@chalkpost/ui';
import type { ChangeEvent, ReactNode } from 'react';
import { FieldPair } from '../../field-pair';
import { FormattedTextArea } from '../toolbar/formatted-text-area';
import type { HomeworkDraft } from '../use-homework-draft';
import { OptionsField } from './options-field';
import { isChoice, usualPoints, type QuestionDraft } from './question-draft';
import type { QuestionFault } from './question-faults';
import { kindsOfQuestion } from './question-kinds';

interface QuestionFieldsProps {
  question: QuestionDraft;
  fault: QuestionFault | undefined;
  draft: HomeworkDraft;
  takesFocus: boolean;
  onChange: (changes: Partial<QuestionDraft>) => void;
}

const acceptedHints = {
  number: 'One on each line. 0.5 also accepts 0,5 and 1/2. With none, you mark it yourself.',
  short: 'One on each line. Case, spacing and a final stop do not count. With none, you mark it yourself.',
};

export function QuestionFields(props: QuestionFieldsProps): ReactNode {
  const { question, fault, draft, takesFocus, onChange } = props;
  const { kind, points } = question;
  const errorIn = (field: QuestionFault['field']) => (fault?.field === field ? fault : undefined);
  const bound = (name: 'prompt' | 'points' | 'accepted' | 'tolerance' | 'steps') => ({
    value: question[name],
    error: errorIn(name === 'steps' ? 'options' : name),
    onChange: ({ target }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) =>
      onChange({ [name]: target.value }),
  });
  const changeKind = (to: QuestionKind) =>
    onChange({ kind: to, points: points === usualPoints(kind) ? usualPoints(to) : points });

  return (
    <>
      <FormattedTextArea label="Question" draft={draft} autoFocus={takesFocus} {...bound('prompt')} />
      <FieldPair>
        <SelectField
          label="Answered With"
          value={kind}
          onChange={({ target }) => changeKind(target.value as QuestionKind)}
        >
          {questionKinds.map((value) => (
            <option key={value} value={value}>
              {kindsOfQuestion[value].name}
            </option>
          ))}
        </SelectField>
        <TextField label="Points" inputMode="decimal" autoComplete="off" {...bound('points')} />
      </FieldPair>
      {isChoice(kind) && (
        <OptionsField
          question={question}
          fault={errorIn('options')?.message}
          onChange={(options) => onChange({ options })}
        />
      )}
      {(kind === 'number' || kind === 'short') && (
        <TextArea
          label="Accepted Answers"
          optional
          rows={2}
          hint={acceptedHints[kind]}
          {...bound('accepted')}
        />
      )}
      {kind === 'number' && (
        <TextField
          label="Tolerance"
          optional
          inputMode="decimal"
          autoComplete="off"
          hint="How far above or below an accepted number is still right."
          {...bound('tolerance')}
        />
      )}
      {kind === 'scale' && (
        <TextArea
          label="Steps"
          rows={5}
          hint="One on each line, from lowest to highest."
          {...bound('steps')}
        />
      )}
      {kind === 'long' && <Muted>Students write as much as they need, and you mark it.</Muted>}
      {kind === 'upload' && (
        <Muted>Students send photos, recordings or other files, and you mark them.</Muted>
      )}
    </>
  );
}
