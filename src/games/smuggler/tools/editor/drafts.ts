import { z } from 'zod';
import { parseData, parseJson } from '../../../../engine/index.ts';
import { defineWorkshop } from '../../../../ui/index.ts';
import { CHAPTERS, MISSIONS } from '../../rules/campaign.ts';
import { readLevel, writeLevel } from '../../rules/level-file.ts';
import { levelShape } from '../../rules/level.ts';

const SOURCE = 'Smuggler draft';
const firstVersion = z.object({ text: z.string() });

/** The editor's levels. A draft has a level's shape, but may break the rules while it is worked on. */
export const drafts = defineWorkshop({
  name: 'smuggler.drafts',
  noun: 'Level',
  version: 2,
  schema: levelShape,
  migrate: (data) => parseJson(parseData(firstVersion, data, SOURCE).text, SOURCE),
  blank: { ...MISSIONS[0].level, name: 'My level', story: undefined },
  examples: MISSIONS.map(({ id, number, level, chapter }) => ({
    id,
    name: `${number} ${level.name}`,
    group: CHAPTERS[chapter].title,
    value: level,
  })),
  file: { read: readLevel, write: writeLevel },
  parameter: 'level',
});
