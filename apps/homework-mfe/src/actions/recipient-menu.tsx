import { useInstallation, type Recipient } from '@chalkpost/api-client';
import { isActive, isOwed, lacksFeedback } from '@chalkpost/contract';
import { OptionsMenu, type MenuItem } from '@chalkpost/ui';
import {
  AtSign,
  Ban,
  BellRing,
  CalendarPlus,
  Check,
  KeyRound,
  Link,
  MessageSquare,
  RotateCw,
  Undo2,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { useActionOverlay, type RecipientAction } from './use-action-overlay';
import { useRecipientCommand } from './use-recipient-command';
import { canBeReminded } from './work';

interface RecipientMenuProps {
  recipient: Recipient;
  expectsWork: boolean;
}

/** Offers only what the rules would allow for this recipient now. */
export function RecipientMenu({ recipient, expectsWork }: RecipientMenuProps): ReactNode {
  const { fullName, status, delivery, submittedAt, redo } = recipient;
  const hasLinks = useInstallation()?.studentLinks === true;
  const { openFor } = useActionOverlay();
  const remind = useRecipientCommand('remind', recipient);
  const resend = useRecipientCommand('resend', recipient);
  const markDone = useRecipientCommand('mark-done', recipient);
  const reopen = useRecipientCommand('reopen', recipient);
  if (status === 'canceled') return null;

  const ask = (action: RecipientAction) => () => openFor(action, recipient);
  const [owed, active] = [isOwed(recipient), isActive(recipient)];
  const takesMail = delivery !== 'unsubscribed';
  const offers: [offered: boolean, item: MenuItem][] = [
    [
      expectsWork && canBeReminded(recipient),
      { label: 'Send Reminder', icon: BellRing, onSelect: remind.run },
    ],
    [owed, { label: 'Extend Due Date', icon: CalendarPlus, onSelect: ask('extend') }],
    [expectsWork && owed, { label: 'Mark Done', icon: Check, onSelect: markDone.run }],
    [
      expectsWork && (!submittedAt || redo),
      { label: 'Feedback on Paper Work', icon: MessageSquare, onSelect: ask('feedback') },
    ],
    [expectsWork && status === 'done', { label: 'Reopen', icon: Undo2, onSelect: reopen.run }],
    [takesMail, { label: 'Resend', icon: RotateCw, onSelect: resend.run }],
    [
      takesMail && (active || lacksFeedback(recipient)),
      { label: 'Fix Address', icon: AtSign, onSelect: ask('fix-address') },
    ],
    [hasLinks, { label: 'Copy Link', icon: Link, onSelect: ask('links') }],
    [hasLinks, { label: 'Replace Links', icon: KeyRound, onSelect: ask('replace-links') }],
    [active, { label: 'Cancel Assignment', icon: Ban, danger: true, onSelect: ask('cancel') }],
  ];
  const items = offers.flatMap(([offered, item]) => (offered ? [item] : []));
  return items.length > 0 && <OptionsMenu subject={fullName} items={items} />;
}
