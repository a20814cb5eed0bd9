const RATE = 8_000;
const hertz = { C: 261.63, D: 293.66, E: 329.63, F: 349.23, G: 392 };
const NOTES = [...'EEFGGFEDCCDEEDD'] as (keyof typeof hertz)[];
const LAST_BEATS = [1.5, 0.5, 2];

/** Four bars as a WAV file. The higher `unsteadiness`, from 0 up to 1, the slower and the less even. */
export function odeToJoy(unsteadiness: number, name = 'Ode to Joy.wav'): File {
  const samples = NOTES.flatMap((note, index) => {
    const beats = LAST_BEATS[index - (NOTES.length - LAST_BEATS.length)] ?? 1;
    return struck(hertz[note], beats * (0.42 + unsteadiness * (0.12 + 0.06 * Math.sin(index * 5))));
  });
  return new File([wavHeader(samples.length), Buffer.from(samples)], name);
}

function struck(pitch: number, seconds: number): number[] {
  return Array.from({ length: 2 * Math.round((seconds * RATE) / 2) }, (_, sample) => {
    const time = sample / RATE;
    const phase = 2 * Math.PI * pitch * time;
    const loudness = Math.min(1, time * 200, (seconds - time) * 50) * Math.exp(-3 * time);
    return Math.round(128 + 70 * loudness * (Math.sin(phase) + 0.4 * Math.sin(2 * phase)));
  });
}

/** For 8-bit mono PCM. */
function wavHeader(samples: number): Buffer<ArrayBuffer> {
  const header = Buffer.from('RIFF....WAVEfmt ....................data....');
  header.writeUInt32LE(36 + samples, 4);
  header.writeUInt32LE(16, 16);
  header.writeUInt16LE(1, 20);
  header.writeUInt16LE(1, 22);
  header.writeUInt32LE(RATE, 24);
  header.writeUInt32LE(RATE, 28);
  header.writeUInt16LE(1, 32);
  header.writeUInt16LE(8, 34);
  header.writeUInt32LE(samples, 40);
  return header;
}
