import { zoneName } from '@chalkpost/contract';
import { useShell } from '@chalkpost/shell-contract';
import { Page, Tabs } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { EventsTab } from './events/events-tab';
import { ExportTab } from './export/export-tab';
import { ReplayTab } from './replay/replay-tab';
import { useAddress } from './use-address';

type Tab = [name: string, title: string, content: ReactNode];

const forEveryone: [Tab, ...Tab[]] = [
  ['events', 'Events', <EventsTab key="events" />],
  ['replay', 'Replay', <ReplayTab key="replay" />],
  ['export', 'Export', <ExportTab key="export" />],
];

/** What the teacher and an auditor both see. Only the teacher has `auditors`. */
export function HistoryScreen({ title, auditors }: { title: string; auditors?: ReactNode }): ReactNode {
  const { timeZone } = useShell().session;
  const [params, change] = useAddress();
  const tabs: Tab[] = auditors ? [...forEveryone, ['auditors', 'Auditors', auditors]] : forEveryone;
  const [chosen, , content] = tabs.find(([name]) => name === params.get('tab')) ?? forEveryone[0];

  return (
    <Page title={title} subtitle={`Every event on record. Times are in ${zoneName(timeZone)}.`}>
      <Tabs
        label="History"
        tabs={tabs.map(([name, label]) => [name, label])}
        value={chosen}
        onChange={(tab) => tab !== chosen && change({ tab })}
      >
        {content}
      </Tabs>
    </Page>
  );
}
