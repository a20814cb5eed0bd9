import {
  Button,
  DraftNotice,
  Loading,
  Muted,
  onDemand,
  Row,
  SelectField,
  TextArea,
  TextField,
} from '@chalkpost/ui';
import { ListChecks } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useFormState } from 'react-hook-form';
import { AttachmentsField } from './attachments-field';
import { checkChecklist } from './homework-text';
import { homeworkTypes } from './homework-types';
import { InstructionsView } from './student-view/instructions-view';
import { SideBySide } from './student-view/side-by-side';
import { instructionsRule, titleRule } from './text-rules';
import { FormattedTextArea } from './toolbar/formatted-text-area';
import type { HomeworkDraft } from './use-homework-draft';

const QuestionsField = onDemand(() => import('./questions/questions-field'), 'QuestionsField', <Loading />);
const ScoringFields = onDemand(() => import('./scoring/scoring-fields'), 'ScoringFields', <Loading />);

interface HomeworkFieldsProps {
  draft: HomeworkDraft;
  rows: number;
  /** An instance keeps the type that it has, and its marks are held on its desk. */
  ofInstance?: boolean;
}

export function HomeworkFields({ draft, rows, ofInstance }: HomeworkFieldsProps): ReactNode {
  const { register, control } = draft.form;
  const { errors } = useFormState({ control });
  const { type, maxScore, rubric, holdMarks } = draft.text;
  const [showsScoring, setShowsScoring] = useState(false);
  if (!showsScoring && (maxScore !== '' || rubric.length > 0 || holdMarks)) setShowsScoring(true);
  const scoringParts = [
    'Rubric',
    ...(type === 'worksheet' ? [] : ['maximum']),
    ...(ofInstance ? [] : ['holding marks']),
  ];

  return (
    <>
      <TextField
        label="Homework Title"
        autoComplete="off"
        dir="auto"
        error={errors.title}
        {...register('title', titleRule)}
      />
      <SideBySide
        label="As students see it"
        view={<InstructionsView text={draft.text} />}
        invalid={errors.instructions !== undefined}
      >
        <FormattedTextArea
          label="Instructions"
          draft={draft}
          rows={type === 'worksheet' ? 4 : rows}
          hint="Markdown works: **bold**, *italic*, - lists, # headings, [links](https://…) and $formulas$."
          error={errors.instructions}
          {...register('instructions', instructionsRule)}
        />
      </SideBySide>
      {!ofInstance && (
        <SelectField label="Type" hint={homeworkTypes[type].hint} {...register('type')}>
          {Object.entries(homeworkTypes).map(([value, { name }]) => (
            <option key={value} value={value}>
              {name}
            </option>
          ))}
        </SelectField>
      )}
      {type === 'checklist' && (
        <TextArea
          label="Checklist Items"
          rows={4}
          hint="One item on each line."
          error={errors.checklist}
          {...register('checklist', { validate: checkChecklist })}
        />
      )}
      {type === 'worksheet' && <QuestionsField draft={draft} />}
      <AttachmentsField draft={draft} />
      {showsScoring ? (
        <ScoringFields draft={draft} mayHold={!ofInstance} />
      ) : (
        <Row>
          <Button size="small" icon={ListChecks} onClick={() => setShowsScoring(true)}>
            Set Up Marking
          </Button>
          <Muted>{new Intl.ListFormat('en-GB').format(scoringParts)}</Muted>
        </Row>
      )}
      <DraftNotice {...draft} />
    </>
  );
}
