import { underWay } from './network';

/** In milliseconds. Only so that a test which would never pass ends. */
export const patience = 20_000;

/**
 * Going back in the history, a query's update and React's rendering each take a turn or two of the event
 * loop, and can follow each other.
 */
const quietTurns = 6;

/**
 * Waits until no request is under way, nothing says that it is loading, and the page has stopped changing.
 * It cannot see a pause before a search, or a dialog's script on its way: use `findBy…` for those.
 */
export async function settled(): Promise<void> {
  const deadline = performance.now() + patience;
  let quiet = 0;
  const changes = new MutationObserver(() => (quiet = 0));
  changes.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
  try {
    while (quiet < quietTurns) {
      await new Promise((resolve) => setTimeout(resolve));
      const awaited = waitingFor();
      quiet = awaited.length > 0 ? 0 : quiet + 1;
      if (performance.now() > deadline) throw new Error(`The page did not settle. ${awaited.join(', ')}`);
    }
  } finally {
    changes.disconnect();
  }
}

function waitingFor() {
  const statuses = [...document.querySelectorAll('[role=status]')].map(
    (status) => status.getAttribute('aria-label') ?? status.textContent,
  );
  return [
    ...[...underWay].map(({ route }) => route),
    ...statuses.filter((text) => text.startsWith('Loading')),
  ];
}
