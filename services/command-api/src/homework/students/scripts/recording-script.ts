const MOST_MINUTES = 30;

/** Every browser plays AAC, so it comes first. The server tells sound from video in an MP4 by the name's ending. */
const FORMATS = [
  'audio/mp4;codecs=mp4a.40.2',
  'audio/webm;codecs=opus',
  'audio/mp4',
  'audio/ogg;codecs=opus',
];

/**
 * Puts a button under each file chooser, where the browser can record. That needs HTTPS or loopback. A finished
 * recording becomes a chosen file. It exists nowhere but in the page, so the browser asks before the page is left.
 */
export const recording = `
const START = 'Record sound';
const mimeType = [${FORMATS.map((format) => `'${format}'`).join()}].find((type) => window.MediaRecorder?.isTypeSupported(type));
let running, isAsking = false;
const explain = ({ name }) =>
  (/NotAllowed|Security/.test(name) ? 'This page is not allowed to use the microphone. Allow it in your browser’s settings and try again'
    : name === 'NotFoundError' ? 'No microphone was found. Connect one and try again'
    : 'The microphone could not be started. Close other apps that use it and try again') + ', or add a recording as a file.';
const capture = (stream, chooser, button) => {
  const recorder = new MediaRecorder(stream, { mimeType, audioBitsPerSecond: 64000 }), parts = [], began = Date.now();
  const [type] = mimeType.split(';'), ending = type.slice(6).replace('mp4', 'm4a');
  const tick = () => {
    const seconds = Math.floor((Date.now() - began) / 1000);
    button.textContent = 'Stop recording (' + Math.floor(seconds / 60) + ':' + String(seconds % 60).padStart(2, '0') + ')';
    if (seconds < ${MOST_MINUTES * 60}) return;
    recorder.stop();
    say('The recording stopped after ${MOST_MINUTES} minutes. You can add another.', button);
  };
  recorder.start(1000);
  const timer = setInterval(tick, 250);
  recorder.ondataavailable = ({ data }) => parts.push(data);
  recorder.onstop = () => {
    clearInterval(timer);
    for (const track of stream.getTracks()) track.stop();
    running = undefined;
    Object.assign(button, { className: 'quiet', textContent: START });
    const file = new File(parts, 'Recording.' + ending, { type });
    if (file.size) choose(file, chooser, true);
    else say('Nothing was recorded. Please try again.', button);
  };
  running = { recorder, button };
  button.className = '';
  tick();
};
const start = async (chooser, button) => {
  const fault = running ? 'Stop your other recording first.' : fileFault([new Blob()]);
  say(fault, button);
  if (fault) return;
  let stream;
  isAsking = true;
  try {
    stream = await navigator.mediaDevices.getUserMedia({ audio: true });
    capture(stream, chooser, button);
  } catch (error) {
    for (const track of stream?.getTracks() ?? []) track.stop();
    say(explain(error), button);
  }
  isAsking = false;
};
if (mimeType && navigator.mediaDevices) for (const chooser of choosers) {
  const button = make('button', { type: 'button', className: 'quiet', textContent: START });
  button.onclick = ({ detail }) => {
    if (detail > 1 || isAsking) return;
    if (running?.button !== button) return start(chooser, button);
    say('');
    running.recorder.stop();
  };
  chooser.after(button);
}
document.addEventListener('submit', (event) => {
  if (event.target !== form || !running) return;
  refuse(event, 'Nothing was sent yet: you are still recording. Stop the recording first.', running.button);
  running.button.focus();
}, true);
addEventListener('beforeunload', (event) => {
  const hasRecording = running || [...chosen.values()].some(({ isRecording }) => isRecording);
  if (hasRecording && byId('sent').hidden) event.preventDefault();
});`;
