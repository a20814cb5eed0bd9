import type { InsightFilter } from '@chalkpost/api-client';
import { insightPeriods, USUAL_INSIGHT_PERIOD } from '@chalkpost/contract';
import { useSearchParams } from 'react-router';
import { useChoiceInAddress } from '../use-choice-in-address';

export type Period = `${NonNullable<InsightFilter['weeks']>}`;

export interface Chosen {
  filter: InsightFilter;
  period: Period;
  choosePeriod: (period: Period) => void;
  /** With none, everyone counts. */
  chooseGroup: (id?: string) => void;
}

/** The period and the group, kept in the URL. */
export function useInsightFilter(): Chosen {
  const [period, choosePeriod] = useChoiceInAddress<Period>('weeks', [
    `${USUAL_INSIGHT_PERIOD}`,
    ...insightPeriods.map((weeks) => `${weeks}` as const),
  ]);
  const [params, setParams] = useSearchParams();

  function chooseGroup(id?: string) {
    const changed = new URLSearchParams(params);
    if (id) changed.set('group', id);
    else changed.delete('group');
    setParams(changed);
  }

  const weeks = Number(period) as InsightFilter['weeks'];
  return { filter: { weeks, groupId: params.get('group') ?? undefined }, period, choosePeriod, chooseGroup };
}
