import type { HomeworkPlan } from '@chalkpost/api-client';
import type { ReactNode } from 'react';
import type { FormOrigin } from '../editor/homework-form';
import { useChoiceInHistory } from '../use-choice-in-history';
import { planAddress } from './plan-addresses';
import { PlanScheduling } from './plan-scheduling';
import { isPossible, timingAt, type Timing } from './plan-text';
import { usePlanDraft } from './use-plan-draft';

interface PlanOriginProps {
  plan: HomeworkPlan | undefined;
  /** The homework that is being edited, and its place in the plan. New homework goes at the end. */
  assignmentId: string | undefined;
  place: number;
  children: (origin: FormOrigin) => ReactNode;
}

/** Adds "Plan Scheduling" to the homework form, and puts what the form saves into the plan's draft. */
export function PlanOrigin({ plan, assignmentId, place: given, children }: PlanOriginProps): ReactNode {
  const { items, setItems } = usePlanDraft(plan);
  const [chosen, setTiming] = useChoiceInHistory<Timing>('timing');
  const back = { to: planAddress(plan?.id), label: 'Back to Plan' };
  const place = assignmentId ? given : items.length;
  // An old URL can name a position that other homework has taken since.
  if (assignmentId && items[place]?.assignmentId !== assignmentId) return children({ back });

  const timing = chosen ?? items[place] ?? timingAt(place);
  const { daysAfterStart, waitsForHandIn, dueAfterDays } = timing;
  return children({
    back,
    fields: <PlanScheduling timing={timing} first={place === 0} onChange={setTiming} />,
    incomplete: !isPossible(timing),
    onSaved: (homework) => {
      const item = { ...homework, daysAfterStart, waitsForHandIn, dueAfterDays };
      const retitled = items.map((other) =>
        other.assignmentId === item.assignmentId ? { ...other, ...homework } : other,
      );
      setItems([...retitled.slice(0, place), item, ...retitled.slice(place + 1)]);
    },
  });
}
