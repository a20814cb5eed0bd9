import type { InkColor } from '@chalkpost/contract';
import { useState } from 'react';

export interface Tools {
  tool: 'scroll' | 'pen' | 'highlighter' | 'note' | 'eraser';
  color: InkColor;
}

let lastChosen: Tools = { tool: 'scroll', color: 'red' };

/** The pen stays in the teacher's hand from one student to the next. */
export function useTools(): [Tools, (change: Partial<Tools>) => void] {
  const [tools, setTools] = useState(lastChosen);
  return [tools, (change) => setTools(remember({ ...tools, ...change }))];
}

function remember(tools: Tools): Tools {
  return (lastChosen = tools);
}

/** As parts of the width that there is. */
export const zooms = [0.5, 0.75, 1, 1.5, 2, 3, 4];
