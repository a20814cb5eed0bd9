import { Button, Card, Checkbox, DraftNotice, Loading, Muted, onDemand, Row, Stack } from '@chalkpost/ui';
import { BookOpen, Paperclip } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { HomeworkText } from '../../editor/homework-text';
import type { Choices, Choose } from '../choices';
import styles from '../send.module.css';
import type { Content } from '../use-content';
import { PlainFields } from './plain-fields';
import { SavedHomework } from './saved-homework';

const EditorFields = onDemand(() => import('./editor-fields'), 'EditorFields', <Loading />);
const Picked = onDemand(() => import('./picked'), 'Picked', <Loading />);

interface WhatProps {
  choices: Choices;
  choose: Choose;
  content: Content;
  onPlan: () => void;
}

export function What({ choices, choose, content, onPlan }: WhatProps): ReactNode {
  const { draft } = content;
  const [showsEditor, setShowsEditor] = useState(false);
  const [asksForSaved, setAsksForSaved] = useState(false);
  if (!showsEditor && !isPlain(draft.values)) setShowsEditor(true);
  const isBlank = draft.values.title === '' && draft.values.instructions === '';

  function pick(picked: NonNullable<Choices['picked']>) {
    choose({ picked });
    if (picked.kind === 'plan') onPlan();
  }

  if (choices.picked)
    return (
      <Card>
        <Picked content={content} choose={choose} />
      </Card>
    );
  return (
    <Card>
      <Stack gap={3}>
        {choices.basis && (
          <Row spread>
            <Muted>A copy of earlier homework. The original stays as it is.</Muted>
            <Button size="small" variant="ghost" onClick={() => choose({ basis: undefined })}>
              Write New
            </Button>
          </Row>
        )}
        {showsEditor ? (
          <EditorFields key={String(draft.restored)} content={content} isCopy={Boolean(choices.basis)} />
        ) : (
          <PlainFields content={content} isCopy={Boolean(choices.basis)} />
        )}
        <DraftNotice {...draft} />
        <Row spread>
          <Checkbox
            label="Keep in my library"
            checked={content.keep}
            disabled={choices.schedule.timing === 'weekly'}
            onChange={({ target }) => choose({ keep: target.checked })}
          />
          <div className={styles.extras}>
            {!showsEditor && (
              <Button size="small" variant="ghost" icon={Paperclip} onClick={() => setShowsEditor(true)}>
                Files and Questions
              </Button>
            )}
            {!isBlank && !asksForSaved && (
              <Button size="small" variant="ghost" icon={BookOpen} onClick={() => setAsksForSaved(true)}>
                Library
              </Button>
            )}
          </div>
        </Row>
        {(isBlank || asksForSaved) && <SavedHomework onPick={pick} />}
      </Stack>
    </Card>
  );
}

/** Whatever else a draft holds must be in sight, or it would be sent unseen. */
function isPlain({ type, attachments, maxScore, rubric, holdMarks }: HomeworkText) {
  return type === 'text' && attachments.length + rubric.length === 0 && maxScore === '' && !holdMarks;
}
