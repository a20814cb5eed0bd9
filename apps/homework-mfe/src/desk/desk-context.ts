import { createContext, use } from 'react';
import type { Place } from './place';
import type { DeskData, Fetched } from './requests';
import type { SaveQueue, Saving, Step } from './saving/save-queue';
import type { Typing } from './saving/use-typing';
import type { Student } from './use-students';

/** What every part of the desk works with. The data already holds the changes that are still being saved. */
export interface Desk extends Fetched<DeskData> {
  instanceId: string;
  students: Student[];
  hideNames: boolean;
  toggleNames: () => void;
  place: Place;
  goTo: (place: Place) => void;
  queue: SaveQueue;
  saving: Saving;
  typing: Typing;
  /** Without a place, undoing the step leads back to the current one. */
  save: (step: Omit<Step, 'place'> & { place?: Place }) => void;
}

export const DeskContext = createContext<Desk | null>(null);

export function useDesk(): Desk {
  const desk = use(DeskContext);
  if (!desk) throw new Error('useDesk needs the desk around it');
  return desk;
}
