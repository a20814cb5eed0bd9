import { inkLimits } from '@chalkpost/contract';
import { useEffect, useRef, useState } from 'react';

export interface Recorder {
  /** How long it has been recording. Undefined while it is not. */
  seconds?: number;
  failure?: string;
  start: () => void;
  stop: () => void;
  cancel: () => void;
}

/** AAC plays on every phone. Where a browser cannot record it, Opus plays on most. */
const FORMATS = ['audio/mp4;codecs=mp4a.40.2', 'audio/webm;codecs=opus'];

/** Leaving the screen stops a recording and keeps it, since speech cannot be typed again. */
export function useRecorder(onRecorded: (file: File) => void): Recorder {
  const [seconds, setSeconds] = useState<number>();
  const [failure, setFailure] = useState<string>();
  const running = useRef<{ ending: AbortController; keep: boolean }>(undefined);
  useEffect(() => () => running.current?.ending.abort(), []);

  async function start() {
    if (running.current) return;
    const run = (running.current = { ending: new AbortController(), keep: true });
    setFailure(undefined);
    try {
      const file = await record(run.ending.signal, setSeconds);
      if (file && run.keep) onRecorded(file);
    } catch (error) {
      setFailure(explain(error as Error));
    }
    running.current = undefined;
    setSeconds(undefined);
  }

  function end(keep: boolean) {
    if (running.current) Object.assign(running.current, { keep }).ending.abort();
  }

  return { seconds, failure, start: () => void start(), stop: () => end(true), cancel: () => end(false) };
}

async function record(signal: AbortSignal, onSecond: (seconds: number) => void): Promise<File | undefined> {
  const microphone = await navigator.mediaDevices.getUserMedia({ audio: true });
  const done = new AbortController();
  let clock: ReturnType<typeof setInterval> | undefined;
  try {
    if (signal.aborted) return undefined;
    const mimeType = FORMATS.find((format) => MediaRecorder.isTypeSupported(format));
    const recorder = new MediaRecorder(microphone, { mimeType, audioBitsPerSecond: 48_000 });
    const began = performance.now();
    clock = setInterval(() => {
      const seconds = Math.floor((performance.now() - began) / 1000);
      if (seconds >= inkLimits.recordingSeconds) recorder.stop();
      onSecond(seconds);
    }, 250);
    signal.addEventListener('abort', () => recorder.stop());
    addEventListener('beforeunload', (event) => event.preventDefault(), { signal: done.signal });
    const sound = await new Promise<Blob>((resolve) => {
      recorder.ondataavailable = ({ data }) => resolve(data);
      recorder.start();
      onSecond(0);
    });
    const extension = sound.type.includes('mp4') ? 'm4a' : sound.type.includes('ogg') ? 'ogg' : 'webm';
    return sound.size > 0 ? new File([sound], `Spoken comment.${extension}`) : undefined;
  } finally {
    done.abort();
    clearInterval(clock);
    for (const track of microphone.getTracks()) track.stop();
  }
}

function explain({ name }: Error): string {
  if (!isSecureContext)
    return 'A browser records only on an https address. You can attach a recording instead.';
  if (name === 'NotAllowedError')
    return 'The browser does not allow the microphone here. Allow it in the site’s settings.';
  if (name === 'NotFoundError') return 'No microphone was found.';
  return 'This browser could not record. You can attach a recording instead.';
}
