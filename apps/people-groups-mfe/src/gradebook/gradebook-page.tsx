import type { Gradebook } from '@chalkpost/api-client';
import { counted, EmptyState, Page, Paged } from '@chalkpost/ui';
import { BookOpen, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { Navigate, useNavigate, useParams, useSearchParams } from 'react-router';
import { isGone, Missing } from '../address/missing';
import { groups } from '../address/subjects';
import { AssignButton } from '../assign-button';
import { ExportMenu } from './export-menu';
import { Grid } from './grid';
import { HomeworkPager } from './homework-pager';
import { useGradebook } from './use-gradebook';

export function GradebookPage(): ReactNode {
  const { groupId = '' } = useParams();
  const navigate = useNavigate();
  const [params, setParams] = useSearchParams();
  const asked = params.get('page') ?? '';
  const page = /^[1-9]\d{0,4}$/.test(asked) ? Number(asked) : 1;
  const query = useGradebook(groupId, page);
  const gone = isGone(query.error);
  const gradebook = gone ? undefined : query.data;

  function content(shown: Gradebook) {
    if (shown.homeworkCount === 0)
      return (
        <EmptyState
          icon={BookOpen}
          title="No homework yet"
          description="Each homework that this group is sent gets a column here."
        >
          <AssignButton primary to={{ groupId }} />
        </EmptyState>
      );
    if (shown.homework.length === 0) return !query.isFetching && <Navigate to={{ search: '' }} replace />;
    const turnTo = (next: number) => setParams(next > 1 ? { page: String(next) } : {}, { replace: true });
    return (
      <>
        <HomeworkPager page={page} count={shown.homeworkCount} onChange={turnTo} />
        <Grid gradebook={shown} stale={query.isPlaceholderData} />
      </>
    );
  }

  return (
    <Page
      title="Gradebook"
      subtitle={
        gradebook && (
          <>
            <bdi>{gradebook.groupName}</bdi> · {counted(gradebook.homeworkCount, 'assignment')}
          </>
        )
      }
      back={{ to: '/groups', label: 'Back to Groups' }}
      actions={
        gradebook &&
        gradebook.homeworkCount > 0 && <ExportMenu groupId={groupId} groupName={gradebook.groupName} />
      }
    >
      {gone ? (
        <Missing title={groups.gone} onClose={() => void navigate('/groups')} />
      ) : (
        <Paged
          query={query}
          failure="The gradebook could not be loaded"
          moreLabel="Show more people"
          empty={
            <EmptyState
              icon={Users}
              title="No members yet"
              description="Each member of this group gets a row here."
            />
          }
        >
          {() => gradebook && content(gradebook)}
        </Paged>
      )}
    </Page>
  );
}
