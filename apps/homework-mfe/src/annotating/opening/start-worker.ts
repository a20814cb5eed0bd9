/**
 * Runs a module through the shell's `/worker.js`, whose policy allows WebAssembly and no requests. The page's own
 * policy allows no WebAssembly. `signal` ends the worker.
 */
export function startWorker(module: URL, signal: AbortSignal): Promise<Worker> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const worker = new Worker('/worker.js');
    signal.addEventListener('abort', () => worker.terminate());
    const fail = () => reject(new Error('The viewer could not be loaded.'));
    worker.onerror = fail;
    worker.onmessage = ({ data }) => {
      if (data === 'started') resolve(worker);
      if (data === 'failed') fail();
    };
    worker.postMessage(module.href);
  });
}
