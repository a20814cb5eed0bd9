import { odeToJoy } from '../media/tune';
import { answer, type Homework } from './homework';

export const practice: Homework = {
  title: 'This week’s keyboard practice',
  description: 'The daily routine. Send it again each few weeks.',
  type: 'checklist',
  instructions: `**Ten minutes a day** beats an hour on one day.

Sit tall, curve your fingers as if you held an orange, and count aloud. A grown-up can help with the ticking.`,
  checklist: [
    'Find every C on the keyboard',
    'C major scale with the right hand, five times',
    'C major scale with the left hand, five times',
    'Clap the rhythm of your piece',
    'Play it to someone at home',
  ],
  answers: [
    answer('I played it to my grandma on a video call.', undefined, 'What a lucky grandma. A gold star!', {
      ticks: 5,
    }),
    answer('', undefined, 'Every box ticked. Well done!', { ticks: 5 }),
    answer('The left hand is hard.', undefined, 'It is for everyone. Go at half the speed.', { ticks: 4 }),
    answer('We were away for two days.', undefined, 'A good start. Try the clapping next.', { ticks: 3 }),
  ],
};

export const recording: Homework = {
  title: 'Record “Ode to Joy”',
  description: 'The first four bars, right hand only.',
  type: 'file-upload',
  instructions: `Listen to my recording, and then play the first line with your **right thumb on C**:

> E E F G · G F E D · C C D E · E D D

Record it on a phone, and send it here. A steady beat matters more than speed, so keep going if you slip.`,
  attachment: () => odeToJoy(0, 'Ode to Joy, played by Hannah.wav'),
  answers: [
    answer('This was my third try.', 10, 'Steady all the way through. Ready for line two!', {
      file: odeToJoy,
    }),
    answer('', 9, 'Every note is right. Hold the last D a little longer.', { file: odeToJoy }),
    answer('I went a bit wobbly in the middle.', 8, 'You kept going, which is what counts.', {
      file: odeToJoy,
    }),
  ],
};
