/** @type {AudioContext | undefined} */
let audio;

/** Plays one of Rust's tunes. @param {[hertz: number, milliseconds: number][]} notes */
export function playTune(notes) {
  audio ??= new AudioContext();
  // A browser may refuse, and the game then goes on in silence.
  audio.resume().catch(() => undefined);
  let start = audio.currentTime;
  for (const [frequency, milliseconds] of notes) {
    const end = start + milliseconds / 1000;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio, { gain: 0 });
    // A quick rise and a fade to nothing keep a note from clicking.
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(0.25, start + 0.005);
    volume.gain.linearRampToValueAtTime(0, end);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
    start = end;
  }
}
