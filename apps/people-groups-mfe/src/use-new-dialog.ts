import { useSearchParams } from 'react-router';

interface NewDialog {
  isOpen: boolean;
  open: () => void;
  close: () => void;
}

/** A page's "create" dialog is open at `?new`, so that other pages can link straight to it. */
export function useNewDialog(): NewDialog {
  const [params, setParams] = useSearchParams();
  return {
    isOpen: params.has('new'),
    open: () => setParams('new', { replace: true }),
    close: () => setParams({}, { replace: true }),
  };
}
