let context: AudioContext | undefined;

function note(pitch: number, delay: number, length: number) {
  context ??= new AudioContext();
  const start = context.currentTime + delay;
  const tone = new OscillatorNode(context, { type: "triangle", frequency: pitch });
  const volume = new GainNode(context, { gain: 0 });
  volume.gain.setValueAtTime(0.09, start);
  volume.gain.exponentialRampToValueAtTime(0.001, start + length);
  tone.connect(volume).connect(context.destination);
  tone.start(start);
  tone.stop(start + length);
}

/** A soft tap for a card, or a small chime for the end of a round. */
export function playSound(kind: "card" | "showdown") {
  // Browsers refuse sound until the page has been touched.
  if (navigator.userActivation?.hasBeenActive === false) return;
  if (kind === "card") note(220, 0, 0.08);
  else for (const [i, pitch] of [392, 494, 587].entries()) note(pitch, i * 0.11, 0.45);
}
