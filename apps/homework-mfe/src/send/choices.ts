import type { WallTime } from '@chalkpost/ui';
import type { Schedule } from '../assign/schedule';

export interface ChosenGroup {
  id: string;
  /** Missing until the teacher gives the group a due date of its own. */
  due?: string;
}

/** What the teacher has chosen on the page. Whatever is missing follows their usual choices and the clock. */
export interface Choices {
  /** The earlier sending, or the library's homework, whose text the form starts from. */
  basis?: { kind: 'sending' | 'homework'; id: string };
  /** Is sent instead of what is written, which stays in the draft. */
  picked?: { kind: 'homework' | 'plan'; id: string };
  keep?: boolean;
  groups: ChosenGroup[];
  personIds: string[];
  schedule: Partial<Schedule>;
  planStart?: WallTime;
  /** The warning about a second copy that the teacher has accepted. */
  acceptedOverlap?: string;
}

export type Choose = (change: Partial<Choices>) => void;

/** The parameters of the address that say where the page starts. Any other belongs to a dialog. */
export const startParameters = ['group', 'person', 'homework', 'plan', 'again'];

/** `state` is the router's, in which another page hands over a list of people that is too long for an address. */
export function choicesIn(params: URLSearchParams, state: unknown): Choices {
  const handedOver = (state as { personIds?: string[] } | null)?.personIds ?? [];
  const idsOf = (name: string, more: string[] = []) =>
    [...new Set([...params.getAll(name), ...more])].filter(Boolean);
  const [[homework], [plan], [again]] = [idsOf('homework'), idsOf('plan'), idsOf('again')];
  return {
    ...(again && { basis: { kind: 'sending', id: again } }),
    ...(homework && { picked: { kind: 'homework', id: homework } }),
    ...(plan && { picked: { kind: 'plan', id: plan } }),
    groups: idsOf('group').map((id) => ({ id })),
    personIds: idsOf('person', handedOver),
    schedule: {},
  };
}

export function withGroup({ groups }: Choices, group: ChosenGroup): Partial<Choices> {
  const isChosen = groups.some(({ id }) => id === group.id);
  return { groups: isChosen ? groups.map((one) => (one.id === group.id ? group : one)) : [...groups, group] };
}

export function recipientIds({ groups, personIds }: Choices): { groupIds: string[]; personIds: string[] } {
  return { groupIds: groups.map(({ id }) => id), personIds };
}
