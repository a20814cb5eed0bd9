import { useState } from 'react';
import { useLocation, useSearchParams } from 'react-router';

/** Whether this sending lists only those whom its mail has not reached: `?unreached=ID`, once for each such sending. */
export function useUnreachedFilter(instanceId: string): [boolean, (on: boolean) => void] {
  const [params, setParams] = useSearchParams();
  const { key } = useLocation();

  // The address lags behind the click, and the checkbox would spring back meanwhile.
  const [clicked, setClicked] = useState<{ on: boolean; at: string }>();
  if (clicked && clicked.at !== key) setClicked(undefined);

  function set(on: boolean) {
    setClicked({ on, at: key });
    const changed = new URLSearchParams(params);
    changed.delete('unreached', instanceId);
    if (on) changed.append('unreached', instanceId);
    setParams(changed);
  }

  return [clicked?.on ?? params.has('unreached', instanceId), set];
}
