export interface DeliveryStatus {
  hasFailed: boolean;
  /** What the refusing server said. */
  reason?: string;
  /** Such as 5.1.1. */
  code?: string;
}

const FAILED = /^Action: *(fail|expired)/im;
const NOT_FAILED = /^(Action: *(delayed|deliver|relayed|expanded)|Status: *2\.|Will-Retry-Until:)/im;
const PERMANENT = /^Status: *5\.\d/im;

/** RFC 3464: a block of fields for each recipient. Undefined where they do not say how it ended. */
export function statusFromFields(status: string): DeliveryStatus | undefined {
  const blocks = status.replace(/\n[ \t]+(?=\S)/g, ' ').split('\n\n');
  const failed =
    blocks.find((block) => FAILED.test(block)) ??
    blocks.find((block) => PERMANENT.test(block) && !NOT_FAILED.test(block));
  if (!failed) return blocks.some((block) => NOT_FAILED.test(block)) ? { hasFailed: false } : undefined;
  const reason = /^Diagnostic-Code:(?: ?[\w-]{1,40};)?(.*)/im.exec(failed)?.[1]?.trim();
  const code = /^Status:(.*)/im.exec(failed)?.[1]?.trim();
  return { hasFailed: true, reason, code };
}
