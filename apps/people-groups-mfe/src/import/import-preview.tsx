import { statusOf } from '@chalkpost/api-client';
import { Button, Choice, FailureAlert, Loading, Muted, Row, Section, Stack, Strong } from '@chalkpost/ui';
import { useState, type ReactNode } from 'react';
import { OpenHomeworkOffer } from '../members/open-homework-offer';
import { ChangeLists } from './change-lists';
import { ColumnChoices } from './column-choices';
import { ConfirmImport } from './confirm-import';
import type { Corrections, Source } from './import-request';
import { RowNotes } from './preview-lists';
import { ReadingChoices } from './reading-choices';
import { usePreview, type Choices, type Mode } from './use-preview';

interface ImportPreviewProps {
  source: Source;
  groupId?: string;
  /** Where to go afterwards. */
  doneAt: string;
  onRestart: () => void;
}

const untouched: Choices = { corrections: {}, chosenMatches: {}, except: [], sendOpenHomework: false };
const modes: Record<Mode, string> = { sync: 'Update to match', add: 'Only add' };
const meanings: Record<Mode, string> = {
  sync: 'Details are updated, and the groups on the list get exactly its people. Nobody is deleted.',
  add: 'Those who are in People already keep their details, and nobody leaves a group.',
};

export function ImportPreview({ source, groupId, doneAt, onRestart }: ImportPreviewProps): ReactNode {
  const [choices, setChoices] = useState(untouched);
  const preview = usePreview(source, groupId, choices);
  const { mode, proposal, outcome, error } = preview;
  const { corrections } = choices;
  const status = statusOf(error);
  const choose = (changed: Partial<Choices>) => setChoices({ ...choices, ...changed });
  // Parsed differently, the list has other entries, to which the earlier choices do not apply.
  const correct = (corrections: Corrections) => choose({ corrections, chosenMatches: {}, except: [] });
  const listed = preview.unreadable ? undefined : proposal;

  const retry = (
    <Button size="small" onClick={preview.refresh}>
      Try Again
    </Button>
  );
  return (
    <Stack>
      <Row spread>
        <Strong>
          <bdi>{source.name}</bdi>
        </Strong>
        <Row>
          {error && status !== 400 && status !== 413 && retry}
          <Button size="small" onClick={onRestart}>
            Start Over
          </Button>
        </Row>
      </Row>
      <FailureAlert error={error} />
      {!outcome && !error && <Loading label="Reading the list..." />}
      {outcome && !error && (
        <ConfirmImport
          source={source}
          options={preview.options}
          report={outcome}
          outdated={preview.outdated}
          doneAt={doneAt}
          onFailure={preview.refresh}
        />
      )}
      {listed && preview.modeMatters && (
        <Stack gap={1}>
          <Choice
            label="What should this list do?"
            options={modes}
            value={mode}
            onChange={(mode) => choose({ mode })}
          />
          <Muted>{meanings[mode]}</Muted>
        </Stack>
      )}
      {listed && (
        <OpenHomeworkOffer
          groupIds={listed.joinedGroups.map(({ id }) => id)}
          checked={choices.sendOpenHomework}
          onChange={({ target }) => choose({ sendOpenHomework: target.checked })}
        />
      )}
      {proposal && (
        <Section title="How it is read">
          <Stack>
            <ReadingChoices report={proposal} corrections={corrections} onChange={correct} />
            <ColumnChoices
              columns={proposal.columns}
              chosen={corrections.columns}
              onChange={(columns) => correct({ ...corrections, columns })}
            />
          </Stack>
        </Section>
      )}
      {listed && (
        <>
          <RowNotes title="Skipped" notes={listed.skipped} format={listed.format} />
          <RowNotes title="Cells left out" notes={listed.leftOut} format={listed.format} />
          <ChangeLists report={listed} choices={choices} onChange={choose} />
        </>
      )}
    </Stack>
  );
}
