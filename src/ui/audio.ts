import { settings } from './settings.ts';

/** One note or burst of noise, which starts sharply and dies away. Times are in seconds. */
export interface Voice {
  readonly wave: 'sine' | 'triangle' | 'square' | 'sawtooth' | 'noise';
  /** In hertz. For noise, the middle of its band. */
  readonly pitch: number;
  readonly slideTo?: number;
  readonly start?: number;
  readonly length: number;
  /** From 0 to 1. */
  readonly gain: number;
}

export type Sound = readonly Voice[];

const ATTACK = 0.004;
const SILENT = 0.0001;

let output: { context: AudioContext; limiter: AudioNode; noise: AudioBuffer } | undefined;

function openOutput() {
  const context = new AudioContext();
  const limiter = context.createDynamicsCompressor();
  limiter.connect(context.destination);
  const samples = Float32Array.from({ length: context.sampleRate }, () => Math.random() * 2 - 1);
  const noise = context.createBuffer(1, samples.length, context.sampleRate);
  noise.copyToChannel(samples, 0);
  return { context, limiter, noise };
}

/** Plays a sound after `delay` seconds, at the volume that the player set for its channel. */
export function playSound(sound: Sound, delay = 0, channel: 'game' | 'menu' = 'game'): void {
  const percent = settings.get()[`${channel}Volume`];
  // Browsers refuse sound, with a warning, until the page has been touched.
  if (percent === 0 || navigator.userActivation?.hasBeenActive === false) return;
  output ??= openOutput();
  const { context, limiter, noise } = output;
  if (context.state === 'suspended') void context.resume();
  // Loudness is heard on a curve, so the square makes the slider feel even.
  const level = (percent / 100) ** 2;
  for (const voice of sound) {
    const start = context.currentTime + delay + (voice.start ?? 0);
    const end = start + voice.length;
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(voice.gain * level, start + ATTACK);
    envelope.gain.exponentialRampToValueAtTime(SILENT, end);
    const { source, tuned } = createSource(context, noise, voice);
    tuned.frequency.setValueAtTime(voice.pitch, start);
    if (voice.slideTo) tuned.frequency.exponentialRampToValueAtTime(voice.slideTo, end);
    tuned.connect(envelope).connect(limiter);
    source.onended = () => envelope.disconnect();
    source.start(start);
    source.stop(end);
  }
}

function createSource(context: AudioContext, noise: AudioBuffer, { wave }: Voice) {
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
