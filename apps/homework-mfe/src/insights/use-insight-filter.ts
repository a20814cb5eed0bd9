import type { InsightFilter } from '@chalkpost/api-client';
import { FIRST_DATE, USUAL_INSIGHT_PERIOD } from '@chalkpost/contract';
import { useDateRange, type DateRange } from '@chalkpost/ui';
import { useSearchParams } from 'react-router';

export interface Chosen {
  filter: InsightFilter;
  range: DateRange;
  /** With none, everyone counts. */
  chooseGroup: (id?: string) => void;
}

/** The period and the group, kept in the URL. */
export function useInsightFilter(): Chosen {
  const range = useDateRange(USUAL_INSIGHT_PERIOD);
  const [params, setParams] = useSearchParams();

  function chooseGroup(id?: string) {
    const changed = new URLSearchParams(params);
    if (id) changed.set('group', id);
    else changed.delete('group');
    setParams(changed);
  }

  const { from = FIRST_DATE, to, preset } = range;
  const period = preset?.weeks ? { weeks: preset.weeks } : { from, to };
  return { filter: { ...period, groupId: params.get('group') ?? undefined }, range, chooseGroup };
}
