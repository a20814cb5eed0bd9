import { useState } from 'react';
import { useLocation, useNavigate } from 'react-router';

/**
 * What has been chosen in a dialog. It is also kept in the dialog's own entry of the history, so a reload comes
 * back to the same step, and a dialog that is opened anew starts afresh.
 */
export function useChoiceInHistory<Value>(
  name: string,
): [Value | undefined, (value: Value | undefined) => void] {
  const location = useLocation();
  const navigate = useNavigate();
  const state = location.state as Record<string, unknown> | null;
  const kept = state?.[name] as Value | undefined;

  // A preview on top has an entry of its own, which keeps nothing.
  const [chosen, setChosen] = useState<{ value?: Value }>();
  if (!chosen && kept !== undefined) setChosen({ value: kept });

  function choose(value: Value | undefined) {
    setChosen({ value });
    void navigate({ search: location.search }, { replace: true, state: { ...state, [name]: value } });
  }

  return [chosen ? chosen.value : kept, choose];
}
