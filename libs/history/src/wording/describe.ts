import type { DomainEvent } from '@chalkpost/domain';
import { parseStreamName, type Logged } from '@chalkpost/event-store';
import { accountWordings } from './account';
import { auditorWordings } from './auditors';
import { deletionWordings } from './deletion';
import { homeworkWordings } from './homework';
import { instanceWordings } from './instance';
import { Phrases, type Wordings } from './phrases';
import { rosterWordings } from './roster';

const wordings: Wordings<DomainEvent> = {
  ...rosterWordings,
  ...homeworkWordings,
  ...instanceWordings,
  ...accountWordings,
  ...auditorWordings,
  ...deletionWordings,
  InstallationCreated: { label: 'Installation created', words: () => 'Chalkpost was set up' },
};

/** The types that a teacher's history can hold, by label. */
export const eventLabels = Object.entries(wordings)
  .filter(([type]) => type !== 'InstallationCreated' && !(type in deletionWordings))
  .map(([type, { label }]) => ({ type, label }))
  .sort((a, b) => a.label.localeCompare(b.label, 'en'));

export function describe(event: Logged<DomainEvent>, nameOf: (id: string) => string, zone: string): string {
  const sentence = wordings[event.type].words as (event: DomainEvent, say: Phrases) => string;
  return sentence(event, new Phrases(nameOf, parseStreamName(event.stream).id, zone));
}
