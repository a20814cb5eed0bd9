import type { Sending } from '@chalkpost/api-client';
import { runAddress } from '@chalkpost/contract';
import { OptionsMenu, type MenuItem } from '@chalkpost/ui';
import {
  Ban,
  BellRing,
  BookmarkPlus,
  CalendarClock,
  CalendarPlus,
  CalendarRange,
  Repeat2,
  Send,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { useActionOverlay } from '../actions/use-action-overlay';
import { useKeep } from '../list/use-keep';
import { audienceOf } from './sending-wording';

export function SendingMenu({ sending }: { sending: Sending }): ReactNode {
  const { id, assignmentId, runId, title, allowedActions } = sending;
  const navigate = useNavigate();
  const { openForAll } = useActionOverlay();
  const keep = useKeep(assignmentId);

  const offers: Record<Sending['allowedActions'][number], MenuItem> = {
    'send-again': {
      label: 'Send Again',
      icon: Repeat2,
      onSelect: () => void navigate(`/homework/send?again=${id}`),
    },
    keep: { label: 'Save to Library', icon: BookmarkPlus, onSelect: () => keep.run(undefined) },
    'send-now': { label: 'Send Now', icon: Send, onSelect: () => openForAll('send-now', id) },
    reschedule: { label: 'Reschedule', icon: CalendarClock, onSelect: () => openForAll('reschedule', id) },
    remind: { label: 'Remind', icon: BellRing, onSelect: () => openForAll('remind', id) },
    extend: { label: 'Extend Due Date', icon: CalendarPlus, onSelect: () => openForAll('extend', id) },
    cancel: { label: 'Cancel Homework', icon: Ban, danger: true, onSelect: () => openForAll('cancel', id) },
  };
  const items = [
    ...(runId
      ? [
          {
            label: 'Open Plan or Repeat',
            icon: CalendarRange,
            onSelect: () => void navigate(runAddress(runId)),
          },
        ]
      : []),
    // A newer server may allow actions that this page does not know.
    ...allowedActions.filter((action) => action in offers).map((action) => offers[action]),
  ];
  return items.length > 0 && <OptionsMenu subject={`${title} for ${audienceOf(sending)}`} items={items} />;
}
