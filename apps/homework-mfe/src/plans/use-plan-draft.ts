import type { HomeworkPlan } from '@chalkpost/api-client';
import { useDraft, type Draft } from '@chalkpost/ui';
import { useController } from 'react-hook-form';
import { planText, type PlanItem, type PlanText } from './plan-text';

export interface PlanDraft extends Draft<PlanText> {
  items: PlanItem[];
  setItems: (items: PlanItem[]) => void;
}

/** The plan's page and the homework form both open this, which is how an item gets from one to the other. */
export function usePlanDraft(plan: HomeworkPlan | undefined): PlanDraft {
  const draft = useDraft(`plan:${plan?.id ?? 'new'}`, planText(plan));
  const { field } = useController({ control: draft.form.control, name: 'items' });
  return { ...draft, items: field.value, setItems: field.onChange };
}
