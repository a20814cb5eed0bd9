import { useInstallation, type Recipient } from '@chalkpost/api-client';
import { isActive, lacksFeedback } from '@chalkpost/contract';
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
import { allows } from './allows';
import { useActionOverlay, type RecipientAction } from './use-action-overlay';
import { useRecipientCommand } from './use-recipient-command';

interface RecipientMenuProps {
  recipient: Recipient;
  expectsWork: boolean;
}

export function RecipientMenu({ recipient, expectsWork }: RecipientMenuProps): ReactNode {
  const { fullName, status, noMailReason, submittedAt, redo } = recipient;
  const hasLinks = useInstallation()?.studentLinks === true && noMailReason !== 'deleted';
  const { openFor } = useActionOverlay();
  const remind = useRecipientCommand('remind', recipient);
  const resend = useRecipientCommand('resend', recipient);
  const markDone = useRecipientCommand('mark-done', recipient);
  const reopen = useRecipientCommand('reopen', recipient);
  if (status === 'canceled') return null;

  const ask = (action: RecipientAction) => () => openFor(action, recipient);
  const offers: [offered: boolean, item: MenuItem][] = [
    [allows(recipient, 'remind'), { label: 'Send Reminder', icon: BellRing, onSelect: remind.run }],
    [allows(recipient, 'extend'), { label: 'Extend Due Date', icon: CalendarPlus, onSelect: ask('extend') }],
    [
      expectsWork && allows(recipient, 'mark-done'),
      { label: 'Mark Done', icon: Check, onSelect: markDone.run },
    ],
    [
      expectsWork && allows(recipient, 'review') && (!submittedAt || redo),
      { label: 'Feedback on Paper Work', icon: MessageSquare, onSelect: ask('feedback') },
    ],
    [expectsWork && allows(recipient, 'reopen'), { label: 'Reopen', icon: Undo2, onSelect: reopen.run }],
    [allows(recipient, 'resend'), { label: 'Resend', icon: RotateCw, onSelect: resend.run }],
    [
      allows(recipient, 'resend') && (isActive(recipient) || lacksFeedback(recipient)),
      { label: 'Fix Address', icon: AtSign, onSelect: ask('fix-address') },
    ],
    [hasLinks, { label: 'Copy Link', icon: Link, onSelect: ask('links') }],
    [hasLinks, { label: 'Replace Links', icon: KeyRound, onSelect: ask('replace-links') }],
    [
      allows(recipient, 'cancel'),
      { label: 'Cancel Homework', icon: Ban, danger: true, onSelect: ask('cancel') },
    ],
  ];
  const items = offers.flatMap(([offered, item]) => (offered ? [item] : []));
  return items.length > 0 && <OptionsMenu subject={fullName} items={items} />;
}
