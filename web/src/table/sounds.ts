import { useSettings } from "../lib/settings";

let context: AudioContext | undefined;

/** Plays a source, which dies away over `length` seconds. */
function strike(source: AudioScheduledSourceNode, delay: number, length: number, gain: number) {
  const start = source.context.currentTime + delay;
  const volume = new GainNode(source.context, { gain: 0 });
  volume.gain.setValueAtTime(gain, start);
  volume.gain.exponentialRampToValueAtTime(0.001, start + length);
  source.connect(volume).connect(source.context.destination);
  source.start(start);
  source.stop(start + length);
}

function tune(audio: AudioContext, pitches: number[], beat: number, delay = 0) {
  for (const [i, frequency] of pitches.entries()) {
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    strike(tone, delay + i * beat, i === pitches.length - 1 ? 0.9 : 0.4, 0.1);
  }
}

/** A card on cloth is a short hiss. */
function flick(audio: AudioContext, delay: number) {
  const buffer = audio.createBuffer(1, 2000, 12_000);
  buffer.getChannelData(0).set(Array.from({ length: 2000 }, () => Math.random() * 2 - 1));
  strike(new AudioBufferSourceNode(audio, { buffer }), delay, 0.07, 0.12);
}

function rap(audio: AudioContext, delay: number) {
  for (const frequency of [170, 390])
    strike(new OscillatorNode(audio, { frequency }), delay, 0.09, 0.35);
}

const SOUNDS = {
  card: (audio) => flick(audio, 0),
  deal: (audio) => {
    for (let card = 0; card < 10; card++) flick(audio, card * 0.09);
  },
  chance: (audio) => tune(audio, [659, 880], 0.1),
  knock: (audio) => {
    rap(audio, 0);
    rap(audio, 0.18);
  },
  scored: (audio) => tune(audio, [523, 659, 784], 0.1),
  gin: (audio) => tune(audio, [523, 659, 784, 1047, 1319], 0.09),
  undercut: (audio) => tune(audio, [440, 415, 440, 659, 880], 0.11),
  lost: (audio) => tune(audio, [392, 330, 262], 0.18),
  victory: (audio) => {
    tune(audio, [392, 523, 659, 784, 659, 784, 1047], 0.14);
    tune(audio, [523, 659], 0, 0.84);
  },
} satisfies Record<string, (audio: AudioContext) => void>;

export type Sound = keyof typeof SOUNDS;

/** Plays a sound, if the player wants sounds. */
export function useSound(): (sound: Sound | null) => void {
  const [{ sounds }] = useSettings();
  return (sound) => {
    // Browsers refuse sound until the page has been touched.
    if (!sound || !sounds || navigator.userActivation?.hasBeenActive === false) return;
    context ??= new AudioContext();
    // Safari starts silent, and falls silent again when the phone sleeps.
    if (context.state !== "running") context.resume();
    SOUNDS[sound](context);
  };
}
