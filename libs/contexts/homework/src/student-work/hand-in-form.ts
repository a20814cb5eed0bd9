import type { StoredFile } from '@chalkpost/files';
import { handIn } from '../hand-ins/hand-in.rules';
import type { InstanceEvent, Work } from '../instances/instance-events.rules';
import { recipientOf, sentContentOf, type Instance } from '../instances/instance.rules';
import { outdatedText } from '../worksheets/as-answered.rules';
import { numberedQuestions } from './answer-fields';
import type { Fields } from './fields';
import { askForFile, workOf } from './work-fields';

export interface HandInForm {
  instanceId: string;
  personId: string;
  fields: Fields;
  added: StoredFile[];
  draft?: Work;
}

/** Merges the form into the work that the instance has now, which may be newer than the student's page. */
export function handInForm(
  instance: Instance,
  { personId, fields, added, draft }: HandInForm,
  now: number,
): InstanceEvent[] {
  const content = sentContentOf(instance);
  const work = workOf(
    fields,
    { ...recipientOf(instance, personId), draft },
    added,
    numberedQuestions(content),
  );
  const textRevision = outdatedText(instance, fields.get('seen-text'));
  const events = handIn(instance, personId, { ...work, textRevision }, now);
  if (events.length > 0) askForFile(fields, content.type, work);
  return events;
}
