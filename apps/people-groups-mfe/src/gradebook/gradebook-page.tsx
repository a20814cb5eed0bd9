import type { Gradebook } from '@chalkpost/api-client';
import { counted } from '@chalkpost/contract';
import { Alert, ButtonLink, EmptyState, isGone, Missing, Muted, Page, Paged } from '@chalkpost/ui';
import { BookOpen, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { Navigate, useNavigate, useSearchParams } from 'react-router';
import { groups } from '../address/subjects';
import { AssignButton } from '../assign-button';
import { ExportMenu } from './export-menu';
import { Filters } from './filters';
import { Grid } from './grid';
import { HomeworkPager } from './homework-pager';
import { useChoices, type Scope } from './use-choices';
import { useGradebook } from './use-gradebook';
import { useScoreEntry } from './use-score-entry';

export function GradebookPage(): ReactNode {
  const navigate = useNavigate();
  const choices = useChoices();
  const { scope, range, fixed, page, choose } = choices;
  const query = useGradebook(scope, page);
  const scores = useScoreEntry();
  const gone = isGone(query.error);
  const gradebook = gone ? undefined : query.data;
  const isOver = gradebook !== undefined && (gradebook.groupArchived || gradebook.groupDeleted);

  function content(shown: Gradebook) {
    if (shown.homeworkCount === 0) return <NoHomework scope={scope} isOver={isOver} />;
    if (shown.homework.length === 0) return !query.isFetching && <ToFirstPage />;
    return (
      <>
        <HomeworkPager
          page={page}
          count={shown.homeworkCount}
          onChange={(next) => choose('page', next > 1 ? String(next) : '')}
        />
        <Muted>
          A score that you type is saved, and nobody is emailed until you return the column’s marks. A change
          to a mark that has been returned is emailed after 5 minutes.
        </Muted>
        <Grid gradebook={shown} scores={scores} stale={query.isPlaceholderData} />
        <Muted>
          Totals count what is handed in or done, and leave out canceled work. A percentage is points over
          maxima, and leaves out scores that have no maximum. Deleted people have no row, but what they handed
          in stays in each homework’s total.
        </Muted>
      </>
    );
  }

  return (
    <Page
      title="Gradebook"
      subtitle={
        gradebook && (
          <>
            <bdi>{gradebook.groupName ?? 'Everyone'}</bdi> · {counted(gradebook.homeworkCount, 'assignment')}{' '}
            {(scope.from ?? scope.to) ? 'in this period' : 'so far'}
          </>
        )
      }
      back={fixed ? { to: '/groups', label: 'Back to Groups' } : undefined}
      actions={
        gradebook &&
        gradebook.homeworkCount > 0 && <ExportMenu scope={scope} groupName={gradebook.groupName} />
      }
    >
      {gone ? (
        <Missing title={groups.gone} onClose={() => void navigate(fixed ? '/groups' : '/gradebook')} />
      ) : (
        <>
          <Filters {...choices} />
          {gradebook?.groupDeleted && (
            <Alert tone="info">This group has been deleted. Its marks stay here.</Alert>
          )}
          {gradebook?.groupArchived && !gradebook.groupDeleted && (
            <Alert tone="info">This group is archived. Its marks stay here.</Alert>
          )}
          {!range.isBackwards && (
            <Paged
              query={query}
              failure="The gradebook could not be loaded"
              moreLabel="Show more people"
              empty={<Nobody scope={scope} isOver={isOver} />}
            >
              {() => gradebook && content(gradebook)}
            </Paged>
          )}
        </>
      )}
    </Page>
  );
}

function ToFirstPage() {
  const params = new URLSearchParams(useSearchParams()[0]);
  params.delete('page');
  return <Navigate to={{ search: params.toString() }} replace />;
}

interface EmptyProps {
  scope: Scope;
  /** The group is archived or deleted. */
  isOver: boolean;
}

function Nobody({ scope, isOver }: EmptyProps) {
  if (isOver) return <NoHomework scope={scope} isOver />;
  return scope.groupId ? (
    <EmptyState
      icon={Users}
      title="No members yet"
      description="Each member of this group gets a row here."
    />
  ) : (
    <EmptyState icon={Users} title="No people yet" description="Each of your students gets a row here.">
      <ButtonLink to="/people">Go to People</ButtonLink>
    </EmptyState>
  );
}

function NoHomework({ scope: { groupId, from, to }, isOver }: EmptyProps) {
  if (from ?? to) return <EmptyState icon={BookOpen} title="No homework is due on these days" />;
  if (isOver) return <EmptyState icon={BookOpen} title="It had no marks" />;
  return (
    <EmptyState
      icon={BookOpen}
      title="No homework yet"
      description={`Each homework that ${groupId ? 'this group is sent' : 'you send'} gets a column here.`}
    >
      {groupId ? (
        <AssignButton primary to={{ groupId }} />
      ) : (
        <ButtonLink to="/homework">Go to Homework</ButtonLink>
      )}
    </EmptyState>
  );
}
