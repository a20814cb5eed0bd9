/* global addEventListener, postMessage */
// A worker's first script must come from the page's own origin, and a remote's files need not. So a remote
// starts this one, and sends it the address of the module to run.
addEventListener(
  'message',
  ({ data: address }) =>
    import(address).then(
      () => postMessage('started'),
      () => postMessage('failed'),
    ),
  { once: true },
);
