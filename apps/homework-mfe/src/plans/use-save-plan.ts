import { answer, api, useCommand, versioned, type NewPlan } from '@chalkpost/api-client';
import { useShell } from '@chalkpost/shell-contract';
import { joinTexts, useEdit, type EditCommand, type EditFields } from '@chalkpost/ui';
import { planRequest, planText, stepsOf, type PlanText } from './plan-text';
import { describeTiming } from './step-wording';
import type { PlanDraft } from './use-plan-draft';

const fields: EditFields<PlanText> = {
  name: { label: 'Name' },
  description: { label: 'Description', join: joinTexts },
  items: {
    label: 'Steps',
    show: (items) =>
      items.map((item, place) => `${place + 1}. ${item.title}\n${describeTiming(item)}`).join('\n'),
    compareBy: stepsOf,
  },
};

/** Creates the plan if it has no id yet. */
export function useSavePlan(
  id: string | undefined,
  draft: PlanDraft,
  onSaved: (id: string) => void,
): EditCommand<PlanText> {
  const { notify } = useShell();
  const onError = () => notify({ tone: 'error', message: 'Failed to save the plan' });
  const params = { path: { id: id ?? '' } };

  const create = useCommand((body: NewPlan, headers) => answer(api.POST('/plans', { body, headers })), {
    draftName: draft.storageName,
    onSuccess: (created) => {
      draft.confirm();
      onSaved(created.id);
    },
    onError,
  });
  const edit = useEdit(draft, {
    fields,
    read: () => versioned(api.GET('/plans/{id}', { params }), planText),
    write: ({ changes: { items, ...text } }, headers) =>
      api.PATCH('/plans/{id}', { params, headers, body: { ...text, steps: items && stepsOf(items) } }),
    onSaved: () => onSaved(params.path.id),
    onError,
  });
  return id ? edit : { ...edit, ...create, run: (text) => create.run(planRequest(text)) };
}
