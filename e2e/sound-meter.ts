// Runs in the page: renders sounds through the kit's own synthesiser and limiter, at full volume.
import { Rng } from '../src/engine/index.ts';
import { openOutput, playVoice, type Sound } from '../src/ui/audio.ts';

const RATE = 44_100;
/** The limiter takes a moment to open. */
const LEAD_SECONDS = 0.25;
/** About as long as the ear adds sound up. */
const WINDOW = RATE / 10;

const isSound = (value): value is Sound => Array.isArray(value) && value[0]?.wave !== undefined;

function* within(value, name: string) {
  if (isSound(value)) yield { name, voices: value, isTune: false };
  else if (isSound(value?.voices)) yield { name, voices: value.voices, isTune: true };
  else if (value && typeof value === 'object')
    for (const [key, part] of Object.entries(value)) yield* within(part, `${name} ${key}`.trim());
}

async function render(voices: Sound): Promise<AudioBuffer> {
  const end = Math.max(...voices.map(({ start = 0, length }) => start + length));
  const context = new OfflineAudioContext(2, Math.ceil((2 * LEAD_SECONDS + end) * RATE), RATE);
  const rng = new Rng('noise');
  Math.random = () => rng.float();
  const speakers = new GainNode(context);
  const output = openOutput(context, speakers);
  // The first channel is what is played. The second is weighted as the ear hears, much as for LUFS.
  const both = new ChannelMergerNode(context, { numberOfInputs: 2 });
  speakers.connect(both, 0, 0).connect(context.destination);
  speakers
    .connect(new BiquadFilterNode(context, { type: 'highshelf', frequency: 1500, gain: 4 }))
    .connect(new BiquadFilterNode(context, { type: 'highpass', frequency: 38, Q: -6 }))
    .connect(both, 0, 1);
  // A second at a time, since a voice that waits costs as much as one that sounds.
  for (let second = 0; second < end; second++) {
    void context.suspend(second).then(() => {
      for (const voice of voices.filter(({ start = 0 }) => Math.floor(start) === second))
        playVoice(output, voice, LEAD_SECONDS + (voice.start ?? 0), 1, output.limiter);
      return context.resume();
    });
  }
  return context.startRendering();
}

/** In decibels, where 0 is full scale: the highest sample, and the loudest tenth of a second. */
export async function measure(voices: Sound) {
  const buffer = await render(voices);
  const [played, heard] = [0, 1].map((channel) => buffer.getChannelData(channel));
  let [peak, energy, most] = [0, 0, 0];
  for (let at = 0; at < played.length; at++) {
    peak = Math.max(peak, Math.abs(played[at]));
    energy += heard[at] ** 2 - (at < WINDOW ? 0 : heard[at - WINDOW] ** 2);
    most = Math.max(most, energy);
  }
  return { peak: 20 * Math.log10(peak), loudness: 10 * Math.log10(most / WINDOW) };
}

export async function measureAll() {
  const found = [...within(globalThis.constants, '')];
  const inTunes = new Set(found.flatMap(({ voices, isTune }) => (isTune ? voices : [])));
  const measured = [];
  for (const { name, voices, isTune } of found) {
    // A bass line is not played by itself.
    if (isTune || !inTunes.has(voices[0]))
      measured.push({ name, voices, isTune, ...(await measure(voices)) });
  }
  return measured;
}
