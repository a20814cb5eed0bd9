import { IconButton, SelectField, TextField } from '@chalkpost/ui';
import { X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { QuestionDraft } from '../questions/question-draft';
import type { RubricFault, RubricItemDraft } from './rubric-draft';
import styles from './scoring.module.css';

interface RubricRowProps {
  item: RubricItemDraft;
  place: number;
  /** Missing unless the homework is a worksheet. */
  questions: QuestionDraft[] | undefined;
  fault: RubricFault | undefined;
  onChange: (changes: Partial<RubricItemDraft>) => void;
  onRemove: () => void;
}

export function RubricRow({ item, place, questions, fault, onChange, onRemove }: RubricRowProps): ReactNode {
  const name = `rubric item ${place + 1}`;
  // A hundred items that each listed a hundred questions would slow down every keystroke in the form.
  const [isChoosing, setChoosing] = useState(false);
  const bound = (field: RubricFault['field']) => ({
    unlabelled: true,
    value: item[field],
    error: fault?.field === field ? {} : undefined,
    onChange: ({ target }: { target: { value: string } }) => onChange({ [field]: target.value }),
  });

  return (
    <li className={styles.item}>
      <div className={styles.text}>
        <TextField
          label={`Rubric item ${place + 1}`}
          placeholder="Shows the working"
          dir="auto"
          autoComplete="off"
          {...bound('text')}
        />
      </div>
      <div className={styles.terms}>
        {questions && (
          <div className={styles.question}>
            <SelectField
              label={`Question of ${name}`}
              onPointerEnter={() => setChoosing(true)}
              onFocus={() => setChoosing(true)}
              onBlur={() => setChoosing(false)}
              {...bound('questionId')}
            >
              <option value="">Any question</option>
              {questions.map(
                ({ id }, at) =>
                  (isChoosing || id === item.questionId) && (
                    <option key={id} value={id}>
                      Question {at + 1}
                    </option>
                  ),
              )}
              {item.questionId && questions.every(({ id }) => id !== item.questionId) && (
                <option value={item.questionId}>Removed</option>
              )}
            </SelectField>
          </div>
        )}
        <div className={styles.points}>
          <TextField label={`Points of ${name}`} autoComplete="off" {...bound('points')} />
          <span aria-hidden>pts</span>
        </div>
        <IconButton icon={X} label={`Remove ${name}`} busy={false} onClick={onRemove} />
      </div>
      {fault && (
        <p role="alert" className={styles.fault}>
          {fault.message}
        </p>
      )}
    </li>
  );
}
