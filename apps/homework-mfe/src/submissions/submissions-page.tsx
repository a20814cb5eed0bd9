import { useInstallation } from '@chalkpost/api-client';
import { Page, Tabs } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { useChoiceInAddress } from '../use-choice-in-address';
import { WorkDialogs } from '../work-dialogs';
import { Pending } from './pending';
import { Received, useReceivedFilter } from './received';
import { Replies } from './replies';
import { useReplies } from './requests';
import { useWorkFilter } from './use-work-filter';

export function SubmissionsPage(): ReactNode {
  const [tab, setTab] = useChoiceInAddress('tab', ['received', 'pending', 'replies']);
  const filter = useWorkFilter();
  const { wanted } = useReceivedFilter(filter);
  const replies = useReplies();
  const repliesAreRead = useInstallation()?.repliesAreRead === true;

  const tabs: [typeof tab, string][] = [
    ['received', 'Received'],
    ['pending', 'Pending'],
  ];
  if (repliesAreRead || replies.data?.items.length || tab === 'replies') tabs.push(['replies', 'Replies']);

  return (
    <Page title="Submissions" subtitle="Review what has come in, and follow up on what has not">
      <Tabs label="Submissions" tabs={tabs} value={tab} onChange={setTab}>
        {tab === 'received' && <Received filter={filter} />}
        {tab === 'pending' && <Pending filter={filter} />}
        {tab === 'replies' && <Replies replies={replies} areRead={repliesAreRead} />}
      </Tabs>
      <WorkDialogs among={wanted} />
    </Page>
  );
}
