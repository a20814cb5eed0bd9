import { counted } from '@chalkpost/contract';
import { Alert, Button, joinTexts, lazyDialog, Muted, Row, Stack, useOverlay } from '@chalkpost/ui';
import { ClipboardList, FileUp, Plus } from 'lucide-react';
import { useImperativeHandle, useRef, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useController } from 'react-hook-form';
import { EditorSection } from '../editor-section';
import type { HomeworkText } from '../homework-text';
import { QuestionsView } from '../student-view/questions-view';
import { SideBySide } from '../student-view/side-by-side';
import type { HomeworkDraft } from '../use-homework-draft';
import { describePoints, questionDraft, totalPoints } from './question-draft';
import { questionFault, worksheetFault } from './question-faults';
import { QuestionRows } from './question-rows';
import { useQuestionList } from './use-question-list';

const ImportDialog = lazyDialog(() => import('./import-dialog'), 'ImportDialog');

export function QuestionsField({ draft }: { draft: HomeworkDraft }): ReactNode {
  const { field, fieldState } = useController({
    control: draft.form.control,
    name: 'questions',
    rules: { validate: (questions) => !worksheetFault(questions) && !questions.some(questionFault) },
  });
  const list = useQuestionList(draft.text.questions, field.onChange);
  const { questions, room } = list;
  const importing = useOverlay('questions');
  const section = useRef<HTMLElement>(null);
  const fault = fieldState.invalid && worksheetFault(questions);

  // The form calls this when the questions are the first field that keeps it from saving.
  useImperativeHandle(field.ref, () => ({
    focus() {
      flushSync(() => list.open(questions.find(questionFault)?.id));
      (section.current?.querySelector<HTMLElement>('[aria-invalid=true]') ?? section.current)?.focus();
    },
  }));

  function addImported(imported: Pick<HomeworkText, 'title' | 'instructions' | 'questions'>) {
    const { title, instructions } = draft.text;
    list.add(imported.questions);
    draft.change({
      title: title.trim() ? title : imported.title,
      instructions: instructions.includes(imported.instructions)
        ? instructions
        : joinTexts(instructions, imported.instructions),
    });
    importing.close();
  }

  const add = () => list.add([questionDraft({ kind: questions.at(-1)?.kind ?? 'choice', prompt: '' })]);

  return (
    <EditorSection
      ref={section}
      title="Questions"
      summary={`${counted(questions.length, 'question')}, ${describePoints(totalPoints(questions))}`}
    >
      <SideBySide
        label="Questions as students see them"
        long
        invalid={fieldState.invalid}
        view={<QuestionsView questions={questions} files={draft.text.attachments} openId={list.openId} />}
      >
        <Stack gap={3}>
          {(questions.length > 0 || list.removal) && (
            <QuestionRows list={list} draft={draft} showsFaults={fieldState.invalid} />
          )}
          {fault && <Alert tone="danger">{fault}</Alert>}
          <Row>
            <Button size="small" icon={Plus} disabled={room === 0} busy={false} onClick={add}>
              Add Question
            </Button>
            <Button
              size="small"
              icon={ClipboardList}
              disabled={room === 0}
              onClick={() => importing.open({ questions: 'list' })}
            >
              Paste a List
            </Button>
            <Button
              size="small"
              icon={FileUp}
              disabled={room === 0}
              onClick={() => importing.open({ questions: 'file' })}
            >
              Import a File
            </Button>
          </Row>
          {room === 0 && !fault && <Muted>This is as many questions as a worksheet can have.</Muted>}
        </Stack>
      </SideBySide>
      {importing.values.questions && (
        <ImportDialog
          fromFile={importing.values.questions === 'file'}
          room={room}
          onAdd={addImported}
          onClose={importing.close}
        />
      )}
    </EditorSection>
  );
}
