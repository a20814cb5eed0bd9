import { useCommand, type ImportOptions, type ImportReport } from '@chalkpost/api-client';
import { counted } from '@chalkpost/contract';
import { useShell } from '@chalkpost/shell-contract';
import { Button, Card, FailureAlert, Muted, Progress, Row, Stack, Strong, useReported } from '@chalkpost/ui';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { usePeople } from '../people/requests';
import { countNew, postRoster, type Source } from './import-request';

interface ConfirmImportProps {
  source: Source;
  options: ImportOptions;
  report: ImportReport;
  /** The report is from before the last correction. */
  outdated: boolean;
  doneAt: string;
  /** The roster may then differ from what the report was made on. */
  onFailure: () => void;
}

const groupsNamed = 12;

export function ConfirmImport(props: ConfirmImportProps): ReactNode {
  const { source, options, report, outdated, doneAt, onFailure } = props;
  const { notify } = useShell();
  const navigate = useNavigate();
  const reported = useReported();
  const fresh = countNew(report);
  const mail = mailOf(report, options);
  // Live updates raise the total as the server stores each part.
  const total = usePeople({ limit: 1 }).data?.total ?? 0;
  const [totalBefore, setTotalBefore] = useState<number>();
  const stored = Math.min(Math.max(total - (totalBefore ?? total), 0), fresh);

  // A long import may end when the teacher has moved on.
  const isShown = useRef(false);
  useEffect(() => {
    isShown.current = true;
    return () => void (isShown.current = false);
  }, []);

  const importing = useCommand(
    (query: ImportOptions, headers) =>
      reported('Failed to import people', postRoster(source, query, headers)),
    {
      onSuccess: ({ people }) => {
        notify({ tone: 'success', message: `Imported ${counted(people.length, 'person', 'people')}` });
        if (isShown.current) void navigate(doneAt);
      },
      onError: onFailure,
    },
  );

  function confirm() {
    setTotalBefore(total);
    importing.run({ ...options, previewed: report.digest });
  }

  return (
    <Card>
      <Stack gap={3}>
        <Row spread>
          <div role="status">
            <Stack gap={1}>
              <Strong>{summaryOf(report)}</Strong>
              {report.newGroups.length > 0 && <Muted>{groupsOf(report)}</Muted>}
              {mail && <Muted>{mail}</Muted>}
            </Stack>
          </div>
          <Button
            variant="primary"
            busy={importing.isPending || outdated}
            disabled={
              fresh +
                countRestored(report) +
                report.newMemberships +
                report.updated.length +
                report.left.length ===
              0
            }
            onClick={confirm}
          >
            Import {counted(report.people.length, 'Person', 'People')}
          </Button>
        </Row>
        {importing.isPending && fresh > 0 && (
          <>
            <Progress label="Importing" value={stored} max={fresh} />
            <Muted>
              {stored.toLocaleString('en')} of {counted(fresh, 'person', 'people')} added
            </Muted>
          </>
        )}
        <FailureAlert error={importing.error} />
        {importing.error && stored > 0 && (
          <Muted>Some are added already. Import again to add the rest.</Muted>
        )}
      </Stack>
    </Card>
  );
}

function summaryOf(report: ImportReport): string {
  const fresh = countNew(report);
  const restored = countRestored(report);
  const known = report.people.length - fresh - restored;
  const gone = report.left.filter(({ entry }) => entry === null).length;
  const undecided = report.similar.filter(({ verdict }) => verdict === 'undecided').length;
  const some = (count: number, words: string) => count > 0 && `${count.toLocaleString('en')} ${words}`;
  return [
    counted(fresh, 'new person', 'new people'),
    some(restored, 'restored from the archive'),
    some(known, 'already in People'),
    some(report.updated.length, 'changed'),
    some(report.left.length - gone, 'moved'),
    some(gone, 'gone'),
    some(undecided, 'to check'),
    report.skipped.length > 0 && `${counted(report.skipped.length, 'row')} skipped`,
  ]
    .filter(Boolean)
    .join(', ');
}

function countRestored({ people }: ImportReport): number {
  return people.filter(({ restored }) => restored).length;
}

function mailOf({ updated, joinedGroups }: ImportReport, { sendOpenHomework }: ImportOptions): string {
  const fields = updated.flatMap(({ changes }) => changes.map(({ field }) => field));
  const mail = [
    sendOpenHomework && joinedGroups.length > 0 && 'Those who join a group are sent its open homework.',
    fields.includes('email') &&
      'Open homework is emailed again to a changed address, and its old links stop working.',
  ];
  return mail.filter(Boolean).join(' ');
}

function groupsOf({ newGroups }: ImportReport): string {
  const more = newGroups.length > groupsNamed ? ', …' : '';
  return `${counted(newGroups.length, 'new group')}: ${newGroups.slice(0, groupsNamed).join(', ')}${more}`;
}
