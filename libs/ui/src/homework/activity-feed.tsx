import type { Activity } from '@chalkpost/api-client';
import type { ReactNode } from 'react';
import { IconTile } from '../display/icon-tile';
import { Muted, Strong } from '../display/text';
import { List, ListRow } from '../layout/list';
import { useTimes } from '../wording/times';
import { activityLook } from './activity-looks';

/** A brief feed names whom and what an entry is about, and leaves out the description and the full time. */
export function ActivityFeed({ entries, brief }: { entries: Activity[]; brief?: boolean }): ReactNode {
  const times = useTimes();
  return (
    <List>
      {entries.map((entry) => (
        <ListRow key={entry.id} mark={<IconTile {...activityLook(entry.activityType)} />}>
          <Strong>{entry.title}</Strong>
          <Muted>{brief ? subject(entry) : entry.description}</Muted>
          <Muted>
            <time dateTime={entry.createdAt}>
              {times.relative(entry.createdAt)}
              {!brief && ` · ${times.dateTime(entry.createdAt)}`}
            </time>
          </Muted>
        </ListRow>
      ))}
    </List>
  );
}

function subject({ personName, assignmentTitle, groupName }: Activity) {
  return [personName, assignmentTitle, groupName].filter(Boolean).slice(0, 2).join(' • ');
}
