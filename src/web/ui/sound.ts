import { settings } from "../app/settings.ts";

/** One layer of a sound: a tone or filtered noise that glides in pitch as it fades. Times are in seconds. */
interface Voice {
  readonly wave: "sine" | "triangle" | "square" | "sawtooth" | "rumble" | "hiss";
  /** In hertz, at the start and at the end. */
  readonly pitch: readonly [number, number];
  readonly length: number;
  readonly volume: number;
  readonly delay?: number;
  /** How long it takes to reach its volume. */
  readonly attack?: number;
  /** What the hand feels with it, where the device can vibrate: milliseconds on, off, on and so forth. */
  readonly vibration?: number[];
}

export type Sound = readonly Voice[];

const SILENT = 0.0001;
let audio: { context: AudioContext; output: AudioNode; noise: AudioBuffer } | undefined;
let hasGesture = false;

/** Browsers allow sound only after a gesture, and may suspend it again, so every gesture wakes it. */
export function startSoundOnGesture(): void {
  for (const gesture of ["pointerup", "keydown", "click"]) addEventListener(gesture, wake, { capture: true });
  // Opening the device takes as long as several frames, which the first click should not have to wait for.
  setTimeout(prepare, 300);
}

function prepare(): void {
  if (!settings.value.muted && typeof AudioContext !== "undefined") audio ??= openAudio();
}

function wake(): void {
  hasGesture = true;
  prepare();
  if (audio && !settings.value.muted && audio.context.state !== "running")
    audio.context.resume().catch(() => undefined);
}

function openAudio(): NonNullable<typeof audio> {
  const context = new AudioContext();
  // Overlapping explosions would otherwise clip.
  const output = context.createDynamicsCompressor();
  output.connect(context.destination);
  const noise = context.createBuffer(1, context.sampleRate / 2, context.sampleRate);
  const samples = noise.getChannelData(0);
  for (let index = 0; index < samples.length; index++) samples[index] = Math.random() * 2 - 1;
  return { context, output, noise };
}

export function playSound(sound: Sound): void {
  // Building its voices must not hold up the frame that answers a click.
  setTimeout(() => startVoices(sound));
}

function startVoices(sound: Sound): void {
  // A sound from before the first gesture would wait, and then play out of its place.
  if (!audio || !hasGesture || settings.value.muted) return;
  const { context, output, noise } = audio;
  for (const { wave, pitch, length, volume, delay = 0, attack = 0.005, vibration } of sound) {
    if (vibration) navigator.vibrate?.(vibration);
    const start = context.currentTime + delay;
    const envelope = context.createGain();
    envelope.gain.setValueAtTime(SILENT, start);
    envelope.gain.linearRampToValueAtTime(volume, start + attack);
    envelope.gain.exponentialRampToValueAtTime(SILENT, start + length);
    envelope.connect(output);

    const isNoise = wave === "rumble" || wave === "hiss";
    const pitched = isNoise
      ? new BiquadFilterNode(context, { type: wave === "rumble" ? "lowpass" : "bandpass" })
      : new OscillatorNode(context, { type: wave });
    pitched.frequency.setValueAtTime(pitch[0], start);
    pitched.frequency.exponentialRampToValueAtTime(pitch[1], start + length);
    pitched.connect(envelope);

    const source =
      pitched instanceof OscillatorNode
        ? pitched
        : new AudioBufferSourceNode(context, { buffer: noise, loop: true });
    if (source !== pitched) source.connect(pitched);
    source.start(start);
    source.stop(start + length);
  }
}

/** Notes one after another, each given in hertz. */
export function tune(notes: readonly number[], beat: number, delay = 0): Sound {
  return notes.map((note, index) => ({
    wave: "triangle",
    pitch: [note, note],
    length: beat * (index === notes.length - 1 ? 7 : 2.5),
    volume: 0.22,
    delay: delay + index * beat,
  }));
}

export const WIN: Sound = tune([392, 523, 659, 784, 659, 1047], 0.13, 0.5);
export const LOSS: Sound = tune([392, 349, 311, 233], 0.24, 0.5);
export const REFUSED: Sound = [{ wave: "square", pitch: [150, 120], length: 0.12, volume: 0.06 }];
