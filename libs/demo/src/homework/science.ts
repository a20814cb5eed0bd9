import { coolingCurve } from '../media/graphs';
import { answer, type Homework } from './homework';

export const photosynthesis: Homework = {
  title: 'Photosynthesis in your own words',
  description: 'The word equation, and limiting factors.',
  type: 'text',
  instructions: `Answer in full sentences, **without copying** from the book.

1. Write the word equation for photosynthesis.
2. Where in the cell does it happen?
3. A grower leaves the greenhouse lamps on all night, but the tomatoes grow no faster. Suggest why.`,
  answers: [
    answer(
      '1. Carbon dioxide + water → glucose + oxygen, using light.\n2. In the chloroplasts, which hold chlorophyll.\n3. Something else is the limiting factor. It could be too cold at night, or short of carbon dioxide.',
      10,
      'Excellent, and “limiting factor” is just the term.',
    ),
    answer(
      'Plants turn carbon dioxide and water into glucose and oxygen. It happens in chloroplasts. Maybe the greenhouse is too cold for it to go faster.',
      9,
      'Good thinking. What supplies the energy?',
    ),
    answer(
      '1. water + carbon dioxide = glucose + oxygen\n2. In the leaf\n3. They might need more water',
      7,
      'The leaf is the organ. Which part of the cell?',
    ),
    answer(
      '1. sun + water = food\n2. chlorophyll\n3. plants need to sleep',
      4,
      'Two gases are missing from your equation. Look again at page 42.',
    ),
  ],
};

export const cooling: Homework = {
  title: 'Experiment: how fast does tea cool?',
  description: 'Measuring, and drawing a curve of best fit.',
  type: 'file-upload',
  instructions: `## You need

A mug of hot water, a kitchen thermometer and a timer. **Ask an adult to pour the water.**

## Method

1. Take the temperature every 2 minutes, for 20 minutes.
2. Plot temperature (up) against time (across).
3. Draw a smooth curve through your points.

Send a photo of the graph, and say when the water cooled fastest, and why.`,
  answers: [
    answer(
      'It cooled fastest in the first 2 minutes, because that is when it was hottest compared with the room.',
      10,
      'A smooth curve, and exactly the right reason.',
      { file: coolingCurve },
    ),
    answer(
      'Fastest at the start, where the curve is steepest. It flattens as it gets near room temperature.',
      9,
      'Well read from the graph. Label the axes, with units.',
      { file: coolingCurve },
    ),
    answer(
      'At the beginning. One point is a bit off because the cat knocked the thermometer.',
      8,
      'Good that you noted it: we call that an anomaly. Why at the beginning?',
      { file: coolingCurve },
    ),
    answer('It went down', 6, 'It did! Where is the curve steepest?', { file: coolingCurve }),
  ],
};

export const circuits: Homework = {
  title: 'Series and parallel circuits',
  description: 'Current, voltage and V = I × R.',
  type: 'text',
  instructions: `Use **V = I × R**, and give a unit with every answer.

1. A 12 V battery drives a current through a 4 Ω lamp. What is the current?
2. A second 4 Ω lamp is added *in series*. What is the current now?
3. Why are the lights in a house wired *in parallel*?`,
  answers: [
    answer(
      '1. 12 ÷ 4 = 3 A\n2. The resistance is 8 Ω, so 1.5 A\n3. Each lamp gets the full voltage, and can be switched off without the others going out.',
      10,
      'Both reasons, and all the units. Well done.',
    ),
    answer(
      '3 A, then 1.5 A. In parallel, if one bulb goes the rest stay on.',
      9,
      'Right. They also stay at full brightness.',
    ),
    answer('1. 3\n2. 1.5\n3. So they do not all go off together', 7, 'Remember the units!'),
    answer(
      '1. 48 A\n2. 96 A\n3. It is safer',
      3,
      'To find the current, divide the voltage by the resistance.',
    ),
  ],
};

export const moon: Homework = {
  title: 'Look at the Moon',
  description: 'Before the lesson on the Solar System.',
  type: 'none',
  instructions: `There is nothing to hand in. On **three clear days or nights** this week, find the Moon and notice:

- its shape, and which side is lit
- where it is in the sky, and at what time

Come with a guess at why its shape changes. It is *not* the Earth’s shadow!`,
  answers: [],
};
