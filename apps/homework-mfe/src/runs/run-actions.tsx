import type { Run } from '@chalkpost/api-client';
import { Button, useOverlay } from '@chalkpost/ui';
import { Ban, CalendarOff, CalendarPlus, Pause, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { CancelRunDialog, PauseDialog, ResumeDialog } from './run-dialogs';
import { ShiftDialog } from './shift-dialog';
import { SkipWeekDialog } from './skip-week-dialog';
import { datedStepsToCome } from './step-state';

export function RunActions({ run }: { run: Run }): ReactNode {
  const { values, open, close } = useOverlay('action');
  const { status, weekdays } = run;
  const going = status === 'running' || status === 'paused';
  const hasDates = going && datedStepsToCome(run).length > 0;
  const actions = [
    { name: 'pause', label: 'Pause', icon: Pause, dialog: PauseDialog, offered: status === 'running' },
    { name: 'resume', label: 'Resume', icon: Play, dialog: ResumeDialog, offered: status === 'paused' },
    {
      name: 'shift',
      label: 'Shift for a Holiday',
      icon: CalendarPlus,
      dialog: ShiftDialog,
      offered: hasDates && !weekdays,
    },
    {
      name: 'skip-week',
      label: 'Skip a Week',
      icon: CalendarOff,
      dialog: SkipWeekDialog,
      offered: hasDates && Boolean(weekdays),
    },
    {
      name: 'cancel',
      label: weekdays ? 'Cancel Repeat' : 'Cancel Plan',
      icon: Ban,
      dialog: CancelRunDialog,
      offered: going,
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
