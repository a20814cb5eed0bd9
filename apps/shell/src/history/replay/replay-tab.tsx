import { Button, Card, Loaded, Stack, useSettled } from '@chalkpost/ui';
import { useEffect, useState, type ReactNode } from 'react';
import styles from '../history.module.css';
import { useAddress } from '../use-address';
import { useOverview } from '../use-overview';
import { PastState } from './past-state';
import { TimeControls } from './time-controls';
import { useStateAt } from './use-state-at';

export function ReplayTab(): ReactNode {
  const [params, change] = useAddress();
  const overview = useOverview();
  // Empty for now, and otherwise a time as the API takes it.
  const [wanted, setWanted] = useState(params.get('at') ?? '');
  const at = useSettled(wanted);
  const state = useStateAt(at);

  useEffect(() => change({ at }, { replace: true }), [at, change]);

  function goTo(time: string) {
    if (!time && !at) void state.refetch();
    setWanted(time);
  }

  return (
    <Loaded query={overview} failure="The history could not be loaded">
      {({ firstAt, now }) => (
        <Stack>
          <Card>
            <TimeControls
              firstAt={firstAt}
              now={now}
              wanted={wanted}
              shown={state.data?.at}
              onChange={goTo}
            />
          </Card>
          <div className={styles.results} aria-busy={state.isPlaceholderData}>
            <Loaded query={state} failure="That moment could not be replayed">
              {(past) => (
                <PastState state={past}>
                  {state.hasNextPage && (
                    <Button busy={state.isFetchingNextPage} onClick={() => void state.fetchNextPage()}>
                      {state.isFetchNextPageError ? 'Could not load more. Try again' : 'Show older homework'}
                    </Button>
                  )}
                </PastState>
              )}
            </Loaded>
          </div>
        </Stack>
      )}
    </Loaded>
  );
}
