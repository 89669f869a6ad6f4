import { settings } from './settings.ts';

/** One note or burst of noise, which starts sharply and dies away. Times are in seconds. */
export interface Voice {
  readonly wave: 'sine' | 'triangle' | 'square' | 'sawtooth' | 'noise';
  /** In hertz. For noise, the middle of its band. */
  readonly pitch: number;
  readonly slideTo?: number;
  readonly start?: number;
  readonly length: number;
  /** How long it takes to swell, if it should not start sharply. */
  readonly attack?: number;
  /** From 0 to 1. */
  readonly gain: number;
}

export type Sound = readonly Voice[];

const ATTACK = 0.004;
const SILENT = 0.0001;
/** The limiter lets the first instant of a bang through, the more so when several come at once. */
const HEADROOM = 0.7;

export type Channel = 'game' | 'menu' | 'music';

interface Output<Context = BaseAudioContext> {
  readonly context: Context;
  readonly limiter: AudioNode;
  readonly noise: AudioBuffer;
}

let output: Output<AudioContext> | undefined;

export function openOutput<Context extends BaseAudioContext>(
  context: Context,
  speakers: AudioNode = context.destination,
): Output<Context> {
  const limiter = context.createDynamicsCompressor();
  limiter.connect(new GainNode(context, { gain: HEADROOM })).connect(speakers);
  const samples = Float32Array.from({ length: context.sampleRate }, () => Math.random() * 2 - 1);
  const noise = context.createBuffer(1, samples.length, context.sampleRate);
  noise.copyToChannel(samples, 0);
  return { context, limiter, noise };
}

/** Browsers refuse sound, with a warning, until the page has been touched. */
export function audioOutput(): Output | undefined {
  if (navigator.userActivation?.hasBeenActive === false) return undefined;
  output ??= openOutput(new AudioContext());
  if (output.context.state === 'suspended') void output.context.resume();
  return output;
}

/** Loudness is heard on a curve, so the square makes the slider feel even. */
export function levelOf(channel: Channel): number {
  return (settings.get()[`${channel}Volume`] / 100) ** 2;
}

/** Plays a sound after `delay` seconds, at the volume that the player set for its channel. */
export function playSound(sound: Sound, delay = 0, channel: Channel = 'game'): void {
  const level = levelOf(channel);
  const opened = level > 0 ? audioOutput() : undefined;
  if (!opened) return;
  for (const voice of sound) {
    const start = opened.context.currentTime + delay + (voice.start ?? 0);
    playVoice(opened, voice, start, level, opened.limiter);
  }
}

export function playVoice(
  { context, noise }: Output,
  voice: Voice,
  start: number,
  level: number,
  into: AudioNode,
): void {
  const end = start + voice.length;
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(voice.gain * level, start + (voice.attack ?? ATTACK));
  envelope.gain.exponentialRampToValueAtTime(SILENT, end);
  const { source, tuned } = createSource(context, noise, voice);
  tuned.frequency.setValueAtTime(voice.pitch, start);
  if (voice.slideTo) tuned.frequency.exponentialRampToValueAtTime(voice.slideTo, end);
  tuned.connect(envelope).connect(into);
  source.onended = () => envelope.disconnect();
  source.start(start);
  source.stop(end);
}

function createSource(context: BaseAudioContext, noise: AudioBuffer, { wave }: Voice) {
  if (wave !== 'noise') {
    const oscillator = new OscillatorNode(context, { type: wave });
    return { source: oscillator, tuned: oscillator };
  }
  const source = new AudioBufferSourceNode(context, { buffer: noise, loop: true });
  const filter = new BiquadFilterNode(context, { type: 'bandpass' });
  source.connect(filter);
  return { source, tuned: filter };
}

export const MENU_SOUNDS = {
  press: [{ wave: 'triangle', pitch: 520, slideTo: 700, length: 0.07, gain: 0.5 }],
  refuse: [
    { wave: 'square', pitch: 150, length: 0.09, gain: 0.3 },
    { wave: 'square', pitch: 120, start: 0.09, length: 0.14, gain: 0.3 },
  ],
} as const satisfies Record<string, Sound>;
