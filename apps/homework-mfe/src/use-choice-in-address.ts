import { useSearchParams } from 'react-router';

/** One of a few choices, kept in the URL. The first is the default, and an unknown one means that too. */
export function useChoiceInAddress<Value extends string>(
  name: string,
  choices: [Value, ...Value[]],
): [Value, (to: Value) => void] {
  const [params, setParams] = useSearchParams();

  function choose(to: Value) {
    const changed = new URLSearchParams(params);
    if (to === choices[0]) changed.delete(name);
    else changed.set(name, to);
    setParams(changed);
  }

  return [choices.find((choice) => choice === params.get(name)) ?? choices[0], choose];
}
