import { Badge } from '@chalkpost/ui';
import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useState, type ReactNode } from 'react';
import { followChanges } from './follow-changes';

/** Keeps every page live, and says so while it cannot. */
export function ConnectionNote(): ReactNode {
  const client = useQueryClient();
  const [connected, setConnected] = useState(true);
  useEffect(() => followChanges(client, setConnected), [client]);
  return (
    <div aria-live="polite">
      {!connected && (
        <Badge tone="warning" title="This page will catch up when the connection is back">
          Reconnecting...
        </Badge>
      )}
    </div>
  );
}
