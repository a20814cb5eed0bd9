import { useState } from 'react';
import { NavigationType, useLocation, useNavigate, useNavigationType } from 'react-router';
import { useSettled } from './use-settled';

interface Search {
  text: string;
  setText: (text: string) => void;
  /** What to ask the server for, once typing has paused. */
  settled: string | undefined;
}

/** A search box whose text is kept in this parameter of the URL. */
export function useSearch(name: string): Search {
  const location = useLocation();
  const navigate = useNavigate();
  const arrival = useNavigationType();
  const inAddress = new URLSearchParams(location.search).get(name) ?? '';

  // The URL lags behind typing, so the box takes its text from the URL only after a link or Back.
  const [typed, setTyped] = useState({ text: inAddress, at: location.key });
  if (typed.at !== location.key) {
    setTyped({ text: arrival === NavigationType.Replace ? typed.text : inAddress, at: location.key });
  }

  function setText(text: string) {
    setTyped((before) => ({ ...before, text }));
    const params = new URLSearchParams(location.search);
    if (text) params.set(name, text);
    else params.delete(name);
    void navigate({ search: params.toString() }, { replace: true, state: location.state as unknown });
  }

  return { text: typed.text, setText, settled: useSettled(typed.text) };
}
