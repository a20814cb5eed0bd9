/** What the apps use of a browser and jsdom lacks. There is no layout, so the screen counts as wide and nothing scrolls. */
export function fillBrowserGaps(): void {
  const nothing = () => undefined;
  Object.assign(Element.prototype, { scrollIntoView: nothing, scrollTo: nothing });
  Object.assign(window, {
    scrollTo: nothing,
    matchMedia: (media: string) => Object.assign(new EventTarget(), { media, matches: false }),
    EventSource: LiveStream,
    // jsdom's own would reach for a real server.
    XMLHttpRequest: function () {
      throw new Error('Uploads are tested in e2e/browser');
    },
  });
}

/** The shell's connection for live changes. */
export class LiveStream extends EventTarget {
  static readonly open = new Set<LiveStream>();

  constructor() {
    super();
    LiveStream.open.add(this);
  }

  close(): void {
    LiveStream.open.delete(this);
  }
}
