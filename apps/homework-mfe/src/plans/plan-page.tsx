import type { HomeworkPlan } from '@chalkpost/api-client';
import { limits } from '@chalkpost/contract';
import { useShell } from '@chalkpost/shell-contract';
import {
  Button,
  ButtonLink,
  Card,
  ConflictChoices,
  DraftNotice,
  FailureAlert,
  Page,
  requiredText,
  Row,
  Stack,
  TextArea,
  TextField,
} from '@chalkpost/ui';
import { Send } from 'lucide-react';
import { useState, type ReactNode, type SyntheticEvent } from 'react';
import { useFormState } from 'react-hook-form';
import { useNavigate, useParams } from 'react-router';
import { backToPlans, plansTab } from './plan-addresses';
import { PlanItems } from './plan-items';
import { RoutedPlan } from './routed-plan';
import { usePlanDraft } from './use-plan-draft';
import { useSavePlan } from './use-save-plan';

export function PlanPage(): ReactNode {
  const { planId } = useParams();
  return <RoutedPlan id={planId}>{(plan) => <PlanForm key={planId} plan={plan} />}</RoutedPlan>;
}

function PlanForm({ plan }: { plan: HomeworkPlan | undefined }) {
  const { notify } = useShell();
  const navigate = useNavigate();
  const draft = usePlanDraft(plan);
  const { register, control, handleSubmit } = draft.form;
  const { errors } = useFormState({ control });
  const [assigning, setAssigning] = useState(false);
  const isActive = plan?.status === 'active';

  const save = useSavePlan(plan?.id, draft, (id) => {
    notify({ tone: 'success', message: 'Plan saved' });
    void navigate(assigning ? `${plansTab}&assignPlan=${id}` : plansTab);
  });

  function submit(event: SyntheticEvent, { assign }: { assign: boolean }) {
    setAssigning(assign);
    void handleSubmit((text) => save.run(text))(event);
  }

  return (
    <Page
      title={plan ? 'Edit Homework Plan' : 'Create Homework Plan'}
      subtitle={
        isActive
          ? 'Where it is already running, it keeps the steps it started with'
          : 'Nothing is sent until you assign it'
      }
      back={backToPlans}
      narrow
    >
      <Card>
        <form id="plan" noValidate onSubmit={(event) => submit(event, { assign: false })}>
          <Stack>
            <TextField
              label="Plan Name"
              autoComplete="off"
              dir="auto"
              error={errors.name}
              {...register('name', requiredText('Plan name is required', limits.title))}
            />
            <TextArea label="Description" optional {...register('description')} />
            <DraftNotice {...draft} />
          </Stack>
        </form>
      </Card>
      <PlanItems plan={plan} items={draft.items} onChange={draft.setItems} />
      <ConflictChoices conflicts={save.conflicts} />
      <FailureAlert error={save.error} />
      <Row>
        <Button
          variant="primary"
          icon={Send}
          busy={save.isPending && assigning}
          disabled={draft.items.length === 0}
          onClick={(event) => submit(event, { assign: true })}
        >
          Assign Plan
        </Button>
        <Button type="submit" form="plan" busy={save.isPending && !assigning}>
          {isActive ? 'Save Changes' : 'Save as Draft'}
        </Button>
        <ButtonLink to={plansTab} variant="ghost" onClick={draft.discard}>
          Cancel
        </ButtonLink>
      </Row>
    </Page>
  );
}
