import { http, mockApi, screen, settled, user } from '@chalkpost/web-testing';

export async function press(keys: string): Promise<void> {
  await user.keyboard(keys, { delay: null });
  await settled();
}

export function saveState(): string | null {
  return screen.getByText(/^(Saved|Saving|Not saved)$/).textContent;
}

/** Holds back the requests to this path until the returned function is called. */
export function holdBack(method: 'get' | 'post', path: string): () => Promise<void> {
  let open: () => void;
  const opened = new Promise<void>((resolve) => (open = resolve));
  mockApi.use(http.untyped[method](`*/api/v1${path}`, () => opened));
  return () => {
    open();
    return settled();
  };
}
