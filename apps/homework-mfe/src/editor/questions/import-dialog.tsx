import { answer, api } from '@chalkpost/api-client';
import { counted } from '@chalkpost/contract';
import {
  Button,
  Dialog,
  DialogActions,
  FailureAlert,
  FileInput,
  Loading,
  Muted,
  Row,
  Stack,
  TextArea,
  useSettled,
} from '@chalkpost/ui';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { FileUp } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import type { HomeworkText } from '../homework-text';
import { newItemId } from '../typed-values';
import { ImportReport } from './import-report';
import { questionDraft } from './question-draft';

interface ImportDialogProps {
  fromFile: boolean;
  room: number;
  onAdd: (imported: Pick<HomeworkText, 'title' | 'instructions' | 'questions'>) => void;
  onClose: () => void;
}

const example = '1. Which planet is largest?\na) Mars\n*b) Jupiter\n\n2. What is 7 × 8?\nAnswer: 56';

export function ImportDialog({ fromFile, room, onAdd, onClose }: ImportDialogProps): ReactNode {
  const chooser = useRef<HTMLInputElement>(null);
  const [chosen, setChosen] = useState<{ file: File; key: string }>();
  const [typed, setTyped] = useState('');
  const [isAdded, setAdded] = useState(false);
  const settled = useSettled(typed);
  const content = chosen?.file ?? settled;
  const { data, error, isFetching } = useQuery({
    queryKey: ['/assignments/import', chosen?.key ?? settled],
    queryFn: () => readQuestions(content ?? '', chosen?.file.name),
    enabled: content !== undefined,
    placeholderData: fromFile ? undefined : keepPreviousData,
    staleTime: 'static',
    gcTime: 0,
    retry: false,
  });
  const report = content === undefined ? undefined : data;
  const taken = report?.questions.slice(0, room) ?? [];
  const isCurrent = !isFetching && (settled ?? '') === typed.trim();

  function add() {
    setAdded(true);
    // A file's own ids would repeat if it were imported twice.
    const questions = taken.map((question) => questionDraft({ ...question, id: newItemId() }));
    onAdd({ title: report?.title ?? '', instructions: report?.instructions ?? '', questions });
  }

  return (
    <Dialog
      title={fromFile ? 'Import a File' : 'Paste a List'}
      description="You see what was read before anything is added."
      wide
      onClose={onClose}
    >
      <Stack>
        {fromFile ? (
          <Row>
            <Button icon={FileUp} onClick={() => chooser.current?.click()}>
              Choose File
            </Button>
            <Muted>{chosen?.file.name ?? 'A GIFT file from Moodle, or a QTI 1.2 zip from Canvas.'}</Muted>
            <FileInput ref={chooser} onFiles={([file]) => file && setChosen({ file, key: newItemId() })} />
          </Row>
        ) : (
          <TextArea
            label="Numbered Questions"
            rows={8}
            placeholder={example}
            hint='Number the questions, and letter their options. A star marks a right option, and "Answer:" gives any other key.'
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
        )}
        <FailureAlert error={error} />
        {report ? <ImportReport report={report} room={room} /> : isFetching && <Loading />}
      </Stack>
      <DialogActions>
        <Button onClick={onClose}>Cancel</Button>
        <Button variant="primary" disabled={taken.length === 0 || !isCurrent} busy={isAdded} onClick={add}>
          Add {taken.length > 0 ? counted(taken.length, 'Question') : 'Questions'}
        </Button>
      </DialogActions>
    </Dialog>
  );
}

function readQuestions(content: File | string, name?: string) {
  return answer(
    api.POST('/assignments/import', {
      params: { query: { dryRun: true, name } },
      headers: { 'Content-Type': 'application/octet-stream' },
      // The generated schema types a binary body as a string.
      body: '',
      bodySerializer: () => content,
    }),
  );
}
