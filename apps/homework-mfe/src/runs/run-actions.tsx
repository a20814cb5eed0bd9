import type { Run } from '@chalkpost/api-client';
import { Button, useOverlay } from '@chalkpost/ui';
import { Ban, CalendarOff, CalendarPlus, Pause, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { allows } from '../actions/allows';
import { CancelRunDialog, PauseDialog, ResumeDialog } from './run-dialogs';
import { ShiftDialog } from './shift-dialog';
import { SkipWeekDialog } from './skip-week-dialog';

export function RunActions({ run }: { run: Run }): ReactNode {
  const { values, open, close } = useOverlay('action');
  const { weekdays } = run;
  const actions = [
    { name: 'pause', label: 'Pause', icon: Pause, dialog: PauseDialog, offered: allows(run, 'pause') },
    { name: 'resume', label: 'Resume', icon: Play, dialog: ResumeDialog, offered: allows(run, 'resume') },
    {
      name: 'shift',
      label: 'Shift for a Holiday',
      icon: CalendarPlus,
      dialog: ShiftDialog,
      offered: allows(run, 'shift'),
    },
    {
      name: 'skip-week',
      label: 'Skip a Week',
      icon: CalendarOff,
      dialog: SkipWeekDialog,
      // A plan would lose that week's steps, and is shifted instead.
      offered: allows(run, 'skip-week') && Boolean(weekdays),
    },
    {
      name: 'cancel',
      label: weekdays ? 'Cancel Repeat' : 'Cancel Plan',
      icon: Ban,
      dialog: CancelRunDialog,
      offered: allows(run, 'cancel'),
    },
  ];
  // It stays open when its own action has just made it pointless, so that it can say so and close.
  const chosen = actions.find(({ name }) => name === values.action);

  return (
    <>
      {actions.map(
        ({ name, label, icon, offered }) =>
          offered && (
            <Button key={name} icon={icon} onClick={() => open({ action: name })}>
              {label}
            </Button>
          ),
      )}
      {chosen && <chosen.dialog run={run} onClose={close} />}
    </>
  );
}
