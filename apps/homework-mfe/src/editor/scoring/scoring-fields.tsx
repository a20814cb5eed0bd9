import { formatCount, limits } from '@chalkpost/contract';
import { Checkbox, Muted, Stack, TextField } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { useFormState } from 'react-hook-form';
import { FieldPair } from '../../field-pair';
import { EditorSection } from '../editor-section';
import type { HomeworkText } from '../homework-text';
import { numberIn } from '../typed-values';
import type { HomeworkDraft } from '../use-homework-draft';
import { RubricField } from './rubric-field';

interface ScoringFieldsProps {
  draft: HomeworkDraft;
  /** The marks of an instance are held and released on its desk. */
  mayHold: boolean;
}

export function ScoringFields({ draft, mayHold }: ScoringFieldsProps): ReactNode {
  const { register, control } = draft.form;
  const { errors } = useFormState({ control });
  const isWorksheet = draft.text.type === 'worksheet';

  return (
    <EditorSection title="Marking" summary={isWorksheet ? 'The maximum is the sum of the points' : undefined}>
      {!isWorksheet && (
        <FieldPair>
          <TextField
            label="Maximum"
            optional
            inputMode="decimal"
            autoComplete="off"
            error={errors.maxScore}
            {...register('maxScore', { validate: checkMaximum })}
          />
          <span />
        </FieldPair>
      )}
      <RubricField draft={draft} />
      {mayHold && (
        <Stack gap={1}>
          <Checkbox label="Hold marks until I release them" {...register('holdMarks')} />
          <Muted>
            {draft.text.holdMarks
              ? 'Students get their scores and feedback together, when you release them.'
              : 'Each student gets their score and feedback when you return their work.'}
          </Muted>
        </Stack>
      )}
    </EditorSection>
  );
}

function checkMaximum(typed: string, { type }: HomeworkText) {
  if (type === 'worksheet' || !typed.trim()) return true;
  return (
    (numberIn(typed) > 0 && numberIn(typed) <= limits.score) ||
    `The maximum must be a number above 0, and at most ${formatCount(limits.score)}`
  );
}
