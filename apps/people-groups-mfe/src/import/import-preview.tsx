import { statusOf, type ImportOptions } from '@chalkpost/api-client';
import { Button, FailureAlert, Loading, Row, Section, Stack, Strong } from '@chalkpost/ui';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { ColumnChoices } from './column-choices';
import { ConfirmImport } from './confirm-import';
import { postRoster, type Corrections, type Source } from './import-request';
import { ListedPeople, SkippedRows } from './preview-lists';
import { ReadingChoices } from './reading-choices';

interface ImportPreviewProps {
  source: Source;
  groupId?: string;
  /** Where to go afterwards. */
  doneAt: string;
  onRestart: () => void;
}

export function ImportPreview({ source, groupId, doneAt, onRestart }: ImportPreviewProps): ReactNode {
  const [corrections, setCorrections] = useState<Corrections>({});
  const options = { ...corrections, groupId };
  const { data, error, isFetching, refetch } = useDryRun(source, options);
  const status = statusOf(error);
  // A list may be over a limit only because a column was taken for groups, and that must be correctable.
  const unchecked = useDryRun(
    source,
    { ...options, checkLimits: false },
    [402, 409, 413].includes(status ?? 0),
  ).data;
  // The choices stay while a correction is on its way, and if it is refused.
  const latest = data ?? unchecked;
  const [report, setReport] = useState(latest);
  if (latest && latest !== report) setReport(latest);

  const retry = (
    <Button size="small" onClick={() => void refetch()}>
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
      {!report && isFetching && <Loading label="Reading the list..." />}
      {report && !error && (
        <ConfirmImport source={source} options={options} report={report} outdated={!data} doneAt={doneAt} />
      )}
      {report && (
        <Section title="How it is read">
          <Stack>
            <ReadingChoices report={report} corrections={corrections} onChange={setCorrections} />
            <ColumnChoices
              columns={report.columns}
              chosen={corrections.columns}
              onChange={(columns) => setCorrections({ ...corrections, columns })}
            />
          </Stack>
        </Section>
      )}
      {report && !error && report.skipped.length > 0 && <SkippedRows report={report} />}
      {report && !error && report.people.length > 0 && <ListedPeople people={report.people} />}
    </Stack>
  );
}

function useDryRun(source: Source, options: ImportOptions, enabled = true) {
  return useQuery({
    queryKey: ['people-groups', 'import', source.key, options],
    queryFn: () => postRoster(source, { ...options, dryRun: true }),
    enabled,
    // Each part of an import is announced as a change, and must not send the file again.
    staleTime: 'static',
    gcTime: 0,
    retry: false,
  });
}
