const pause = 300;

/** Runs `work` at once, and folds all calls that come meanwhile into one more run after a pause. */
export function coalesced(work: () => Promise<unknown>): () => void {
  let running = false;
  let wanted = false;

  function run() {
    wanted = running;
    if (running) return;
    running = true;
    void work().finally(() => setTimeout(finish, pause));
  }

  function finish() {
    running = false;
    if (wanted) run();
  }

  return run;
}
