import { Card, Page, Tabs } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { backToHomework } from '../back-to-homework';
import { useChoiceInAddress } from '../use-choice-in-address';
import { RunList } from './run-list';

export function RunsPage(): ReactNode {
  const [tab, setTab] = useChoiceInAddress('tab', ['running', 'ended']);
  return (
    <Page
      title="Plans & Repeats"
      subtitle="Assigned plans, and homework that repeats every week"
      back={backToHomework}
    >
      <Tabs
        label="Plans and repeats"
        tabs={[
          ['running', 'Running'],
          ['ended', 'Ended'],
        ]}
        value={tab}
        onChange={setTab}
      >
        <Card flush>
          <RunList key={tab} filter={{ active: tab === 'running' }} />
        </Card>
      </Tabs>
    </Page>
  );
}
