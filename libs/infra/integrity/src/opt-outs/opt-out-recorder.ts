import { isFullPage, PAGE_BYTES, START, type Position } from '@chalkpost/event-store';
import { Loop, type Clock } from '@chalkpost/runtime';
import { applyOptOuts, type OptOutParts } from './apply-opt-outs';
import { Bookmark } from './bookmark';
import { saveOptOut } from './opt-out-markers';

const PAGE = 500;
/** After a restart, at most this many events are read a second time. */
const BETWEEN_BOOKMARKS = 10_000;

/** Follows the log, and writes a marker beside the files for each erasure and each reader's choice about mail. */
export class OptOutRecorder {
  private readonly bookmark: Bookmark;
  private readonly loop: Loop;
  private reached?: Position;
  private sinceBookmark = 0;

  constructor(
    private readonly parts: OptOutParts,
    clock: Clock,
  ) {
    this.bookmark = new Bookmark(parts.files, parts.log);
    this.loop = new Loop('The recording of erasures and unsubscribings', clock, async () =>
      (await this.step()) ? 0 : Infinity,
    );
  }

  async start(): Promise<void> {
    await this.parts.log.onAppend(() => this.loop.wake());
    this.loop.start();
  }

  /** The last request may have been an erasure, so it reads the log once more. */
  async stop(): Promise<void> {
    await this.loop.stop();
    if (this.loop.failures === 0) await this.step();
  }

  /** Returns whether there may be more. */
  private async step(): Promise<boolean> {
    const { log, files } = this.parts;
    this.reached ??= await this.findStart();
    const events = await log.readAll(this.reached, PAGE, PAGE_BYTES);
    const last = events.at(-1);
    if (!last) return false;
    this.sinceBookmark += events.length;
    for (const event of events)
      for (const policy of this.parts.optOutPolicies) {
        const optOut = await policy.find(event, this.parts);
        if (!optOut) continue;
        await saveOptOut(files, optOut);
        this.sinceBookmark = Infinity;
      }
    if (this.sinceBookmark >= BETWEEN_BOOKMARKS) {
      await this.bookmark.save(last);
      this.sinceBookmark = 0;
    }
    this.reached = last.position;
    return isFullPage(events, PAGE, PAGE_BYTES);
  }

  /**
   * If the file store was unavailable at start-up, this is the first chance to see that the log was rolled
   * back.
   */
  private async findStart(): Promise<Position> {
    const position = await this.bookmark.read();
    if (position === undefined) await applyOptOuts(this.parts);
    return position ?? START;
  }
}
