import type { WorkFigures } from '@chalkpost/api-client';

export interface Measure {
  key: 'completion' | 'punctuality';
  label: string;
  /** The counts behind the percentage. */
  share: (figures: WorkFigures) => string;
  /** Said in place of a percentage of nothing. */
  none: string;
}

export const completion: Measure = {
  key: 'completion',
  label: 'Completion',
  share: ({ owed, missing }) => share(owed - missing, owed),
  none: 'Nothing due',
};

export const punctuality: Measure = {
  key: 'punctuality',
  label: 'Punctuality',
  share: ({ onTime, late }) => share(onTime, onTime + late),
  none: 'No hand-ins',
};

export const measures = [completion, punctuality];

function share(part: number, whole: number) {
  return `${part.toLocaleString('en')} of ${whole.toLocaleString('en')}`;
}
