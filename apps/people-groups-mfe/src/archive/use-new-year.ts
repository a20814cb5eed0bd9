import { ApiError, useCommand, type CurrentClasses, type NewYearChanges } from '@chalkpost/api-client';
import { counted } from '@chalkpost/contract';
import { useShell } from '@chalkpost/shell-contract';
import { useState } from 'react';
import { changeOf, stillValid, withChoices, type Choices, type PlannedClass } from './class-choices';
import { fetchClasses, startNewYear, type ClassChange } from './requests';

interface NewYearState {
  classes: PlannedClass[];
  changes: ClassChange[];
  choose: (choices: Choices) => void;
  start: () => void;
  isPending: boolean;
  error: Error | null;
}

export function useNewYear(opened: CurrentClasses, onDone: () => void): NewYearState {
  const { notify } = useShell();
  const [year, setYear] = useState(opened);
  const [choices, setChoices] = useState<Choices>({});
  const classes = withChoices(year.classes, choices);
  const changes = classes.flatMap((one) => changeOf(one) ?? []);

  async function askAgain(cause: unknown): Promise<never> {
    if (!(cause instanceof ApiError) || cause.problem.code !== 'roster-changed') throw cause;
    const fresh = await fetchClasses();
    const kept = stillValid(classes, fresh.classes);
    setYear(fresh);
    setChoices(kept);
    const isCleared = classes.some((one) => changeOf(one) && !kept[one.groupId]);
    const advice = isCleared
      ? 'Choices that may no longer be right have been cleared. If the year has not been started already, choose again.'
      : 'Check your choices, and start the year again.';
    throw new Error(`Your classes were changed elsewhere, so nothing was done. ${advice}`, { cause });
  }

  const { run, isPending, error } = useCommand(
    (body: NewYearChanges, headers) => startNewYear(body, headers).catch(askAgain),
    {
      onSuccess: (_, { classes = [] }) => {
        const message = `${counted(classes.length, 'class', 'classes')} changed`;
        notify({ tone: 'success', title: 'The new year has started', message });
        onDone();
      },
    },
  );

  return {
    classes,
    changes,
    choose: (chosen) => setChoices((earlier) => ({ ...earlier, ...chosen })),
    start: () => run({ version: year.version, classes: changes }),
    isPending,
    error,
  };
}
