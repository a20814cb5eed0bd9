import { accountOf } from '@chalkpost/accounts';
import { Streams } from '@chalkpost/event-store';
import { instanceStream, type Instance } from '@chalkpost/homework';
import { rosterOf } from '@chalkpost/roster';
import type { Access } from '@chalkpost/rules';
import { stepBefore } from './advance-run.rules';
import { stepOf, type StepContext } from './decide-step.rules';
import type { Run, RunStep } from './run.rules';
import { stepInstanceId } from './step-instance-id';

export async function readStepContext(
  streams: Streams,
  { workspace: teacher }: Access,
  input: { id: string; step: number },
  run: Run,
  now: number,
): Promise<StepContext> {
  const step = stepOf(run, input.step);
  const instanceOf = ({ number }: RunStep): Promise<Instance> =>
    streams.read(instanceStream, stepInstanceId(input.id, number), teacher);
  const previous = stepBefore(run, step);
  const [roster, account, instance, before] = await Promise.all([
    rosterOf(streams, teacher),
    accountOf(streams, teacher),
    instanceOf(step),
    previous ? instanceOf(previous) : instanceStream.initial,
  ]);
  return { roster, instance, before, zone: account.profile.timeZone, now };
}
